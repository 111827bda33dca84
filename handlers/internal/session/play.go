package session

import (
	"cmp"
	"encoding/binary"
	"math/bits"

	"minefield/game"
	"minefield/handlers/internal/player"
	"minefield/handlers/internal/proof"
	"minefield/handlers/internal/wire"
)

func appendPlay(b []byte, play *player.Play) []byte {
	kind := play.Board.Kind()
	b = binary.AppendUvarint(b, uint64(play.Board.Seed()))
	b = wire.AppendInts(b, kind.Rows(), kind.Cols(), kind.Percent(), kind.MaxMoves(), play.Attempt)
	b = wire.AppendRoute(b, play.Route)
	b = appendCells(b, &play.Flags, kind)
	b = wire.AppendInts(b, play.Hints, int(play.Hinted))
	b = wire.AppendBool(wire.AppendRecord(b, play.Rival.Record), play.OnItsDay)
	b = appendCells(wire.AppendRecord(b, play.First), &play.Marks, kind)
	return wire.AppendBytes(wire.AppendInts(b, play.Rival.Sender), []byte(play.Rival.Name))
}

func readPlay(r *wire.Reader, play *player.Play) error {
	seed := uint32(r.Uint64())
	kind, err := game.NewKind(r.Int(), r.Int(), r.Int(), r.Int())
	if err != nil {
		return err
	}
	play.Board = kind.Board(seed)
	play.Attempt = r.Int()
	play.Route = r.Route()
	err = readCells(r, &play.Flags, kind)
	play.Hints, play.Hinted = r.Int(), proof.Stage(r.Int())
	play.Rival.Record, play.OnItsDay = r.Record(), r.Bool()
	play.First = r.Record()
	marksErr := readCells(r, &play.Marks, kind)
	play.Rival.Sender, play.Rival.Name, play.Newer = r.Int(), string(r.Bytes()), string(r.Rest())
	return cmp.Or(err, marksErr, r.Err())
}

// Cells are one bit each in reading order, as far as the last in the set.
func appendCells(b []byte, cells *game.CellSet, kind game.Kind) []byte {
	if *cells == (game.CellSet{}) { // as on most games
		return wire.AppendBytes(b, nil)
	}
	var bitmap [50]byte
	size := 0
	for c := range cells.All() {
		i := (c.Row-1)*kind.Cols() + c.Col - 1
		bitmap[i/8] |= 1 << (i % 8)
		size = i/8 + 1
	}
	return wire.AppendBytes(b, bitmap[:size])
}

func readCells(r *wire.Reader, cells *game.CellSet, kind game.Kind) error {
	for n, eight := range r.Bytes() {
		for ; eight != 0; eight &= eight - 1 {
			i := 8*n + bits.TrailingZeros8(eight)
			c := game.Cell{Row: i/kind.Cols() + 1, Col: i%kind.Cols() + 1}
			if !kind.Contains(c) {
				return wire.ErrDamaged
			}
			cells.Add(c)
		}
	}
	return nil
}
