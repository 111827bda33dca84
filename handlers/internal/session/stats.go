package session

import (
	"encoding/binary"

	"minefield/handlers/internal/calendar"
	"minefield/handlers/internal/player"
	"minefield/handlers/internal/wire"
)

func appendStats(b []byte, s *player.Stats) []byte {
	b = wire.AppendInts(wire.AppendInts(b, s.Played, s.Won, s.Clean), s.ClassicWins[:]...)
	b = wire.AppendInts(b, s.FewestClean)
	for _, level := range s.ByLevel {
		b = wire.AppendInts(b, level.Played, level.Won)
	}
	b = wire.AppendInts(b, len(s.Progress))
	for _, stretch := range s.Progress {
		b = wire.AppendInts(b, int(stretch.Day), stretch.Wins, stretch.Moves, stretch.Par)
	}
	return b
}

func readStats(r *wire.Reader) player.Stats {
	s := player.Stats{Played: r.Int(), Won: r.Int(), Clean: r.Int()}
	for i := range s.ClassicWins {
		s.ClassicWins[i] = r.Int()
	}
	s.FewestClean = r.Int()
	for i := range s.ByLevel {
		s.ByLevel[i] = player.Tally{Played: r.Int(), Won: r.Int()}
	}
	for n := r.Int(); n > 0 && r.More(); n-- {
		s.Progress = append(s.Progress, player.Stretch{Day: calendar.Day(r.Int()), Wins: max(r.Int(), 1), Moves: r.Int(), Par: r.Int()})
	}
	return s
}

func appendDailies(b []byte, d *player.Dailies) []byte {
	b = wire.AppendInts(b, int(d.Latest), d.Earlier, d.Best)
	for _, days := range []uint64{d.Begun, d.Won, d.Lost} {
		b = binary.AppendUvarint(b, days)
	}
	return b
}

func readDailies(r *wire.Reader) player.Dailies {
	return player.Dailies{Latest: calendar.Day(r.Int()), Earlier: r.Int(), Best: r.Int(), Begun: r.Uint64(), Won: r.Uint64(), Lost: r.Uint64()}
}
