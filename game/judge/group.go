package judge

import (
	"slices"

	"minefield/game"
	"minefield/game/deal"
)

// An Entry is a challenge with the board that it was played on.
type Entry struct {
	Challenge
	Board game.BoardID
}

// A Group collects the results that people have sent, in the order of their chat. It keeps
// each sender's first attempt at each board. The zero Group is empty, and ready to use.
type Group struct {
	results []result
	boards  []game.BoardID // They are in the order in which they appeared.
	dates   map[game.BoardID]deal.Day
	senders map[Entry]*sender
	filled  map[square]bool
}

type result struct {
	Attempt
	square
}

// A square is one cell of the grid of senders and boards.
type square struct {
	sender *sender
	board  game.BoardID
}

type sender struct {
	tag  int
	name string
	// namedOn is the date of the daily that gave the name, or 0 if another board did.
	namedOn deal.Day
	gave    map[string]bool // It holds every name that the sender has had.
}

// Add takes the next entry of the chat. A sender has the name on their latest daily, since
// some apps put the newest message first, or else the last in the text.
func (g *Group) Add(e Entry) {
	if g.senders == nil {
		g.dates, g.senders, g.filled = map[game.BoardID]deal.Day{}, map[Entry]*sender{}, map[square]bool{}
	}
	date, known := g.dates[e.Board]
	if !known {
		date = deal.DateOf(e.Board)
	}
	s := g.senderOf(e)
	at := square{s, e.Board}
	// A reply that quotes an old link must not bring back an old name.
	if quoted := g.filled[at] && s.gave[e.Name]; e.Name != "" && date >= s.namedOn && !quoted {
		s.name, s.namedOn, s.gave[e.Name] = e.Name, date, true
	}
	if e.Replay() || g.filled[at] {
		return
	}
	if !known {
		g.boards, g.dates[e.Board] = append(g.boards, e.Board), date
	}
	g.results, g.filled[at] = append(g.results, result{e.Attempt, at}), true
}

func (g *Group) senderOf(e Entry) *sender {
	key := Entry{Challenge: Challenge{Sender: e.Sender}}
	if e.Sender == 0 { // Such an entry is a sender of its own.
		key = e
	}
	if g.senders[key] == nil {
		g.senders[key] = &sender{tag: e.Sender, gave: map[string]bool{}}
	}
	return g.senders[key]
}

// Len is the number of results.
func (g *Group) Len() int { return len(g.results) }

// within returns the results of any of some periods, in order.
func (g *Group) within(periods ...Period) (results []result) {
	counts := map[game.BoardID]bool{}
	for _, p := range periods {
		for _, board := range p.choose(g.boards, g.dates) {
			counts[board] = true
		}
	}
	for _, r := range g.results {
		if counts[r.board] {
			results = append(results, r)
		}
	}
	return results
}

// Entries returns the results of any of some periods, each under its sender's name.
// A group that is made of them has the same standings for those periods.
func (g *Group) Entries(periods ...Period) (entries []Entry) {
	for _, r := range g.within(periods...) {
		entries = append(entries, Entry{Challenge{r.Attempt, r.sender.tag, r.sender.name}, r.board})
	}
	return entries
}

func (g *Group) latestDaily() (latest deal.Day) {
	for _, date := range g.dates {
		latest = max(latest, date)
	}
	return latest
}

// DefaultPeriod is the week of the latest daily if at least half of the senders sent a
// daily, and otherwise the last other boards.
func (g *Group) DefaultPeriod() Period {
	all, withADaily := map[*sender]bool{}, map[*sender]bool{}
	for _, r := range g.results {
		all[r.sender] = true
		if g.dates[r.board] != 0 {
			withADaily[r.sender] = true
		}
	}
	if len(withADaily) > 0 && 2*len(withADaily) >= len(all) {
		return WeekOf(g.latestDaily())
	}
	return Period{Span: OtherBoards, Boards: DefaultStandingsBoards}
}

// Periods lists those worth offering, the latest first: the weeks of the latest daily's month and of
// the month before, those months, and the other boards. Each can be ranked.
func (g *Group) Periods() (periods []Period) {
	if latest := g.latestDaily(); latest != 0 {
		month := MonthOf(latest)
		monthBefore := MonthOf(month.First - 1)
		for date := latest.Monday(); date >= monthBefore.First.Monday(); date -= 7 {
			periods = append(periods, WeekOf(date))
		}
		periods = append(periods, month, monthBefore)
	}
	periods = slices.DeleteFunc(periods, func(p Period) bool { return !g.CanRank(p) })
	for boards := len(Period{Span: OtherBoards, Boards: MaxStandingsBoards}.choose(g.boards, g.dates)); boards > 0; boards-- {
		if p := (Period{Span: OtherBoards, Boards: boards}); g.CanRank(p) {
			return append(periods, p)
		}
	}
	return periods
}

// CanRank reports whether a period has results, and few enough players.
func (g *Group) CanRank(p Period) bool {
	players := len(playersOf(g.within(p)))
	return players > 0 && players <= MaxStandingsPlayers
}
