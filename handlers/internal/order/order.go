// Package order reads the form that asks for a new board, as people fill it in.
package order

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"minefield/game"
)

// An Order says which board to deal.
type Order struct {
	Kind    game.Kind
	Seed    uint32
	Seeded  bool   // false leaves the seed to the dealer
	Token   string // of a pasted challenge link
	Daily   string // the path of a pasted link to a daily, which stands for all the rest
	NoGuess bool   // a seed overrides it
}

// A Mistake names a field, and says what to change in it.
type Mistake struct{ Field, Sentence string }

func (m *Mistake) Error() string { return m.Sentence }

// Read reads the form. Any error is a [*Mistake].
func Read(form url.Values) (Order, error) {
	o, err := readBoard(form)
	switch strings.ToLower(trim(form.Get("no_guess"))) {
	case "1", "on", "true", "yes":
		o.NoGuess = true
	case "", "0", "off", "false", "no":
	default:
		return o, &Mistake{"no_guess", "For a no-guess board, no_guess must be 1; for any board, 0."}
	}
	return o, err
}

func readBoard(form url.Values) (Order, error) {
	seed := trim(form.Get("seed"))
	// A link or a full id says what kind of board it is, whatever the form says.
	if o, named, err := readName(seed); named {
		return o, err
	}
	kind, err := readKind(form)
	if err != nil || seed == "" {
		return Order{Kind: kind}, err
	}
	n, err := readSeed(seed)
	return Order{Kind: kind, Seed: n, Seeded: true}, err
}

// sizeFields are in the order that game.NewKind takes them.
var sizeFields = [...]struct{ name, inGame, title string }{
	{"rows", "rows", "Rows"},
	{"cols", "columns", "Columns"},
	{"percent", "percent", "Mines"},
	{"max_moves", "moves", "The move limit"},
}

// readKind starts from the preset. Each size field that is filled in overrides it.
func readKind(form url.Values) (game.Kind, error) {
	preset, ok := game.Preset(cmp.Or(strings.ToLower(trim(form.Get("preset"))), "classic"))
	if !ok {
		return preset, &Mistake{"preset", "The preset must be small, classic, dense or large."}
	}
	size := [...]int{preset.Rows(), preset.Cols(), preset.Percent(), 0}
	for i, field := range sizeFields {
		text := trim(form.Get(field.name))
		if field.name == "percent" {
			text = trim(strings.TrimSuffix(text, "%"))
		}
		switch {
		case text != "":
			n, err := strconv.Atoi(plainNumber(text))
			if err != nil {
				return preset, &Mistake{field.name, fmt.Sprintf("%s must be a whole number in the range shown, not “%.20s”.", field.title, text)}
			}
			size[i] = n
		case field.name == "max_moves":
			size[i] = scaledMoves(preset, size[0], size[1])
		}
	}
	kind, err := game.NewKind(size[0], size[1], size[2], size[3])
	return kind, blame(err)
}

// scaledMoves leaves as much room for detours as the preset does.
func scaledMoves(preset game.Kind, rows, cols int) int {
	return preset.MaxMoves() * (rows + cols - 2) / (preset.Rows() + preset.Cols() - 2)
}

// blame finds the field behind a value out of range.
func blame(err error) error {
	if outside, ok := errors.AsType[*game.RangeError](err); ok {
		for _, field := range sizeFields {
			if field.inGame == outside.Name() {
				return &Mistake{field.name, "That board cannot be made: " + err.Error() + "."}
			}
		}
	}
	return err
}
