package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The live heap is tiny, so by default the collector would run all the time. A
// fixed GOGC that spared it would multiply a crowd's memory too.
const heapRoom = 14 << 20

// paceCollector lets the heap fill its room before each collection, from now on.
func paceCollector() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(growth(live[0].Value.Uint64()))
	// The next collection frees this, and so calls us again. A bare int could share
	// its block with a live value, and never be freed.
	runtime.AddCleanup(new(*int), func(again func()) { again() }, paceCollector)
}

// growth is the GOGC that fills the room, or Go's own once the heap has outgrown it.
// Go takes any heap to be 4 MB at least.
func growth(live uint64) int {
	return max(int(100*heapRoom/max(live, 4<<20))-100, 100)
}
