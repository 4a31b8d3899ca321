//go:build !linux && !darwin

package rounds

import (
	"os"
	"runtime"
)

func thisMachine() machine {
	// Windows sets this.
	return machine{processor: os.Getenv("PROCESSOR_IDENTIFIER"), system: runtime.GOOS}
}
