// Package backup writes a player's stats, streak, name and choices as a code that
// any server can read.
package backup

import (
	"slices"
	"time"

	"minefield/handlers/internal/calendar"
	"minefield/handlers/internal/form"
	"minefield/handlers/internal/player"
	"minefield/handlers/internal/session"
	"minefield/handlers/internal/token"
)

const purpose = "backup"

// Write is the code for a player. It leaves their games out.
func Write(p *player.Player) string {
	var kept player.Player
	kept.Restore(p)
	return token.Seal(purpose, session.Encode(&kept))
}

// Read returns what a code holds. Anyone can write one, so what no player could
// have is [token.ErrDamaged] too.
func Read(code string, now time.Time) (*player.Player, error) {
	body, err := token.Open(purpose, code)
	if err != nil {
		return nil, err
	}
	p, err := session.Decode(body)
	if err != nil || !possible(p, now) {
		return nil, token.ErrDamaged
	}
	return p, nil
}

func possible(p *player.Player, now time.Time) bool {
	const mostGames, mostMoves = 10_000_000, 200
	s, d := &p.Stats, &p.Dailies
	counts := slices.Concat([]int{s.Played, s.Won, s.Clean, d.Best, d.Earlier}, s.ClassicWins[:])
	for _, level := range s.ByLevel {
		counts = append(counts, level.Played, level.Won)
	}
	for _, stretch := range s.Progress {
		if counts = append(counts, stretch.Wins); max(stretch.Moves, stretch.Par)/stretch.Wins > mostMoves {
			return false
		}
	}
	name, _ := form.Name(p.Name)
	_, today := calendar.Todays(now)
	return slices.Max(counts) <= mostGames && len(s.Progress) <= player.MostStretches && name == p.Name && d.Latest <= today+1
}
