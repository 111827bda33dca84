package codec

import (
	"encoding/binary"
	"math/bits"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/player"
)

// A play begins with these bits. Most plays lack most parts, so a bit says whether each follows.
const (
	isOnTime = 1 << iota
	isResumed
	isRecorded
	hasKind
	hasNotes
	hasFirst
	hasRival
	hasSender
	hasHit
)

// partsOf returns the bits that begin a play.
func partsOf(play *player.Play) (parts int) {
	for i, set := range [...]bool{ // These are in the order of the bits.
		play.OnTime,
		play.Resumed,
		play.Recorded,
		play.BoardID.Kind() != game.Classic(),
		play.Notes != player.Notes{} || play.Hinted != 0,
		play.First != judge.Attempt{},
		play.Rival != judge.Challenge{},
		play.Sender != 0,
		play.Hit != game.CellSet{},
	} {
		if set {
			parts |= 1 << i
		}
	}
	return parts
}

func appendPlay(b []byte, play *player.Play) []byte {
	parts, kind := partsOf(play), play.BoardID.Kind()
	has := func(bit int) bool { return parts&bit != 0 }
	b = appendAttempt(binary.AppendUvarint(appendInts(b, parts), uint64(play.BoardID.Seed())), play.Attempt)
	if has(hasKind) {
		b = appendInts(b, kind.Rows(), kind.Cols(), kind.Percent(), kind.MaxMoves())
	}
	if has(hasNotes) {
		b = appendInts(appendCells(appendCells(b, &play.Flags, kind), &play.Marks, kind), int(play.Hinted))
	}
	if has(hasFirst) {
		b = appendAttempt(b, play.First)
	}
	if has(hasRival) {
		b = appendBytes(appendInts(appendAttempt(b, play.Rival.Attempt), play.Rival.Sender), []byte(play.Rival.Name))
	}
	if has(hasSender) {
		b = appendInts(b, play.Sender)
	}
	if has(hasHit) {
		b = appendCells(b, &play.Hit, kind)
	}
	return b
}

func readPlay(r *reader) (play player.Play) {
	parts, seed, kind := r.int(), uint32(r.uint64()), game.Classic()
	has := func(bit int) bool { return parts&bit != 0 }
	play.Attempt, play.OnTime, play.Resumed, play.Recorded = r.attempt(), has(isOnTime), has(isResumed), has(isRecorded)
	if has(hasKind) {
		kind = r.kind()
	}
	play.BoardID = kind.BoardID(seed)
	if has(hasNotes) {
		play.Flags, play.Marks, play.Hinted = readCells(r, kind), readCells(r, kind), judge.Stage(r.int())
	}
	if has(hasFirst) {
		play.First = r.attempt()
	}
	if has(hasRival) {
		play.Rival = judge.Challenge{Attempt: r.attempt(), Sender: r.int(), Name: string(r.bytes())}
	}
	if has(hasSender) {
		play.Sender = r.int()
	}
	if has(hasHit) {
		play.Hit = readCells(r, kind)
	}
	return play
}

func (r *reader) kind() game.Kind {
	kind, err := game.NewKind(r.int(), r.int(), r.int(), r.int())
	if err != nil {
		r.fail()
		return game.Classic()
	}
	return kind
}

// Cells take one bit each in reading order, as far as the last one in the set.
func appendCells(b []byte, cells *game.CellSet, kind game.Kind) []byte {
	var bitmap [50]byte
	size := 0
	for c := range cells.All() {
		i := (c.Row-1)*kind.Cols() + c.Col - 1
		bitmap[i/8] |= 1 << (i % 8)
		size = i/8 + 1
	}
	return appendBytes(b, bitmap[:size])
}

func readCells(r *reader, kind game.Kind) (cells game.CellSet) {
	for n, eight := range r.bytes() {
		for ; eight != 0; eight &= eight - 1 {
			i := 8*n + bits.TrailingZeros8(eight)
			c := game.Cell{Row: i/kind.Cols() + 1, Col: i%kind.Cols() + 1}
			if !kind.Contains(c) {
				r.fail()
				return cells
			}
			cells.Add(c)
		}
	}
	return cells
}
