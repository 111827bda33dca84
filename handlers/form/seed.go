package form

import (
	"cmp"
	"regexp"
	"strconv"
	"time"

	"minefield/game"
	"minefield/game/deal"
	"minefield/web/view"
	"minefield/web/words"
)

var (
	// The last /b/ wins, since a site's own prefix may hold one.
	boardLink   = regexp.MustCompile(`^.*/b/([^ /?#']+)`)
	dailyLink   = regexp.MustCompile(`(?:^|[:.]\S+)(/daily(?:/[\d-]+)?)(?:[^a-z\d]|$)`)
	journeyLink = regexp.MustCompile(`[:.]\S+/journey/(\d+)`)
	challenge   = regexp.MustCompile(`[?&;]vs=([a-z\d]+)`)
	anyLink     = regexp.MustCompile(`\bhttps?://`)

	// Pages and shared results put other words round a board's name.
	framing   = regexp.MustCompile(`^minefield ?[:· ] ?(.*?\d)(?:[.,] ?\D.*|\W*)$|^(.*?)(?: ?·.*)?$`)
	boardName = regexp.MustCompile(`^(?:(?:(?:review of |table for |share )?board ?[#: ] ?|# ?)(\d[\dx,'_ .-]*)[^\pL\d]*|(\d+-\d+x\d+\S*|\d+[/)][/.,)]*))$`)
	dailyName = regexp.MustCompile(`^daily for (\d+ (?:jan|feb|ma|apr|ju|aug|sep|oct|nov|dec)[a-z]+ \d+)[^\pL\d]*$`)

	numberLike = regexp.MustCompile(`^[-+]?[\d.,'_ ]*\d[\d.,'_ ]*(e[-+]\d+)?$`)
)

// readName reads a pasted link, or whatever our pages call a board. It reports
// false for any other text.
func readName(text string) (c Choice, named bool, err error) {
	text = ASCII(text)
	name, link := text, unwrap(text)
	if m := framing.FindStringSubmatch(text); m != nil {
		name = withoutLevel(cmp.Or(m[1], m[2]))
	}
	if m := boardLink.FindStringSubmatch(link); m != nil {
		c, err = readID(TrimLink(m[1]))
	} else if m := dailyLink.FindStringSubmatch(link); m != nil {
		c.Daily = m[1]
	} else if board, ok := journeyBoard(link, name); ok {
		c = choiceOf(board)
	} else if board, ok := namedPresetBoard(name); ok {
		c = choiceOf(board)
	} else if m := boardName.FindStringSubmatch(name); m != nil {
		c, err = readID(Digits(TrimLink(m[1] + m[2])))
	} else if id, ok := namedBoard(name); ok {
		c, err = readID(Digits(id))
	} else if date, ok := namedDaily(name); ok {
		c.Daily = "/daily/" + date.Format(time.DateOnly)
	} else if m := dailyName.FindStringSubmatch(name); m != nil {
		err = &FieldError{"seed", words.New("mistake.date", "Text", excerpt(m[1]))}
	} else if anyLink.MatchString(link) {
		err = &FieldError{"seed", words.New("mistake.link")}
	} else {
		return c, false, nil
	}
	if m := challenge.FindStringSubmatch(link); m != nil {
		c.Token = m[1]
	}
	return c, true, err
}

func readID(id string) (Choice, error) {
	board, err := game.ParseBoardID(id)
	if err != nil {
		return Choice{}, &FieldError{"seed", view.NoBoard(err)}
	}
	return choiceOf(board), nil
}

func choiceOf(board game.BoardID) Choice {
	return Choice{Order: deal.Order{Kind: board.Kind()}, Seed: board.Seed(), Seeded: true}
}

// journeyBoard finds the board of the journey that a link leads to, or that has a name such as "Meadow 3".
func journeyBoard(link, name string) (game.BoardID, bool) {
	linked, named := "", idInName.FindString(name)
	if m := journeyLink.FindStringSubmatch(link); m != nil {
		linked = m[1]
	}
	for i, board := range deal.Journey {
		number := strconv.Itoa(i + 1)
		if linked == number || named == number && isTitle(name, view.StopName(i+1)) {
			return board, true
		}
	}
	return game.BoardID{}, false
}

// readSeed reads a number or a phrase. What looks like a number but is no seed
// is refused: hashing it would silently give some other board.
func readSeed(text string, kind game.Kind) (Choice, error) {
	number := Digits(text)
	if !numberLike.MatchString(number) {
		return Choice{Order: deal.Order{Kind: kind}, Seed: seedOfPhrase(text), Seeded: true, Phrase: true}, nil
	}
	seed, err := strconv.ParseUint(number, 10, 32)
	if err != nil {
		return Choice{}, &FieldError{"seed", words.New("mistake.seed", "Text", excerpt(text))}
	}
	return Choice{Order: deal.Order{Kind: kind}, Seed: uint32(seed), Seeded: true}, nil
}
