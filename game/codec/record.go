package codec

import (
	"encoding/binary"

	"minefield/game/deal"
	"minefield/game/record"
)

// appendRecord appends the sections that hold a player's record.
func appendRecord(payload []byte, r *record.Record) []byte {
	for i := range r.Tallies.All {
		payload = appendSection(payload, tallySection, encodeTally(&r.Tallies.All[i]))
	}
	payload = appendSection(payload, retiredSection, encodeRetired(r.Tallies.Retired))
	payload = appendSection(payload, daysSection, encodeDays(&r.Days))
	payload = appendSection(payload, progressSection, encodeProgress(r))
	payload = appendSection(payload, spentSection, encodeSpent(r.Spent))
	return appendSection(payload, chartSection, encodeChart(r.Chart))
}

func encodeTally(t *record.Tally) []byte {
	b := appendInts(appendList(make([]byte, 0, 64), t.IDs), t.FewestClean)
	for _, count := range t.Counts() {
		b = appendInts(b, *count)
	}
	return b
}

func readTally(r *reader) record.Tally {
	t := record.Tally{IDs: readList(r, (*reader).id)}
	t.FewestClean = r.int()
	for _, count := range t.Counts() {
		*count = r.int()
	}
	if len(t.IDs) == 0 {
		r.fail()
	}
	return t
}

func encodeRetired(all []record.Retired) (b []byte) {
	for _, retired := range all {
		b = appendBool(appendInts(b, int(retired.ID), retired.Played), retired.IntoOwn)
	}
	return b
}

func readRetired(r *reader) (all []record.Retired) {
	for r.more() {
		all = append(all, record.Retired{ID: r.id(), Played: r.int(), IntoOwn: r.bool()})
	}
	return all
}

// Each run of consecutive pages is stored as the number of pages skipped before it,
// its length, and its outcomes.
func encodeDays(d *record.Days) []byte {
	next := d.KeptFrom / record.PageLength
	b := appendInts(nil, int(next), d.RunBefore)
	for _, run := range d.Runs() {
		first := run[0].First / record.PageLength
		b, next = appendInts(b, int(first-next), len(run)), first+deal.Day(len(run))
		for _, page := range run {
			b = appendOutcomes(b, page.Outcomes)
		}
	}
	return b
}

func readDays(r *reader) record.Days {
	const mostPages = latestDate / record.PageLength
	next := r.intUpTo(mostPages)
	d := record.Days{KeptFrom: deal.Day(next * record.PageLength), RunBefore: r.int()}
	for r.more() {
		next += r.intUpTo(mostPages - next)
		for end := next + r.intUpTo(mostPages-next); next < end && r.err == nil; next++ {
			d.Pages = append(d.Pages, record.Page{First: deal.Day(next * record.PageLength), Outcomes: r.outcomes()})
		}
	}
	return d
}

func encodeProgress(r *record.Record) []byte {
	b := appendInts(nil, r.BestStreak, int(r.Lessons))
	for i := 0; i < len(r.Journey); i += record.PageLength {
		var outcomes [record.PageLength]record.Outcome
		copy(outcomes[:], r.Journey[i:])
		b = appendOutcomes(b, outcomes)
	}
	return b
}

func readProgress(r *reader, into *record.Record) {
	into.BestStreak, into.Lessons = r.int(), record.Lessons(r.int())
	for first := 1; r.more(); first += record.PageLength {
		for i, outcome := range r.outcomes() {
			into.Journey.Improve(first+i, outcome)
		}
	}
}

// appendOutcomes packs eight outcomes into three bytes, the first in the lowest bits.
func appendOutcomes(b []byte, outcomes [record.PageLength]record.Outcome) []byte {
	packed := 0
	for i, outcome := range outcomes {
		packed |= int(outcome) << (3 * i)
	}
	return append(b, byte(packed), byte(packed>>8), byte(packed>>16))
}

func (r *reader) outcomes() (outcomes [record.PageLength]record.Outcome) {
	packed := 0
	for i, b := range r.take(3) {
		packed |= int(b) << (8 * i)
	}
	for i := range outcomes {
		outcomes[i] = record.Outcome(packed >> (3 * i) & 0b111)
	}
	return outcomes
}

func encodeSpent(spent record.Spent) []byte {
	b := make([]byte, 0, 4*len(spent))
	for _, board := range spent {
		b = binary.BigEndian.AppendUint32(b, uint32(board))
	}
	return b
}

func readSpent(r *reader) (spent record.Spent) {
	for rest := r.rest(); len(rest) >= 4; rest = rest[4:] {
		spent = append(spent, record.Checksum(binary.BigEndian.Uint32(rest)))
	}
	return spent
}

// Each date is stored as the days since the one before, which usually takes one byte.
func encodeChart(chart record.Chart) (b []byte) {
	var previous deal.Day
	for _, day := range chart {
		b, previous = appendSigned(appendInts(b, int(day.Date-previous), day.Wins), day.OverPar), day.Date
	}
	return b
}

func readChart(r *reader) (chart record.Chart) {
	for date := 0; r.more(); {
		date += max(r.intUpTo(latestDate-1-date), 1)
		chart = append(chart, record.ChartDay{Date: deal.Day(date), Wins: max(r.int(), 1), OverPar: r.signed()})
	}
	return chart
}
