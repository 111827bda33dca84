package order

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"minefield/game"
)

var (
	// The last /b/ wins, since a site's own prefix may hold one.
	boardLink = regexp.MustCompile(`(?s)^.*/b/([^\s/?#>"'\]]+)`)
	dailyLink = regexp.MustCompile(`(?:^|[:.]\S+)(/daily(?:/[\d-]+)?)\b`)
	token     = regexp.MustCompile(`[?&]vs=(\w+)`)
	anyLink   = regexp.MustCompile(`(?i)\bhttps?://`)
	// A full id, the end of a link, or "Board 42" as the pages say it.
	boardName = regexp.MustCompile(`(?i)^(?:(\d+-\d+x\d+\S*|\d+[/)][/.,)]*)|board (\d[\dx.-]*))$`)

	// Thousands are grouped in threes, or as in India.
	grouped    = regexp.MustCompile(`^\d{1,3}([,'’_ ]\d{2,3})*[,'’_ ]\d{3}$`)
	pointZero  = regexp.MustCompile(`\.0{0,2}$`)
	numberLike = regexp.MustCompile(`^[-+−]?[\d.,'’_ ]*\d[\d.,'’_ ]*([eE][-+]\d+)?$`)
)

// readName reads a pasted link or a full id. It reports false for any other text.
func readName(text string) (o Order, named bool, err error) {
	if vs := token.FindStringSubmatch(text); vs != nil {
		o.Token = vs[1]
	}
	var id string
	if link := boardLink.FindStringSubmatch(text); link != nil {
		id = link[1]
	} else if name := boardName.FindStringSubmatch(text); name != nil {
		id = name[1] + name[2]
	} else if link := dailyLink.FindStringSubmatch(text); link != nil {
		return Order{Daily: link[1]}, true, nil
	} else if anyLink.MatchString(text) {
		return o, true, &Mistake{"seed", "That link does not lead to a board. A board's link ends like /b/42."}
	} else {
		return o, false, nil
	}
	board, err := game.ParseBoard(id)
	if err != nil {
		return o, true, &Mistake{"seed", "There is no such board: " + err.Error() + "."}
	}
	o.Kind, o.Seed, o.Seeded = board.Kind(), board.Seed(), true
	return o, true, nil
}

// readSeed reads a number or a phrase. What looks like a number but is no seed
// is refused: hashing it would silently give some other board.
func readSeed(text string) (uint32, error) {
	number := plainNumber(text)
	if !numberLike.MatchString(number) {
		sum := sha256.Sum256([]byte(strings.ToLower(text)))
		return binary.BigEndian.Uint32(sum[:]), nil
	}
	seed, err := strconv.ParseUint(number, 10, 32)
	if err != nil {
		return 0, &Mistake{"seed", fmt.Sprintf("A seed must be a whole number from 0 to 4294967295, not “%.20s”.", text)}
	}
	return uint32(seed), nil
}

// plainNumber rewrites a whole number as bare digits. It leaves "1.337" alone,
// which is a fraction in one country and a thousand in the next.
func plainNumber(text string) string {
	text = strings.Map(ascii, text)
	text = pointZero.ReplaceAllString(strings.TrimPrefix(text, "+"), "")
	if grouped.MatchString(text) {
		return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }), "")
	}
	return text
}

// ascii maps the spaces and digits of other keyboards to plain ones.
func ascii(r rune) rune {
	if unicode.IsSpace(r) {
		return ' '
	}
	for _, zero := range "０٠۰०" {
		if r >= zero && r <= zero+9 {
			return '0' + r - zero
		}
	}
	return r
}

// trim also drops the invisible marks that come along with pasted text.
func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
}
