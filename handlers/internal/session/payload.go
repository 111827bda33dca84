package session

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"

	"minefield/game"
	"minefield/handlers/internal/calendar"
	"minefield/handlers/internal/player"
	"minefield/handlers/internal/wire"
)

// The payload is a version byte, then records: a tag, a length and fields.
// A reader skips tags that it does not know and fields past those that it
// knows, so both can be added without a new version.
const version = 1

const (
	tagPlay = iota + 1
	tagChoices
	tagStats
	tagDailies
)

func encode(p *player.Player) []byte {
	payload := append(make([]byte, 0, 512), version)
	record := make([]byte, 0, 256)
	for i := range p.Plays {
		payload = appendRecord(payload, tagPlay, appendPlay(record, &p.Plays[i]))
	}
	payload = appendRecord(payload, tagStats, appendStats(record, &p.Stats))
	payload = appendRecord(payload, tagDailies, appendDailies(record, &p.Dailies))
	return appendRecord(payload, tagChoices, wire.AppendBool(record, p.NoGuess))
}

func appendRecord(payload []byte, tag int, record []byte) []byte {
	return wire.AppendBytes(wire.AppendInts(payload, tag), record)
}

func decode(payload []byte) (*player.Player, error) {
	r := wire.NewReader(payload)
	if v := r.Int(); v != version {
		return nil, fmt.Errorf("unknown format version %d", v)
	}
	p := &player.Player{Plays: make([]player.Play, 0, player.MaxPlays)}
	for r.More() {
		tag := r.Int()
		if err := readRecord(p, tag, wire.NewReader(r.Bytes())); err != nil {
			return nil, err
		}
	}
	return p, r.Err()
}

func readRecord(p *player.Player, tag int, r *wire.Reader) error {
	switch tag {
	case tagPlay:
		play, err := readPlay(r)
		p.Plays = append(p.Plays, play)
		return errors.Join(err, r.Err())
	case tagChoices:
		p.NoGuess = r.Bool()
	case tagStats:
		p.Stats = readStats(r)
	case tagDailies:
		p.Dailies = readDailies(r)
	}
	return r.Err()
}

func appendPlay(b []byte, play *player.Play) []byte {
	kind := play.Board.Kind()
	b = binary.AppendUvarint(b, uint64(play.Board.Seed()))
	b = wire.AppendInts(b, kind.Rows(), kind.Cols(), kind.Percent(), kind.MaxMoves(), play.Attempt)
	b = wire.AppendRoute(b, play.Route)
	b = appendFlags(b, play)
	b = wire.AppendBool(wire.AppendInts(b, play.Hints), play.Hinted)
	return wire.AppendBool(wire.AppendRecord(b, play.Rival), play.OnItsDay)
}

func readPlay(r *wire.Reader) (play player.Play, err error) {
	seed := uint32(r.Uint64())
	kind, err := game.NewKind(r.Int(), r.Int(), r.Int(), r.Int())
	if err != nil {
		return play, err
	}
	play.Board = kind.Board(seed)
	play.Attempt = r.Int()
	play.Route = r.Route()
	play.Flags, err = readFlags(r, kind)
	play.Hints, play.Hinted = r.Int(), r.Bool()
	play.Rival, play.OnItsDay = r.Record(), r.Bool()
	return play, err
}

// Flags are one bit a cell in reading order, as far as the last flag.
func appendFlags(b []byte, play *player.Play) []byte {
	var bitmap [50]byte
	size := 0
	for c := range play.Flags.All() {
		i := (c.Row-1)*play.Board.Kind().Cols() + c.Col - 1
		bitmap[i/8] |= 1 << (i % 8)
		size = i/8 + 1
	}
	return wire.AppendBytes(b, bitmap[:size])
}

func readFlags(r *wire.Reader, kind game.Kind) (flags game.CellSet, err error) {
	for n, eight := range r.Bytes() {
		for ; eight != 0; eight &= eight - 1 {
			i := 8*n + bits.TrailingZeros8(eight)
			c := game.Cell{Row: i/kind.Cols() + 1, Col: i%kind.Cols() + 1}
			if !kind.Contains(c) {
				return flags, wire.ErrDamaged
			}
			flags.Add(c)
		}
	}
	return flags, nil
}

func appendStats(b []byte, s *player.Stats) []byte {
	return wire.AppendInts(wire.AppendInts(b, s.Played, s.Won, s.Clean), s.ClassicWins[:]...)
}

func readStats(r *wire.Reader) player.Stats {
	s := player.Stats{Played: r.Int(), Won: r.Int(), Clean: r.Int()}
	for i := range s.ClassicWins {
		s.ClassicWins[i] = r.Int()
	}
	return s
}

func appendDailies(b []byte, d *player.Dailies) []byte {
	b = wire.AppendInts(b, int(d.Latest), d.Earlier, d.Best)
	for _, days := range []uint64{d.Begun, d.Won, d.Lost} {
		b = binary.AppendUvarint(b, days)
	}
	return b
}

func readDailies(r *wire.Reader) player.Dailies {
	return player.Dailies{Latest: calendar.Day(r.Int()), Earlier: r.Int(), Best: r.Int(), Begun: r.Uint64(), Won: r.Uint64(), Lost: r.Uint64()}
}
