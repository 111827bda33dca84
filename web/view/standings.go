package view

import (
	"strings"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/web/words"
)

// MaxChat is the most text, in bytes of UTF-8, that standings are read from.
const MaxChat = 2 << 20

// Standings is the page that ranks the players in a chat.
type Standings struct {
	// Found has the results on as many boards as may count, so that Last can change without another paste.
	Found   []judge.Entry
	Last    int
	Damaged int
	// Grid is nil until a chat has been ranked.
	Grid  *judge.Standings
	Error words.Message

	viewer *player.Player
}

// NewStandingsForm is the page before any chat is read.
func NewStandingsForm() *Standings { return &Standings{Last: judge.DefaultStandingsBoards} }

// Show adds the ranked players, as one of them may see them.
func (s *Standings) Show(grid *judge.Standings, viewer *player.Player) {
	s.Grid, s.viewer = grid, viewer
}

// HasPlayers reports whether there is a grid to draw.
func (s *Standings) HasPlayers() bool { return s.Grid != nil && len(s.Grid.Players) > 0 }

// IsOwn reports whether a row is the viewer's.
func (s *Standings) IsOwn(row judge.Standing) bool {
	return row.Sender != 0 && s.viewer.HasTag(row.Sender)
}

// BoardsFound is how many boards could count.
func (s *Standings) BoardsFound() int {
	boards := map[game.Board]bool{}
	for _, e := range s.Found {
		boards[e.Board] = true
	}
	return len(boards)
}

// News tells of what the chat lacked, if anything.
func (s *Standings) News() (news words.Message) {
	if s.Grid != nil && !s.HasPlayers() {
		news = words.New("standings.none")
	}
	if s.Damaged > 0 {
		news = words.Join(news, words.New("table.damaged", "Count", s.Damaged))
	}
	return news
}

// Span names the boards that count: by their dates if all are dailies.
func (s *Standings) Span() words.Message {
	boards := s.Grid.Boards
	switch first, last := boards[0], boards[len(boards)-1]; {
	case len(boards) == 1:
		return BoardName(first)
	case last.Date != 0:
		return words.New("standings.dailies", "Count", len(boards), "Last", last.Date.Time())
	}
	return words.New("standings.boards", "Count", len(boards))
}

// RankingText is the standings as lines for a chat.
func (s *Standings) RankingText() words.Message {
	var lines []words.Message
	for _, p := range s.Grid.Players {
		lines = append(lines, rankingLine(p.Rank, words.New("standings.posted", "Stars", p.Stars, "Crossed", p.Crossed, "Of", len(s.Grid.Boards)), p.Name))
	}
	return rankingText(words.New("post.title", "Subject", s.Span()), lines)
}

// EntryLinks writes results as links that hold nothing else, for a form to send back.
func EntryLinks(entries []judge.Entry) string {
	var links strings.Builder
	for _, e := range entries {
		links.WriteString(URLs{}.Play(e.Board, e.Challenge) + " ")
	}
	return links.String()
}
