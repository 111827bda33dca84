package snapshot

import (
	"minefield/game"
	"minefield/handlers/internal/player"
)

// A Look is a cell that the player has pointed at, and the walk there.
type Look struct {
	Cell    game.Cell
	Moves   int
	Loses   bool  // the walk would leave the goal out of reach
	Refusal error // why they cannot walk there
}

// LookAt adds a look to the snapshot of a live game. It takes a hint's place.
func (s *Snapshot) LookAt(c game.Cell) {
	if s.Ending == nil && c != s.Window.Position() {
		way, err := player.WayTo(s.Window, c)
		s.Look, s.Hint = &Look{c, len(way), len(way)+c.Distance(s.Window.Kind().Goal()) > s.Window.MovesLeft(), err}, nil
	}
}
