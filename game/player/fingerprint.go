package player

import (
	"encoding/binary"
	"hash/crc32"
	"strconv"
	"strings"

	"minefield/game"
	"minefield/game/judge"
)

// Fingerprint sums up the state that another tab can change without moving, such as the
// notes. It is a checksum, a full stop, and the directions that are blocked by a flag.
// Those are listed because a checksum cannot say where a flag was.
func (t *Turn) Fingerprint() string {
	data := make([]byte, 0, 128)
	number := func(n int) { data = binary.AppendVarint(data, int64(n)) }
	text := func(s string) { number(len(s)); data = append(data, s...) }
	result := func(c judge.Challenge) {
		number(len(c.Route)) // The checksum must not leak a friend's route during the game.
		text(c.Name)
		number(c.Number)
		number(c.Hints)
	}

	for _, notes := range [...]*game.CellSet{&t.Flags, &t.Marks} {
		number(notes.Len())
		for c := range notes.All() {
			number(c.Row)
			number(c.Col)
		}
	}
	number(int(t.Hinted))
	text(string(t.Route))
	result(judge.Challenge{Attempt: t.Attempt, Name: t.Player.Name})
	result(t.Rival)
	for _, c := range t.Table {
		result(c)
	}

	fingerprint := append(strconv.AppendUint(nil, uint64(crc32.ChecksumIEEE(data)), 36), '.')
	for _, dir := range game.Dirs() {
		if t.Flags.Has(t.Game.Position().Step(dir)) {
			fingerprint = append(fingerprint, byte(dir))
		}
	}
	return string(fingerprint)
}

// ExpectShown takes the [Turn.Fingerprint] of the page that the player was looking at.
// A step onto a cell that was flagged there is refused with [ErrStale], since the
// player counted on the flag to stop it. Nothing else that differs makes an action unsafe.
func (t *Turn) ExpectShown(fingerprint string) {
	t.outdated = fingerprint != t.Fingerprint()
	_, t.barred, _ = strings.Cut(fingerprint, ".")
}

// Outdated reports whether the player's page differed from the game before this turn's action.
func (t *Turn) Outdated() bool { return t.stale || t.outdated }
