package static

import (
	"regexp"
	"strings"
	"testing"
)

var (
	newUnit = regexp.MustCompile(`\d[sdl]vh\b`)
	oldUnit = regexp.MustCompile(`\dvh\b`)
	// A token is a declaration, or what stands before a block, with the mark that ends it.
	token = regexp.MustCompile(`[^{};]*[{};]`)
)

// Chrome 100 has no svh, dvh or lvh, and Firefox 115 no :has(). esbuild lets them all through.
func TestBundlesSuitTheOldestBrowsers(t *testing.T) {
	style, script := bundle(t, "style.css"), bundle(t, "play.js")
	if strings.Contains(style, ":has(") {
		t.Error("style.css uses :has()")
	}
	for _, declaration := range withoutFallback(style) {
		t.Errorf("style.css has no vh fallback for %q", declaration)
	}
	if strings.Contains(script, ":has(") {
		t.Error("play.js uses :has()")
	}
	if unit := newUnit.FindString(script); unit != "" {
		t.Errorf("play.js uses %q, which belongs in the style sheet with a vh fallback", unit)
	}
}

func TestWhatCountsAsAFallback(t *testing.T) {
	for style, wantFaults := range map[string]int{
		`a{height:100vh;height:100svh}`:                             0,
		`a{--h: 100vh}@supports (height: 100svh){a{--h: 100svh}}`:   0,
		`a{height:calc(100dvh - 1px)}`:                              1,
		`a{height:100svh;height:100vh}`:                             1,
		`a{width:100vh;height:100svh}`:                              1,
		`b{height:100vh}a{height:100svh}`:                           1,
		`@media print{a{height:100vh}}a{height:100svh}`:             1,
		`a{--h: 100vh;--h: 100svh}`:                                 1,
		`@supports (height: 100svh){a{--h: 100svh}}`:                1,
		`a{--h: 1vh}@supports (height: 1svh){b{top:0}}a{--h: 1svh}`: 1,
	} {
		if got := withoutFallback(style); len(got) != wantFaults {
			t.Errorf("%s: found %q, want %d", style, got, wantFaults)
		}
	}
}

func bundle(t *testing.T, file string) string {
	t.Helper()
	data, _, err := Read(Name(file))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// withoutFallback lists the declarations in a new unit that follow none in vh for the same
// selector and property. A custom property accepts any value, so it needs @supports as well.
func withoutFallback(style string) (faults []string) {
	type block struct {
		path    string // the selectors and conditions that lead here, but for a test of the unit
		guarded bool
	}
	open, inVH := []block{{}}, map[string]bool{}
	for _, text := range token.FindAllString(style, -1) {
		text, end, in := strings.TrimSpace(text[:len(text)-1]), text[len(text)-1], open[len(open)-1]
		property, _, _ := strings.Cut(text, ":")
		key := in.path + property
		switch {
		case end == '{' && strings.HasPrefix(text, "@supports (") && newUnit.MatchString(text):
			open = append(open, block{in.path, true})
		case end == '{':
			open = append(open, block{in.path + text + "{", in.guarded})
		case newUnit.MatchString(text):
			if !inVH[key] || strings.HasPrefix(property, "--") && !in.guarded {
				faults = append(faults, in.path+text)
			}
		case oldUnit.MatchString(text):
			inVH[key] = true
		}
		if end == '}' {
			open = open[:len(open)-1]
		}
	}
	return faults
}

// Safari before 26.2 drops the whole declaration.
func TestNoTextDecorationShorthandHasASecondValue(t *testing.T) {
	if found := regexp.MustCompile(`text-decoration:[^;}]* [^;}]*`).Find(files["style.css"].data); found != nil {
		t.Errorf("the styles have %s", found)
	}
}
