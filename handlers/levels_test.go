package handlers_test

import (
	"strings"
	"sync"
	"testing"
)

func (v *visitor) level(page reply) string {
	v.t.Helper()
	if level := decode[hinted](v.get(page.url.Path + "?format=json")).Level; level != nil {
		return *level
	}
	return "null"
}

func (v *visitor) winAtPar(page reply) reply {
	v.t.Helper()
	id := strings.TrimPrefix(page.url.Path, "/b/")
	v.walk(id, parRoute(id))
	return v.current()
}

func TestEveryBoardShowsItsLevel(t *testing.T) {
	v := newVisitor(t)
	for board, want := range map[string][2]string{"42": {"easy", "Easy"}, "50017": {"medium", "Medium"}, "7": {"hard", "Hard"}, "451": {"expert", "Expert"}, "1": {"null", "May need luck"}} {
		equal(t, board, v.level(v.get("/b/"+board).wantText("#level", want[1])), want[0])
	}
}

func TestAFirstVisitIsEasyAndExplained(t *testing.T) {
	for link, says := range map[string]string{"/": "Your number counts the mines", sent(t, winning): "Your friend crossed"} {
		v := newVisitor(t)
		page := v.get(link).wantText("#level", "Easy").wantText("#message", says)
		v.get(page.find("#message a").AttrOr("href", "")).wantText("#level", "1 of 6")
	}
	v := newVisitor(t)
	v.walk("42", winning)
	v.get("/b/2").wantText("#status", "0 mines nearby").wantCount("#rules", 0)
}

func TestEachLevelIsDealtAtEachSizeAndRemembered(t *testing.T) {
	v := newVisitor(t)
	v.get("/new").wantCount("[name=level]", 5).wantCount("[value=easy][checked]", 1)
	for _, level := range []string{"hard", "easy", "medium"} {
		for preset := range strings.FieldsSeq("small classic dense large") {
			equal(t, preset, v.level(v.press(v.get("/new").pick("level", level).pick("preset", preset), "Play")), level)
		}
		v.get("/new").wantCount("[value="+level+"][checked]", 1)
	}
	v.post("/new", "level=hard&no_guess=0&seed=1")
	v.walk("1", outOfMoves)
	equal(t, "the next game", v.level(v.press(v.current(), "Next")), "hard")
	v.post("/new?format=json", "level=cruel").wantRefusal(400, "bad_value")
}

func TestWithoutALevelNoGuessIsTheChoice(t *testing.T) {
	v := newVisitor(t)
	v.post("/new", "no_guess=1")
	v.get("/new").wantCount("[value=medium][checked]", 1)
	v.post("/new", "preset=classic")
	v.get("/new").wantCount("[value=any][checked]", 1)
}

func TestACleanWinOffersTheNextLevel(t *testing.T) {
	v := newVisitor(t)
	page := v.get("/")
	for _, next := range []string{"Medium", "Hard", "Expert"} {
		page = v.press(v.winAtPar(page), "Now try "+next).wantText("#level", next)
	}
	v.winAtPar(page).wantCount("#step-up", 0)

	v = newVisitor(t)
	v.walk("42", winning) // with guesses
	v.current().wantCount("#step-up", 0)
}

func TestASizeThatCannotBeFairSaysWhatToChange(t *testing.T) {
	v := newVisitor(t)
	for form, says := range map[string]string{
		"level=hard&percent=0": "more mines", "level=easy&rows=20&cols=20&percent=30": "fewer mines", "level=easy&max_moves=18": "raise the move limit to 23",
	} {
		v.post("/new", form).wantStatus(400).wantText("#error", says)
	}
}

func TestAClassAllGetBoardsAtOnce(t *testing.T) {
	s := newSite(t)
	var class sync.WaitGroup
	for range 30 {
		class.Go(func() {
			v := s.visitor()
			for _, got := range []reply{v.get("/"), v.get("/daily/2024-05-01"), v.post("/new", "level=medium&preset=dense")} {
				equal(t, got.url.Path, got.status, 200)
			}
		})
	}
	class.Wait()
}

func TestThePageShowsPar(t *testing.T) {
	v := newVisitor(t)
	v.get("/b/42").wantText("#counts", "par 34").wantText("#about", "no guess needed").wantCount(".meter .par", 1)
	equal(t, "par", *decode[hinted](v.get("/b/42?format=json")).Par, 34)
	v.get("/b/1").wantText("#about", "may need luck").wantCount(".meter .par", 0)
	equal(t, "par", decode[hinted](v.get("/b/1?format=json")).Par, nil)
}

func TestNoGuessIsOneClickAwayAndNewGameKeepsIt(t *testing.T) {
	v := newVisitor(t)
	page := v.press(v.get("/b/1-16x16-15-72"), "Deal a no-guess board")
	for range 5 {
		page.wantText("#about", "Large board", "no guess needed")
		v.walk(strings.TrimPrefix(page.url.Path, "/b/"), strings.Repeat("RL", 36))
		page = v.press(v.current(), "Next")
	}
	equal(t, "a seed overrides it", v.post("/new", "no_guess=1&seed=1").url.Path, "/b/1")
}

func TestANoGuessSearchThatFailsSaysWhatToChange(t *testing.T) {
	v := newVisitor(t)
	v.post("/new", "no_guess=1&max_moves=20").wantStatus(400).wantText("#error", "raise the move limit to 23").wantCount("[value=medium][checked]", 1)
	v.post("/new", "no_guess=1&rows=20&cols=20&percent=30&max_moves=48").wantStatus(400).wantText("#error", "Try fewer mines")
}

func TestNoGuessDealsMediumOrElseEasy(t *testing.T) {
	v := newVisitor(t)
	equal(t, "with mines", v.level(v.post("/new", "no_guess=1")), "medium")
	equal(t, "with none", v.level(v.post("/new", "no_guess=1&percent=0")), "easy")
}

func TestAPlayerWhoHasWonOnExpertIsOfferedNoLevel(t *testing.T) {
	v := newVisitor(t)
	v.winAtPar(v.get("/b/50017")).wantText("#step-up", "Now try Hard")
	v.winAtPar(v.get("/b/451"))
	for _, page := range []reply{v.get("/b/50017"), v.winAtPar(v.get("/b/2"))} {
		page.wantText("#headline", "You won!").wantCount("#step-up", 0)
	}
}
