package handlers_test

import (
	"strings"
	"testing"
)

func TestANoticeIsShownOnce(t *testing.T) {
	v := newVisitor(t)
	page := v.press(v.get("/b/42"), "Move up").wantText("#alert", "off the edge")
	v.get(page.url.String()).wantCount(".notice, #error", 0)
}

func TestALostGameSaysSoOnEveryVisit(t *testing.T) {
	v := newVisitor(t)
	// An empty field would leave room, but the counts prove mines in every way that fits.
	v.walk("117", "DDRRDUULURDRRRRRULLLDDRRRDDRUURDUD")
	v.get("/").wantText("#message", "can no longer be won")

	v.walk("42", strings.Repeat("DU", 11))
	v.current().wantCount(".notice, #error", 0)
}

func TestALinkCannotPutWordsOnThePage(t *testing.T) {
	newVisitor(t).get("/b/42?notice=Send+money").wantCount(".notice, #error", 0)
}
