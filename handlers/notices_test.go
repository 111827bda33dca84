package handlers_test

import (
	"net/http/cookiejar"
	"strings"
	"testing"
)

func TestANoticeIsShownOnce(t *testing.T) {
	v := newVisitor(t)
	page := v.press(v.get("/b/42"), "Move up").wantText("#message", "off the edge")
	v.get(page.url.String()).wantCount(".notice", 0)
}

func TestALostGameSaysSoOnEveryVisit(t *testing.T) {
	v := newVisitor(t)
	// An empty field would leave room, but the counts prove mines in every way that fits.
	v.walk("117", "DDRRDUULURDRRRRRULLLDDRRRDDRUURDUD")
	v.get("/").wantText("#message", "can no longer be won")

	v.walk("42", strings.Repeat("DU", 11))
	v.get("/").wantCount(".notice", 0)
}

func TestThePressAfterCookiesAreAllowedIsMade(t *testing.T) {
	v := newVisitor(t).at("2026-12-25 12:00Z")
	v.client.Jar = nil
	told := v.press(v.get("/b/42"), "Move down").wantText("#message", "blocking cookies")
	v.at("2026-12-25 12:01Z").get(told.url.String()).wantCount(".notice", 0)

	v.client.Jar, _ = cookiejar.New(nil)
	v.press(told, "Move down").wantText("#moves", "1").wantCount(".notice", 0)
	v.client.Jar, _ = cookiejar.New(nil)
	v.post("/move?format=fragment", "board=42&after=&dir=d").wantStatus(200).wantText("#moves", "1")
}

func TestADoubleClickOnTryAgainIsOneClick(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", ontoMine)
	ended := v.get("/")
	v.press(ended, "Try again")
	v.press(ended, "Try again").wantText("#moves", "0").wantCount(".notice", 0)
}
