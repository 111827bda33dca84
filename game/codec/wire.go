package codec

import (
	"encoding/binary"
	"errors"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/record"
	"minefield/game/solver"
)

// A direction is stored as its place in this list, which takes two bits.
const dirLetters = "UDLR"

// dirBits is the inverse of dirLetters. Every save writes every route, so it is a table.
var dirBits = [256]byte{'U': 0, 'D': 1, 'L': 2, 'R': 3}

// ErrDamaged means that data stops short, holds an impossible value, or was made
// for something else.
var ErrDamaged = errors.New("damaged data")

// appendInts appends each number, which must not be negative, as a varint.
func appendInts(b []byte, numbers ...int) []byte {
	for _, n := range numbers {
		b = binary.AppendUvarint(b, uint64(n))
	}
	return b
}

// appendSigned stores a small number in few bytes, whatever its sign.
func appendSigned(b []byte, n int) []byte { return binary.AppendVarint(b, int64(n)) }

// appendList appends numbers after their count.
func appendList[T ~int](b []byte, list []T) []byte {
	b = appendInts(b, len(list))
	for _, n := range list {
		b = appendInts(b, int(n))
	}
	return b
}

func appendBool(b []byte, value bool) []byte {
	if value {
		return append(b, 1)
	}
	return append(b, 0)
}

// appendBytes appends data after its length.
func appendBytes(b, data []byte) []byte {
	return append(appendInts(b, len(data)), data...)
}

// appendRoute appends the number of moves, then four moves to a byte.
func appendRoute(b []byte, route game.Route) []byte {
	b = appendInts(b, len(route))
	for i := range len(route) {
		if i%4 == 0 {
			b = append(b, 0)
		}
		b[len(b)-1] |= dirBits[route[i]] << (i % 4 * 2)
	}
	return b
}

func appendAttempt(b []byte, a judge.Attempt) []byte {
	return appendInts(appendRoute(b, a.Route), a.Hints, a.Number)
}

// A reader takes values from the front of some bytes. At the end it gives zeros,
// so that a field added to a format reads as zero from older data.
type reader struct {
	data []byte
	err  error
}

func (r *reader) more() bool { return len(r.data) > 0 }

func (r *reader) uint64() uint64 {
	n, size := binary.Uvarint(r.data)
	if size <= 0 && r.more() {
		r.fail()
		return 0
	}
	r.data = r.data[size:]
	return n
}

// int reads a number that is small enough to add to, even where an int has 32 bits.
func (r *reader) int() int { return r.intUpTo(1<<30 - 1) }

func (r *reader) intUpTo(most int) int {
	n := r.uint64()
	if most < 0 || n > uint64(most) {
		r.fail()
		return 0
	}
	return int(n)
}

// signed reads the zigzag encoding that [binary.AppendVarint] writes.
func (r *reader) signed() int {
	n := r.int()
	return n>>1 ^ -(n & 1)
}

// latestDate, in days since 1970, is after the last daily.
const latestDate = 1 << 16

func (r *reader) date() deal.Day { return deal.Day(r.intUpTo(latestDate)) }

func (r *reader) id() record.ID { return record.ID(r.intUpTo(int(record.LastBrowserID))) }

// level reads a place in [deal.Levels], counting from 1. Any other number is no level.
func (r *reader) level() solver.Level {
	if n := r.int(); n > 0 && n <= len(deal.Levels) {
		return deal.Levels[n-1]
	}
	return ""
}

func readList[T any](r *reader, item func(*reader) T) (list []T) {
	for range r.intUpTo(len(r.data)) {
		list = append(list, item(r))
	}
	return list
}

func (r *reader) bool() bool { return r.uint64() != 0 }

func (r *reader) bytes() []byte { return r.take(r.int()) }

func (r *reader) rest() []byte { return r.take(len(r.data)) }

func (r *reader) route() game.Route {
	moves := r.int()
	packed := r.take((moves + 3) / 4)
	if r.err != nil {
		return ""
	}
	route := make([]byte, moves)
	for i := range route {
		route[i] = dirLetters[packed[i/4]>>(i%4*2)&3]
	}
	return game.Route(route)
}

func (r *reader) attempt() judge.Attempt {
	return judge.Attempt{Route: r.route(), Hints: r.int(), Number: r.int()}
}

func (r *reader) take(n int) []byte {
	if n > len(r.data) {
		r.fail()
		return nil
	}
	taken := r.data[:n]
	r.data = r.data[n:]
	return taken
}

func (r *reader) fail() { r.data, r.err = nil, ErrDamaged }
