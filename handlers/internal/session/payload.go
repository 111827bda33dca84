package session

import (
	"encoding/binary"
	"fmt"
	"slices"
	"time"

	"minefield/game"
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

// encodeToFit has the player forget as much as it takes.
func encodeToFit(p *player.Player, now time.Time) []byte {
	payload := Encode(p)
	if len(payload) <= room {
		return payload
	}
	if whole, err := Decode(payload); err == nil { // with any plays that were left unread
		*p = *whole
	}
	for len(payload) > room && p.Forget(now) {
		payload = Encode(p)
	}
	return payload
}

func appendRecord(payload []byte, tag int, record []byte) []byte {
	return wire.AppendBytes(wire.AppendInts(payload, tag), record)
}

// Decode reads what [Encode] wrote.
func Decode(payload []byte) (*player.Player, error) { return decodeAt(payload, game.Board{}) }

// decodeAt leaves the older plays unread if the latest is on this board. They are
// then carried through as unknown records are.
func decodeAt(payload []byte, board game.Board) (*player.Player, error) {
	r := wire.NewReader(payload)
	if v := r.Int(); v != version {
		return nil, fmt.Errorf("unknown format version %d", v)
	}
	p, unread := &player.Player{}, make([]byte, 0, len(payload))
	for r.More() {
		tag, record := r.Int(), r.Bytes()
		if older := tag == tagPlay && len(p.Plays) > 0; older && p.Plays[0].Board == board {
			unread = appendRecord(unread, tag, record)
		} else if err := readRecord(p, tag, wire.NewReader(record)); err != nil {
			return nil, err
		}
	}
	p.Newer.Records += string(unread)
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
