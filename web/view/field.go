package view

import (
	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/web/words"
)

// A Field is the picture of a board: what the player sees, and what is pointed out on it.
type Field struct {
	player.Notes
	Window *game.Window
	Route  game.Route
	// Chapter gives a board of the journey its colours. It is 0 for any other board.
	Chapter int

	// These are empty until the game has ended.
	Mines      game.CellSet
	RivalRoute game.Route

	Odds   map[game.Cell]float64 // These chances of a mine are written on their cells.
	Clues  game.CellSet          // These counts are ringed.
	Target game.Cell             // This cell is outlined.
	Guess  game.Cell             // This cell is the best guess. Only a proved cell is ever outlined.
	Wrong  game.Cell             // The note on this cell is crossed out.
	Held   game.Cell             // The coach has held back a step onto this cell.
	Framed game.Cell             // The cells round this count are framed, in place of the player's own.
	Played game.Dir              // This is the move that a review is about.
	Proof  judge.ProofStep
	// These two routes lead from the player to the goal, to show what a detour cost.
	BetterRoute, TakenRoute game.Route
}

func fieldOf(g game.Game) Field {
	return Field{Window: g.Window(), Route: g.Route(), Chapter: deal.ChapterOf(deal.JourneyNumber(g.Field().ID()))}
}

// showOdds writes the chance of a mine on each cell that touches the trail.
func (f *Field) showOdds(all [][]float64) {
	kind, trail := f.Window.Kind(), f.Window.Visited()
	f.Odds = map[game.Cell]float64{}
	for c := range kind.Cells() {
		if !trail.Has(c) && trail.Around(c) > 0 && !kind.InClearCorner(c) {
			f.Odds[c] = all[c.Row-1][c.Col-1]
		}
	}
}

// showAdvice points out the cell to head for, with the odds if that is a guess.
func (f *Field) showAdvice(target game.Cell, odds [][]float64) {
	if odds[target.Row-1][target.Col-1] == 0 {
		f.Target = target
		return
	}
	f.Guess = target
	f.showOdds(odds)
}

// showProof rings the counts of a proof's page and, unless it is only a glance, draws its step.
func (f *Field) showProof(page *judge.ProofPage) {
	for _, c := range page.Counts {
		f.Clues.Add(c)
	}
	if !page.Glance {
		f.Proof = page.ProofStep
	}
}

// A Tile is how one cell is drawn.
type Tile struct {
	game.Cell
	Styles []string
	Icon   string
	// Count is the cell's number, if ShowsCount is set.
	Count      int
	ShowsCount bool
	// Risk is the chance of a mine to write on the cell, or 0.
	Risk float64
	// Label is what a screen reader says.
	Label words.Message
}

// A layer is one thing that a tile shows: a style, the message that says the same, and any icon.
type layer struct{ style, message, icon string }

// ground is the one layer that lies under any others.
func (f *Field) ground(c game.Cell) layer {
	kind, at := f.Window.Kind(), f.Window.Position()
	switch _, visited := f.Window.Count(c); {
	case c == at && f.Mines.Has(c):
		return layer{"fatal", "cell.fatal", "mine"}
	case c == at && c == kind.Goal():
		return layer{"here won", "cell.at_goal", "goal"}
	case c == at:
		return layer{"here", "cell.here", ""}
	case visited:
		return layer{"walked", "amount.mines_nearby", ""}
	case f.Mines.Has(c):
		return layer{"mine", "cell.mine", "mine"}
	case c == kind.Goal():
		return layer{"goal", "cell.goal", "goal"}
	case kind.InClearCorner(c):
		return layer{"clear", "cell.clear", ""}
	case f.Window.Free(c):
		return layer{"clear", "cell.by_zero", ""}
	}
	return layer{"", "cell.unvisited", ""}
}

// overlays are the layers on top of a cell's ground. A new kind needs a line here,
// a style and a message.
func (f *Field) overlays(c game.Cell) (layers []layer) {
	add := func(shown bool, style, message, icon string) {
		if shown {
			layers = append(layers, layer{style, message, icon})
		}
	}
	// A wrong note keeps its own icon. A cross over the proof's icon would seem to deny the proof.
	provedMine, provedSafe := "mine", "tick"
	if c == f.Wrong {
		provedMine, provedSafe = "", ""
	}
	risk, hasOdds := f.Odds[c]
	add(f.Window.Free(c), "pale", "", "")
	count, visited := f.Window.Count(c)
	counted := visited && !f.Mines.Has(c) && !f.Clues.Has(c) // A ringed number must stay easy to read.
	add(counted && count > 0 && f.Flags.Around(c) == count, "finished", "cell.finished", "")
	add(counted && f.Flags.Around(c) > count, "overflagged", "cell.overflagged", "")
	add(f.Flags.Has(c), "flagged", "cell.flagged", "flag")
	add(f.Marks.Has(c), "marked", "cell.marked", "tick")
	add(risk > 0 && risk < 1, "odds", "cell.risk", "")
	add(risk == 1 || f.Proof.FoundMines.Has(c), "found-mine", "cell.proved_mine", provedMine)
	// A tick would only be clutter on a pale cell, or on one that no ringed count touches.
	add(!f.Window.Free(c) && (hasOdds && risk == 0 || f.Proof.FoundSafe.Has(c) && f.Clues.Around(c) > 0), "found-safe", "cell.proved_safe", provedSafe)
	add(f.Proof.Mines.Has(c), "proved-mine", "cell.proved_mine", provedMine)
	add(f.Proof.Safe.Has(c), "proved-safe", "cell.proved_safe", provedSafe)
	supposed := &f.Proof.Supposed
	add(supposed.Mines.Has(c), "supposed", "cell.supposed_mine", "mine")
	add(supposed.Safe.Has(c), "supposed", "cell.supposed_safe", "tick")
	add(supposed.NewMines.Has(c) || supposed.NewSafe.Has(c), "newly", "", "")
	add(f.Proof.Shared.Has(c), "shared", "cell.shared", "")
	add(f.Clues.Has(c), "clue", "cell.clue", "")
	add(f.Played != 0 && c == f.Window.Position().Step(f.Played), "played", "cell.played", "")
	add(c == f.Target, "target", "cell.outlined", "")
	add(c == f.Guess, "guess", "cell.best_guess", "")
	add(c == f.Held, "held", "cell.held", "question")
	add(c == f.Wrong, "wrong", "cell.wrong_note", "")
	return layers
}

// Tile puts a cell's layers together.
func (f *Field) Tile(c game.Cell) Tile {
	t, ground := Tile{Cell: c}, f.ground(c)
	count, visited := f.Window.Count(c)
	t.Count, t.ShowsCount = count, visited && ground.icon == ""
	if f.Odds[c] < 1 {
		t.Risk = f.Odds[c]
	}
	var details []words.Message
	for _, l := range append([]layer{ground}, f.overlays(c)...) {
		details = append(details, words.New(l.message, "Count", count, "Risk", t.Risk))
		if l.style != "" {
			t.Styles = append(t.Styles, l.style)
		}
		if l.icon != "" && t.Icon != "mine" { // Nothing hides a mine.
			t.Icon = l.icon
		}
	}
	if c == f.Target && t.Icon == "" && !t.ShowsCount { // A target is always safe, and a blank tile would not say so.
		t.Icon = "tick"
	}
	t.Label = words.New("cell.label", "Row", c.Row, "Col", c.Col, "Details", words.List(details...))
	return t
}

// LastMove is the move that brought the player here, or 0 before the first.
func (f *Field) LastMove() game.Dir {
	if f.Route == "" {
		return 0
	}
	return game.Dir(f.Route[len(f.Route)-1])
}

// Changed lists the cells whose tiles the last move may have changed: the two that
// it joins and, round a 0, the grass that has turned pale.
func (f *Field) Changed() (cells []game.Cell) {
	at, previous := f.Window.Position(), game.Start()
	for _, to := range f.Route[:max(len(f.Route)-1, 0)].Steps() {
		previous = to
	}
	for c := range f.Window.Kind().Cells() {
		if c == at || c == previous || f.Window.NearbyMines() == 0 && c.Touches(at) {
			cells = append(cells, c)
		}
	}
	return cells
}

// Example is the position whose deduction the help page works through.
func Example() *Field {
	g, _ := game.Small().BoardID(5).Field().Replay("DDR")
	f := fieldOf(g)
	f.Target = g.Position().Step(game.Right)
	f.Odds = map[game.Cell]float64{{Row: 4, Col: 1}: 0.5, {Row: 4, Col: 2}: 0.5, {Row: 2, Col: 3}: 0, {Row: 3, Col: 3}: 0, {Row: 4, Col: 3}: 0}
	return &f
}
