package form

import (
	"crypto/sha256"
	"encoding/binary"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Keyboards substitute the first of each pair for the second, without being asked. The marks that join letters
// stay, since Persian and others spell with them.
var smartPunctuation = strings.NewReplacer(
	"‘", "'", "’", "'", "‚", "'", "‛", "'", "‹", "'", "›", "'",
	"“", `"`, "”", `"`, "„", `"`, "‟", `"`, "«", `"`, "»", `"`,
	"‐", "-", "‑", "-", "‒", "-", "–", "-", "—", "-", "―", "-", "−", "-", "…", "...",
	"\u00ad", "", "\u200b", "", "\u200e", "", "\u200f", "", "\u2060", "", "\ufeff", "",
)

// asTyped normalises text, so that the same keys give the same text on any device.
func asTyped(text string) string {
	return strings.ToLower(compose(strings.Join(strings.Fields(smartPunctuation.Replace(Trim(text))), " ")))
}

// compose joins letters to their accents. Plain NFC would also split everyday
// letters of Bengali and Hindi, and so move their phrases to other boards.
func compose(text string) string {
	var out strings.Builder
	for text != "" {
		letter := text[:norm.NFC.NextBoundaryInString(text, true)]
		text = text[len(letter):]
		if joined := norm.NFC.String(letter); utf8.RuneCountInString(joined) < utf8.RuneCountInString(letter) {
			letter = joined
		}
		out.WriteString(letter)
	}
	return out.String()
}

func seedOfPhrase(phrase string) uint32 {
	sum := sha256.Sum256([]byte(phrase))
	return binary.BigEndian.Uint32(sum[:])
}
