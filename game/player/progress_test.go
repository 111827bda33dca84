package player

import (
	"testing"

	"minefield/game/deal"
)

func TestAKeenPlayersProgressSpansAMonth(t *testing.T) {
	var s Stats
	for day := range deal.Day(40) {
		for range 10 {
			s.addWin(WinGroup{day, 1, 70 - int(day), 22})
		}
	}
	if first := s.Progress[0]; len(s.Progress) != 30 || first != (WinGroup{10, 10, 600, 220}) || s.Progress[29].OverPar() != 9 {
		t.Errorf("%+v", s.Progress)
	}
}
