package game

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A BoardID is a kind and a seed, which together fix the mines in every release.
// Ids can be compared with ==.
type BoardID struct {
	kind Kind
	seed uint32
}

// BoardID names the board of this kind with the given seed.
func (k Kind) BoardID(seed uint32) BoardID { return BoardID{k, seed} }

// Kind returns the board's size, mine density and move limit.
func (b BoardID) Kind() Kind { return b.kind }

// Seed is the number from which the mines are drawn.
func (b BoardID) Seed() uint32 { return b.seed }

// String is the canonical id: SEED for a classic board, and
// SEED-ROWSxCOLS-PERCENT-MOVES for any other.
func (b BoardID) String() string {
	seed := strconv.FormatUint(uint64(b.seed), 10)
	if b.kind == Classic() {
		return seed
	}
	return fmt.Sprintf("%s-%dx%d-%d-%d", seed, b.kind.rows, b.kind.cols, b.kind.percent, b.kind.moves)
}

var errBoardID = errors.New("a board id is a seed such as 42, or SEED-ROWSxCOLS-PERCENT-MOVES such as 7-16x16-15-72")

// ParseBoardID reads a board id. It tolerates leading zeros, a capital X and the
// punctuation that chat apps attach to the end of a link. A seed that is too
// large gives [strconv.ErrRange], and a kind that is out of range a [*RangeError].
func ParseBoardID(id string) (BoardID, error) {
	digits, rest, custom := strings.Cut(strings.TrimRight(id, "/.,)"), "-")
	if digits == "" || strings.Trim(digits, "0123456789") != "" {
		return BoardID{}, errBoardID
	}
	seed, err := strconv.ParseUint(digits, 10, 32)
	if err != nil {
		return BoardID{}, fmt.Errorf("a seed must be from 0 to %d: %w", uint32(math.MaxUint32), strconv.ErrRange)
	}
	if !custom {
		return Classic().BoardID(uint32(seed)), nil
	}
	kind, err := parseKind(rest)
	if err != nil {
		return BoardID{}, err
	}
	return kind.BoardID(uint32(seed)), nil
}

// parseKind reads ROWSxCOLS-PERCENT-MOVES.
func parseKind(s string) (Kind, error) {
	rows, s, _ := strings.Cut(strings.ToLower(s), "x")
	cols, s, _ := strings.Cut(s, "-")
	percent, moves, _ := strings.Cut(s, "-")
	var values [4]int
	for i, digits := range [...]string{rows, cols, percent, moves} {
		n, err := strconv.ParseUint(digits, 10, 30)
		if err != nil {
			return Kind{}, errBoardID
		}
		values[i] = int(n)
	}
	return NewKind(values[0], values[1], values[2], values[3])
}
