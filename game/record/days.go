package record

import (
	"cmp"
	"slices"

	"minefield/game/deal"
)

// PageLength is the number of days in a page. At three bits a day, they fill three bytes.
const PageLength = 8

// The limit on Days is in stored bytes, so that scattered dates cannot outgrow a cookie.
// Each page takes three, and each run of consecutive pages about two more. Five years
// of daily play take 689.
const pageBytes, runBytes, maxDaysBytes = 3, 2, 720

// Days has the outcome of the first attempt at each daily.
type Days struct {
	// Pages holds only the pages that have a played day, the oldest first.
	Pages []Page
	// KeptFrom is 0 until the limit is reached. After that, earlier days are no longer kept.
	KeptFrom deal.Day
	// RunBefore is the run of on-time wins that ended on the day before KeptFrom. It lets
	// a streak outlast its own first days.
	RunBefore int
}

// A Page is the outcomes of some consecutive days.
type Page struct {
	First    deal.Day // It is a multiple of PageLength.
	Outcomes [PageLength]Outcome
}

// find returns the index of a date's page, or the index at which that page belongs.
func (d *Days) find(date deal.Day) (index int, found bool) {
	return slices.BinarySearchFunc(d.Pages, date-date%PageLength, func(p Page, first deal.Day) int { return cmp.Compare(p.First, first) })
}

// At is the outcome of a date. One that is no longer kept is [Unplayed].
func (d *Days) At(date deal.Day) Outcome {
	i, found := d.find(date)
	if !found || date <= 0 {
		return Unplayed
	}
	return d.Pages[i].Outcomes[date%PageLength]
}

// Improve gives a date the better of its outcome and another, unless it is no longer kept.
func (d *Days) Improve(date deal.Day, outcome Outcome) {
	page := Page{First: date - date%PageLength}
	page.Outcomes[date%PageLength] = outcome
	d.mergePage(page)
	d.trim()
}

func (d *Days) merge(other Days) {
	other.forgetBefore(d.KeptFrom)
	d.forgetBefore(other.KeptFrom)
	d.RunBefore = max(d.RunBefore, other.RunBefore)
	for _, page := range other.Pages {
		d.mergePage(page)
	}
	d.trim()
}

func (d *Days) mergePage(page Page) {
	if page.First < d.KeptFrom || page.Outcomes == [PageLength]Outcome{} {
		return
	}
	i, found := d.find(page.First)
	if !found {
		d.Pages = slices.Insert(d.Pages, i, Page{First: page.First})
	}
	for day, outcome := range page.Outcomes {
		d.Pages[i].Outcomes[day] = better(d.Pages[i].Outcomes[day], outcome)
	}
}

// trim drops the oldest pages until the rest are within the limit.
func (d *Days) trim() {
	for d.OverLimit() {
		d.forgetBefore(d.Pages[0].First + PageLength)
	}
}

// OverLimit reports whether there are more pages than a record may keep.
func (d *Days) OverLimit() bool { return pageBytes*len(d.Pages)+runBytes*len(d.Runs()) > maxDaysBytes }

// Runs splits the pages wherever one does not directly follow the last.
func (d *Days) Runs() (runs [][]Page) {
	start := 0
	for i, page := range d.Pages {
		if i+1 == len(d.Pages) || d.Pages[i+1].First != page.First+PageLength {
			runs, start = append(runs, d.Pages[start:i+1]), i+1
		}
	}
	return runs
}

// forgetBefore drops the pages before a date, which must be the first of a page.
func (d *Days) forgetBefore(date deal.Day) {
	if date > d.KeptFrom {
		i, _ := d.find(date)
		*d = Days{Pages: d.Pages[i:], KeptFrom: date, RunBefore: d.runEndingOn(date - 1)}
	}
}
