//go:build !linux

package safefile

import (
	"errors"
	"os"
)

func openNameless(string) *os.File { return nil }

func giveName(*os.File, string) error { return errors.ErrUnsupported }
