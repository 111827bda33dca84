package form_test

import (
	"net/url"
	"testing"

	"minefield/handlers/form"
)

func TestAPickDropsOnlyTheSizesThatWouldDefeatIt(t *testing.T) {
	for sizes, want := range map[string]string{
		"percent=30":                 "7-5x5-30-20",
		"percent=30&max_moves=60":    "7-5x5-30-60",
		"percent=31":                 "7-5x5-15-20",
		"rows=20&cols=20":            "7-5x5-15-20",
		"rows=20&cols=20&percent=30": "7-5x5-15-20",
	} {
		refused, _ := url.ParseQuery("seed=7&preset=large&" + sizes)
		fields := form.Redraw(refused, "")
		fields.Set("preset", "small")
		wantBoard(t, fields, want)
	}
}
