// Speed times benchsig beside benchstat and ministat, as whole processes, and prints
// the table of docs/performance.md. Run it from the root of the repository:
//
//	go run ./internal/job/speed
//
// It builds benchsig and benchstat, needs ministat on the PATH, and exits 1 if a target is missed.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/pflag"
)

const benchstatModule = "golang.org/x/perf/cmd/benchstat@v0.0.0-20260929162123-406019bb8b68"

func main() {
	log.SetFlags(0)
	budget := pflag.Duration("budget", 5*time.Second, "how long to repeat each row, after the least number of rounds")
	only := pflag.String("only", "", "time only the rows whose name holds this")
	pflag.Parse()
	if err := run(*budget, *only); err != nil {
		log.Fatalln("speed:", err)
	}
}

func run(budget time.Duration, only string) (err error) {
	if _, err := exec.LookPath("ministat"); err != nil {
		return errors.New("ministat is not on the PATH; on Debian, apt-get install ministat")
	}
	dir, err := os.MkdirTemp("", "benchsig-speed")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	if err := install(dir, "./cmd/benchsig", benchstatModule); err != nil {
		return err
	}
	rows, err := newRows(dir)
	if err != nil {
		return err
	}
	fmt.Printf("%s %s/%s, %d cores\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	fmt.Println("| Work | benchsig | Held against | Time | CPU | Memory | Target | Holds |")
	fmt.Println("|---|--:|--:|--:|--:|--:|---|---|")
	var missed []string
	for _, each := range rows {
		if !strings.Contains(each.name, only) {
			continue
		}
		ours, theirs, err := race(dir, each.ours, each.theirs, budget)
		if err != nil {
			return err
		}
		if !each.report(ours, theirs) {
			missed = append(missed, each.name)
		}
	}
	if len(missed) > 0 {
		return fmt.Errorf("targets missed: %s", strings.Join(missed, "; "))
	}
	return nil
}

func install(dir string, packages ...string) error {
	for _, each := range packages {
		build := exec.Command("go", "install", each)
		build.Env = append(os.Environ(), "GOBIN="+dir, "CGO_ENABLED=0")
		if out, err := build.CombinedOutput(); err != nil {
			return fmt.Errorf("go install %s: %w\n%s", each, err, out)
		}
	}
	return nil
}
