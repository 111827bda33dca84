package handlers

import (
	"fmt"
	"io"
	"maps"

	"github.com/a-h/templ"

	"minefield/handlers/internal/player"
	"minefield/web/templates"
)

type statsJSON struct {
	Played      int         `json:"played"`
	Won         int         `json:"won"`
	CleanWins   int         `json:"clean_wins"`
	FewestMoves *int        `json:"fewest_moves"`
	WinsByMoves map[int]int `json:"wins_by_moves"`
	Streak      int         `json:"streak"`
	BestStreak  int         `json:"best_streak"`
	Notice      string      `json:"notice,omitempty"`
}

func (s *server) showStats(r *request) (answer, error) {
	p, unreadable := s.sessions.Load(r.Request)
	stats := statsJSON{
		Played: p.Stats.Played, Won: p.Stats.Won, CleanWins: p.Stats.Clean, WinsByMoves: maps.Collect(p.Stats.ByMoves()),
		Streak: p.Dailies.Streak(r.now), BestStreak: p.Dailies.Best,
	}
	if fewest := p.Stats.FewestMoves(); fewest > 0 {
		stats.FewestMoves = &fewest
	}
	if unreadable != nil {
		stats.Notice = errUnreadable.sentence
	}
	return answer{
		html: func() templ.Component { return templates.StatsPage(s.statsView(r, p, stats)) },
		json: func() any { return stats },
		text: stats.print,
	}, nil
}

func (s *server) statsView(r *request, p *player.Player, stats statsJSON) templates.StatsView {
	view := templates.StatsView{
		Frame: r.frame("Stats"), Notice: stats.Notice, Played: stats.Played, Won: stats.Won, Clean: stats.CleanWins,
		FewestMoves: p.Stats.FewestMoves(), WinsByMoves: stats.WinsByMoves, Streak: stats.Streak, BestStreak: stats.BestStreak,
	}
	for _, play := range p.Plays {
		f := s.factsOf(play.Board)
		view.Games = append(view.Games, templates.SavedGame{Name: f.name(), Board: play.Board, Route: play.Route, Status: play.Game(f.field).Status()})
	}
	return view
}

func (s statsJSON) print(w io.Writer) {
	fewest := "[]"
	if s.FewestMoves != nil {
		fewest = fmt.Sprint(*s.FewestMoves)
	}
	fmt.Fprintf(w, "played = %d\nwon = %d\nclean_wins = %d\nfewest_moves = %s\nstreak = %d\nbest_streak = %d\n",
		s.Played, s.Won, s.CleanWins, fewest, s.Streak, s.BestStreak)
	if s.Notice != "" {
		fmt.Fprintln(w, s.Notice)
	}
}
