package record

import (
	"hash/crc32"
	"slices"

	"minefield/game"
)

// maxSpent is how many spent boards are remembered. A list that is already longer keeps its length.
const maxSpent = 100

// A Checksum stands for a board in four bytes. It is stored, so it must never change.
type Checksum uint32

// ChecksumOf returns the CRC-32 of a board's id.
func ChecksumOf(board game.Board) Checksum {
	return Checksum(crc32.ChecksumIEEE([]byte(board.String())))
}

// Spent lists the latest boards whose first attempt has ended, the oldest first.
type Spent []Checksum

func (s *Spent) add(board Checksum) { *s = keepLast(append(*s, board), max(maxSpent, len(*s))) }

// merge takes the boards that the list lacks from a record that has brought some new
// games. Only that many of them can be new. The rest are boards that this list has
// already dropped, so they must not push out its own, as an old backup's otherwise would.
func (s *Spent) merge(other Spent, newGames int) {
	lacking := slices.DeleteFunc(slices.Clone(other), func(board Checksum) bool { return slices.Contains(*s, board) })
	older := len(lacking) - len(keepLast(lacking, max(newGames, 0)))
	*s = keepLast(slices.Concat(lacking[:older], *s, lacking[older:]), max(maxSpent, len(*s), len(other)))
}
