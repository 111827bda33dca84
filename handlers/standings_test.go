package handlers_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"log/slog"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/handlers"
)

// resultOn is the link to a result at par on the daily of a day in December 2026.
func resultOn(day, tag int, name string, hints int) string {
	board, _ := deal.Daily(deal.DayAt(time.Date(2026, 12, day, 12, 0, 0, 0, time.UTC)))
	attempt := judge.Attempt{Route: judge.NewBoard(board).ParRoute, Hints: hints, Number: 1}
	return fmt.Sprintf("%s/b/%s?vs=%s", origin, board, codec.EncodeChallenge(board, judge.Challenge{Attempt: attempt, Sender: tag, Name: name}))
}

// groupChat covers eight days. Zoë plays them all with hints, Bo the last three, and Cy only the first.
func groupChat() string {
	chat := "BMW fan: the door code is 8642\n" + resultOn(1, 3, "Cy", 0) + "\n"
	for day := 1; day <= 8; day++ {
		chat += fmt.Sprintf("[%d/12/26, 10:02] Zoë: Minefield ★☆☆\n%s\n", day, resultOn(day, 1, "Zoë", 1))
		if day > 5 {
			chat += "Bo: " + resultOn(day, 2, "Bo", 0) + "!\n"
		}
	}
	return chat + resultOn(8, 4, "Cut", 0)[:50]
}

// The 7th is a Monday.
const groupStandings = "2 boards, 1 damaged: 1 Bo 6 2, 2 Zoë 2 2"

func (r reply) standings() string {
	r.t.Helper()
	s := decode[struct {
		Boards  []string
		Damaged int
		Players []struct {
			Rank, Stars, Crossed int
			Name                 string
		}
	}](r.wantStatus(200))
	var rows []string
	for _, p := range s.Players {
		rows = append(rows, fmt.Sprintf("%d %s %d %d", p.Rank, p.Name, p.Stars, p.Crossed))
	}
	return fmt.Sprintf("%d boards, %d damaged: %s", len(s.Boards), s.Damaged, strings.Join(rows, ", "))
}

func (v *visitor) rank(query, chat string) reply {
	v.t.Helper()
	return v.post("/standings?"+query, "paste="+url.QueryEscape(chat))
}

func TestStandingsAreAGridWithLinesToPost(t *testing.T) {
	page := newVisitor(t).rank("last=7", groupChat()).wantStatus(200).wantText("#news", "1 link was damaged.")
	page.wantCount("#standings tr", 3).wantCount("#standings th b", 7).wantCount("#standings tr:nth-child(2) .earned", 9)
	page.wantText("#standings th:nth-child(3)", "2 December 2026").wantText("#standings tr:nth-child(3)", "Zoë", "7★")
	equal(t, "the post", page.find("#post").Text(), "Minefield: The last 7 boards\n#1 9★ (3/7) · Bo\n#2 7★ (7/7) · Zoë")
	page.wantCount(`main [href*="route="], main [href*="vs="]`, 0)
}

func TestAnotherPeriodNeedsNoSecondPaste(t *testing.T) {
	v, longAgo := newVisitor(t), resultOn(-200, 1, "Zoë", 0)
	page := v.rank("", longAgo+" "+groupChat()+" "+sentBy(t, "Ana", winning)).wantText("#span", "Week of 7 December 2026").wantText("#news", "10 results are outside")
	page = v.press(page, "‹ Week of 30 November 2026").wantText("#post", "Week of 30 November 2026", "6★ (6/6) · Zoë").wantText("#news", "6 results are outside")
	page = v.press(page, "December 2026").wantText("#post", "9★ (3/8) · Bo").wantText("#news", "2 results are outside")
	equal(t, "the CSV's boards", strings.Count(v.press(page, "CSV file").body, " moves"), 8)
	v.press(page, "The last board, without dailies").wantText("#span", "Board 42").wantText("#standings", "Ana")
	v.rank("", sentBy(t, "Ana", winning)).wantText("#span", "Board 42").wantCount("#periods", 0)
}

func TestAProgramChoosesThePeriod(t *testing.T) {
	v, chat := newVisitor(t), groupChat()+" "+sentBy(t, "Ana", winning)
	for query, want := range map[string]string{
		"": `"2026-12-07" 9`, "period=2026-12-06": `"2026-11-30" 5`, "period=+２０２６-１２": `"2026-12" 1`, "period=Boards": `"boards" 12`,
		"last=+２": "null 10", "period=2020-01": `"2020-01" 13`,
	} {
		reply := v.rank("format=json&"+query, chat).wantStatus(200)
		equal(t, query, reply.field("period")+" "+reply.field("left_out"), want)
	}
	for _, last := range []string{"0", "32", "week"} {
		v.rank("format=json&last="+last, chat).wantRefusal(400, "bad_last")
	}
	v.rank("format=json&period=2026-13", chat).wantRefusal(400, "bad_period")
	v.rank("period=2020-01", chat).wantText("#news", "This period has no results.").wantCount("#periods [open]", 1)
}

func TestOnePersonInTwoBrowsersHasOneRowAndNamesakesAreNumbered(t *testing.T) {
	v, chat := newVisitor(t), resultOn(1, 1, "Ben", 0)+" "+resultOn(2, 2, "ben", 0)
	v.rank("", chat).wantCount("#standings tr", 2).wantText("#news", "one player for: Ben")
	v.rank("", chat+" "+resultOn(1, 2, "ben", 1)).wantText("#news", "listed apart")
	equal(t, "apart", v.rank("format=json", chat+" "+resultOn(1, 2, "ben", 1)).standings(), "2 boards, 0 damaged: 1 ben (2) 4 2, 2 Ben (1) 3 1")
}

func TestAGermanPagesCSVHasSemicolons(t *testing.T) {
	v := newVisitor(t)
	file := v.press(v.rank("lang=de", resultOn(1, 1, "a,=B1", 0)), "CSV-Datei")
	equal(t, "the file", file.body, "\uFEFFrank;name;stars;crossed;over_par;2026-12-01 stars;2026-12-01 moves\r\n1;a,'=B1;3;1;0;3;"+v.get("/daily/2026-12-01?format=json").field("par")+"\r\n")
}

func TestNothingOfAChatIsKeptLoggedOrSentBack(t *testing.T) {
	var log bytes.Buffer
	v := newVisitor(t)
	v.restart(handlers.Config{Secret: secret, Logger: slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))})
	chat := groupChat()
	for _, page := range []reply{v.rank("", chat), v.rank("last=0", chat), v.rank("format=yaml", chat), v.upload("", []byte(chat+"\x00")), v.rank("", "the door code")} {
		if strings.Contains(page.body, "door code") || page.header.Get("Set-Cookie") != "" || page.header.Get("Cache-Control") != "no-store" {
			t.Errorf("%s: %v\n%s", page.url, page.header, page.text("main"))
		}
	}
	v.server.Close() // This waits for the last line of the log.
	if !strings.Contains(log.String(), "/standings") || strings.Contains(log.String(), "door") || strings.Contains(log.String(), "vs=") {
		t.Errorf("the log is %s", &log)
	}
}

func TestAChatWithNoResultsSaysWhatIsNeeded(t *testing.T) {
	v := newVisitor(t)
	v.get("/standings").wantCount(`#chat[enctype="multipart/form-data"]`, 1).wantText("#chat", "keeps and logs none of it").wantCount("#news", 0)
	v.rank("", "Try "+origin+"/b/42").wantText("#news", "no result").wantCount("#chat", 1)
	equal(t, "JSON", strings.TrimSpace(v.rank("format=json", "").body), `{"boards":[],"damaged":0,"players":[],"period":"boards","left_out":0}`)
}

func TestTooManyPlayersKeepsTheResultsOfThePeriodsThatFit(t *testing.T) {
	v, chat := newVisitor(t), ""
	for tag := 1; tag <= 100; tag++ {
		chat += resultOn(1, tag, strings.Repeat("W", 24), 0) + "\n"
	}
	page := v.rank("lang=de", chat).wantCount("#standings tr", 101).wantText("#post", "80 weitere")
	if n := len(page.find("#post").Text()); n > 2000 {
		t.Errorf("the post has %d bytes", n)
	}
	chat += resultOn(8, 101, "Late", 0)
	equal(t, "the latest week", v.rank("format=json", chat).standings(), "1 boards, 0 damaged: 1 Late 3 1")
	v.rank("format=json&period=2026-12", chat).wantRefusal(400, "too_many_players")
	page = v.rank("lang=en&period=2026-12", chat).wantText("#error", "100 players")
	v.press(page, "Week of 30 November 2026").wantCount("#standings tr", 101)
}

func TestInTheCSVANameStaysText(t *testing.T) {
	names := [][2]string{
		{"=1+1", "'=1+1"}, {"+44", "'+44"}, {"-x", "'-x"}, {"@Bo", "'@Bo"}, {"＝A1", "'＝A1"}, {"007", "'007"}, {"1/2", "'1/2"},
		{"a;=B1", "a;'=B1"}, {`Zoë, "Z"`, `Zoë, "Z"`}, {"<b>Anne-Marie", "<b>Anne-Marie"},
		{"Jan 2", "'Jan 2"}, {"MARCH1", "'MARCH1"}, {"Dic-25", "'Dic-25"}, {"R8.1.2", "'R8.1.2"}, {"令和元年5月", "'令和元年5月"},
		{"Mon Jan 2", "'Mon Jan 2"}, {"Mon 2 Jan", "'Mon 2 Jan"}, {"Mo 2.1.", "'Mo 2.1."}, {"Omar 2", "Omar 2"},
		{"$5", "'$5"}, {"(5)", "'(5)"}, {".5", "'.5"}, {"True", "'True"}, {"a;wahr", "a;'wahr"}, {"#N/A", "'#N/A"}, {"#REF!", "'#REF!"},
		{"Jan", "Jan"}, {"Player 2", "Player 2"}, {"R2D2", "R2D2"}, {"True Blue", "True Blue"}, {"#team", "#team"},
	}
	v, chat := newVisitor(t), ""
	for i, name := range names {
		chat += resultOn(1, i+1, name[0], 0) + " "
	}
	chat += origin + "/b/42?vs=" + codec.EncodeChallenge(game.Classic().BoardID(42), judge.Challenge{Attempt: judge.Attempt{Route: ontoMine, Number: 1}, Sender: 1})
	v.rank("", chat).wantText("#standings", "<b>Anne-Marie")
	file := v.rank("format=csv&last=7", chat).wantStatus(200)
	equal(t, "the download", file.header.Get("Content-Type")+", "+file.header.Get("Content-Disposition"), `text/csv; charset=utf-8, attachment; filename="standings.csv"`)
	text, marked := strings.CutPrefix(file.body, "\uFEFF")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked || len(rows) != len(names)+1 {
		t.Fatalf("%v in %q", err, file.body)
	}
	equal(t, "the header", strings.Join(rows[0], ","), "rank,name,stars,crossed,over_par,2026-12-01 stars,2026-12-01 moves,42 stars,42 moves")
	if !slices.Equal(rows[1][7:], []string{"0", ""}) || !slices.Equal(rows[2][7:], []string{"", ""}) {
		t.Errorf("a loss is %q, and a missed board %q", rows[1], rows[2])
	}
	for i, name := range names {
		equal(t, name[0], rows[i+1][1], name[1])
	}
	v.get("/stats?format=csv").wantStatus(400)
}

func TestATableThatIsGivenOtherBoardsOffersTheirStandings(t *testing.T) {
	v := newVisitor(t)
	chat := groupChat() + " " + sentBy(t, "Ana", winning)
	v.paste(chat).wantCount(`a.button[href="/standings"]`, 1)
	page := v.paste(chat, "offer=1").wantText("#news", "1 result was added.").wantText("#results", "Ana")
	v.get(page.find("body").AttrOr("data-address", "")).wantText("#results", "Ana")
	v.press(page, "See the standings for all those boards").wantText("#standings", "Ana", "Bo", "Zoë")
	v.paste(chat+"\x00", "offer=1").wantStatus(200).wantCount("#found", 1) // Only a file is refused for not being text.
	v.paste(sentBy(t, "Ana", winning), "offer=1").wantCount(`#found, a.button[href="/standings"]`, 0)
}

func TestTodayOffersStandingsAfterTheDailyAndTheyMarkYourRow(t *testing.T) {
	v := newVisitor(t)
	v.get("/today").wantCount(`[href="/standings"]`, 0)
	own := v.walk(v.get("/daily?format=json").state().Board, outOfMoves).ChallengeURL
	v.get("/today").wantCount(`[href="/standings"]`, 1)
	v.rank("", groupChat()+" "+own).wantCount("[data-own]", 1).wantText("[data-own]", "You", "lost")
}
