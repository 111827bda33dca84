package main

import (
	"runtime"
	"runtime/metrics"
	"testing"
	"time"
)

func TestASmallHeapGrowsToFillItsRoomAndALargeOneDoubles(t *testing.T) {
	const mb = 1 << 20
	for live, want := range map[uint64]int{0: 250, 4 * mb: 250, 5 * mb: 180, 7 * mb: 100, 500 * mb: 100} {
		if got := growth(live); got != want {
			t.Errorf("with %d MB live, GOGC is %d, want %d", live/mb, got, want)
		}
	}
}

func TestThePaceFollowsTheLiveHeap(t *testing.T) {
	await := func(want func(percent uint64) bool) {
		t.Helper()
		pace := []metrics.Sample{{Name: "/gc/gogc:percent"}}
		for range 500 {
			runtime.GC()
			time.Sleep(10 * time.Millisecond) // for the cleanup to run
			if metrics.Read(pace); want(pace[0].Value.Uint64()) {
				return
			}
		}
		t.Fatalf("GOGC stayed at %d", pace[0].Value.Uint64())
	}
	roomy := func(percent uint64) bool { return percent > 100 }

	paceCollector()
	await(roomy)
	crowd := make([]byte, heapRoom)
	await(func(percent uint64) bool { return percent == 100 })
	runtime.KeepAlive(crowd)
	await(roomy)
}
