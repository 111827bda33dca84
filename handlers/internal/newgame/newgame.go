// Package newgame reads the form that asks for a new board, as people fill it
// in, and finds that board.
package newgame

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/form"
	"minefield/handlers/internal/narrate"
	"minefield/handlers/internal/player"
	"minefield/web/words"
)

// A Choice says which board to deal.
type Choice struct {
	Kind     game.Kind
	Seed     uint32
	Seeded   bool         // false leaves the seed to the dealer
	Phrase   bool         // the seed stands for some text
	Token    string       // of a pasted challenge link
	Daily    string       // the path of a pasted link to a daily, which stands for all the rest
	Flexible bool         // a preset will do, if the kind cannot be dealt
	Level    solver.Level // empty to go by NoGuess; a seed overrides both
	NoGuess  bool
}

// A Mistake names a field, and says what to change in it.
type Mistake struct {
	Field   string
	Message words.Message
}

func (m *Mistake) Error() string { return m.Message.String() }

// excerpt is as much of a field as a mistake quotes.
func excerpt(text string) string { return fmt.Sprintf("%.20s", text) }

// Read reads the form. Any error is a [*Mistake].
func Read(fields url.Values) (Choice, error) {
	c, err := readBoard(picked(fields))
	c.Flexible, _ = form.Bool(fields.Get("or_preset"), false)
	if c.Level = solver.Level(form.Word(fields.Get("level"))); c.Level != "" && !slices.Contains(player.Levels, c.Level) {
		return c, &Mistake{"level", words.New("mistake.level")}
	}
	var ok bool
	if c.NoGuess, ok = form.Bool(fields.Get("no_guess"), false); !ok && c.Level == "" {
		return c, &Mistake{"no_guess", words.New("mistake.no_guess")}
	}
	return c, err
}

func readBoard(fields url.Values) (Choice, error) {
	seed := asTyped(fields.Get("seed"))
	// A link or a full id says what kind of board it is, whatever the form says.
	if c, named, err := readName(seed); named {
		return c, err
	}
	kind, err := readKind(fields)
	if err != nil || seed == "" {
		return Choice{Kind: kind}, err
	}
	return readSeed(seed, kind)
}

// sizeFields are in the order that game.NewKind takes them.
var sizeFields = [...]struct{ name, inGame, title string }{
	{"rows", "rows", "new.rows"},
	{"cols", "columns", "new.cols"},
	{"percent", "percent", "new.percent"},
	{"max_moves", "moves", "new.moves"},
}

// readKind starts from the preset. Each size field that is filled in overrides it.
func readKind(fields url.Values) (game.Kind, error) {
	preset, ok := game.Preset(cmp.Or(form.Word(fields.Get("preset")), "classic"))
	if !ok {
		return preset, &Mistake{"preset", words.New("mistake.preset")}
	}
	size := [...]int{preset.Rows(), preset.Cols(), preset.Percent(), 0}
	for i, field := range sizeFields {
		text := form.Trim(fields.Get(field.name))
		if field.name == "percent" {
			text = form.Trim(strings.TrimSuffix(form.ASCII(text), "%"))
		}
		switch {
		case text != "":
			if size[i], ok = form.Int(text); !ok {
				return preset, &Mistake{field.name, words.New("mistake.number", "Field", words.New(field.title), "Text", excerpt(text))}
			}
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
				return &Mistake{field.name, narrate.NoBoard(err)}
			}
		}
	}
	return err
}
