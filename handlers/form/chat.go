package form

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"minefield/game/codec"
	"minefield/game/judge"
	"minefield/web/view"
)

// These are the reasons that a chat cannot be read.
var (
	ErrNotText     = errors.New("the chat is not text")
	ErrChatTooLong = errors.New("the chat is too long")
)

// ReadChat returns the text of an exported chat, which is in UTF-8 unless a
// byte-order mark says otherwise.
func ReadChat(file io.Reader) (string, error) {
	text, err := io.ReadAll(transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	// No text holds a zero byte, and zips, pictures and documents all do.
	if err != nil || bytes.ContainsRune(text, 0) {
		return "", ErrNotText
	}
	return string(text), nil
}

// FindEntries returns the results that are linked in a chat, in order, and counts the
// different tokens that are damaged.
func FindEntries(chat string) (entries []judge.Entry, damaged int, err error) {
	// A line's end counts once, since browsers and Windows write it as two bytes.
	if len(chat)-strings.Count(chat, "\r\n") > view.MaxChat {
		return nil, 0, ErrChatTooLong
	}
	bad := map[linkedToken]bool{}
	for _, link := range FindLinks(chat) {
		field := link.Board.Field()
		for _, token := range link.Tokens {
			if c, err := codec.DecodeChallenge(token, field); err == nil {
				entries = append(entries, judge.Entry{Challenge: c, Board: link.Board})
			} else {
				bad[linkedToken{link.Board, token}] = true
			}
		}
	}
	return entries, len(bad), nil
}
