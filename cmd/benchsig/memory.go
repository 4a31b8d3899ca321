package main

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// delayFirstCollection lets the heap reach 16 MB, not 4, before it is first collected,
// so that a post is done without any collection. Larger jobs go on at the usual pace.
func delayFirstCollection() {
	if os.Getenv("GOGC") != "" {
		return
	}
	usual := debug.SetGCPercent(400)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}

// paceCollections gives a scan a steady room for garbage, until ctx ends. At the usual pace the collector
// would run all the time while little is kept, and let one large message double the heap. The memory
// limit is only for such a message, since near it the runtime hands pages back all the time, which costs a tenth
// of a scan. It gives way to what is kept, or a huge archive would do nothing but collect.
func paceCollections(ctx context.Context) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	const room, limit = 112 << 20, 224 << 20
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(limit))
	defer debug.SetGCPercent(100)
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	collected := make(chan struct{}, 1)
	for {
		runtime.AddCleanup(new([64]byte), func(collected chan struct{}) { collected <- struct{}{} }, collected)
		select {
		case <-ctx.Done():
			return
		case <-collected:
			metrics.Read(live)
			kept := int64(live[0].Value.Uint64())
			debug.SetMemoryLimit(max(limit, kept*7/4))
			debug.SetGCPercent(int(min(max(100*room/(kept+1), 75), 400)))
		}
	}
}
