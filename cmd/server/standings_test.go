package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"

	"minefield/game/codec"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/solver"
)

// monthOfChat is a chat of a given size, in which some players each cross 31 dailies by routes of their own.
func monthOfChat(players, size int) string {
	var results strings.Builder
	ties := rand.New(rand.NewPCG(1, 2))
	for day := range deal.Day(31) {
		board, _ := deal.Daily(deal.Changeover + day)
		for tag := 1; tag <= players; tag++ {
			route, crossed := solver.FlawlessWalk(board.Field(), solver.Deep, ties)
			if !crossed {
				route = judge.NewBoard(board).ParRoute
			}
			c := judge.Challenge{Attempt: judge.Attempt{Route: route, Number: 1}, Sender: tag, Name: fmt.Sprint("Player ", tag)}
			fmt.Fprintf(&results, "[10:02] %s: ★★★ ⬜🟩🟪\nhttps://games.example/b/%s?vs=%s\n", c.Name, board, codec.EncodeChallenge(board, c))
		}
	}
	const talk = "[10:03] Zoë: 100% luck & no more, see https://example.org/a?b=c%20d 😀\n"
	return strings.Repeat(talk, (size-results.Len())/len(talk)) + results.String()
}

// BenchmarkStandings uploads a zipped chat and reads the page, with a new server for each size.
// The baseline is a chat as long as the longest, with no results in it.
func BenchmarkStandings(b *testing.B) {
	for _, c := range []struct{ players, kilobytes int }{{0, 32 << 10}, {25, 8 << 10}, {50, 16 << 10}, {100, 32 << 10}} {
		b.Run(fmt.Sprintf("%d-players-%d-KB", c.players, c.kilobytes), func(b *testing.B) {
			var body bytes.Buffer
			form := multipart.NewWriter(&body)
			file, _ := form.CreateFormFile("file", "chat.zip")
			archive := zip.NewWriter(file)
			text, _ := archive.Create("_chat.txt")
			_, _ = io.WriteString(text, monthOfChat(c.players, c.kilobytes<<10))
			_ = archive.Close()
			_ = form.Close()
			server := startBuilt(b)
			for b.Loop() {
				req, _ := http.NewRequestWithContext(b.Context(), http.MethodPost, "http://"+server.addr+"/standings?last=31", bytes.NewReader(body.Bytes()))
				req.Header.Set("Content-Type", form.FormDataContentType())
				res, err := http.DefaultClient.Do(req)
				if err != nil {
					b.Fatal(err)
				}
				page, _ := io.ReadAll(res.Body)
				_ = res.Body.Close()
				if rows := bytes.Count(page, []byte(`<th scope="row">`)); res.StatusCode != http.StatusOK || rows != c.players {
					b.Fatalf("status %d with %d rows", res.StatusCode, rows)
				}
			}
			b.ReportMetric(server.megabytes(b, "VmHWM"), "MB-peak")
		})
	}
}
