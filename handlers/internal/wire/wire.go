// Package wire reads and writes the values that our stored formats are made of.
package wire

import (
	"encoding/binary"
	"errors"

	"minefield/game"
	"minefield/handlers/internal/result"
)

// The order gives each direction its two bits.
const letters = "UDLR"

var bitsOf = [256]byte{'U': 0, 'D': 1, 'L': 2, 'R': 3}

// ErrDamaged means that the bytes stop short or hold an impossible value.
var ErrDamaged = errors.New("damaged data")

// AppendInts appends each number, which must not be negative, as a varint.
func AppendInts(b []byte, numbers ...int) []byte {
	for _, n := range numbers {
		b = binary.AppendUvarint(b, uint64(n))
	}
	return b
}

// AppendBool appends 0 or 1.
func AppendBool(b []byte, value bool) []byte {
	if value {
		return append(b, 1)
	}
	return append(b, 0)
}

// AppendBytes appends data after its length.
func AppendBytes(b, data []byte) []byte {
	return append(AppendInts(b, len(data)), data...)
}

// AppendRoute appends the number of moves, then four moves to a byte.
func AppendRoute(b []byte, route game.Route) []byte {
	b = AppendInts(b, len(route))
	for ; route != ""; route = route[min(len(route), 4):] {
		var four byte
		for i := range min(len(route), 4) {
			four |= bitsOf[route[i]] << (2 * i)
		}
		b = append(b, four)
	}
	return b
}

// AppendRecord appends an attempt's route, hints and number.
func AppendRecord(b []byte, r result.Record) []byte {
	return AppendInts(AppendRoute(b, r.Route), r.Hints, r.Attempt)
}

// A Reader takes values from the front of some bytes. At the end it gives
// zeros, so that a field added to a format reads as zero from older data.
type Reader struct {
	data []byte
	err  error
}

// NewReader reads from data.
func NewReader(data []byte) *Reader { return &Reader{data: data} }

// More reports whether anything is left to read.
func (r *Reader) More() bool { return len(r.data) > 0 }

// Err is [ErrDamaged] if any read has failed.
func (r *Reader) Err() error { return r.err }

// Uint64 reads a varint.
func (r *Reader) Uint64() uint64 {
	n, size := binary.Uvarint(r.data)
	if size <= 0 && r.More() {
		r.fail()
		return 0
	}
	r.data = r.data[size:]
	return n
}

// Int reads a varint small enough to add to, even where an int has 32 bits.
func (r *Reader) Int() int {
	n := r.Uint64()
	if n >= 1<<30 {
		r.fail()
		return 0
	}
	return int(n)
}

// Bool reads what [AppendBool] wrote.
func (r *Reader) Bool() bool { return r.Uint64() != 0 }

// Bytes reads what [AppendBytes] wrote.
func (r *Reader) Bytes() []byte { return r.take(r.Int()) }

// Rest reads all that is left.
func (r *Reader) Rest() []byte { return r.take(len(r.data)) }

// Route reads what [AppendRoute] wrote.
func (r *Reader) Route() game.Route {
	moves := r.Int()
	packed := r.take((moves + 3) / 4)
	if r.err != nil {
		return ""
	}
	route := make([]byte, 0, 64)
	for _, four := range packed {
		route = append(route, letters[four&3], letters[four>>2&3], letters[four>>4&3], letters[four>>6])
	}
	return game.Route(route[:moves])
}

// Record reads what [AppendRecord] wrote.
func (r *Reader) Record() result.Record {
	return result.Record{Route: r.Route(), Hints: r.Int(), Attempt: r.Int()}
}

func (r *Reader) take(n int) []byte {
	if n > len(r.data) {
		r.fail()
		return nil
	}
	taken := r.data[:n]
	r.data = r.data[n:]
	return taken
}

func (r *Reader) fail() { r.data, r.err = nil, ErrDamaged }
