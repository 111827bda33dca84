package form

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/judge"
)

// ErrNotText means that a file is neither text nor a zip.
var ErrNotText = errors.New("the chat is not text")

// A Chat keeps the results that are linked in some texts, and nothing else of them.
// The zero Chat is ready to read.
type Chat struct {
	judge.Group
	damaged map[linkedToken]bool
	// field is that of the last link, since links to one board tend to come together.
	field game.Field
	// unzipped is how many bytes have been taken from zips.
	unzipped uint64
}

// Damaged is the number of different tokens that could not be read.
func (c *Chat) Damaged() int { return len(c.damaged) }

// ReadText reads a text as a stream, until it ends or ctx does. It is in UTF-8 unless a
// byte-order mark says otherwise.
func (c *Chat) ReadText(ctx context.Context, text io.Reader) error {
	pieces := bufio.NewScanner(transform.NewReader(text, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	pieces.Buffer(nil, 2*maxPiece)
	pieces.Split(scanPieces)
	for pieces.Scan() {
		if err := ctx.Err(); err != nil {
			return err
		}
		if bytes.IndexByte(pieces.Bytes(), 0) >= 0 { // No text holds a zero byte, and pictures and documents all do.
			return ErrNotText
		}
		for _, link := range linksInLine(pieces.Text()) {
			c.add(link)
		}
	}
	return pieces.Err()
}

// maxPiece is many times the length of the longest link.
const maxPiece = 128 << 10

// scanPieces splits a text into lines. An export may be all one line, so it cuts a
// long one at a character that no link holds.
func scanPieces(data []byte, atEOF bool) (advance int, piece []byte, err error) {
	advance, piece, err = bufio.ScanLines(data, atEOF)
	if advance > 0 || len(data) < maxPiece {
		return advance, piece, err
	}
	if cut := bytes.LastIndexAny(data, " \t\r\"<"); cut > 0 {
		return cut, data[:cut], nil
	}
	return len(data), data, nil
}

func (c *Chat) add(link Link) {
	if c.field.ID() != link.Board {
		c.field = link.Board.Field()
	}
	for _, token := range link.Tokens {
		challenge, err := codec.DecodeChallenge(token, c.field)
		if err == nil {
			c.Add(judge.Entry{Challenge: challenge, Board: link.Board})
			continue
		}
		if c.damaged == nil {
			c.damaged = map[linkedToken]bool{}
		}
		c.damaged[linkedToken{link.Board, token}] = true
	}
}
