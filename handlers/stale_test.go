package handlers_test

import (
	"bytes"
	"fmt"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"
)

// inGerman changes a page's language as its menu does.
func (v *visitor) inGerman(page reply) reply {
	v.t.Helper()
	if page.find("#languages button").Length() > 0 {
		page = v.press(page, "Deutsch")
	} else {
		page = v.follow(page, "#languages [lang=de]")
	}
	v.dropCookie("minefield_lang")
	return page.wantCount("html[lang=de]", 1)
}

func TestChangingLanguageKeepsThePlaceAfterAPost(t *testing.T) {
	v := newVisitor(t)
	v.inGerman(v.press(v.get("/learn/1"), "Move down")).wantText("#moves", "1")
	v.inGerman(v.post("/new", "rows=21")).wantCount("main [name=rows][value='21']", 1).wantCount("#error", 1)

	offered := v.paste(groupChat()+" a secret "+sentBy(t, "Ana", winning), "offer=1")
	equal(t, "the chat is sent back", strings.Contains(offered.body, "a secret"), false)
	v.inGerman(offered).wantText("#results", "Ana").wantCount("#found", 1)

	_, token, _ := strings.Cut(sentBy(t, "Ana", winning), "vs=")
	refused := v.post("/name", "board=42&in_table=1&vs="+token+"&name="+strings.Repeat("x", 30))
	v.inGerman(refused).wantText("#results", "Ana").wantCount("#error", 1)
}

func TestATableHasTheNameThatWasGivenAfterItsLinkWasMade(t *testing.T) {
	v := newVisitor(t)
	v.walk("42", winning)
	link := v.get("/b/42/share").link("Start a table")
	v.post("/name", "name=Ana")
	v.visitor().get(v.get(link).text("#link")).wantText("#results", "Ana")
}

func TestALongTableOutlastsAVisitToTheReviewOrShare(t *testing.T) {
	v := newVisitor(t)
	var chat []string
	for i := range 20 {
		chat = append(chat, sentBy(t, fmt.Sprint("Friend ", i), winning))
	}
	board := v.paste(strings.Join(chat, " ")).link("Play this board")
	v.walk("42", ontoMine)
	page := v.get(board).wantCount("#join", 1)
	v.follow(v.follow(v.get(page.link("Review")), "#back"), "#leave").wantCount("#join", 1)
	share := v.get(page.link("Share this board"))
	v.get(share.link("Go to the board")).wantCount("#join", 1)
	v.get(share.link("Start a table")).wantCount("#results td:first-child", 21)
}

func TestTheSharePageIsNeverEmpty(t *testing.T) {
	newVisitor(t).get("/b/42/share?format=fragment").wantStatus(200).wantText("h1", "Share")
}

func TestAFormOfTooManyFilesNamesTheLimit(t *testing.T) {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for range 1001 {
		_, _ = form.CreateFormFile("file", "day.txt")
	}
	_ = form.Close()
	refusal := newVisitor(t).send(http.MethodPost, "/standings?format=json", form.FormDataContentType(), &body).wantRefusal(413, "too_large")
	equal(t, "it names the limit", strings.Contains(refusal.Error, "1,000 files"), true)
}
