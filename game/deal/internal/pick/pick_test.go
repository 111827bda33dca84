package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"minefield/game/deal"
)

func TestListedDatesAreKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "dailies.txt")
	err := run(path, deal.Changeover.Time().Year(), false)
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	want, err := os.ReadFile("../../dailies.txt")
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(got, want) {
		t.Error("the list was rewritten, though no date was added")
	}
}

// Wednesday and Thursday share a target, so this also checks that they get different boards.
// If the solver comes to judge these boards differently, change the test and never the list.
func TestPickingRepeatsTheList(t *testing.T) {
	wednesday := deal.Changeover + 2
	for i, seed := range pick(wednesday, wednesday+1, firstSeed) {
		date := wednesday + deal.Day(i)
		listed, err := deal.Daily(date)
		if err != nil || seed != listed.Seed() {
			t.Errorf("%v: picked %d, but the list has %v, %v", date, seed, listed, err)
		}
	}
}
