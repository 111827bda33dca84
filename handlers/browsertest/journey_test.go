package browsertest

import (
	"strconv"
	"strings"
	"testing"

	"minefield/game/deal"
)

// leastCell is the smallest target that WCAG 2.2 allows, in pixels.
const leastCell = 24

func TestEveryJourneyBoardFitsASmallPhoneWithCellsToTap(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "")
	seen := map[[2]int]bool{}
	for i, board := range deal.Journey {
		// Boards of one shape are laid out alike, but each chapter has a title of its own.
		shape := [2]int{board.Kind().Rows(), board.Kind().Cols()}
		if seen[shape] && i%deal.ChapterLength != 0 {
			continue
		}
		seen[shape] = true
		b.visit("/journey/" + strconv.Itoa(i+1))
		b.wantMessageToFit()
		b.wantOnScreen("h1, .field, #pad button")
		if size := eval[float64](b, `document.querySelector('#r1c1').getBoundingClientRect().width`); size < leastCell {
			t.Errorf("board %d, %s, has cells of %.1f px", i+1, board, size)
		}
	}
}

func TestTheEndOfAChapterIsMarkedInFullViewOnASmallPhone(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "")
	b.finishTheFirstChapter()
	b.wantText(".milestone", "24 of 24 stars")
	b.want(`scrollY === 0 && document.querySelector('.milestone').getBoundingClientRect().bottom <= document.querySelector('#next').getBoundingClientRect().top`)
}

func (b *tab) finishTheFirstChapter() {
	b.t.Helper()
	last := deal.ChapterLength - 1
	for _, board := range deal.Journey[:last] {
		b.havePlayed(parOf(board))
	}
	b.reach(parOf(deal.Journey[last]))
}

// tabTo presses Tab until the focus is on a control.
func (b *tab) tabTo(selector string) {
	b.t.Helper()
	for range 80 {
		if eval[bool](b, `document.activeElement.matches(%q)`, selector) {
			b.wantOnScreen(":focus-visible")
			return
		}
		b.key("Tab")
	}
	b.t.Fatalf("Tab never reaches %s", selector)
}

func (b *tab) enter(selector string) {
	b.t.Helper()
	b.tabTo(selector)
	b.navigate(func() { b.key("Enter") })
}

func (b *tab) wantFirstBoardCrossedOnTheMap() {
	b.t.Helper()
	b.want(`document.querySelector('a[href$="/journey/1"][aria-label]').ariaLabel.includes('3 stars')`)
	b.want(`document.querySelector('[aria-current=step]').href.endsWith('/journey/2')`)
}

func TestTheJourneyByKeyboard(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/journey")
	b.enter("[aria-current=step]")
	_, route := parOf(deal.Journey[0])
	b.walk(route)
	b.outwaitGuard()
	b.enter("#next-board")
	b.want(onBoard(deal.Journey[1]))

	second := deal.Journey[1]
	b.reach(second.String(), strings.Repeat("RL", second.Kind().MaxMoves())[:second.Kind().MaxMoves()])
	b.outwaitGuard()
	b.enter("#start-again.primary")
	b.wantRoute("")
	b.tabTo("#menu > summary")
	b.key("Enter")
	b.enter("#menu a[href$='/journey']")
	b.wantFirstBoardCrossedOnTheMap()
}

func TestTheJourneyWithoutScript(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "")
	b.turnOffScript()
	press := func(selector string) { t.Helper(); b.navigate(func() { b.click(selector) }) }
	b.visit("/today")
	b.want(`!document.documentElement.classList.contains('scripted')`)
	press("#journey a.button")
	_, route := parOf(deal.Journey[0])
	for _, letter := range route {
		press(map[rune]string{'U': "#up", 'D': "#down", 'L': "#left", 'R': "#right"}[letter])
	}
	b.want(`document.querySelectorAll('#stars [data-earned]').length === 3`)
	press("#links a[href*='/journey#']")
	b.wantFirstBoardCrossedOnTheMap()
	press("a[href$='/journey/1'][aria-label]")
	press("#next-board")
	b.want(onBoard(deal.Journey[1]))
}
