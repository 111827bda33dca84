package deal

import (
	"embed"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"

	"minefield/game"
	"minefield/game/solver"
)

// The deck has a list of seeds for each preset and level, written by the program in
// internal/pick. Boards that ask for thought are too rare to search for during a
// request. Any release may change a list.
//
//go:embed deck/*.txt
var deckFiles embed.FS

type listKey struct {
	kind  game.Kind
	level solver.Level
}

var deck = sync.OnceValue(func() map[listKey][]uint32 {
	lists := map[listKey][]uint32{}
	files, _ := deckFiles.ReadDir("deck") // The files are compiled in, so reading them cannot fail.
	for _, file := range files {
		preset, level, _ := strings.Cut(strings.TrimSuffix(file.Name(), ".txt"), "-")
		kind, _ := game.Preset(preset)
		key := listKey{kind, solver.Level(level)}
		text, _ := deckFiles.ReadFile("deck/" + file.Name())
		for digits := range strings.FieldsSeq(string(text)) {
			seed, err := strconv.ParseUint(digits, 10, 32)
			if err != nil {
				panic(fmt.Sprintf("%s has %q in place of a seed", file.Name(), digits))
			}
			lists[key] = append(lists[key], uint32(seed))
		}
	}
	return lists
})

// Listed returns the deck's seeds for a kind at a level, or nil if it has none.
// The caller must not change them.
func Listed(kind game.Kind, level solver.Level) []uint32 { return deck()[listKey{kind, level}] }

// draw returns a random board of a list that has not been played, or any if all have.
func draw(kind game.Kind, seeds []uint32, shuffle uint32, played func(game.BoardID) bool) (board game.BoardID) {
	for _, i := range rand.New(rand.NewPCG(uint64(shuffle), 0)).Perm(len(seeds)) {
		if board = kind.BoardID(seeds[i]); !played(board) {
			break
		}
	}
	return board
}
