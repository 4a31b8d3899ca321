package safefile

import "strings"

// IsTemp reports whether name is one that tempName gives, such as a kill may leave behind.
func IsTemp(name string) bool {
	const randomLength, alphabet = 26, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
	rest, started := strings.CutPrefix(name, ".benchsig-")
	random, ended := strings.CutSuffix(rest, ".tmp")
	return started && ended && len(random) >= randomLength && strings.Trim(random, alphabet) == ""
}
