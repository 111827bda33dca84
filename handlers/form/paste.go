package form

import (
	"regexp"
	"strings"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/judge"
	"minefield/web/view"
)

var (
	// Mail and chat apps wrap links in their own, and escape what they wrap.
	unwrap     = strings.NewReplacer("%2F", "/", "%2f", "/", "%3F", "?", "%3f", "?", "%3D", "=", "%3d", "=", "%26", "&", "&amp;", "&", "http:", " http:", "https:", " https:")
	pastedLink = regexp.MustCompile(`^([\dxX-]+)(?:/table)?/?(\?\S*)`)
	// A token is all in one case, so a word that is stuck to its end is left out.
	pastedToken = regexp.MustCompile(`[?&]vs\b=?([a-z\d]+|[A-Z\d]*)`)
)

// AddPasted adds to a table every challenge for its field that is linked in some
// text. A link that is quoted again counts once.
func AddPasted(table judge.Table, field game.Field, text string) (judge.Table, view.Additions) {
	additions, before := view.Additions{Pasted: text != ""}, len(table)
	seen := map[[2]string]bool{}
	for _, rest := range strings.Split(unwrap.Replace(text), "/b/")[1:] {
		link := pastedLink.FindStringSubmatch(rest)
		if link == nil {
			continue
		}
		board, badID := game.ParseBoard(link[1])
		for _, vs := range pastedToken.FindAllStringSubmatch(link[2], -1) {
			key := [2]string{link[1], strings.ToLower(vs[1])}
			if seen[key] {
				continue
			}
			seen[key] = true
			if badID == nil && board != field.Board() {
				additions.OtherBoards++
			} else if c, err := codec.DecodeChallenge(vs[1], field); err == nil {
				table = table.With(c)
			} else {
				additions.Damaged++
			}
		}
	}
	additions.Added = len(table) - before
	return table, additions
}
