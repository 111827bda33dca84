package browsertest

import (
	"strings"
	"testing"
	"time"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/game/record"
	"minefield/web/words"
)

// endingsOfEveryKind are players who have each just ended their latest game. They have the
// wordiest of each part that an ending's card can hold.
func endingsOfEveryKind(t *testing.T, now time.Time) map[string]*player.Player {
	today := deal.DayAt(now)
	daily, chapterEnd, large := dailyOf(t, today), deal.Journey[2*deal.ChapterLength-1], game.Large().BoardID(10197367)
	par := func(board game.BoardID) game.Route { return judge.NewBoard(board).ParRoute }
	pace := game.Route(strings.Repeat("DU", 20))
	all := map[string]*player.Player{}
	end := func(name string, p *player.Player, board game.BoardID, route game.Route, prepare func(*player.Turn)) {
		turn := p.Open(judge.NewBoard(board), now)
		if prepare != nil {
			prepare(turn)
		}
		for dir := range route.Steps() {
			if err := turn.Move(dir); err != nil {
				t.Fatal(name, err)
			}
		}
		all[name] = p
	}
	challenged := func(turn *player.Turn) {
		turn.Rival = judge.Challenge{Attempt: judge.Attempt{Route: turn.Board.ParRoute, Number: 1}, Sender: 7, Name: "Maximiliane Wolfram-Wemm"}
	}
	replayed := func(turn *player.Turn) {
		challenged(turn)
		_, _ = turn.Move(game.Down), turn.Retry()
	}
	withStreakToSave := func() *player.Player {
		p := veteran()
		for date := today - 120; date < today-1; date++ {
			p.Record.Days.Improve(date, record.Win(3, true))
		}
		return p
	}
	nearlyThrough := func(boards int) *player.Player {
		p := veteran()
		for number := 1; number < boards; number++ {
			p.Record.Journey.Improve(number, record.Win(3, false))
		}
		return p
	}
	board42, last := game.Classic().BoardID(42), deal.Journey[len(deal.Journey)-1]
	end("a clean win", veteran(), board42, par(board42), nil)
	end("a win with guesses", veteran(), board42, winning, nil)
	end("a win on a large board", veteran(), large, par(large), nil)
	end("a loss", veteran(), game.Classic().BoardID(559603), "RDLDDDRDLRDLRDRDLRDUDUURUDLLLRUUUDDDULDU", nil)
	end("a poor guess", veteran(), game.Classic().BoardID(182), "RDRULLDRRDL", nil)
	end("a newcomer's lost challenge", &player.Player{}, board42, ontoMine, challenged)
	end("a daily with a streak to save", withStreakToSave(), daily, par(daily), nil)
	end("a lost daily", &player.Player{}, daily, pace, nil)
	end("a late daily", veteran(), dailyOf(t, today-9), "DU"+par(dailyOf(t, today-9)), nil)
	end("a daily's challenge", withStreakToSave(), daily, "DU"+par(daily), challenged)
	end("a daily's challenge, replayed", veteran(), daily, "DU"+par(daily), replayed)
	end("a daily's challenge, lost twice", &player.Player{}, daily, pace, replayed)
	end("a chapter's end", nearlyThrough(2*deal.ChapterLength), chapterEnd, "DU"+par(chapterEnd), nil)
	end("a lost journey board", veteran(), chapterEnd, game.Route(strings.Repeat("DU", 22)), nil)
	end("the journey's end", nearlyThrough(len(deal.Journey)), last, par(last), nil)
	return all
}

var threePhones = []screen{phone, {390, 664, true}, shortLandscape}

func TestEveryKindOfEndingFitsOneScreen(t *testing.T) {
	t.Parallel()
	now := timeIn("UTC", "2027-09-29 09:00:00") // Its names are the longest, and yesterday is still today somewhere.
	for _, language := range words.Languages() {
		t.Run(language.String(), func(t *testing.T) {
			t.Parallel()
			b := newTabAt(t, now)
			for name, p := range endingsOfEveryKind(t, now) {
				b.become(p)
				b.visit("/b/" + p.Plays[0].BoardID.String() + "?lang=" + language.String())
				for _, s := range threePhones {
					b.resize(s)
					if faults := eval[[]string](b, endingFaults); len(faults) > 0 {
						t.Errorf("%s, on %s: %q", name, b.where(), faults)
					}
					b.wantLabelsInTheirButtons()
				}
			}
		})
	}
}

const endingFaults = `(() => {
	const all = selector => [...document.querySelectorAll(selector)].filter(e => e.checkVisibility());
	const box = selector => document.querySelector(selector).getBoundingClientRect();
	const parts = all('.title h1, #level, .field, #result, #links, #next').map(e => e.getBoundingClientRect());
	const page = document.documentElement, title = document.querySelector('.title h1'), cell = box('#r1c1');
	return Object.entries({
		'it scrolls': page.scrollHeight > innerHeight || page.scrollWidth > innerWidth || box('#next').bottom > innerHeight,
		'parts overlap': parts.some((a, i) => parts.slice(0, i).some(b => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1)),
		'the title touches the top, or is cut short': box('.title h1').top < 3 || title.scrollHeight > title.clientHeight + 2,
		'the links take two lines': box('#links').height > 30,
		'there are not two or three buttons in a row': ![2, 3].includes(all('#next .button').length) || box('#next').height > 50,
		'the field is tiny, or not square': Math.max(box('.field').height, box('.field').width) < 150 || Math.abs(cell.width - cell.height) > 1,
	}).filter(([, found]) => found).map(([fault]) => fault);
})()`

func TestTheDesktopsBarStaysStill(t *testing.T) {
	t.Parallel()
	b := newTab(t, laptop, "/b/42")
	brand, menu := b.centre(".brand"), b.centre("#menu > summary")
	for _, path := range []string{"/today", "/journey", "/help", "/b/7-5x20-15-50", "/b/42/review?route=D"} {
		if b.visit(path); b.centre(".brand") != brand || b.centre("#menu > summary") != menu {
			t.Errorf("on %s the bar runs from %v to %v, and not from %v to %v", path, b.centre(".brand"), b.centre("#menu > summary"), brand, menu)
		}
	}
}
