package handlers_test

import (
	"net/http/cookiejar"
	"testing"
)

func TestABrowserThatBlocksCookiesIsTold(t *testing.T) {
	v := newVisitor(t)
	v.client.Jar = nil
	v.press(v.get("/b/42"), "Move down").wantText("#alert", "blocking cookies")
	v.post("/move?format=fragment", "board=42&after=&dir=d").wantStatus(400).wantText("#alert", "blocking cookies")
}

func TestThePressAfterCookiesAreAllowedIsMade(t *testing.T) {
	v := newVisitor(t).at("2026-12-25 12:00Z")
	v.client.Jar = nil
	told := v.press(v.get("/b/42"), "Move down").wantText("#alert", "blocking cookies")
	v.at("2026-12-25 12:01Z").get(told.url.String()).wantCount(".notice, #error", 0)

	v.client.Jar, _ = cookiejar.New(nil)
	v.press(told, "Move down").wantText("#moves", "1").wantCount(".notice, #error", 0)
	v.client.Jar, _ = cookiejar.New(nil)
	v.post("/move?format=fragment", "board=42&after=&dir=d").wantStatus(200).wantText("#moves", "1")
}
