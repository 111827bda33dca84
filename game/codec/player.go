// Package codec reads and writes every stored format: the session's payload, a
// challenge's token and a backup code. What a release has written must open in
// every later one, so testdata keeps real samples.
package codec

import (
	"encoding/binary"
	"fmt"
	"slices"
	"time"

	"minefield/game/deal"
	"minefield/game/player"
	"minefield/game/solver"
)

// A payload is a version byte and then records, each a type, a length and fields.
// Records and fields that a reader does not know are written back as they were, so
// both can be added without a new version.
const payloadVersion = 1

const (
	playRecord = iota + 1
	choicesRecord
	statsRecord
	dailiesRecord
	spentRecord
	mergeRecord
	achievementsRecord
)

// A cookie can hold a payload of 2,190 bytes. The rest is left for a replica of the
// first release, which makes room for a game by count and not by size.
const payloadLimit = 2040

// Shrink evicts from a player until their payload fits in a cookie.
func Shrink(p *player.Player, now time.Time) {
	for len(EncodePlayer(p)) > payloadLimit {
		if !p.Evict(now) {
			return
		}
	}
}

// EncodePlayer writes the payload that a cookie or a backup holds.
func EncodePlayer(p *player.Player) []byte {
	payload := []byte{payloadVersion}
	for i := range p.Plays {
		payload = appendRecord(payload, playRecord, append(encodePlay(&p.Plays[i]), p.Plays[i].Unknown...))
	}
	payload = appendRecord(payload, statsRecord, append(encodeStats(&p.Stats), p.Unknown.Stats...))
	payload = appendRecord(payload, dailiesRecord, append(encodeDailies(&p.Dailies), p.Unknown.Dailies...))
	payload = appendRecord(payload, choicesRecord, append(encodeChoices(p), p.Unknown.Choices...))
	var spent []byte
	for _, fingerprint := range p.Spent {
		spent = binary.BigEndian.AppendUint32(spent, fingerprint)
	}
	payload = appendRecord(payload, spentRecord, spent)
	if p.ListsSpent || len(p.OtherTags) > 0 {
		payload = appendRecord(payload, mergeRecord, appendInts(appendBool(nil, p.ListsSpent), p.OtherTags...))
	}
	if len(p.Days)+len(p.Journey)+p.Lessons > 0 || p.Unknown.Achievements != "" {
		payload = appendRecord(payload, achievementsRecord, append(encodeAchievements(&p.Achievements), p.Unknown.Achievements...))
	}
	return append(payload, p.Unknown.Records...)
}

func appendRecord(payload []byte, recordType int, fields []byte) []byte {
	return appendBytes(appendInts(payload, recordType), fields)
}

// DecodePlayer reads what [EncodePlayer] wrote.
func DecodePlayer(payload []byte) (*player.Player, error) {
	r := &reader{data: payload}
	if version := r.int(); version != payloadVersion {
		return nil, fmt.Errorf("unknown format version %d", version)
	}
	p := &player.Player{}
	for r.more() {
		recordType, fields := r.int(), r.bytes()
		if err := readRecord(p, recordType, &reader{data: fields}); err != nil {
			return nil, err
		}
	}
	return p, r.err
}

func readRecord(p *player.Player, recordType int, r *reader) error {
	switch recordType {
	case playRecord:
		p.Plays = append(p.Plays, readPlay(r))
	case choicesRecord:
		readChoices(r, p)
		p.Unknown.Choices = string(r.rest())
	case statsRecord:
		p.Stats, p.Unknown.Stats = readStats(r), string(r.rest())
	case dailiesRecord:
		p.Dailies, p.Unknown.Dailies = readDailies(r), string(r.rest())
	case spentRecord:
		for rest := r.rest(); len(rest) >= 4; rest = rest[4:] {
			p.Spent = append(p.Spent, binary.BigEndian.Uint32(rest))
		}
	case mergeRecord:
		p.ListsSpent, p.OtherTags = r.bool(), nil
		for r.more() {
			p.OtherTags = append(p.OtherTags, r.int())
		}
	case achievementsRecord:
		p.Achievements, p.Unknown.Achievements = readAchievements(r), string(r.rest())
	default:
		p.Unknown.Records += string(appendRecord(nil, recordType, r.rest()))
	}
	return r.err
}

// The first field says whether the player wants boards with no guess. The first
// release stored no level, so in its cookies that field stands for Medium.
func encodeChoices(p *player.Player) []byte {
	b := appendBool(nil, p.Chosen != "" && p.Chosen != deal.AnyLevel)
	b = appendInts(b, p.Tag, slices.Index(deal.Levels, p.Chosen)+1)
	b = appendBytes(b, []byte(p.Name))
	if p.NameAsked || p.Unknown.Choices != "" { // It is left out when false, unless a later release's fields follow it.
		b = appendBool(b, p.NameAsked)
	}
	return b
}

func readChoices(r *reader, p *player.Player) {
	if r.bool() {
		p.Chosen = solver.Medium
	}
	p.Tag = r.int()
	if level := r.int(); level > 0 && level <= len(deal.Levels) {
		p.Chosen = deal.Levels[level-1]
	}
	p.Name, p.NameAsked = string(r.bytes()), r.bool()
}
