package form

import (
	"regexp"
	"slices"
	"strings"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/judge"
)

var (
	// Links that were pasted with nothing between them are still two links.
	spaceLinks = strings.NewReplacer("http:", " http:", "https:", " https:")
	// It matches what follows "/b/". A site whose path prefix ends in /b has a second "b/" there.
	pastedLink = regexp.MustCompile(`^(?:b/)?([\dxX-]+)(?:/table)?/?(\?[^\s"<>]*)`)
	// A token is all in one case, so a word that is stuck to its end is left out. A link
	// to join a table has hyphens between its tokens, which are longer than most words.
	pastedTokens = regexp.MustCompile(`[?&]vs\b=?([a-z\d]+(?:-[a-z\d]{13,})*|[A-Z\d]*(?:-[A-Z\d]{13,})*)`)
)

// A Link is a link to a board that brings one result or more.
type Link struct {
	Board  game.BoardID // It is zero if the id is damaged.
	Tokens []string     // They are in lower case, and have not been checked.
}

type linkedToken struct {
	board game.BoardID
	token string
}

// FindLinks returns the links to challenges and tables in some text, for any board,
// in the order that they appear and with any repeats. Its time is linear in the text.
func FindLinks(text string) (links []Link) {
	// Unwrapping copies its text several times, so a long chat is taken a line at a time.
	for line := range strings.Lines(text) {
		links = append(links, linksInLine(line)...)
	}
	return links
}

func linksInLine(line string) (links []Link) {
	for _, rest := range strings.Split(spaceLinks.Replace(unwrap(line)), "/b/")[1:] {
		m := pastedLink.FindStringSubmatch(rest)
		if m == nil {
			continue
		}
		var link Link
		link.Board, _ = game.ParseBoardID(m[1])
		for _, vs := range pastedTokens.FindAllStringSubmatch(m[2], -1) {
			link.Tokens = append(link.Tokens, strings.Split(strings.ToLower(vs[1]), codec.TokenSeparator)...)
		}
		if link.Tokens != nil {
			links = append(links, link)
		}
	}
	return links
}

// FindEntries returns every result that is linked in some text, as it was sent.
func FindEntries(text string) (entries []judge.Entry) {
	for _, link := range FindLinks(text) {
		field := link.Board.Field()
		for _, token := range link.Tokens {
			if c, err := codec.DecodeChallenge(token, field); err == nil {
				entries = append(entries, judge.Entry{Challenge: c, Board: link.Board})
			}
		}
	}
	return entries
}

// AddPasted adds to a table every challenge for its field that is linked in some
// text. A link that is quoted again counts once.
func AddPasted(table judge.Table, field game.Field, text string) (judge.Table, judge.Additions) {
	additions, before := judge.Additions{Pasted: text != ""}, len(table)
	seen := map[linkedToken]bool{}
	for _, link := range FindLinks(text) {
		for _, token := range link.Tokens {
			if seen[linkedToken{link.Board, token}] {
				continue
			}
			seen[linkedToken{link.Board, token}] = true
			// A token's checksum covers its board, so it may be good where the id is not.
			if link.Board != (game.BoardID{}) && link.Board != field.ID() {
				additions.OtherBoards++
			} else if c, err := codec.DecodeChallenge(token, field); err == nil {
				// Nothing shows which of two links is the older, so the table's own name stands.
				if i := slices.IndexFunc(table[:before], c.Same); i < 0 || table[i].Name == "" {
					table = table.With(c)
				}
			} else {
				additions.Damaged++
			}
		}
	}
	additions.Added = len(table) - before
	return table, additions
}
