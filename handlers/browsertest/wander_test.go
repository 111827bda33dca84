package browsertest

import (
	_ "embed"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/web/view"
)

var (
	wanderPresses = flag.Int("presses", 110, "how many presses the wanderer makes on each screen")
	wanderSeed    = flag.Uint64("seed", 3, "the seed of the wanderer's choices")
)

//go:embed testdata/wanderer.js
var wandererScript string

// A sight is what the wanderer sees on a page.
type sight struct {
	Path, Board, Route, At              string
	Ours, InGame, Live, Noting, Refused bool
	Offers                              []offer
}

// An offer is a control that can be pressed.
type offer struct {
	Name string
	// Move and Walk are the step and the cell that it asks for, if any.
	Move, Walk string
	// Leaves means that it may lead to another page or another attempt.
	Leaves bool
	// A Link is followed by the browser. Posts marks a form other than the game's own.
	Link, Posts bool
}

// A wanderer presses whatever the page offers, and checks the page after each press.
type wanderer struct {
	*tab
	random  *rand.Rand
	pressed map[string]int
	story   []string
	found   map[string]bool
	offline bool
}

func TestAWandererMeetsNoStaleOrHiddenThing(t *testing.T) {
	t.Parallel()
	for i, s := range []screen{phone, laptop} {
		t.Run(fmt.Sprint(s.width), func(t *testing.T) {
			t.Parallel()
			w := &wanderer{tab: newLink(t).openForNewcomer(t, s), random: rand.New(rand.NewPCG(*wanderSeed, uint64(i))), pressed: map[string]int{}, found: map[string]bool{}}
			w.now.Store(new(wednesdayEvening.UTC()))
			w.setClocks(w.clock())
			w.inject(wandererScript)
			const pressesPerLink = 16
			for press := range *wanderPresses {
				if press%pressesPerLink == 0 {
					w.openALink(press/pressesPerLink + 3*i)
				}
				w.pressSomething()
			}
			t.Logf("it pressed %d different controls", len(w.pressed))
		})
	}
}

// someBoard is small, so that games end soon.
func (w *wanderer) someBoard() *judge.Board {
	return judge.NewBoard(deal.Journey[w.random.IntN(deal.ChapterLength)].Kind().BoardID(w.random.Uint32N(1e6)))
}

// friends are some players' results, which make a table too long for a cookie if there are many.
func friends(board *judge.Board, count int) (results judge.Table) {
	route := game.Route(strings.Repeat("DU", 100)[:board.ID.Kind().MaxMoves()])
	for i := range count {
		results = append(results, judge.Challenge{Attempt: judge.Attempt{Route: route, Number: 1}, Sender: 100 + i, Name: fmt.Sprint("Friend ", i)})
	}
	return results
}

// openALink starts the wanderer somewhere new, as a link in a chat would.
func (w *wanderer) openALink(turn int) {
	w.fault.Store(nil)
	w.offline = false
	board, urls := w.someBoard(), view.URLs{}
	ended := func(board *judge.Board, route game.Route) string {
		w.havePlayed(board.ID.String(), string(route))
		return urls.Board(board.ID)
	}
	var link string
	switch turn % 7 {
	case 0:
		link = ended(board, friends(board, 1)[0].Route) + "/share"
	case 1:
		daily := judge.NewBoard(dailyOf(w.t, wednesday-deal.Day(turn-1)))
		link = ended(daily, daily.ParRoute)
	case 2:
		link = urls.Lesson(1 + w.random.IntN(4))
	case 3:
		link = urls.Play(board.ID, friends(board, 1)...)
	case 4:
		link = view.WithQuery(ended(board, friends(board, 1)[0].Route), "vs", codec.EncodeTable(board.ID, friends(board, 20)))
	case 5:
		link = urls.Table(board.ID, friends(board, 3)...)
	case 6:
		link = urls.Journey(1 + w.random.IntN(len(deal.Journey)))
	}
	w.story = append(w.story, fmt.Sprintf("open %.60s", link))
	w.visit(link)
	w.check()
}

func (w *wanderer) see() sight {
	w.t.Helper()
	atRest := chromedp.Evaluate[bool](`wanderer.atRest()`, chromedp.EvalAwaitPromise)
	// Asking a page that is being replaced is an error, and means only not yet.
	if !eventually(func() bool { ok, err := chromedp.Run(w.ctx, atRest); return ok && err == nil }) {
		w.t.Fatalf("the page never came to rest after %q", w.lately())
	}
	return eval[sight](w.tab, `wanderer.look()`)
}

// choose prefers what has been pressed least, so that a short run goes far. It also
// likes to follow a hint, so that some games are won.
func (w *wanderer) choose(s sight) int {
	if id, err := game.ParseBoardID(s.Board); err == nil && s.Live && w.random.IntN(3) == 0 {
		board := judge.NewBoard(id)
		hint, _ := board.Hint(board.After(game.Route(s.Route)))
		if i := slices.IndexFunc(s.Offers, func(o offer) bool { return o.Move == string(rune(hint.Dir)) }); i >= 0 {
			return i
		}
	}
	best, least := -1, 0.0
	for i, o := range s.Offers {
		cost := (float64(w.pressed[o.Name]) + 0.5) * (0.2 + w.random.Float64())
		if strings.HasPrefix(o.Name, " ") || o.Name == "language" { // The site's own links would lead away too soon.
			cost *= 6
		}
		if o.Posts { // These change the most.
			cost /= 12
		}
		if best < 0 || cost < least {
			best, least = i, cost
		}
	}
	return best
}

// typing is what goes in each box, if the wanderer submits its form.
func (w *wanderer) typing(s sight) string {
	chat := view.URLs{}.Play(game.Classic().BoardID(42), friends(judge.NewBoard(game.Classic().BoardID(42)), 1)...)
	if id, err := game.ParseBoardID(strings.TrimSuffix(strings.TrimPrefix(s.Path, "/b/"), "/table")); err == nil {
		chat = []string{"", chat}[w.random.IntN(2)] + " " + view.URLs{}.Play(id, friends(judge.NewBoard(id), 5)[w.random.IntN(5)])
	}
	name := []string{"Ann", "Zoë", strings.Repeat("Too long ", 5)}[w.random.IntN(3)]
	typed, _ := json.Marshal(map[string]string{"name": name, "paste": chat, "route": "D R", "code": "not a code"})
	return string(typed)
}

func (w *wanderer) pressSomething() {
	before := w.see()
	i := w.choose(before)
	pressed := before.Offers[i]
	// Only a page with a field can stay when the network is down. A link leads to the browser's own error.
	w.offline = before.InGame && !pressed.Link && w.random.IntN(2+2*w.pressed[pressed.Name]) == 0
	if w.fault.Store(nil); w.offline {
		w.cut()
	}
	w.pressed[pressed.Name]++
	w.story = append(w.story, fmt.Sprintf("%s %s(offline %v)", pressed.Name, pressed.Move, w.offline))
	w.want(`wanderer.press(%d, %s)`, i, w.typing(before))
	after := w.see()
	if !after.Ours {
		w.t.Fatalf("%q led away from the game", w.lately())
	}
	w.checkMoves(before, pressed, after)
	w.check()
}

// checkMoves checks that the moves made are exactly those that were asked for.
func (w *wanderer) checkMoves(before sight, pressed offer, after sight) {
	if !before.InGame || !after.InGame || before.Path != after.Path || pressed.Leaves && pressed.Name != "language" {
		return
	}
	ok := after.Route == before.Route
	switch {
	case pressed.Move != "" && !before.Noting:
		ok = after.Route == before.Route+pressed.Move || ok && after.Refused
	case pressed.Walk != "":
		ok = strings.HasPrefix(after.Route, before.Route) && (after.At == pressed.Walk || !after.Live) || after.Refused
	}
	if !ok {
		w.report(fmt.Sprintf("%+v turned the route %q into %q", pressed, before.Route, after.Route))
	}
}

func (w *wanderer) check() {
	w.see()
	for _, fault := range eval[[]string](w.tab, `wanderer.faults(%v)`, !w.offline) {
		w.report(fault)
	}
	w.wantNoFaults()
}

// report goes on after a fault, but tells of it only once on each kind of page.
func (w *wanderer) report(fault string) {
	kind := fmt.Sprintf("%.24s %s", fault, regexp.MustCompile(`\d[\dx-]*| in .*`).ReplaceAllString(w.where(), ""))
	if !w.found[kind] {
		w.found[kind] = true
		w.t.Errorf("on %s, after %q:\n%.1500s", w.where(), w.lately(), fault)
	}
}

func (w *wanderer) lately() []string { return w.story[max(len(w.story)-4, 0):] }
