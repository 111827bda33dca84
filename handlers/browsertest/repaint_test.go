package browsertest

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
)

// stopwatch times from a key's own time stamp to the end of the first frame that
// is drawn after something in an element changes.
const stopwatch = `[
	addEventListener('keydown', e => {
		window.pressed = e.timeStamp;
		const change = () => document.querySelector('#counts b').textContent = 'x';
		if (e.code === 'KeyX') change();
		if (e.code === 'KeyY') fetch('/healthz', {cache: 'no-store'}).then(r => r.text()).then(change);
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
// with two baselines: a key that redraws one letter and asks no server, and one
// that first fetches /healthz.
func BenchmarkRepaint(bench *testing.B) {
	bench.Run("new-count", func(bench *testing.B) { repaint(bench, "#counts", 0) })
	bench.Run("first-response-at-150ms", func(bench *testing.B) { repaint(bench, ".field", 150*time.Millisecond) })
}

func repaint(bench *testing.B, watched string, latency time.Duration) {
	b := newTab(bench, laptop, "")
	b.allowMotion()
	bench.Cleanup(func() { call(b, network.Enable, network.EnableParams{}) }) // The window's next user needs it.
	b.latency.Store(int64(latency))
	times := map[string][]float64{}
	timed := func(code string) float64 {
		time.Sleep(latency + 100*time.Millisecond) // past the last reply and its animation
		b.want(`window.time = new Promise(resolve => window.lap = resolve)`)
		time.Sleep(20*time.Millisecond + rand.N(17*time.Millisecond)) // to any point of a frame
		b.pressLikeAFinger(code)
		return eval[float64](b, `window.time`)
	}
	for i := 0; bench.Loop(); i++ {
		if i%20 == 0 {
			call(b, network.Enable, network.EnableParams{}) // which a visit waits on
			b.visit("/b/" + strconv.Itoa(i))
			call(b, network.Disable, cdp.Empty{}) // a player's browser reports no request to a debugger
			b.want(stopwatch, watched)
		}
		for unit, key := range map[string]string{"median-ms": []string{"ArrowRight", "ArrowLeft"}[i%2], "no-server-ms": "KeyX", "bare-fetch-ms": "KeyY"} {
			times[unit] = append(times[unit], timed(key))
		}
	}
	bench.ReportMetric(0, "ns/op")
	for unit, all := range times {
		bench.ReportMetric(slices.Sorted(slices.Values(all))[len(all)/2], unit)
	}
}

// pressLikeAFinger keeps the key down, so that its release does not compete with what is timed.
func (b *tab) pressLikeAFinger(code string) {
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Code: code, Key: code})
	time.Sleep(60 * time.Millisecond)
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyUp", Code: code, Key: code})
}
