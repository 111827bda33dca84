package browsertest

import (
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/a-h/templ"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/lesson"
	"minefield/game/player"
	"minefield/handlers/session"
	"minefield/web/templates"
	"minefield/web/view"
	"minefield/web/words"
)

// where names the page and the screen, for a failure's message.
func (b *tab) where() string {
	return eval[string](b, "`${location.pathname} in ${document.documentElement.lang} at ${innerWidth}×${innerHeight}`")
}

// wantOnScreen checks that each selector finds something visible, and that all of that is within the window.
func (b *tab) wantOnScreen(selectors string) {
	b.t.Helper()
	off := eval[[]string](b, `%q.split(', ').filter(selector => {
		const boxes = [...document.querySelectorAll(selector)].filter(e => e.checkVisibility()).map(e => e.getBoundingClientRect());
		return !boxes.length || boxes.some(r => r.left < 0 || r.top < 0 || r.right > innerWidth || r.bottom > innerHeight);
	})`, selectors)
	if len(off) > 0 {
		b.t.Errorf("off the screen on %s: %q", b.where(), off)
	}
}

func (b *tab) wantLabelsInTheirButtons() {
	b.t.Helper()
	// A centred label spills to the left too, which scrollWidth does not count.
	spilt := eval[[]string](b, `[...document.querySelectorAll('#game .button')].filter(e => e.checkVisibility()).filter(e => {
		const contents = document.createRange();
		contents.selectNodeContents(e);
		const label = e.id === 'hint' && e.lastElementChild.offsetWidth <= 1 ? e.firstElementChild : contents;
		const [inner, outer] = [label, e].map(part => part.getBoundingClientRect());
		return inner.left < outer.left || inner.right > outer.right || e.scrollHeight > e.clientHeight + 1;
	}).map(e => e.textContent)`)
	if len(spilt) > 0 {
		b.t.Errorf("%q spill from their buttons on %s", spilt, b.where())
	}
}

func (b *tab) wantMessageToFit() {
	b.t.Helper()
	b.settle()
	b.wantLabelsInTheirButtons()
	if !eval[bool](b, `document.documentElement.scrollHeight <= innerHeight`) {
		b.t.Errorf("%q makes the page scroll on %s", b.text("#message, #explanation"), b.where())
	}
}

func TestTheGameFitsEachScreen(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "")
	for _, board := range []string{"42", "7-5x5-15-20", "7-20x20-15-200", "7-5x20-15-50", "7-20x5-15-50"} {
		b.visit("/b/" + board)
		for _, s := range []screen{laptop, landscape, {320, 454, true}, {844, 290, true}, {390, 844, true}, {844, 390, true}, {820, 1180, true}, phone} {
			b.resize(s)
			b.wantMessageToFit()
			b.wantOnScreen("header > *, #counts, .field, #message, #pad button")
			b.want(`innerWidth === %d && document.documentElement.scrollWidth === innerWidth`, s.width)
			b.want(`[...document.querySelectorAll('#pad button')].every(b => b.offsetWidth >= 44 && b.offsetHeight >= 44)`)
			b.want(`[...document.querySelectorAll('#counts, #counts p')].every(e => e.scrollWidth <= e.clientWidth)`)
			b.want(`parseFloat(getComputedStyle(document.querySelector('[data-is~=here] b')).fontSize) >= 10`)
		}
	}
}

// leaveFlash gives the browser the cookie that a POST with this outcome would.
func (b *tab) leaveFlash(page, code string) {
	store, _ := session.NewStore("/", false, secret)
	w := httptest.NewRecorder()
	store.For(w, httptest.NewRequestWithContext(b.ctx, http.MethodPost, "/", nil)).SetFlash(page, session.Flash{Code: code})
	b.keepCookies(w.Result().Cookies()...)
}

func TestNoMessageMakesThePageJump(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	at, usual := b.centre("#pad"), b.text("#message")
	check := func(what, path string) {
		b.visit(path)
		b.wantMessageToFit()
		if b.text("#message") == usual && b.text("#alert") == "" {
			t.Errorf("%s brought no message", what)
		}
		if now := b.centre("#pad"); now != at {
			t.Errorf("%s moved the buttons from %v to %v", what, at, now)
		}
	}
	for _, query := range []string{"mode=flag", "mode=mark", "cell=5,5", "vs=damaged"} {
		check(query, "/b/42?"+query)
	}
	for _, code := range []string{"edge", "stale", "flagged", "unreadable", "bad_cell", "no_odds", "unwinnable", "phrase", "other_size"} {
		b.leaveFlash("/b/42", code)
		check(code, "/b/42")
	}
	for _, letter := range ontoMine {
		for range 2 {
			b.hint()
			b.wantMessageToFit()
		}
		b.walk(string(letter))
	}
	b.wantOnScreen("#result, .field, #explanation")
}

func TestHintsAndEndingsFitTheSmallestScreens(t *testing.T) {
	t.Parallel()
	for _, language := range words.Languages() {
		t.Run(language.String(), func(t *testing.T) {
			t.Parallel()
			b := newTab(t, phone, "/learn?lang="+language.String())
			b.wantTheLongestToFit()
			b.visit("/b/1")
			b.wantTheWordiestHintsToFit(language)
		})
	}
	t.Run("landscape", func(t *testing.T) {
		t.Parallel()
		newTab(t, landscape, "").wantTheLongestToFit()
	})
}

func (b *tab) wantTheLongestToFit() {
	for _, c := range [][2]string{{"77926559", "RDRDRUUDDRLLLLRRDDR"}, {"27510006", "RDRULLD"}, {"26", "DDDRUU"}, {"8", "RDL"}, {"70594476-16x16-15-72", "DD"}} {
		b.havePlayed(c[0], c[1])
		b.visit("/b/" + c[0])
		for range 4 {
			b.hint()
			b.wantMessageToFit()
			if b.text("#more") == "" { // That was the hint's last page.
				break
			}
		}
	}
	for _, c := range [][2]string{{"42", strings.Repeat("DU", 12) + "DDDDDDD"}, {"2", "RDRDRDLRDRDRRDRDRDRD"}, {"261225085", strings.Repeat("RL", 20)}} {
		b.reach(c[0], c[1])
		b.wantLabelsInTheirButtons()
		b.wantOnScreen("header > *, .field, #headline, #next .button")
		if b.text("[data-won] #headline") != "" {
			b.wantOnScreen("#stars")
		}
	}
	for number := range len(lesson.All) {
		b.visit("/learn/" + strconv.Itoa(number+1))
		b.wantMessageToFit()
		b.key("ArrowDown")
		b.wantMessageToFit()
	}
}

// wantTheWordiestHintsToFit draws hints that are too rare to be met by playing.
func (b *tab) wantTheWordiestHintsToFit(language *words.Language) {
	board := judge.NewBoard(game.Classic().BoardID(42))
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
			g.Hint = &view.Hint{Sentence: hint, More: words.New("proof.again", "Of", 2)}
			b.fault.Store(new(http.HandlerFunc(templ.Handler(templates.BoardFragment(&templates.Page{Language: language}, g)).ServeHTTP)))
			b.hint()
			b.wantMessageToFit()
			b.wantText("#message", hint.In(language))
		}
	}
}

func TestWithALargeFontAllTextGrowsAndNothingOverlaps(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "")
	const sizes = `[...document.querySelectorAll('h1, #level, #counts p, #message p, #pad button, [data-count]')].map(e => parseFloat(getComputedStyle(e).fontSize))`
	b.visit("/b/42")
	before := eval[[]float64](b, sizes)
	b.setDefaultFont(32)
	b.visit("/b/42")
	for i, size := range eval[[]float64](b, sizes) {
		if size < 1.4*before[i] {
			t.Errorf("text %d grew only from %v to %v", i, before[i], size)
		}
	}
	const apart = `[...document.querySelectorAll('header > *, .title > *, #hint, #counts > *, .field, #message > *, #pad button, #result > *, #next > *')]
		.map(e => e.getBoundingClientRect()).every((a, i, all) => all.slice(0, i).every(b =>
			a.left >= b.right - 1 || b.left >= a.right - 1 || a.top >= b.bottom - 1 || b.top >= a.bottom - 1))`
	b.want(apart)
	b.wantLabelsInTheirButtons()
	b.key("KeyF")
	b.arrows("DDDDDDDDD")
	b.wantOnScreen(":focus")
	b.key("Escape")
	b.walk(ontoMine)
	b.want(apart)
	b.wantOnScreen(":focus")
}

func TestLabelsStayInTheirButtonsWithALargeFont(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "")
	check := func() {
		t.Helper()
		for pixels, s := range map[int64]screen{24: {360, 640, true}, 32: phone} {
			b.resize(s)
			b.setDefaultFont(pixels)
			b.settle()
			b.wantLabelsInTheirButtons()
			b.want(`document.documentElement.scrollWidth === %d`, s.width)
		}
	}
	b.havePlayed("42", ontoMine)
	b.havePlayed("2", "RDRDRDLRDRDRRDRDRDRD")
	for _, language := range words.Languages() {
		b.visit("/b/1?lang=" + language.String())
		b.hint()
		check()
	}
	for _, path := range []string{"/b/42?lang=de", "/b/2"} { // German has the longest words.
		b.visit(path)
		check()
	}
}

func TestNothingShiftsDuringAGame(t *testing.T) {
	t.Parallel()
	for _, s := range []screen{phone, laptop} {
		b := newTab(t, s, "/b/42")
		b.allowMotion()
		b.settle()
		b.want(`[window.shifts = [], new PerformanceObserver(list => shifts.push(...list.getEntries().flatMap(e => e.sources.map(s => s.node?.outerHTML ?? s.node?.data))))
			.observe({type: 'layout-shift'})]`)
		for i, letter := range winning {
			if i%6 == 0 {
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
