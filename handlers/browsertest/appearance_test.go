package browsertest

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestMotionIsShortAndCanBeTurnedOff(t *testing.T) {
	const seconds = `parseFloat(getComputedStyle(document.querySelector('[data-is~=here] b, [data-is~=fatal], [data-is~=won]')).animationDuration)`
	for _, route := range []string{"D", ontoMine, winning} {
		b := newTab(t, laptop, "/b/42")
		b.walk(route)
		b.prefer("prefers-reduced-motion", "no-preference")
		b.want(seconds + ` > 0 && ` + seconds + ` <= 0.6`)
		b.prefer("prefers-reduced-motion", "reduce")
		b.want(seconds + ` === 0 && document.getAnimations().length === 0`)
	}
}

func TestAxeFindsNothing(t *testing.T) {
	t.Parallel()
	axe, err := os.ReadFile("../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		missing(t, "axe-core: run npm ci --prefix .ci")
	}
	for _, s := range []screen{laptop, phone} {
		b := newTab(t, s, "/help")
		check := func(what string) {
			t.Helper()
			b.settle()
			eval[bool](b, string(axe)+";true")
			for _, scheme := range []string{"light", "dark"} {
				b.prefer("prefers-color-scheme", scheme)
				found := eval[[]string](b, `axe.run({preload: false}).then(r => r.violations.flatMap(v => v.nodes.map(n => v.id + ': ' + n.html + n.failureSummary)))`)
				if len(found) > 0 {
					t.Errorf("%s, %s, %v: %s", what, scheme, s, strings.Join(found, "\n"))
				}
			}
		}
		for _, path := range []string{"/help", "/new", "/learn", "/learn/5", "/b/42/share", "/b/42?view=matrix", "/nowhere", "/b/598", "/daily/2020-01-02", "/b/42/review?route=DDRDRR&step=5", "/b/42?vs=damaged"} {
			b.visit(path)
			check(path)
		}
		b.walk(ontoMine[:5])
		b.key("KeyH")
		check("a hint")
		b.key("KeyH")
		check("a proof")
		b.openMenu()
		check("the menu")
		b.key("Escape")
		b.key("KeyF")
		check("Flag mode")
		b.key("KeyF")
		b.walk("R")
		check("a loss")
		b.visit("/b/7-10x10-0-18")
		b.walk("DDDDDDDDDRRRRRRRRR")
		check("a win")
		b.click("#sheet summary")
		check("the share sheet")
		b.visit("/b/42")
		challenge := b.content("#summary a")
		b.navigate(func() { b.click("#go-on") })
		b.visit(challenge)
		check("a challenge")
		b.visit(strings.Replace(challenge, "?", "/table?", 1))
		check("a table")
		b.visit("/b/2")
		b.walk("RDRDRDLRDRDRRDRDRDRD")
		check("stars")
		b.visit("/stats")
		b.click("#backup summary")
		check("stats")
		b.visit(b.content("#backup-link"))
		check("a backup")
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

func TestCellStatesDifferWithoutColour(t *testing.T) {
	t.Parallel()
	for _, media := range [][2]string{{"prefers-color-scheme", "light"}, {"prefers-color-scheme", "dark"}, {"forced-colors", "active"}} {
		b := newTab(t, laptop, "/b/42")
		b.prefer(media[0], media[1])
		looks := map[string]image.Image{}
		look := func(state string, row, col int) {
			eval[bool](b, `Promise.all(document.getAnimations().map(a => a.finished)).then(() => true)`)
			shot, err := chromedp.Run(b.ctx, chromedp.Screenshot(cell(row, col)))
			if err == nil {
				looks[state], err = png.Decode(bytes.NewReader(shot))
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		b.walk("DDRD")
		b.hold("ArrowDown", "ArrowDown", shift, 0)
		b.wantFlags("5,2")
		look("unvisited", 7, 7)
		look("walked", 1, 1)
		look("player", 4, 2)
		look("flag", 5, 2)
		b.hold("ArrowDown", "ArrowDown", shift, 0)
		b.wantMarks("5,2")
		look("mark", 5, 2)
		look("clear", 9, 9)
		look("goal", 10, 10)
		b.walk("RR")
		look("target", 5, 3)
		b.visit("/b/42?mines=1")
		look("mine", 8, 1)
		look("fatal", 4, 4)
		b.visit("/b/8")
		b.walk("RDL")
		b.key("KeyH")
		b.settle()
		look("odds", 1, 3)
		b.visit("/b/50017")
		b.walk("RDRDLL")
		b.key("KeyH")
		b.key("KeyH")
		b.settle()
		look("clue", 3, 3)
		look("shared", 2, 4)
		look("proved mine", 4, 3)
		look("proved safe", 1, 4)
		for one := range looks {
			for other := range looks {
				if d := difference(looks[one], looks[other]); one < other && d < 0.03 {
					t.Errorf("%v: %s and %s differ in only %.1f%% of their pixels", media, one, other, 100*d)
				}
			}
		}
	}
}

func TestTheFirstLoadIsSmallAndOurOwn(t *testing.T) {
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
	b.key("KeyH")
	b.settle()
	b.want(`parseFloat(getComputedStyle(document.querySelector('[data-is~=target]'), '::before').borderTopWidth) >= 2`)
}
