package newgame

import (
	"crypto/sha256"
	"encoding/binary"
	"regexp"
	"strconv"
	"strings"

	"minefield/game"
	"minefield/handlers/internal/form"
	"minefield/handlers/internal/narrate"
	"minefield/web/words"
)

var (
	// The last /b/ wins, since a site's own prefix may hold one.
	boardLink = regexp.MustCompile(`(?s)^.*/b/([^\s/?#>"'\]]+)`)
	dailyLink = regexp.MustCompile(`(?:^|[:.]\S+)(/daily(?:/[\d-]+)?)\b`)
	token     = regexp.MustCompile(`[?&]vs=(\w+)`)
	anyLink   = regexp.MustCompile(`(?i)\bhttps?://`)
	// A full id, the end of a link, or "Board 42" as the pages say it.
	boardName = regexp.MustCompile(`(?i)^(?:(\d+-\d+x\d+\S*|\d+[/)][/.,)]*)|board (\d[\dx.-]*))$`)

	numberLike = regexp.MustCompile(`^[-+−]?[\d.,'’_ ]*\d[\d.,'’_ ]*([eE][-+]\d+)?$`)
)

// readName reads a pasted link or a full id. It reports false for any other text.
func readName(text string) (c Choice, named bool, err error) {
	if vs := token.FindStringSubmatch(text); vs != nil {
		c.Token = vs[1]
	}
	var id string
	if link := boardLink.FindStringSubmatch(text); link != nil {
		id = link[1]
	} else if name := boardName.FindStringSubmatch(text); name != nil {
		id = name[1] + name[2]
	} else if link := dailyLink.FindStringSubmatch(text); link != nil {
		return Choice{Daily: link[1]}, true, nil
	} else if anyLink.MatchString(text) {
		return c, true, &Mistake{"seed", words.New("mistake.link")}
	} else {
		return c, false, nil
	}
	board, err := game.ParseBoard(id)
	if err != nil {
		return c, true, &Mistake{"seed", narrate.NoBoard(err)}
	}
	c.Kind, c.Seed, c.Seeded = board.Kind(), board.Seed(), true
	return c, true, nil
}

// readSeed reads a number or a phrase. What looks like a number but is no seed
// is refused: hashing it would silently give some other board.
func readSeed(text string) (uint32, error) {
	number := form.Digits(text)
	if !numberLike.MatchString(number) {
		sum := sha256.Sum256([]byte(strings.ToLower(text)))
		return binary.BigEndian.Uint32(sum[:]), nil
	}
	seed, err := strconv.ParseUint(number, 10, 32)
	if err != nil {
		return 0, &Mistake{"seed", words.New("mistake.seed", "Text", excerpt(text))}
	}
	return uint32(seed), nil
}
