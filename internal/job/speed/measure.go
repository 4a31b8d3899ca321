package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/benchsig/benchsig/stats"
)

const (
	fewestRounds = 5
	// freshFolder is removed before each run, so that no run finds its work done.
	freshFolder = "out"
)

// cost is what a run took: seconds of wall clock and CPU, and its peak resident memory.
type cost struct{ wall, cpu, megabytes float64 }

func (c cost) String() string { return fmt.Sprintf("%.1f ms, %.0f MB", 1000*c.wall, c.megabytes) }

// race runs two commands by turns, so that both see the same machine, and returns their
// median costs. The first round only warms the caches.
func race(dir string, ours, theirs []string, budget time.Duration) (ourCost, theirCost cost, err error) {
	var costs [2][]cost
	for start := time.Now(); len(costs[0]) <= fewestRounds || time.Since(start) < budget; {
		for side, command := range [][]string{ours, theirs} {
			spent, err := measure(dir, command)
			if err != nil {
				return cost{}, cost{}, err
			}
			costs[side] = append(costs[side], spent)
		}
	}
	return median(costs[0][1:]), median(costs[1][1:]), nil
}

func measure(dir string, args []string) (cost, error) {
	if err := os.RemoveAll(filepath.Join(dir, freshFolder)); err != nil {
		return cost{}, err
	}
	var stderr bytes.Buffer
	command := exec.Command(args[0], args[1:]...)
	command.Dir, command.Stderr = dir, &stderr
	start := time.Now()
	if err := command.Run(); err != nil {
		return cost{}, fmt.Errorf("%s: %w\n%s", strings.Join(args, " "), err, &stderr)
	}
	// benchstat exits 0 on an error, and would then look very fast.
	if filepath.Base(args[0]) == "benchstat" && stderr.Len() > 0 {
		return cost{}, fmt.Errorf("benchstat: %s", &stderr)
	}
	wall, state := time.Since(start), command.ProcessState
	return cost{wall.Seconds(), (state.UserTime() + state.SystemTime()).Seconds(), peakBytes(state) / 1e6}, nil
}

func median(costs []cost) cost {
	var wall, cpu, megabytes []float64
	for _, c := range costs {
		wall, cpu, megabytes = append(wall, c.wall), append(cpu, c.cpu), append(megabytes, c.megabytes)
	}
	return cost{stats.Order(wall).Median(), stats.Order(cpu).Median(), stats.Order(megabytes).Median()}
}
