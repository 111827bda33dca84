package codec

import (
	"encoding/binary"
	"math/bits"

	"minefield/game"
	"minefield/game/judge"
	"minefield/game/player"
)

func encodePlay(play *player.Play) []byte {
	kind := play.BoardID.Kind()
	b := binary.AppendUvarint(make([]byte, 0, 64), uint64(play.BoardID.Seed()))
	b = appendInts(b, kind.Rows(), kind.Cols(), kind.Percent(), kind.MaxMoves(), play.Number)
	b = appendRoute(b, play.Route)
	b = appendCells(b, &play.Flags, kind)
	b = appendInts(b, play.Hints, int(play.Hinted))
	b = appendBool(appendAttempt(b, play.Rival.Attempt), play.OnItsDay)
	b = appendCells(appendAttempt(b, play.First), &play.Marks, kind)
	b = appendBytes(appendInts(b, play.Rival.Sender), []byte(play.Rival.Name))
	// Most plays need none of the later fields, and missing fields read as zero.
	if play.Replaced || play.Resumed || play.Sender != 0 || play.Unknown != "" {
		b = appendBool(appendInts(appendBool(b, play.Replaced), play.Sender), play.Resumed)
	}
	return b
}

func readPlay(r *reader) (play player.Play) {
	seed := uint32(r.uint64())
	kind, err := game.NewKind(r.int(), r.int(), r.int(), r.int())
	if err != nil {
		r.fail()
		return play
	}
	play.BoardID, play.Number, play.Route = kind.Board(seed), r.int(), r.route()
	play.Flags = readCells(r, kind)
	play.Hints, play.Hinted = r.int(), judge.Stage(r.int())
	play.Rival.Attempt, play.OnItsDay = r.attempt(), r.bool()
	play.First, play.Marks = r.attempt(), readCells(r, kind)
	play.Rival.Sender, play.Rival.Name = r.int(), string(r.bytes())
	play.Replaced, play.Sender, play.Resumed = r.bool(), r.int(), r.bool()
	play.Unknown = string(r.rest())
	return play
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
