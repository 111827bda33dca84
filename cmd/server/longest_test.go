//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"
)

// The nginx snippet has allowed this much since the first release, and hosts keep it.
const proxyBuffer = 8 << 10

// A gauge checks every reply, redirects included.
type gauge struct {
	http.RoundTripper
	t       *testing.T
	largest int
}

func (g *gauge) RoundTrip(r *http.Request) (*http.Response, error) {
	res, err := g.RoundTripper.RoundTrip(r)
	if err == nil {
		head, _ := httputil.DumpResponse(res, false)
		g.largest = max(g.largest, len(head))
		if len(head) > proxyBuffer || res.StatusCode >= http.StatusInternalServerError {
			g.t.Errorf("%s %.80s: %s, with %d bytes of headers", r.Method, r.URL, res.Status, len(head))
		}
	}
	return res, err
}

// With no mines, any route is legal. Forty of these results nearly fill a table's link.
const longBoard, longRoute = "4000000000-20x20-0-100", 100

var longName = url.QueryEscape(strings.Repeat("é", 24))

// longResults are the challenge links of forty players with the longest names.
func longResults(t *testing.T, base string) (links []string) {
	t.Helper()
	for range 40 {
		player := newPlayer()
		mustFetch(t, player, base+"/name?format=json", "name="+longName)
		mustFetch(t, player, base+"/retry?format=json", "board="+longBoard+"&from="+strings.Repeat("RL", longRoute/2)[:longRoute-1])
		res := mustFetch(t, player, base+"/move?format=json", "dir=d")
		var state struct {
			Link string `json:"challenge_url"`
		}
		if json.Unmarshal([]byte(res.body), &state) != nil || state.Link == "" {
			t.Fatalf("no challenge in %.2000s", res.body)
		}
		links = append(links, state.Link)
	}
	return links
}

// fillCookie plays more long games than a cookie can hold.
func fillCookie(t *testing.T, player *http.Client, base string) {
	t.Helper()
	mustFetch(t, player, base+"/name", "name="+longName)
	var res response
	for seed := range 50 {
		res = mustFetch(t, player, base+"/retry?format=json", fmt.Sprintf("board=%d-20x20-0-200&from=%s", 4_000_000_001+int64(seed), strings.Repeat("RL", 99)))
	}
	if size := len(strings.Join(res.header.Values("Set-Cookie"), "")); size < 3500 {
		t.Fatalf("the cookies take only %d bytes", size)
	}
}

func TestTheLongestRequestsGetThrough(t *testing.T) {
	for name, proxy := range proxies {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, proxy)
			base, player := s.origin+"/mines", s.newPlayer(t)
			headers := &gauge{RoundTripper: player.Transport, t: t}
			player.Transport = headers
			results := longResults(t, "http://"+s.plain+"/mines")
			fillCookie(t, player, base)

			// A redirect escapes each of these bytes again, as three.
			letters, escaped := strings.Repeat("a", 8000), strings.Repeat("%C3%A9", 190)
			board, chat := "board="+longBoard, strings.Join(results, " ")
			var fields string
			for name := range strings.FieldsSeq("route step par proof mines vs lang") {
				fields += "&" + name + "=" + escaped[:1110]
			}
			for _, c := range []struct {
				path, form string
				status     int
			}{
				{"/daily?vs=" + letters, "", 200},
				{"/daily?vs=" + letters, "", 200},
				{"/?vs=" + letters, "", 200},
				{"/b/042?" + fields, "", 200},
				{"/b/042/review?" + fields, "", 400},
				{"/b/042/review?route=" + strings.Repeat("RL", 4000), "", 200},
				{"/b/042/table?vs=" + letters, "", 200},
				{"/b/" + letters, "", 404},
				{"/restore?code=" + letters, "", 400},
				{"/new", "seed=" + letters[:4000] + "&vs=" + letters[:4000], 200},
				{strings.TrimPrefix(results[0], base), "", 200},
				{strings.TrimPrefix(results[1], base), "", 200},
				{"/move", board + "&dir=d" + fields, 200},
				{"/flag", board + "&cell=9,9&vs=" + letters, 200},
				{"/name", "name=" + longName + fields, 200},
				{"/table", board + "&paste=" + url.QueryEscape(chat+" "+strings.Repeat("é", (256<<10-len(chat)-1)/2)), 200},
			} {
				if res := mustFetch(t, player, base+c.path, c.form); res.status != c.status {
					t.Errorf("%.40s: status %d, want %d", c.path, res.status, c.status)
				}
			}

			table := mustFetch(t, player, base+"/table?format=json", board+"&paste="+url.QueryEscape(chat))
			if rows := strings.Count(table.body, `"rank"`); rows != len(results) || len(table.url) < 5500 {
				t.Errorf("a table of %d rows, at a link of %d bytes: %.200s", rows, len(table.url), table.body)
			}
			_, query, _ := strings.Cut(table.url, "?")
			packed := strings.NewReplacer("&vs=", "-", "vs=", "", "&format=json", "").Replace(query)
			for _, path := range []string{"/move", "/hint", "/retry", "/name"} {
				mustFetch(t, player, base+path, board+"&dir=r&name=Bo&vs="+packed, "Referer", table.url)
			}
			t.Logf("the longest link took %d bytes, and the largest headers %d", len(table.url), headers.largest)
		})
	}
}
