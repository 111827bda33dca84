package browsertest

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
	"testing"

	"image/draw"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
)

func TestMotionIsShortAndCanBeTurnedOff(t *testing.T) {
	t.Parallel()
	// The script's own change to the page is the moment at which each animation exists, however slow the machine.
	const watch = `[window.motions = {}, new MutationObserver(() => document.getAnimations().forEach(a =>
		motions[a.animationName ?? a.transitionProperty] = a.effect.getComputedTiming().endTime
	)).observe(document.querySelector('#game'), {subtree: true, childList: true, attributes: true})]`
	for _, c := range []struct{ route, motions string }{
		{"DD", "step background-color"}, {ontoMine, "burst"}, {winning, "cheer surface land"},
	} {
		for _, preference := range []string{"no-preference", "reduce"} {
			t.Run(c.motions+", "+preference, func(t *testing.T) {
				b, last := newTab(t, phone, ""), len(c.route)-1
				b.prefer("prefers-reduced-motion", preference)
				b.havePlayed("42", c.route[:last])
				b.visit("/b/42")
				b.settle()
				b.want(watch)
				b.walk(c.route[last:])
				motions := eval[map[string]float64](b, `motions`)
				for name, milliseconds := range motions {
					if preference == "reduce" || milliseconds > 600 {
						t.Errorf("%s runs for %v ms", name, milliseconds)
					}
				}
				for name := range strings.FieldsSeq(c.motions) {
					if preference != "reduce" && motions[name] == 0 {
						t.Errorf("%s is not among %v", name, motions)
					}
				}
			})
		}
	}
}

// difference is the share of pixels whose greys are plainly unlike.
func difference(a, b image.Image) float64 {
	area, unlike := a.Bounds().Intersect(b.Bounds()), 0
	for y := range area.Dy() {
		for x := range area.Dx() {
			d := int(color.GrayModel.Convert(a.At(x, y)).(color.Gray).Y) - int(color.GrayModel.Convert(b.At(x, y)).(color.Gray).Y)
			if max(d, -d) > 16 {
				unlike++
			}
		}
	}
	return float64(unlike) / float64(area.Dx()*area.Dy())
}

// cellLooks takes one picture of the page, and cuts from it the first cell that each selector finds.
func (b *tab) cellLooks(looks map[string]image.Image, selectors ...string) {
	b.t.Helper()
	b.settle()
	shot, err := png.Decode(bytes.NewReader(call(b, page.CaptureScreenshot, page.CaptureScreenshotParams{}).Data))
	if err != nil {
		b.t.Fatal(err)
	}
	for _, selector := range selectors {
		box := eval[struct{ X, Y, Width float64 }](b, `document.querySelector(%q).getBoundingClientRect().toJSON()`, ".field "+selector)
		look := image.NewGray(image.Rect(0, 0, int(box.Width), int(box.Width)))
		draw.Draw(look, look.Rect, shot, image.Pt(int(math.Round(box.X)), int(math.Round(box.Y))), draw.Src)
		looks[selector] = look
	}
}

func TestCellStatesDifferWithoutColour(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "")
	media := [][2]string{{"prefers-color-scheme", "light"}, {"prefers-color-scheme", "dark"}, {"forced-colors", "active"}}
	looks := []map[string]image.Image{{}, {}, {}}
	look := func(selectors ...string) {
		t.Helper()
		for i, m := range media {
			b.prefer(m[0], m[1])
			b.cellLooks(looks[i], selectors...)
		}
	}
	b.reach("42", "DDRD")
	b.clickWith(input.MouseButtonRight, cell(7, 3))
	b.clickWith(input.MouseButtonRight, cell(7, 5))
	b.clickWith(input.MouseButtonRight, cell(7, 5))
	look("#r7c7:not([data-is])", "[data-is~=walked]", "[data-is~=here]", "[data-is~=flagged]", "[data-is~=marked]", "#r9c9[data-is~=pale]", "[data-is~=goal]")
	b.havePlayed("42", "RR")
	b.visit("/b/42?mines=1")
	look("#r8c1[data-is~=mine]", "[data-is~=fatal]")
	b.visit("/b/42/review?route=" + ontoMine)
	look("[data-is~=target]", "[data-is~=odds]")
	b.reach("8", "RDL")
	b.hint()
	look("[data-is~=guess]")
	b.reach("50017", "RDRDLL")
	b.hint()
	b.hint()
	look("[data-is~=clue]", "[data-is~=shared]", "[data-is~=proved-mine]", "[data-is~=proved-safe]")
	for i, looks := range looks {
		for one := range looks {
			for other := range looks {
				if d := difference(looks[one], looks[other]); one < other && d < 0.03 {
					t.Errorf("%v: %s and %s differ in only %.1f%% of their pixels", media[i], one, other, 100*d)
				}
			}
		}
	}
}

func TestTheFirstLoadIsSmallAndOurOwn(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/")
	// Browsers fetch these two when they like, and do not list them.
	eval[bool](b, `Promise.all([...document.querySelectorAll('[rel=icon], [rel=manifest]')].map(l => fetch(l.href).then(r => r.text()))).then(() => true)`)
	total, listing := 0, ""
	for name, size := range eval[map[string]int](b, `Object.fromEntries(performance.getEntries().filter(e => 'encodedBodySize' in e).map(e => [e.name, e.encodedBodySize]))`) {
		if !strings.HasPrefix(name, b.origin+"/") || size == 0 {
			t.Errorf("%s, of %d bytes, is not ours or did not load", name, size)
		}
		total, listing = total+size, listing+fmt.Sprintf("\n%6d %s", size, name)
	}
	t.Logf("%d bytes:%s", total, listing)
	if total > 30_000 {
		t.Error("over the budget of 30 KB")
	}
}

func TestTheHintedCellHasAnOutlineOnSmallCellsInForcedColours(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/7-20x20-15-200")
	b.prefer("forced-colors", "active")
	b.hint()
	b.settle()
	b.want(`parseFloat(getComputedStyle(document.querySelector('[data-is~=target]'), '::before').borderTopWidth) >= 2`)
}
