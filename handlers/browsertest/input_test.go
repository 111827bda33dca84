package browsertest

import (
	"fmt"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

const (
	alt = 1 << iota
	ctrl
	meta
	shift
)

var keyCodes = map[string]int64{"Tab": 9, "Enter": 13, "Escape": 27, "Space": 32, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}

// hold presses the key at a physical position, and lets it repeat.
func (b *tab) hold(code, key string, modifiers int64, repeats int) {
	event := input.DispatchKeyEventParams{Type: "keyDown", Code: code, Key: key, Modifiers: modifiers, WindowsVirtualKeyCode: keyCodes[code]}
	event.Text = map[string]string{"Enter": "\r", "Space": " "}[code]
	for i := range 1 + repeats {
		event.AutoRepeat = new(i > 0)
		call(b, input.DispatchKeyEvent, event)
	}
	event.Type, event.AutoRepeat = "keyUp", nil
	call(b, input.DispatchKeyEvent, event)
}

func (b *tab) key(code string) { b.hold(code, code, 0, 0) }

// arrows presses the keys of a route without waiting for any reply.
func (b *tab) arrows(route string) {
	for _, letter := range route {
		b.key(map[rune]string{'U': "ArrowUp", 'D': "ArrowDown", 'L': "ArrowLeft", 'R': "ArrowRight"}[letter])
	}
}

func (b *tab) walk(route string) {
	b.t.Helper()
	want := b.route() + route
	b.arrows(route)
	b.wantRoute(want)
}

type point struct{ X, Y float64 }

func (p point) plus(dx, dy float64) point { return point{p.X + dx, p.Y + dy} }

func cell(row, col int) string {
	return fmt.Sprintf("[role=row]:nth-child(%d) > :nth-child(%d)", row, col)
}

func button(name string) string { return fmt.Sprintf("[aria-label=%q]", name) }

func (b *tab) centre(selector string) point {
	b.t.Helper()
	return eval[point](b, `(element => {
		element.scrollIntoView({block: 'nearest'});
		const box = element.getBoundingClientRect();
		return {X: box.x + box.width / 2, Y: box.y + box.height / 2};
	})(document.querySelector(%q))`, selector)
}

// A gesture's events carry their own times, so a busy machine cannot turn a
// tap into a longer press.
type gesture struct {
	*tab
	start time.Time
}

// One that lasts under the long press's time is sent all at once at its end, so
// that no delay can set off that timer either.
func (b *tab) gesture(length time.Duration) gesture {
	g := gesture{b, time.Now()}
	if length < 500*time.Millisecond {
		g.awaitClock(length)
	}
	return g
}

// awaitClock waits until the page's own clock is this far into the gesture, so that no event comes from its future.
func (g gesture) awaitClock(after time.Duration) {
	if at := g.start.Add(after); time.Now().Before(at) {
		g.await(fmt.Sprintf("performance.timeOrigin + performance.now() >= %d", at.UnixMilli()))
	}
}

func (g gesture) stamp(after time.Duration) input.TimeSinceEpoch {
	g.awaitClock(after)
	return input.TimeSinceEpoch(float64(g.start.Add(after).UnixMicro()) / 1e6)
}

func (g gesture) touch(after time.Duration, kind input.DispatchTouchEventType, fingers ...point) {
	points := []*input.TouchPoint{}
	for i, p := range fingers {
		points = append(points, &input.TouchPoint{X: p.X, Y: p.Y, ID: new(float64(i))})
	}
	call(g.tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points, Timestamp: g.stamp(after)})
}

func (g gesture) mouse(after time.Duration, kind input.DispatchMouseEventType, which input.MouseButton, p point) {
	call(g.tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, Button: which, ClickCount: 1, X: p.X, Y: p.Y, Timestamp: g.stamp(after)})
}

func (b *tab) clickWith(which input.MouseButton, selector string) {
	p := b.centre(selector)
	g := b.gesture(time.Millisecond)
	g.mouse(0, chromedp.MousePressed, which, p)
	g.mouse(time.Millisecond, chromedp.MouseReleased, which, p)
}

func (b *tab) click(selector string) { b.clickWith(input.MouseButtonLeft, selector) }

func (b *tab) press(p point, length time.Duration) {
	g := b.gesture(length)
	g.touch(0, "touchStart", p)
	g.touch(length, "touchEnd")
}

func (b *tab) tap(selector string) { b.press(b.centre(selector), 10*time.Millisecond) }

// drag rests a finger at from, then slides it.
func (b *tab) drag(from point, rest time.Duration, dx, dy float64) {
	g := b.gesture(rest + 40*time.Millisecond)
	g.touch(0, "touchStart", from)
	for i := 1.0; i <= 3; i++ {
		g.touch(rest+time.Duration(i)*10*time.Millisecond, "touchMove", from.plus(dx*i/3, dy*i/3))
	}
	g.touch(rest+40*time.Millisecond, "touchEnd")
}

func (b *tab) pinchOut(at point) {
	g := b.gesture(0)
	g.touch(0, "touchStart", at.plus(-20, 0), at.plus(20, 0))
	for i := 1.0; i <= 8; i++ {
		g.touch(time.Duration(i)*15*time.Millisecond, "touchMove", at.plus(-20-10*i, 0), at.plus(20+10*i, 0))
	}
	g.touch(150*time.Millisecond, "touchEnd")
}
