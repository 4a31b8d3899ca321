package outline

import (
	"cmp"
	"path"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/lines"
)

// SettingStyle is the style of a command that only changes one setting.
const SettingStyle = "set"

// plainWrites brings the ways to write a setting to one form.
var plainWrites = strings.NewReplacer("sudo ", "", "| tee", ">", ">", " > ", " -w ", " ")

// settingOf gives the "name=value" of SQL's "set", of sysctl, and of a value that is written to a file in /proc or /sys.
func settingOf(command string) (string, bool) {
	if strings.Contains(command, ";") {
		return "", false
	}
	words := strings.Fields(plainWrites.Replace(command))
	switch {
	case len(words) > 1 && strings.EqualFold(words[0], "set"):
		return command[len("set "):], true
	case len(words) == 2 && words[0] == "sysctl" && strings.Contains(words[1], "="):
		return words[1], true
	case len(words) == 4 && words[0] == "echo" && words[2] == ">" && isKnob(words[3]):
		return path.Base(words[3]) + "=" + strings.Trim(words[1], `"'`), true
	}
	return "", false
}

// isKnob is false of the files that start an action, as people use between runs.
func isKnob(file string) bool {
	name := path.Base(file)
	return (strings.HasPrefix(file, "/sys/") || strings.HasPrefix(file, "/proc/sys/")) && name != "drop_caches" && name != "compact_memory"
}

// releaseOf cuts the output of "uname -a" down to the kernel's release.
func releaseOf(line string) string {
	return cmp.Or(lines.KernelRelease(line), line)
}
