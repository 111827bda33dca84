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
func ChecksumOf(board game.BoardID) Checksum {
	return Checksum(crc32.ChecksumIEEE([]byte(board.String())))
}

// Spent lists the latest boards whose first attempt has ended, the oldest first.
type Spent []Checksum

func (s *Spent) add(board Checksum) { *s = keepLast(append(*s, board), max(maxSpent, len(*s))) }

// merge adds the boards that this list lacks. At most newGames of them can be new, and the
// rest are old ones that this list has already dropped. Those must not displace its
// recent boards, as they would when an old backup is restored.
func (s *Spent) merge(other Spent, newGames int) {
	lacking := slices.DeleteFunc(slices.Clone(other), func(board Checksum) bool { return slices.Contains(*s, board) })
	older := len(lacking) - len(keepLast(lacking, max(newGames, 0)))
	*s = keepLast(slices.Concat(lacking[:older], *s, lacking[older:]), max(maxSpent, len(*s), len(other)))
}
