package main

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"
)

// catchSignals gives a context that ends at the first signal, and one that ends at the second.
func catchSignals() (first, second context.Context, release func()) {
	// Commands would inherit SIGPIPE as ignored. One that is caught, they get as usual.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	// Under nohup, a hangup stays ignored.
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(signals, syscall.SIGHUP)
	}
	first, endFirst := context.WithCancel(context.Background())
	second, endSecond := context.WithCancel(context.Background())
	go func() {
		defer endSecond()
		<-signals
		endFirst()
		// Wrappers such as timeout pass a signal on twice.
		earliest := time.Now().Add(time.Second)
		for range signals {
			if time.Now().After(earliest) {
				// A command of another user cannot be killed, and must not hold this process for good.
				time.AfterFunc(10*time.Second, func() { signal.Stop(signals) })
				return
			}
		}
	}()
	return first, second, sync.OnceFunc(func() {
		signal.Stop(signals)
		close(signals)
	})
}

// complainBesidesInterruption says what else went wrong, such as a cleanup.
func complainBesidesInterruption(err error, stderr io.Writer) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, each := range joined.Unwrap() {
			complainBesidesInterruption(each, stderr)
		}
	} else if err != nil && !errors.Is(err, context.Canceled) {
		complain(stderr, err.Error())
	}
}

// unloggedError is errInterrupted where there is nothing to resume from.
type unloggedError struct{}

func (unloggedError) Error() string { return "interrupted; with --log, a run can be resumed" }

func (unloggedError) Unwrap() error { return errInterrupted }
