package browsertest

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"
)

// stopwatch times from a key's own time stamp to the end of the first frame
// that is drawn after the counts change.
const stopwatch = `[
	addEventListener('keydown', e => {
		window.pressed = e.timeStamp;
		if (e.code === 'KeyX') document.querySelector('#nearby').textContent ^= 1;
	}),
	new MutationObserver(() => requestAnimationFrame(() => {
		const afterPaint = new MessageChannel();
		afterPaint.port1.onmessage = () => window.lap(performance.now() - pressed);
		afterPaint.port2.postMessage(0);
	})).observe(document.querySelector('#counts'), {subtree: true, childList: true, characterData: true}),
]`

// BenchmarkRepaint reports the median time from a key press to its repaint, in
// turns with a baseline: a key that changes one digit and asks no server.
func BenchmarkRepaint(bench *testing.B) {
	b := newTab(bench, laptop, "/help")
	var moves, baselines []float64
	timed := func(code string) float64 {
		b.want(`window.time = new Promise(resolve => window.lap = resolve)`)
		// Past the last animation, and at any point of a frame.
		time.Sleep(120*time.Millisecond + rand.N(17*time.Millisecond))
		b.key(code)
		return eval[float64](b, `window.time`)
	}
	for i := 0; bench.Loop(); i++ {
		if i%30 == 0 {
			b.visit("/b/" + strconv.Itoa(i))
			b.want(stopwatch)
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
