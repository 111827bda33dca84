package form

import (
	"regexp"
	"strings"
	"time"

	"minefield/game/codec"
	"minefield/game/player"
)

var (
	// A mail filter may have escaped the equals sign, more than once.
	upToCode    = regexp.MustCompile(`(?is)^.*?code(=|%(25)*3D)`)
	pieceOfCode = regexp.MustCompile(`[a-zA-Z\d]+`)
)

// No code is this long, even with the fullest lists.
const maxCodeLength = 4000

// Backup reads a backup's code, or a link that holds one. Mail breaks long lines, so
// it joins one piece after another until the code's checksum agrees.
func Backup(text string, now time.Time) (*player.Player, error) {
	pieces := pieceOfCode.FindAllString(upToCode.ReplaceAllString(text, ""), 100)
	for i := range pieces {
		code := strings.Join(pieces[:i+1], "")
		if len(code) > maxCodeLength {
			break
		}
		if p, err := codec.DecodeBackup(code, now); err == nil {
			return p, nil
		}
	}
	return nil, codec.ErrDamaged
}
