// Package codec reads and writes every stored format: the session's payload, a
// challenge's token and a backup code. What a release has written must open in
// every later one, so testdata keeps real samples.
package codec

import (
	"fmt"
	"slices"
	"time"

	"minefield/game/deal"
	"minefield/game/player"
)

// A payload is a version byte and then sections, each a type, a length and fields. A
// missing field reads as zero, and a section of an unknown type is written back as it
// was, so both can be added without a new version.
const payloadVersion = 1

// Lower types belong to earlier releases, and legacy.go reads them.
const (
	playSection = iota + 8
	profileSection
	tallySection
	retiredSection
	daysSection
	progressSection
	spentSection
	chartSection
)

// payloadLimit is the most that still fits in a cookie once it is encrypted and encoded.
const payloadLimit = 2190

// Shrink evicts from a player until their payload fits in a cookie.
func Shrink(p *player.Player, now time.Time) { shrinkTo(payloadLimit, p, now) }

func shrinkTo(limit int, p *player.Player, now time.Time) {
	for len(p.Plays) > player.MaxPlays || len(EncodePlayer(p)) > limit {
		if !p.Evict(now) {
			return
		}
	}
}

// EncodePlayer writes the payload that a cookie or a backup holds.
func EncodePlayer(p *player.Player) []byte {
	payload := append(make([]byte, 0, payloadLimit), payloadVersion)
	var fields []byte
	for i := range p.Plays {
		fields = appendPlay(fields[:0], &p.Plays[i])
		payload = appendSection(payload, playSection, fields)
	}
	payload = appendSection(payload, profileSection, encodeProfile(p))
	return append(appendRecord(payload, &p.Record), p.Unknown...)
}

// appendSection leaves out a section that has no fields.
func appendSection(payload []byte, sectionType int, fields []byte) []byte {
	if len(fields) == 0 {
		return payload
	}
	return appendBytes(appendInts(payload, sectionType), fields)
}

// DecodePlayer reads a payload that this release or an earlier one wrote.
func DecodePlayer(payload []byte) (*player.Player, error) {
	p, old, err := readPayload(payload)
	if err != nil {
		return nil, err
	}
	old.convertInto(p)
	return p, nil
}

func readPayload(payload []byte) (*player.Player, *legacy, error) {
	r := &reader{data: payload}
	if version := r.int(); version != payloadVersion {
		return nil, nil, fmt.Errorf("unknown format version %d", version)
	}
	p, old := &player.Player{}, &legacy{}
	// A play is large, so growing the list as it is read would be much of the cost of a move.
	const usualPlayBytes = 16
	p.Plays = slices.Grow(p.Plays, min(len(payload)/usualPlayBytes, player.MaxPlays+1))
	fields := &reader{}
	for r.more() {
		sectionType := r.int()
		fields.data = r.bytes()
		if !readSection(p, sectionType, fields) && !old.readSection(sectionType, fields) {
			p.Unknown += string(appendSection(nil, sectionType, fields.rest()))
		}
		if fields.err != nil {
			return nil, nil, fields.err
		}
	}
	return p, old, r.err
}

// readSection reports false, and reads nothing, for a type that it does not know.
func readSection(p *player.Player, sectionType int, r *reader) bool {
	switch sectionType {
	case playSection:
		p.Plays = append(p.Plays, readPlay(r))
	case profileSection:
		readProfile(r, p)
	case tallySection:
		p.Record.Tallies.All = append(p.Record.Tallies.All, readTally(r))
	case retiredSection:
		p.Record.Tallies.Retired = readRetired(r)
	case daysSection:
		p.Record.Days = readDays(r)
	case progressSection:
		readProgress(r, &p.Record)
	case spentSection:
		p.Record.Spent = readSpent(r)
	case chartSection:
		p.Record.Chart = readChart(r)
	default:
		return false
	}
	return true
}

func encodeProfile(p *player.Player) []byte {
	b := appendInts(nil, p.Tag, slices.Index(deal.Levels, p.Chosen)+1)
	b = appendBool(appendBytes(b, []byte(p.Name)), p.NameAsked)
	return appendList(appendInts(b, int(p.Record.Tallies.Own)), p.OtherTags)
}

func readProfile(r *reader, p *player.Player) {
	p.Tag, p.Chosen, p.Name, p.NameAsked = r.int(), r.level(), string(r.bytes()), r.bool()
	p.Record.Tallies.Own, p.OtherTags = r.id(), readList(r, (*reader).int)
}
