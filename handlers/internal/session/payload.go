package session

import (
	"encoding/binary"
	"fmt"
	"slices"
	"time"

	"minefield/handlers/internal/player"
	"minefield/handlers/internal/wire"
)

// The payload is a version byte, then records: a tag, a length and fields. Tags
// and fields that a reader does not know are written back as they were, so both
// can be added without a new version.
const version = 1

const (
	tagPlay = iota + 1
	tagChoices
	tagStats
	tagDailies
	tagForgotten
)

// Encode writes a player as the cookie and a backup hold one.
func Encode(p *player.Player) []byte {
	payload := append(make([]byte, 0, 128+40*len(p.Plays)+len(p.Newer.Records)), version)
	record := make([]byte, 0, 256)
	for i := range p.Plays {
		payload = appendRecord(payload, tagPlay, append(appendPlay(record, &p.Plays[i]), p.Plays[i].Newer...))
	}
	payload = appendRecord(payload, tagStats, append(appendStats(record, &p.Stats), p.Newer.Stats...))
	payload = appendRecord(payload, tagDailies, append(appendDailies(record, &p.Dailies), p.Newer.Dailies...))
	payload = appendRecord(payload, tagChoices, append(appendChoices(record, p), p.Newer.Choices...))
	for _, fingerprint := range p.Forgotten {
		record = binary.BigEndian.AppendUint32(record, fingerprint)
	}
	return append(appendRecord(payload, tagForgotten, record), p.Newer.Records...)
}

// A cookie can hold a payload of 2,190 bytes. The rest is left for a replica of the
// first release, which makes room for a game by count and not by size.
const payloadLimit = 2040

// Shrink evicts from a player until they fit in a cookie.
func Shrink(p *player.Player, now time.Time) {
	for len(Encode(p)) > payloadLimit {
		if !p.Forget(now) {
			return
		}
	}
}

func appendRecord(payload []byte, tag int, record []byte) []byte {
	return wire.AppendBytes(wire.AppendInts(payload, tag), record)
}

// Decode reads what [Encode] wrote.
func Decode(payload []byte) (*player.Player, error) {
	r := wire.NewReader(payload)
	if v := r.Int(); v != version {
		return nil, fmt.Errorf("unknown format version %d", v)
	}
	p := &player.Player{}
	for r.More() {
		tag, record := r.Int(), r.Bytes()
		if err := readRecord(p, tag, wire.NewReader(record)); err != nil {
			return nil, err
		}
	}
	return p, r.Err()
}

func readRecord(p *player.Player, tag int, r *wire.Reader) error {
	switch tag {
	case tagPlay:
		p.Plays = append(p.Plays, player.Play{})
		return readPlay(r, &p.Plays[len(p.Plays)-1])
	case tagChoices:
		readChoices(r, p)
		p.Newer.Choices = string(r.Rest())
	case tagStats:
		p.Stats, p.Newer.Stats = readStats(r), string(r.Rest())
	case tagDailies:
		p.Dailies, p.Newer.Dailies = readDailies(r), string(r.Rest())
	case tagForgotten:
		for rest := r.Rest(); len(rest) >= 4; rest = rest[4:] {
			p.Forgotten = append(p.Forgotten, binary.BigEndian.Uint32(rest))
		}
	default:
		p.Newer.Records += string(appendRecord(nil, tag, r.Rest()))
	}
	return r.Err()
}

func appendChoices(b []byte, p *player.Player) []byte {
	b = wire.AppendInts(wire.AppendBool(b, p.NoGuess()), p.Tag, slices.Index(player.Levels, p.Chosen)+1)
	return wire.AppendBytes(b, []byte(p.Name))
}

func readChoices(r *wire.Reader, p *player.Player) {
	p.Choose("", r.Bool())
	p.Tag = r.Int()
	if level := r.Int(); level > 0 && level <= len(player.Levels) {
		p.Chosen = player.Levels[level-1]
	}
	p.Name = string(r.Bytes())
}
