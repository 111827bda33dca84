package handlers

import (
	"maps"
	"slices"

	"minefield/web/words"
)

// notices are the problems that a redirect can carry to the board, by code. Only
// our own sentences can be shown this way, whoever wrote the link.
var notices = slices.AppendSeq([]*problem{errBadDir, errBadCell, errBadOn, errBadAfter, errNoCookies, errUnreadable}, maps.Values(refusals))

func noticeFor(code string) words.Message {
	for _, p := range notices {
		if p.code == code {
			return p.message
		}
	}
	return words.Message{}
}
