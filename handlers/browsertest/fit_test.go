package browsertest

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/a-h/templ"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/handlers/session"
	"minefield/web/templates"
	"minefield/web/view"
	"minefield/web/words"
)

func (b *tab) wantOnScreen(selectors string) {
	b.t.Helper()
	off := eval[[]string](b, `[...document.querySelectorAll(%q)].filter(e => {
		const r = e.getBoundingClientRect();
		return r.left < 0 || r.top < 0 || r.right > innerWidth || r.bottom > innerHeight;
	}).map(e => e.id || e.className)`, selectors)
	if len(off) > 0 {
		b.t.Errorf("off the screen at %s: %q", eval[string](b, "`${location.pathname}, ${innerWidth}×${innerHeight}`"), off)
	}
}

func (b *tab) wantMessageToFit() {
	b.t.Helper()
	b.settle()
	b.want(`[...document.querySelectorAll('#game .button')].every(e => e.scrollWidth <= e.clientWidth + 1 && e.scrollHeight <= e.clientHeight + 1)`)
	if !eval[bool](b, `document.documentElement.scrollHeight <= innerHeight`) {
		b.t.Errorf("%q makes the page scroll at %s", b.text("#message, #explanation"), eval[string](b, "`${innerWidth}×${innerHeight}`"))
	}
}

func TestTheGameFitsEachScreen(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/help")
	for _, s := range []screen{phone, landscape, laptop, {320, 454, true}, {844, 290, true}, {390, 844, true}, {844, 390, true}, {820, 1180, true}} {
		b.resize(s)
		for _, board := range []string{"42", "7-5x5-15-20", "7-20x20-15-200", "7-5x20-15-50", "7-20x5-15-50"} {
			b.visit("/b/" + board)
			b.wantOnScreen("header > *, #counts, .field, #message, #pad button")
			b.want(`innerWidth === %d && document.documentElement.scrollWidth === innerWidth`, s.width)
			b.want(`[...document.querySelectorAll('#pad button')].every(b => b.offsetWidth >= 44 && b.offsetHeight >= 44)`)
			b.want(`[...document.querySelectorAll('#counts, #counts p')].every(e => e.scrollWidth <= e.clientWidth)`)
			b.wantMessageToFit()
			b.want(`parseFloat(getComputedStyle(document.querySelector('[data-is~=here] b')).fontSize) >= 10`)
		}
	}
}

// leaveFlash gives the browser the cookie that a POST with this outcome would.
func (b *tab) leaveFlash(page, code string) {
	store, _ := session.NewStore("/", false, "a secret that is used only by tests")
	w := httptest.NewRecorder()
	store.For(w, httptest.NewRequestWithContext(b.ctx, http.MethodPost, "/", nil)).SetFlash(page, session.Flash{Code: code})
	if cookie, err := http.ParseSetCookie(w.Header().Get("Set-Cookie")); err == nil {
		call(b, network.SetCookie, network.SetCookieParams{Name: cookie.Name, Value: cookie.Value, URL: b.origin, HTTPOnly: new(true)})
	}
}

func TestNoMessageMakesThePageJump(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	at := b.centre("#pad")
	for _, query := range []string{"", "mode=flag", "mode=mark", "cell=5,5", "vs=damaged", "vs", "edge", "stale", "flagged", "unreadable", "bad_cell", "no_odds", "unwinnable", "phrase", "other_size"} {
		b.leaveFlash("/b/42", query)
		b.visit("/b/42?" + query)
		b.wantMessageToFit()
		if now := b.centre("#pad"); now != at {
			t.Errorf("%s moved the buttons from %v to %v", query, at, now)
		}
	}
	board := b.centre(".field")
	for _, letter := range ontoMine {
		for range 3 {
			b.key("KeyH")
			b.wantMessageToFit()
		}
		b.walk(string(letter))
	}
	b.wantOnScreen("#result, .field, #explanation p:first-child")
	if now := b.centre(".field"); now != board {
		t.Errorf("the ending moved the board from %v to %v", board, now)
	}
}

func TestHintsAndEndingsFitTheSmallestScreens(t *testing.T) {
	t.Parallel()
	for _, language := range words.Languages() {
		t.Run(language.String(), func(t *testing.T) {
			t.Parallel()
			b := newTab(t, phone, "/help?lang="+language.String())
			b.wantTheLongestToFit()
			b.visit("/b/1")
			b.wantTheWordiestHintsToFit(language)
		})
	}
	newTab(t, landscape, "/help").wantTheLongestToFit()
}

func (b *tab) wantTheLongestToFit() {
	for _, c := range [][2]string{{"77926559", "RDRDRUUDDRLLLLRRDDR"}, {"27510006", "RDRULLD"}, {"26", "DDDRUU"}, {"8", "RDL"}, {"70594476-16x16-15-72", "DD"}} {
		b.visit("/b/" + c[0])
		b.walk(c[1])
		for range 4 {
			b.key("KeyH")
			b.wantMessageToFit()
		}
	}
	for _, c := range [][2]string{{"42", strings.Repeat("DU", 12) + "DDDDDDD"}, {"2", "RDRDRDLRDRDRRDRDRDRD"}, {"261225085", strings.Repeat("RL", 20)}} {
		b.visit("/b/" + c[0])
		b.walk(c[1])
		b.settle()
		b.wantOnScreen("header > *, #headline, #stars, .field, #next > *")
	}
	for lesson := range strings.FieldsSeq("1 2 3 4 5") {
		b.visit("/learn/" + lesson)
		b.wantMessageToFit()
		b.key("ArrowDown")
		b.wantMessageToFit()
	}
}

// wantTheWordiestHintsToFit draws hints that are too rare to be met by playing.
func (b *tab) wantTheWordiestHintsToFit(language *words.Language) {
	board := judge.NewBoard(game.Classic().Board(42))
	count := words.New("proof.count_right", "Seen", 4, "Start", true)
	limit := words.Join(words.New("proof.pair_limit", "B", count, "Count", 2), words.New("proof.pair_mines", "A", count, "Count", 2))
	for _, step := range []words.Message{
		words.Join(limit, words.New("proof.pair_rest", "Count", 2)),
		words.New("proof.pair_safe", "A", count, "B", count, "Count", 2, "Safe", 2),
		words.New("proof.deep", "Counts", 12, "Mines", 2, "Safe", 2),
	} {
		for _, way := range []string{"hint.go", "hint.head_for", "hint.go_past_flag", "hint.go_the_long_way"} {
			hint := words.Join(step, words.New(way, "Dir", game.Left))
			g := view.NewGame(new(player.Player).Open(board, time.Now()), view.Options{})
			g.Hint = &view.Hint{Sentence: hint, More: words.New("proof.again", "Of", 2), Long: true}
			b.fault.Store(new(http.HandlerFunc(templ.Handler(templates.BoardFragment(&templates.Page{Language: language}, g)).ServeHTTP)))
			b.key("KeyH")
			b.wantMessageToFit()
			b.wantText("#message", hint.In(language))
		}
	}
}

func TestWithALargeFontAllTextGrowsAndNothingOverlaps(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/help")
	const sizes = `[...document.querySelectorAll('h1, #level, #counts p, #message p, #pad button, [data-count]')].map(e => parseFloat(getComputedStyle(e).fontSize))`
	b.visit("/b/42")
	before := eval[[]float64](b, sizes)
	call(b, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: 32}})
	b.visit("/b/42")
	for i, size := range eval[[]float64](b, sizes) {
		if size < 1.4*before[i] {
			t.Errorf("text %d grew only from %v to %v", i, before[i], size)
		}
	}
	const apart = `[...document.querySelectorAll('header > *, .top > *, .field, #message > *, #pad button, #explanation > *')]
		.map(e => e.getBoundingClientRect()).every((a, i, all) => all.slice(0, i).every(b =>
			a.left >= b.right - 1 || b.left >= a.right - 1 || a.top >= b.bottom - 1 || b.top >= a.bottom - 1))`
	b.want(apart)
	b.want(`[...document.querySelectorAll('#pad button')].every(b => b.scrollWidth <= b.clientWidth)`)
	b.key("KeyF")
	b.arrows("DDDDDDDDD")
	b.wantOnScreen(":focus")
	b.key("Escape")
	b.walk(ontoMine)
	b.want(apart)
	b.wantOnScreen(":focus")
}

func TestGermanLabelsStayInTheirButtonsWithALargeFont(t *testing.T) {
	t.Parallel()
	b := newTab(t, screen{360, 640, true}, "/help?lang=de")
	call(b, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: 24}})
	const contained = `document.documentElement.scrollWidth === innerWidth &&
		[...document.querySelectorAll('#game .button')].every(e => e.scrollWidth <= e.clientWidth + 1 && e.scrollHeight <= e.clientHeight + 1)`
	for _, route := range []string{ontoMine, winning} {
		b.visit("/b/42")
		b.want(contained)
		b.key("KeyH")
		b.settle()
		b.want(contained)
		b.walk(route)
		b.want(contained)
		b.openMenu()
		b.navigate(func() { b.click("#replay") })
	}
}

func TestNothingShiftsDuringAGame(t *testing.T) {
	for _, s := range []screen{phone, laptop} {
		b := newTab(t, s, "/b/42")
		b.settle()
		b.want(`[window.shifts = [], new PerformanceObserver(list => shifts.push(...list.getEntries().flatMap(e => e.sources.map(s => s.node?.outerHTML ?? s.node?.data))))
			.observe({type: 'layout-shift'})]`)
		for i, letter := range winning {
			if i%3 == 0 {
				for _, code := range []string{"KeyH", "KeyH", "KeyF", "KeyF"} {
					b.key(code)
					b.settle()
				}
			}
			b.walk(string(letter))
		}
		if shifts := eval[[]string](b, `shifts`); len(shifts) > 0 {
			t.Errorf("%v: these moved: %.150q", s, shifts)
		}
	}
}
