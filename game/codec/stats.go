package codec

import (
	"encoding/binary"

	"minefield/game/deal"
	"minefield/game/player"
)

func encodeStats(s *player.Stats) []byte {
	b := appendInts(appendInts(nil, s.Played, s.Won, s.Clean), s.ClassicWins[:]...)
	b = appendInts(b, s.FewestClean)
	for _, level := range s.ByLevel {
		b = appendInts(b, level.Played, level.Won)
	}
	b = appendInts(b, len(s.Progress))
	for _, group := range s.Progress {
		b = appendInts(b, int(group.Day), group.Wins, group.Moves, group.Par)
	}
	if s.CountsStars {
		b = appendInts(b, s.Stars[:]...)
	}
	return b
}

func readStats(r *reader) player.Stats {
	s := player.Stats{WinCount: player.WinCount{Played: r.int(), Won: r.int()}, Clean: r.int()}
	for i := range s.ClassicWins {
		s.ClassicWins[i] = r.int()
	}
	s.FewestClean = r.int()
	for i := range s.ByLevel {
		s.ByLevel[i] = player.WinCount{Played: r.int(), Won: r.int()}
	}
	for n := r.int(); n > 0 && r.more(); n-- {
		s.Progress = append(s.Progress, player.WinGroup{Day: deal.Day(r.int()), Wins: max(r.int(), 1), Moves: r.int(), Par: r.int()})
	}
	s.CountsStars = r.more()
	for i := range s.Stars {
		s.Stars[i] = r.int()
	}
	return s
}

func encodeDailies(d *player.Dailies) []byte {
	b := appendInts(nil, int(d.Latest), d.Earlier, d.Best)
	for _, days := range []uint64{d.Begun, d.Won, d.Lost} {
		b = binary.AppendUvarint(b, days)
	}
	return b
}

func readDailies(r *reader) player.Dailies {
	return player.Dailies{Latest: deal.Day(r.int()), Earlier: r.int(), Best: r.int(), Begun: r.uint64(), Won: r.uint64(), Lost: r.uint64()}
}
