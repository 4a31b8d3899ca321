package main

import (
	"io"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/benchsig/benchsig/internal/job/batch"
)

// progress shows one bar for each stage in turn.
type progress struct {
	out   io.Writer
	stage batch.Stage
	bar   *progressbar.ProgressBar
}

func (p *progress) show(stage batch.Stage, done, total int64) {
	if stage != p.stage {
		p.clear()
		if total == 0 {
			total = -1 // a spinner
		}
		p.stage, p.bar = stage, progressbar.NewOptions64(total,
			progressbar.OptionSetWriter(p.out),
			progressbar.OptionSetDescription(string(stage)),
			progressbar.OptionSetWidth(20),
			progressbar.OptionShowCount(),
			progressbar.OptionShowBytes(stage == batch.Reading),
			progressbar.OptionSetSpinnerChangeInterval(0),
			progressbar.OptionSetRenderBlankState(true),
			progressbar.OptionThrottle(100*time.Millisecond))
	}
	// A bar that cannot be drawn is no reason to stop.
	_ = p.bar.Set64(done)
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
