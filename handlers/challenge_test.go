package handlers_test

import (
	"image/png"
	"net/url"
	"strings"
	"testing"

	"minefield/handlers"
)

// sent plays board 42 on a server of its own, and returns the challenge link.
func sent(t *testing.T, route string, before ...string) string {
	t.Helper()
	v := newVisitor(t)
	v.restart(handlers.Config{Secret: "the secret of the sender's server"})
	for _, action := range before {
		v.post(action, "board=42")
	}
	return v.walk("42", route).ChallengeURL
}

func TestTheFriendSeesWhatToBeat(t *testing.T) {
	for want, link := range map[string]string{
		"Beat 1 star in 22 moves (no hints).": sent(t, "RLRL"+winning),
		"Beat 18 moves (1 hint, a replay).":   sent(t, winning, "/move?dir=d", "/retry", "/hint"),
		"Your friend hit a mine on move 6":    sent(t, ontoMine),
		"Your friend ran out of moves at 40":  sent(t, outOfMoves),
	} {
		newVisitor(t).havingWon().get(link).wantText("#message", want)
	}
}

func TestALiveChallengeTellsNothingOfTheRoute(t *testing.T) {
	one, other := sent(t, "RL"+winning), sent(t, "DU"+winning)
	token := func(link string) string { return link[strings.Index(link, "=")+1:] }
	for _, format := range []string{"html", "json", "text"} {
		a, b := newVisitor(t).get(one+"&format="+format).body, newVisitor(t).get(other+"&format="+format).body
		if strings.ReplaceAll(a, token(one), token(other)) != b || strings.Contains(strings.ToUpper(one), "DDDD") {
			t.Errorf("%s tells the routes apart:\n%s\n%s", format, a, b)
		}
	}
}

func TestAChallengeLastsAndEndsWithBothRoutes(t *testing.T) {
	v := newVisitor(t).havingWon()
	page := v.press(v.get(sent(t, "RLRL"+winning)), "Move up") // refused, so not yet stored
	v.press(page, "Move down")
	v.get("/b/42").wantText("#message", "Beat 1 star in 22 moves").wantCount(".field .rival", 0)
	v.walk("42", winning[1:])
	page = v.get("/b/42").wantCount(".field .rival", 1).wantText("#duel", "You: 18 moves", "Your friend: 22 moves")
	page.wantCount(`#duel [aria-label="1 star"]`, 2)
	v.post("/retry", "").wantText("#message", "Beat 1 star in 22 moves")
}

func TestWhoWins(t *testing.T) {
	// Both take 36 moves; the careful one is the par route with a step back.
	careful := "RL" + newVisitor(t).get("/b/42/review?format=json&par=1&route="+winning).state().Route
	lucky := strings.Repeat("RL", 9) + winning
	for _, c := range []struct{ link, route, want string }{
		{sent(t, careful), winning, "Your friend wins the challenge, with more stars."},
		{sent(t, lucky), careful, "You win the challenge, with more stars."},
		{sent(t, lucky), winning, "You win the challenge, with fewer moves."},
		{sent(t, careful, "/hint"), lucky, "You win the challenge, by crossing with no hint."},
		{sent(t, winning, "/move?dir=d", "/retry"), careful, "there is no winner"},
		{sent(t, winning), winning, "The challenge is a draw."},
		{sent(t, ontoMine), lucky, "You win the challenge."},
		{sent(t, lucky), ontoMine, "Your friend wins the challenge."},
		{sent(t, ontoMine), outOfMoves, "Neither of you crossed"},
	} {
		v := newVisitor(t)
		v.walk("42", c.route)
		v.get(c.link).wantText("#duel", c.want)
	}
	v := newVisitor(t)
	v.post("/hint", "board=42")
	v.walk("42", lucky)
	v.get(sent(t, careful, "/hint")).wantText("#duel", "Your friend wins the challenge, with fewer guesses.")
}

func TestAChallengeStaysOnceOpened(t *testing.T) {
	v := newVisitor(t).havingWon()
	v.get(sent(t, "RL"+winning))
	v.get("/help")
	v.walk("1", "D")
	v.get("/b/42").wantText("#message", "Beat 1 star in 20 moves")

	v.walk("42", ontoMine)
	v.get(v.get(sent(t, winning)).link("Review"))
	v.get("/stats")
	v.get("/b/42").wantText("#duel", "Your friend: 18 moves")
	v.walk("1", "R") // stores it with its game
	v.dropCookie("minefield_vs")
	v.get("/b/42").wantText("#duel", "Your friend: 18 moves")
}

func TestADuelCountsTheFirstAttempt(t *testing.T) {
	for first, says := range map[string]string{ontoMine: "You: Hit a mine on move 6", "DD": "You: Gave up at move 2"} {
		v := newVisitor(t)
		v.get(sent(t, "RL"+winning))
		v.walk("42", first)
		v.post("/retry", "").wantText("#message", "Only your first attempt counts")
		v.walk("42", winning)
		v.current().wantText("#duel", "Your friend wins the challenge.", says)
	}
}

func TestYourOwnLinkSaysSoAndKeepsAFriendsChallenge(t *testing.T) {
	v := newVisitor(t)
	own := v.walk("42", winning).ChallengeURL
	v.get(own).wantText("#alert", "your own game").wantCount("#duel", 0)
	v.get(sent(t, winning)).wantText("main", "is a draw")
	v.get(own).wantText("#alert", "your own game").wantCount("#duel", 1)
}

func TestAReviewsChallengeIsAReplay(t *testing.T) {
	v := newVisitor(t).havingWon()
	v.get(v.get("/b/42/review?format=json&route="+winning).state().ChallengeURL).wantText("#message", "a replay")
}

func TestADamagedTokenStillOpensTheBoard(t *testing.T) {
	link := sent(t, winning)
	for _, damaged := range []string{link[:len(link)-3], link + "%", "/b/42?vs=abc", strings.Replace(link, "/42?", "/43?", 1)} {
		v := newVisitor(t).havingWon()
		page := v.get(damaged).wantStatus(200).wantText("#alert", "challenge in this link is damaged")
		v.press(page, "Move down").wantText("#moves", "1").wantCount(".notice, #error", 0)
	}
	newVisitor(t).havingWon().get(link+").").wantText("#message", "Beat 1 star in 18 moves")
}

func TestTheSharedResultSpoilsNothing(t *testing.T) {
	v := newVisitor(t)
	v.post("/hint", "board=42")
	link := v.walk("42", winning).ChallengeURL
	summary := v.current().find("#summary").Text()
	equal(t, "result", summary, "Minefield: Board 42, Easy\n★☆☆ Crossed in 18 moves (par 34), 2 guesses, 1 hint\n⬜⬜⬜⬜⬜⬜⬜🟧🟩🟩\n⬜⬜⬜🟧🟪🟩⬜⬜\n"+link)
	equal(t, "share_text", v.get("/?format=json").state().ShareText, summary)
	newVisitor(t).havingWon().post("/new", "seed="+url.QueryEscape(summary)).wantText("#message", "Beat 1 star in 18 moves")
}

func TestLinksUnfurl(t *testing.T) {
	bot := newVisitor(t)
	page := bot.get(sent(t, "RLRL"+winning))
	og := func(name string) string { return page.find(`[property="og:`+name+`"]`).AttrOr("content", "") }
	equal(t, "title", og("title"), "Board 42 · Minefield")
	equal(t, "the challenge leads the description", strings.HasPrefix(og("description"), "Beat 1 star in 22 moves"), true)
	equal(t, "url", og("url"), page.url.String())
	equal(t, "the image's link is absolute", strings.HasPrefix(og("image"), origin+"/"), true)
	size, err := png.DecodeConfig(strings.NewReader(bot.get(og("image")).body))
	if err != nil || size.Width != 1200 || size.Height != 630 {
		t.Errorf("image %+v, %v", size, err)
	}
}
