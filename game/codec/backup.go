package codec

import (
	"slices"
	"time"

	"minefield/game/deal"
	"minefield/game/player"
)

const backupPurpose = "backup"

// EncodeBackup makes the code that carries a [player.Player.Backup] to another
// browser, on any server.
func EncodeBackup(backup *player.Player) string {
	return seal(backupPurpose, EncodePlayer(backup))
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
	counts := slices.Concat([]int{s.Played, s.Won, s.Clean, d.Best, d.Earlier}, s.ClassicWins[:], s.Stars[:])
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
	listsFit := len(p.Plays) == 0 && len(s.Progress) <= player.MaxWinGroups && len(p.Spent) <= player.MaxListed && len(p.OtherTags) <= player.MaxOtherTags
	return slices.Max(counts) <= mostGames && listsFit && name == p.Name && max(d.Latest, largestKey(p.Days)) <= today+1
}
