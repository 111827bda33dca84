package handlers_test

import (
	"image/png"
	"net/url"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"minefield/web/words"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
)

func TestTheLongestClassicResultFitsInAPost(t *testing.T) {
	v := newVisitor(t).at("2026-09-30 12:00Z")
	v.post("/name", "name="+strings.Repeat("é", 24))
	board, _ := v.daily("2026-09-30")
	for _, dir := range outOfMoves[:39] {
		v.post("/hint?format=json", "")
		v.walk(board, string(dir))
	}
	end := v.walk(board, "L")
	text := strings.TrimSuffix(end.ShareText, end.ChallengeURL)
	if lines := strings.Split(text, "\n"); utf8.RuneCountInString(text) > 280 || len(lines) != 8 || utf8.RuneCountInString(lines[2]) != 10 {
		t.Errorf("%d characters:\n%s", utf8.RuneCountInString(text), text)
	}
}

func TestAPreviewIsOfItsBoardAndTellsNoSecret(t *testing.T) {
	bot := newVisitor(t)
	card := func(link string) string {
		image := bot.get(bot.get(link).find(`[property="og:image"]`).AttrOr("content", "")).wantStatus(200)
		size, err := png.DecodeConfig(strings.NewReader(image.body))
		if err != nil || size.Width != 1200 || size.Height != 630 || len(image.body) > 60_000 || image.header.Get("Set-Cookie") != "" {
			t.Errorf("%s: %+v, %v, in %d bytes", link, size, err, len(image.body))
		}
		return image.body
	}
	beat20 := card(sentBy(t, "Ana", "RL"+winning))
	equal(t, "another name and route give the same picture", card(sentBy(t, "Bo", "DU"+winning)) == beat20, true)
	equal(t, "a damaged challenge is none", bot.get("/b/42/card.png?vs=abc").body == card("/b/42"), true)
	all := map[string]bool{beat20: true}
	for _, link := range []string{"/b/42", "/b/43", "/b/4294967295-20x20-30-200", "/b/7-5x20-0-23", "/daily/2020-09-30", sent(t, winning), sent(t, ontoMine)} {
		all[card(link)] = true
	}
	equal(t, "different pictures", len(all), 8)
}

// scan reads the QR code on a page.
func (v *visitor) scan(page reply) string {
	v.t.Helper()
	picture, err := png.Decode(strings.NewReader(v.get(page.find(".qr img").AttrOr("src", "")).body))
	if err != nil || picture.Bounds().Dx() < 1000 {
		v.t.Fatal("no large picture: ", err)
	}
	bitmap, _ := gozxing.NewBinaryBitmapFromImage(picture)
	code, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_PURE_BARCODE: true})
	if err != nil {
		v.t.Fatal(err)
	}
	return code.GetText()
}

func TestShareHasTheBoardsQRCode(t *testing.T) {
	v := newVisitor(t)
	equal(t, "the code", v.scan(v.get(v.get("/b/7-16x16-15-72").link("Share"))), origin+"/b/7-16x16-15-72")
}

func TestARouteIsReadAsAScriptPrintsIt(t *testing.T) {
	v := newVisitor(t)
	for _, printed := range []string{
		"d,d,r", "D D R", "down\r\ndown\r\nright\r\n", "Down, Down, Right.", `["down", "down", "right"]`, "    {'down'}    {'down'}    {'right'}", "'DDR'", "DD; right",
	} {
		for _, id := range []string{"42", "042"} {
			equal(t, printed, v.get("/b/"+id+"/review?format=json&route="+url.QueryEscape(printed)).state().Route, "DDR")
		}
	}
	v.get("/b/42/review?route=down,north").wantStatus(400).wantText("#alert", "step 2")
}

func TestTheSharedDailyCarriesThisWeek(t *testing.T) {
	v := newVisitor(t)
	v.winAtNoon("2026-12-20", "2026-12-21", "2026-12-22")
	board, _ := v.at("2026-12-23 12:00Z").daily("2026-12-23")
	v.post("/hint", "board="+board)
	end := v.walk(board, outOfMoves)
	lines := strings.Split(end.ShareText, "\n")
	equal(t, "the week", lines[len(lines)-2], "This week: 6★ in 3 days")
	equal(t, "rows of squares", len(lines)-4, 4)
	for _, language := range words.Languages() {
		text := strings.TrimSuffix(v.get("/b/"+board+"?lang="+language.String()).find("#summary").Text(), end.ChallengeURL)
		if n := len(utf16.Encode([]rune(text))); n > 280 {
			t.Errorf("%q is %d long", text, n)
		}
	}
	equal(t, "last week's daily has it", strings.Contains(v.at("2026-12-28 12:00Z").get("/b/"+board+"?format=json").state().ShareText, "week"), false)
}
