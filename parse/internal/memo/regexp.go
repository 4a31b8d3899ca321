package memo

import (
	"regexp"
	"sync"
)

// Regexp compiles a pattern when it is first used, so that start-up does not pay for it.
func Regexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
