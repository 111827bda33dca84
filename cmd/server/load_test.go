package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// A flood is what sixty connections ask for, again and again.
type flood struct {
	name    string
	request func(n int) (link, form, cookie string)
}

// played returns the cookie after some actions on a board.
func played(b *testing.B, site, board, route string, then ...string) string {
	player := newPlayer()
	for _, dir := range route {
		_, _ = fetch(b.Context(), player, site+"/move?format=json", "board="+board+"&dir="+string(dir))
	}
	for _, action := range then {
		_, _ = fetch(b.Context(), player, site+action, "board="+board)
	}
	address, _ := url.Parse(site)
	return fmt.Sprint(player.Jar.Cookies(address)[0])
}

// floods are the costliest requests known. Where it matters, each differs from the
// last, so that no cache can help.
func floods(b *testing.B, site string) []flood {
	var tangles []struct{ Board, Route string }
	if data, err := os.ReadFile("../../game/solver/testdata/tangles.json"); err != nil || json.Unmarshal(data, &tangles) != nil {
		b.Fatal("no tangles: ", err)
	}
	board, route := tangles[2].Board, tangles[2].Route
	// The same walk and mines under other move limits, which are other boards.
	variant := func(n int) string { return strings.TrimSuffix(board, "200") + strconv.Itoa(200-n%31) }
	wandering := func(n int) string { return [...]string{"", "RL", "DU", "RLRL", "RLDU", "DURL"}[n/20%6] + route }
	var endings, hints, tokens []string
	for n := range 120 {
		endings = append(endings, played(b, site, variant(n%20), wandering(n)))
		res, _ := fetch(b.Context(), newPlayer(), site+"/b/"+board+"/review?format=json&route="+strings.Repeat("RL", n%15)+[...]string{"", "DU", "RDUL"}[n/15%3]+route, "")
		var state struct {
			Link string `json:"challenge_url"`
		}
		if json.Unmarshal([]byte(res.body), &state) == nil && state.Link != "" && len(tokens) < 40 {
			tokens = append(tokens, strings.TrimPrefix(state.Link, site+"/b/"+board+"?"))
		}
	}
	for n := range 31 {
		hints = append(hints, played(b, site, variant(n), route[:139], "/hint"))
	}
	paste := "board=" + board + "&paste=" + url.QueryEscape(strings.Repeat("/b/"+board+"?"+tokens[0]+" é", 2000))
	chat := strings.Repeat("/b/"+board+"/table?"+strings.Join(tokens, "&")+" ", 50)
	return []flood{
		{"ordinary-pages", func(int) (string, string, string) { return "/b/42", "", "" }},
		{"endings", func(n int) (string, string, string) { return "/b/" + variant(n%120%20), "", endings[n%120] }},
		{"hints", func(n int) (string, string, string) { return "/b/" + variant(n), "", hints[n%31] }},
		{"proofs", func(n int) (string, string, string) {
			return "/b/" + variant(n%20) + "/review?proof=1&step=" + strconv.Itoa(130+n%39) + "&route=" + wandering(n), "", ""
		}},
		{"tables", func(int) (string, string, string) {
			return "/b/" + board + "/table?" + strings.Join(tokens, "&"), "", ""
		}},
		{"pastes", func(int) (string, string, string) { return "/table", paste, "" }},
		{"standings", func(int) (string, string, string) { return "/standings", "paste=" + url.QueryEscape(chat), "" }},
		{"previews", func(n int) (string, string, string) { return fmt.Sprintf("/b/%d-20x20-30-200/card.png", n), "", "" }},
	}
}

// BenchmarkFlood times plain moves for four seconds beside each flood, and reports
// the server's peak memory so far. The first flood is the baseline.
func BenchmarkFlood(b *testing.B) {
	server := startBuilt(b)
	site := "http://" + server.addr
	for _, f := range floods(b, site) {
		b.Run(f.name, func(b *testing.B) {
			for b.Loop() {
				times, served := f.run(b, site)
				b.ReportMetric(times[len(times)/2].Seconds()*1e3, "move-ms")
				b.ReportMetric(times[len(times)*99/100].Seconds()*1e3, "move-p99-ms")
				b.ReportMetric(float64(served), "served")
			}
			b.ReportMetric(server.megabytes(b, "VmHWM"), "MB-peak")
			b.ReportMetric(0, "ns/op")
		})
	}
}

func (f flood) run(b *testing.B, site string) (times []time.Duration, served int64) {
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	defer client.CloseIdleConnections()
	var sent, answered atomic.Int64
	var crowd sync.WaitGroup
	end := time.Now().Add(4 * time.Second)
	for range 60 {
		crowd.Go(func() {
			for time.Now().Before(end) && sent.Load() < 200_000 {
				link, form, cookie := f.request(int(sent.Add(1)))
				res, err := fetch(b.Context(), client, site+link, form, "Cookie", cookie, "Accept-Encoding", "gzip")
				if err != nil || res.status >= 400 && res.status != http.StatusServiceUnavailable {
					b.Errorf("%.80s: status %d, %v", link, res.status, err)
					return
				} else if res.status < 400 {
					answered.Add(1)
				}
			}
		})
	}
	time.Sleep(200 * time.Millisecond)
	for time.Now().Before(end) {
		time.Sleep(5 * time.Millisecond)
		start := time.Now()
		if res, err := fetch(b.Context(), client, site+"/move?format=fragment", "board=42&dir=d"); err != nil || res.status != http.StatusOK {
			b.Errorf("a move got status %d, %v", res.status, err)
		}
		times = append(times, time.Since(start))
	}
	crowd.Wait()
	slices.Sort(times)
	return times, answered.Load()
}
