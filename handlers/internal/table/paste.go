package table

import (
	"regexp"
	"strings"

	"minefield/game"
)

var (
	// Mail and chat apps wrap links in their own, and escape what they wrap.
	unwrap    = strings.NewReplacer("%2F", "/", "%2f", "/", "%3F", "?", "%3f", "?", "%3D", "=", "%3d", "=", "%26", "&", "&amp;", "&", "http:", " http:", "https:", " https:")
	boardLink = regexp.MustCompile(`^([\dxX-]+)(?:/table)?/?(\?\S*)`)
	challenge = regexp.MustCompile(`[?&]vs\b=?([a-z\d]+|[A-Z\d]*)`) // in one case, so that a word stuck to it is left
)

// Paste adds every challenge for this board that is linked in some text. A link
// that is quoted again counts once.
func (t *Table) Paste(text string) {
	seen := map[[2]string]bool{}
	for _, rest := range strings.Split(unwrap.Replace(text), "/b/")[1:] {
		link := boardLink.FindStringSubmatch(rest)
		if link == nil {
			continue
		}
		board, err := game.ParseBoard(link[1])
		for _, vs := range challenge.FindAllStringSubmatch(link[2], -1) {
			key := [2]string{link[1], strings.ToLower(vs[1])}
			switch {
			case seen[key]:
			case err == nil && board != t.Field.Board():
				t.Tally.Elsewhere++
			default:
				t.addToken(vs[1])
			}
			seen[key] = true
		}
	}
}
