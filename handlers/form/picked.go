package form

import (
	"cmp"
	"maps"
	"net/url"
	"slices"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/solver"
)

// A size that is filled in overrides the preset. But without the script, picking
// another preset leaves the old sizes in their boxes, where they may defeat the pick.
// The form therefore sends back the preset and sizes that it was rendered with. The script empties the boxes, and drawnSizes too.
const drawnPreset, drawnSizes = "drawn_preset", "drawn_sizes"

// Redraw returns the fields as the form should show them, to a player who has chosen a level.
func Redraw(fields url.Values, chosen solver.Level) url.Values {
	fields = maps.Clone(withoutStaleSizes(fields))
	preset := Word(fields.Get("preset"))
	if _, ok := game.Preset(preset); !ok {
		preset = "classic"
	}
	if _, whole := sizes(fields); whole {
		preset = "" // The sizes overrule it, and with none ticked, any can be picked.
	}
	if level := solver.Level(Word(fields.Get("level"))); slices.Contains(deal.Levels, level) {
		chosen = level
	} else if noGuess, _ := Bool(fields.Get("no_guess"), false); noGuess {
		chosen = solver.Medium
	}
	fields.Set("level", string(chosen))
	all, _ := sizes(fields)
	fields.Set("preset", cmp.Or(preset, "none"))
	fields.Set(drawnPreset, preset)
	fields.Set(drawnSizes, all)
	return fields
}

// withoutStaleSizes drops the sizes if the player has picked a preset in their place.
// Sizes that go with the new preset stay, since the player may have typed them again.
func withoutStaleSizes(fields url.Values) url.Values {
	if all, _ := sizes(fields); all != fields.Get(drawnSizes) || fields.Get("preset") == fields.Get(drawnPreset) {
		return fields
	}
	hidesPreset := Trim(fields.Get("rows")) != "" && Trim(fields.Get("cols")) != ""
	_, err := readKind(fields)
	if err == nil && !hidesPreset {
		return fields
	}
	fields = maps.Clone(fields)
	for _, field := range sizeFields {
		fields.Del(field.name)
	}
	return fields
}

// sizes joins the size fields, and reports whether all are filled in.
func sizes(fields url.Values) (all string, whole bool) {
	whole = true
	for _, field := range sizeFields {
		value := Trim(fields.Get(field.name))
		all, whole = all+value+",", whole && value != ""
	}
	return all, whole
}
