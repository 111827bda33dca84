// Package table gathers a group's results on one board. A table is nothing but
// the tokens in its link.
package table

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"minefield/game"
	"minefield/handlers/internal/token"
)

// A link any longer would be refused by proxies.
const mostResults, mostBytes = 40, 6000

// ErrFull means that a table is past one of its limits.
var ErrFull = errors.New("the table is full")

// A Table is some challenges on one board, each once, in the order they were added.
type Table struct {
	Field   game.Field
	Entries []token.Challenge
	Tally   Tally
}

// A Tally is what became of the links that were offered to a table.
type Tally struct {
	Added, Damaged, Elsewhere int
	Pasted                    bool
}

// Of is the table of some tokens. Each may itself be a [Table.Packed] table.
func Of(field game.Field, tokens ...string) *Table {
	t := &Table{Field: field}
	for _, packed := range tokens {
		for text := range strings.FieldsFuncSeq(packed, func(r rune) bool { return r == '-' }) {
			t.addToken(text)
		}
	}
	return t
}

func (t *Table) addToken(text string) {
	if c, err := token.Parse(text, t.Field); err != nil {
		t.Tally.Damaged++
	} else {
		t.Add(c)
	}
}

// Add adds a result, or gives one that is there its latest name.
func (t *Table) Add(c token.Challenge) {
	if i := slices.IndexFunc(t.Entries, c.Same); i >= 0 {
		t.Entries[i].Name = cmp.Or(c.Name, t.Entries[i].Name)
	} else if len(t.Entries) <= mostResults { // one too many is enough to refuse
		t.Entries = append(t.Entries, c)
		t.Tally.Added++
	}
}

// Tokens are the results, as the table's link holds them.
func (t *Table) Tokens() []string {
	tokens := make([]string, len(t.Entries))
	for i, c := range t.Entries {
		tokens[i] = token.Write(t.Field.Board(), c)
	}
	return tokens
}

// Packed is the tokens as one value.
func (t *Table) Packed() string { return strings.Join(t.Tokens(), "-") }

// Check returns [ErrFull] if the table, whose link this is, cannot be passed on.
func (t *Table) Check(link string) error {
	if len(t.Entries) > mostResults || len(link) > mostBytes {
		return ErrFull
	}
	return nil
}
