package handlers_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/judge"
)

// sentBy is [sent] by a player with a name.
func sentBy(t *testing.T, name, route string, before ...string) string {
	t.Helper()
	return sent(t, route, append(before, "/name?name="+url.QueryEscape(name))...)
}

func (v *visitor) paste(text string, fields ...string) reply {
	v.t.Helper()
	return v.post("/table", strings.Join(append(fields, "board=42&paste="+url.QueryEscape(text)), "&"))
}

func (v *visitor) ranking(page reply) string {
	v.t.Helper()
	var rows []string
	for _, row := range decode[struct {
		Results []struct {
			Rank *int
			Name string
		}
	}](v.get(page.url.String() + "&format=json")).Results {
		rows = append(rows, row.Name)
		if row.Rank != nil {
			rows[len(rows)-1] += fmt.Sprint(*row.Rank)
		}
	}
	return strings.Join(rows, " ")
}

func TestAPastedChatBecomesARankedTable(t *testing.T) {
	ana, bo, other := sentBy(t, "Ana", winning), sentBy(t, "Bo", winning), newVisitor(t).walk("1", outOfMoves).ChallengeURL
	chat := "[10:02] " + sentBy(t, "Replay", winning, "/move?dir=d", "/retry") + "\r\n" + sentBy(t, "Lost", ontoMine) + "。" + ana + ana + "Bo: hi\n> " + ana +
		" (" + sentBy(t, "Hinted", winning, "/hint") + ") https://mail.example/?url=" + url.QueryEscape(bo) + "&x=1 " +
		sentBy(t, "Slow", "RL"+winning) + " " + ana[:len(ana)-4] + " " + other + " " + origin + "/b/42"
	v := newVisitor(t)
	page := v.paste(chat).wantText("#news", "6 results were added. 1 link was damaged. 1 was for another board.")
	equal(t, "ranking", v.ranking(page), "Ana1 Bo1 Slow3 Hinted4 Lost5 Replay")
	v.get(page.url.String()).wantCount("#news", 0)

	again := v.paste(page.url.String()+" "+bo, "vs="+page.find("[name=vs]").AttrOr("value", ""))
	equal(t, "the same table", again.wantText("#news", "no challenge link that is new").url.String(), page.url.String())
}

func TestAViewerPlaysAndAddsTheirResultWithOnePress(t *testing.T) {
	link := newVisitor(t).paste(sentBy(t, "Ana", "RL"+winning)).url.String()
	v := newVisitor(t)
	v.post("/name", "name=Bo")
	page := v.get(link).wantCount("#results a", 0)
	equal(t, "a route in JSON", strings.Contains(v.get(link+"&format=json").body, "DDD"), false)
	v.get(page.link("Play this board"))
	v.get("/help")
	v.walk("42", winning)
	for _, added := range []reply{v.press(v.current(), "Add to the table"), v.press(v.get(link), "Add my result")} {
		equal(t, "ranking", v.ranking(added), "Bo1 Ana2")
		added.wantText("[data-own]", "Bo (you)").wantCount(`button:contains("Add my")`, 0).wantText("#link", added.url.String())
		v.get(added.find("#results a").Last().AttrOr("href", "")).wantCount(".strip i", 20)
	}
}

func TestASecondChallengeOffersATableOfBoth(t *testing.T) {
	v := newVisitor(t).havingWon()
	v.get(sentBy(t, "Ana", "RL"+winning)).wantText("#message", "Ana challenges you. Beat 1 star in 20 moves")
	v.walk("42", "D")
	page := v.get(sentBy(t, "Bo", winning)).wantText("#message", "replaces an earlier one")
	equal(t, "ranking", v.ranking(v.get(page.find("#message a").AttrOr("href", ""))), "Bo1 Ana2")
	v.walk("42", ontoMine[1:])
	page = v.current().wantText("#duel", "Bo wins the challenge.")
	equal(t, "ranking", v.ranking(v.press(page, "Add to the table")), "Bo1 Ana2 3")
}

func class(size int, name string) (tokens []string) {
	for i := range size {
		c := judge.Challenge{Attempt: judge.Attempt{Route: winning, Number: 1}, Sender: 1 + i, Name: name}
		tokens = append(tokens, "vs="+codec.EncodeChallenge(game.Classic().BoardID(42), c))
	}
	return tokens
}

func TestPastALimitATableRefusesAndLosesNothing(t *testing.T) {
	v, full := newVisitor(t), class(41, strings.Repeat("é", 24))
	page := v.get("/b/42/table?"+strings.Join(full[:40], "&")).wantCount("#results td:first-child", 40)
	table, extra := "vs="+page.find("[name=vs]").AttrOr("value", ""), origin+"/b/42?"+full[40]
	v.paste(extra, table).wantStatus(400).wantText("#error", "up to 40").wantText("textarea", extra).wantCount("#results td:first-child", 40)
	v.get("/b/42/table?format=json&"+strings.Join(full, "&")).wantRefusal(400, "table_full")

	v.paste(strings.Repeat("é", 128<<10), table).wantStatus(200)
	v.paste(strings.Repeat("x", 256<<10+1), table).wantStatus(413).wantText("#error", "256 KB")
	v.paste(strings.Repeat("é", 200<<10)).wantStatus(413).wantText("main", "256 KB")
}

func TestALongTableTravelsWithTheGameWithoutTheScript(t *testing.T) {
	v := newVisitor(t).havingWon()
	page := v.get(v.get("/b/42/table?" + strings.Join(class(30, "Pupil"), "&")).link("Play this board"))
	v.press(v.pressAll(page, ontoMine), "Add to the table").wantCount("#results td:first-child", 31)
}

func TestNamesStayText(t *testing.T) {
	for typed, want := range map[string]string{
		`<b>"Zoë"</b> {{.X}}`: `<b>"Zoë"</b> {{.X}}`, "  李\u202e  小\r\n龍\x00": "李 小 龍", "Zoe\u0308": "Zoë", strings.Repeat("я", 24): strings.Repeat("я", 24),
		"രാമന്\u200d ": "രാമന്\u200d",
	} {
		v, link := newVisitor(t).havingWon(), sentBy(t, typed, winning)
		v.get(link).wantText("#message", want+" challenges you").wantCount("#message b b", 0)
		equal(t, "the name", v.ranking(v.paste(link).wantText("#results th bdi", want)), want+"1")
	}
	v := newVisitor(t)
	for _, long := range []string{strings.Repeat("a", 25), strings.Repeat("李", 17)} {
		v.post("/name?format=json", "name="+long).wantRefusal(400, "bad_name")
		v.post("/name", "board=42&name="+long).wantStatus(400).wantCount(`[aria-invalid][value="`+long+`"]`, 1)
	}
	v.post("/name", "board=42&name=Ana").wantCount("[value=Ana]", 1)
	v.post("/name", "board=42&name=").wantCount("[value=Ana]", 0)
}

func TestATableAsksForANameInPlace(t *testing.T) {
	v := newVisitor(t)
	own := v.walk("42", winning).ChallengeURL
	page := v.paste(own + " " + sentBy(t, "Ana", ontoMine))
	v.press(page.fill("name", strings.Repeat("a", 25)), "Save").wantStatus(400).wantCount("#results [data-own], [aria-invalid]", 2)
	named := v.press(page.fill("name", "Bo"), "Save").wantCount("[name=name]", 0)
	equal(t, "ranking", v.ranking(named), "Bo1 Ana2")
}

// fill types into a box on a page's form.
func (r reply) fill(name, value string) reply {
	page := r.find("html")
	page.Find("[name="+name+"]").SetAttr("value", value)
	r.body, _ = page.Html()
	return r
}

func TestATableStartedAfterAChallengeHasTheChallenger(t *testing.T) {
	v := newVisitor(t)
	v.get(sentBy(t, "Ana", ontoMine))
	v.walk("42", winning)
	equal(t, "ranking", v.ranking(v.get(v.get("/b/42/share").link("Start a table"))), "1 Ana2")
}

func TestAnOlderLinkDoesNotRenameAFriendInATable(t *testing.T) {
	v, token := newVisitor(t), func(name string) string {
		return codec.EncodeChallenge(game.Classic().BoardID(42), judge.Challenge{Attempt: judge.Attempt{Route: winning, Number: 1}, Sender: 7, Name: name})
	}
	equal(t, "a named row", v.ranking(v.paste("/b/42?vs="+token("An"), "vs="+token("Ana"))), "Ana1")
	equal(t, "a row with no name", v.ranking(v.paste("/b/42?vs="+token("Ana"), "vs="+token(""))), "Ana1")
}

func TestATableThatIsTooLongForAChatOffersItsText(t *testing.T) {
	v, chat := newVisitor(t), ""
	for tag := 1; tag <= 40; tag++ {
		c := judge.Challenge{Attempt: judge.Attempt{Route: game.Route(outOfMoves), Number: 1}, Sender: tag, Name: strings.Repeat("W", 24)}
		chat += "/b/42?vs=" + codec.EncodeChallenge(game.Classic().BoardID(42), c) + " "
	}
	v.paste(chat[:len(chat)/4]).wantCount("#post", 0).wantCount("#link", 1)
	for _, lang := range []string{"de", "es", "ja", "en"} {
		page := v.get(v.paste(chat).url.String()+"&lang="+lang).wantText("#post", "WWWW", origin+"/b/42").wantCount("details #link", 1)
		if n := len([]rune(page.find("#post").Text())); n > 2000 {
			t.Errorf("the text has %d characters in %s", n, lang)
		}
	}
}
