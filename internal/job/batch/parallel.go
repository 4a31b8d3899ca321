package batch

import (
	"context"
	"fmt"
	"iter"
	"runtime"
)

// A lead is how many inputs the other cores may get ahead of a slow one. Their results wait in memory.
const shortLead, longLead = 16, 256

// inOrder runs work on all cores, and hands the results to use in the order of
// the inputs. It returns as soon as ctx ends, even if the inputs are waiting on a pipe.
func inOrder[In, Out any](ctx context.Context, lead int, inputs iter.Seq[In], work func(In) Out, use func(Out) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	cores := runtime.GOMAXPROCS(0)
	type job struct {
		input  In
		result chan Out
	}
	jobs, results := make(chan job, cores+lead), make(chan chan Out, cores+lead)
	go func() {
		defer close(jobs)
		defer close(results)
		for input := range inputs {
			next := job{input, make(chan Out, 1)}
			select {
			case results <- next.result:
				jobs <- next
			case <-ctx.Done():
				return
			}
		}
	}()
	for range cores {
		go func() {
			for next := range jobs {
				if ctx.Err() == nil {
					next.result <- work(next.input)
				}
			}
		}()
	}
	for {
		result, more := receive(ctx, results)
		if !more {
			return ctx.Err()
		}
		out, ok := receive(ctx, result)
		if !ok {
			return ctx.Err()
		}
		if err := use(out); err != nil {
			return err
		}
	}
}

func receive[T any](ctx context.Context, channel <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-channel:
	case <-ctx.Done():
	}
	return value, ok
}

// guarded turns a panic into an error, so that it costs one message and not the run.
func guarded[T any](work func() (T, error)) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("benchsig has a bug that this sets off (%v); please report it", cause)
		}
	}()
	return work()
}
