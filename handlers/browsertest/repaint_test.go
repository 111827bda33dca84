package browsertest

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"
)

// stopwatch times from a key's own time stamp to the end of the first frame that
// is drawn after something in an element changes.
const stopwatch = `[
	addEventListener('keydown', e => {
		window.pressed = e.timeStamp;
		if (e.code === 'KeyX') document.querySelector('#counts b').textContent = 'x';
	}, {capture: true}),
	['#counts', %q].map(selector => new MutationObserver(() => {
		const lap = window.lap;
		requestAnimationFrame(() => {
			const afterPaint = new MessageChannel();
			afterPaint.port1.onmessage = () => lap(performance.now() - pressed);
			afterPaint.port2.postMessage(0);
		});
	}).observe(document.querySelector(selector), {subtree: true, childList: true, attributeFilter: ['style']})),
]`

// BenchmarkRepaint reports median times from a key press to a repaint, in turns
// with a baseline: a key that changes one letter and asks no server.
func BenchmarkRepaint(bench *testing.B) {
	bench.Run("new-count", func(bench *testing.B) { repaint(bench, "#counts", 0) })
	bench.Run("first-response-at-150ms", func(bench *testing.B) { repaint(bench, ".field", 150*time.Millisecond) })
}

func repaint(bench *testing.B, watched string, latency time.Duration) {
	b := newTab(bench, laptop, "/help")
	b.latency.Store(int64(latency))
	var moves, baselines []float64
	timed := func(code string) float64 {
		// Past the last reply and animation, and at any point of a frame.
		time.Sleep(latency + 120*time.Millisecond + rand.N(17*time.Millisecond))
		b.want(`window.time = new Promise(resolve => window.lap = resolve)`)
		b.key(code)
		return eval[float64](b, `window.time`)
	}
	for i := 0; bench.Loop(); i++ {
		if i%20 == 0 {
			b.visit("/b/" + strconv.Itoa(i))
			b.want(stopwatch, watched)
		}
		moves = append(moves, timed([]string{"ArrowRight", "ArrowLeft"}[i%2]))
		baselines = append(baselines, timed("KeyX"))
	}
	slices.Sort(moves)
	slices.Sort(baselines)
	bench.ReportMetric(0, "ns/op")
	bench.ReportMetric(moves[len(moves)/2], "median-ms")
	bench.ReportMetric(baselines[len(baselines)/2], "baseline-ms")
}
