package api

import (
	"fmt"
	"io"
	"maps"

	"minefield/game/judge"
	"minefield/game/solver"
	"minefield/web/view"
)

// Stats is what a player has achieved.
type Stats struct {
	Played           int                       `json:"played"`
	Won              int                       `json:"won"`
	CleanWins        int                       `json:"clean_wins"`
	FewestMoves      *int                      `json:"fewest_moves"`
	WinsByMoves      map[int]int               `json:"wins_by_moves"`
	Streak           int                       `json:"streak"`
	BestStreak       int                       `json:"best_streak"`
	FewestCleanMoves *int                      `json:"fewest_clean_moves"`
	Levels           map[solver.Level]winCount `json:"levels"`
	Stars            [judge.MaxStars]int       `json:"stars"`
	Name             string                    `json:"name"`
	BackupURL        string                    `json:"backup_url"`
	ReplacedURL      string                    `json:"replaced_url,omitempty"`
	Notice           string                    `json:"notice,omitempty"`
}

type winCount struct {
	Played int `json:"played"`
	Won    int `json:"won"`
}

// NewStats is a player's totals.
func NewStats(s *view.Stats, urls view.URLs) *Stats {
	levels := map[solver.Level]winCount{}
	for i, level := range s.ByLevel {
		levels[solver.Levels[i]] = winCount(level)
	}
	replaced := ""
	if s.Undo != "" {
		replaced = urls.Restore(s.Undo)
	}
	return &Stats{
		Stars: s.Stars, Name: s.Name, BackupURL: urls.Restore(s.Backup), ReplacedURL: replaced,
		FewestCleanMoves: nullIfZero(s.FewestClean), Levels: levels,
		Played: s.Played, Won: s.Won, CleanWins: s.Clean, FewestMoves: nullIfZero(s.FewestMoves()), WinsByMoves: maps.Collect(s.ByMoves()),
		Streak: s.Streak.Days, BestStreak: s.BestStreak, Notice: s.Warning.String(),
	}
}

// Print writes the totals as MATLAB variables.
func (s *Stats) Print(w io.Writer) {
	fmt.Fprintf(w, "played = %d\nwon = %d\nclean_wins = %d\nfewest_moves = %s\nstreak = %d\nbest_streak = %d\n",
		s.Played, s.Won, s.CleanWins, orEmpty(s.FewestMoves), s.Streak, s.BestStreak)
	fmt.Fprintf(w, "stars = %v\n", s.Stars)
	printLines(w, s.Notice)
}

func orEmpty(n *int) string {
	if n == nil {
		return "[]"
	}
	return fmt.Sprint(*n)
}
