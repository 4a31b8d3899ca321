package rounds

import (
	"os"
	"regexp"

	"golang.org/x/sys/unix"
)

func thisMachine() machine {
	m := machine{system: "Linux"}
	cpus, _ := os.ReadFile("/proc/cpuinfo")
	if model := regexp.MustCompile(`(?m)^model name\s*: (.+)`).FindSubmatch(cpus); model != nil {
		m.processor = string(model[1])
	}
	var name unix.Utsname
	if unix.Uname(&name) == nil {
		m.system += " " + unix.ByteSliceToString(name.Release[:])
	}
	var info unix.Sysinfo_t
	if unix.Sysinfo(&info) == nil {
		m.memory = uint64(info.Totalram) * uint64(info.Unit) //nolint:unconvert // Totalram has 32 bits on some systems.
	}
	return m
}
