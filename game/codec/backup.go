package codec

import (
	"slices"
	"time"

	"minefield/game/deal"
	"minefield/game/player"
)

const backupPurpose = "backup"

// EncodeBackup makes the code that carries a player to another browser, on any
// server. It leaves their games out.
func EncodeBackup(p *player.Player) string {
	var kept player.Player
	kept.Restore(p)
	return seal(backupPurpose, EncodePlayer(&kept))
}

// DecodeBackup returns what a code holds. Anyone can write a code, so one that no
// real player could have is [ErrDamaged] too.
func DecodeBackup(code string, now time.Time) (*player.Player, error) {
	body, err := unseal(backupPurpose, code)
	if err != nil {
		return nil, err
	}
	p, err := DecodePlayer(body)
	if err != nil || !possible(p, now) {
		return nil, ErrDamaged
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
	for _, group := range s.Progress {
		counts = append(counts, group.Wins)
		if max(group.Moves, group.Par)/group.Wins > mostMoves {
			return false
		}
	}
	name, _ := player.CleanName(p.Name)
	_, today := deal.Todays(now)
	return slices.Max(counts) <= mostGames && len(s.Progress) <= player.MaxWinGroups && name == p.Name && d.Latest <= today+1
}
