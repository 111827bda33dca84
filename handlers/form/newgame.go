package form

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/solver"
	"minefield/web/view"
	"minefield/web/words"
)

// A Choice is the board that the new-game form asks for.
type Choice struct {
	deal.Order
	// NamesLevel means that the form gave the level, which is otherwise [deal.AnyLevel].
	NamesLevel bool
	// Seed names one board whatever its level, if Seeded is set. Phrase means that it was made from text.
	Seed           uint32
	Seeded, Phrase bool
	// Token is the challenge in a pasted link.
	Token string
	// Daily is the path of a pasted link to a daily. It overrides everything else.
	Daily string
}

// A FieldError names a field, and says what to change in it.
type FieldError struct {
	Field   string
	Message words.Message
}

func (e *FieldError) Error() string { return e.Message.String() }

// excerpt is as much of a field as an error quotes.
func excerpt(text string) string { return fmt.Sprintf("%.20s", text) }

// ReadChoice reads the new-game form. Any error is a [*FieldError].
func ReadChoice(fields url.Values) (Choice, error) {
	c, err := readBoard(withoutStaleSizes(fields))
	c.OrPreset, _ = Bool(fields.Get("or_preset"), false)
	level := solver.Level(Word(fields.Get("level")))
	switch noGuess, ok := Bool(fields.Get("no_guess"), false); {
	case slices.Contains(deal.Levels, level):
		c.Level, c.NamesLevel = level, true
	case level != "":
		return c, &FieldError{"level", words.New("mistake.level")}
	case !ok:
		return c, &FieldError{"no_guess", words.New("mistake.no_guess")}
	case noGuess:
		c.Level, c.OrEasy, c.NamesLevel = solver.Medium, true, true
	default:
		c.Level = deal.AnyLevel
	}
	return c, err
}

// Explain turns the error of a failed deal into one that says which field to change.
func (c Choice) Explain(err error) error {
	switch {
	case errors.Is(err, deal.ErrTooFewMoves):
		return &FieldError{"max_moves", words.New("mistake.too_few_moves", "Least", deal.LeastMoves(c.Kind))}
	case errors.Is(err, deal.ErrTooSmall):
		return &FieldError{"preset", words.New("mistake.too_small")}
	case !errors.Is(err, deal.ErrNotFound):
		return err
	case c.Level == deal.AnyLevel:
		return &FieldError{"percent", words.New("mistake.no_route_found")}
	case c.Level == solver.Expert:
		return &FieldError{"rows", words.New("mistake.no_expert_found")}
	}
	tooFewMines := c.Kind.Percent() < 10
	return &FieldError{"percent", words.New("mistake.none_at_level", "Level", view.LevelName(c.Level), "Sparse", tooFewMines)}
}

func readBoard(fields url.Values) (Choice, error) {
	seed := asTyped(fields.Get("seed"))
	// A link or a full id says what kind of board it is, whatever the form says.
	if c, named, err := readName(seed); named {
		return c, err
	}
	kind, err := readKind(fields)
	if err != nil || seed == "" {
		return Choice{Order: deal.Order{Kind: kind}}, err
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
	preset, ok := game.Preset(cmp.Or(Word(fields.Get("preset")), "classic"))
	if !ok {
		return preset, &FieldError{"preset", words.New("mistake.preset")}
	}
	size := [...]int{preset.Rows(), preset.Cols(), preset.Percent(), 0}
	for i, field := range sizeFields {
		text := Trim(fields.Get(field.name))
		if field.name == "percent" {
			text = Trim(strings.TrimSuffix(ASCII(text), "%"))
		}
		switch {
		case text != "":
			size[i], ok = Int(text)
			if !ok {
				return preset, &FieldError{field.name, words.New("mistake.number", "Field", words.New(field.title), "Text", excerpt(text))}
			}
		case field.name == "max_moves":
			size[i] = deal.ScaledMoves(preset, size[0], size[1])
		}
	}
	kind, err := game.NewKind(size[0], size[1], size[2], size[3])
	return kind, blame(err)
}

// blame finds the field behind a value out of range.
func blame(err error) error {
	if outside, ok := errors.AsType[*game.RangeError](err); ok {
		for _, field := range sizeFields {
			if field.inGame == outside.Name() {
				return &FieldError{field.name, view.NoBoard(err)}
			}
		}
	}
	return err
}
