// Pick chooses the boards that are too rare to search for during a request. From the
// root, this extends the list of dailies to the end of a year:
//
//	go run ./game/deal/internal/pick -through 2036 -o game/deal/dailies.txt
//
// It keeps every date that is already listed, because a released date must never
// change. With -fresh it picks them all again. After adding years, add their checksum to
// TestReleasedDailiesNeverChange, and check them with "go test ./game/deal -days 1".
//
// This makes one of the deck's lists again:
//
//	go run ./game/deal/internal/pick -deck classic-easy -o game/deal/deck/classic-easy.txt
//
// Each run gives the same list for as long as the solver judges boards in the same way.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime/debug"
	"slices"
	"time"

	"minefield/game/deal"
)

const header = `# Each date's daily, as the seed of a classic board. A released line must never change.
# To add years: go run ./game/deal/internal/pick -through YEAR -o game/deal/dailies.txt
`

// firstSeed is above the seeds of random deals, and above every YYMMDDnnn that
// the first rule can give, so that no pick is also the daily of another date.
const firstSeed = 1_000_000_000

func main() {
	through := flag.Int("through", 0, "the last `year` of dailies to list, up to 2099")
	fresh := flag.Bool("fresh", false, "pick the listed dates again")
	deck := flag.String("deck", "", "the `list` of the deck to make, such as classic-easy")
	path := flag.String("o", "", "the `file` to write the list to (required)")
	flag.Parse()
	debug.SetGCPercent(400) // The search makes much garbage and keeps almost nothing.
	var err error
	switch l, inDeck := lists[*deck]; {
	case *path == "" || flag.NArg() > 0 || inDeck == (*through != 0) || *through > 2099:
		flag.Usage()
		os.Exit(2)
	case inDeck:
		err = saveList(*path, *deck, l)
	default:
		err = run(*path, *through, *fresh)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func saveList(path, name string, l list) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(writeList(file, name, l), file.Close())
}

// run saves after each year, so that a search which is stopped can be resumed.
func run(path string, through int, fresh bool) error {
	kept := deal.LastListed()
	if fresh {
		kept = deal.FirstDaily - 1
	}
	var seeds []uint32
	for date := deal.FirstDaily; date <= max(kept, deal.Changeover-1); date++ {
		boardOf := deal.Daily
		if date > kept {
			boardOf = deal.FirstRule
		}
		board, err := boardOf(date)
		if err != nil {
			return fmt.Errorf("%v: %w", date, err)
		}
		seeds = append(seeds, board.Seed())
	}
	for {
		err := os.WriteFile(path, format(seeds), 0o644)
		first := deal.FirstDaily + deal.Day(len(seeds))
		year := first.Time().Year()
		if err != nil || year > through {
			return err
		}
		log.Printf("picking %d", year)
		last := deal.DayAt(time.Date(year, time.December, 31, 0, 0, 0, 0, time.UTC))
		// Starting above every seed so far means that no board is used twice.
		seeds = append(seeds, pick(first, last, max(firstSeed, slices.Max(seeds)+1))...)
	}
}

func format(seeds []uint32) []byte {
	text := []byte(header)
	for i, seed := range seeds {
		text = fmt.Appendf(text, "%v %d\n", deal.FirstDaily+deal.Day(i), seed)
	}
	return text
}
