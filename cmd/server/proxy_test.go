//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
)

func mustFetch(t *testing.T, player *http.Client, link, form string, header ...string) response {
	t.Helper()
	res, err := fetch(t.Context(), player, link, form, header...)
	if err != nil {
		t.Fatal(err)
	}
	return res
}

const winningRoute = "DDDDDDRDDRRRRRRDRR" // on board 42

// wantMove makes move i of the winning route, as a form from origin would.
func wantMove(t *testing.T, player *http.Client, origin string, i int) response {
	t.Helper()
	form := fmt.Sprintf("board=42&after=%s&dir=%c", winningRoute[:i], winningRoute[i])
	res, err := fetch(t.Context(), player, origin+"/mines/move?format=json", form, "Origin", origin)
	var state struct{ Route string }
	if err != nil || json.Unmarshal([]byte(res.body), &state) != nil || state.Route != winningRoute[:i+1] {
		t.Errorf("move %d: status %d, route %q, %v", i+1, res.status, state.Route, err)
	}
	return res
}

func TestAGameBehindAProxy(t *testing.T) {
	for name, c := range map[string]struct {
		proxy proxy
		edits []string
	}{
		"Caddy":                      {startCaddy, nil},
		"nginx":                      {startNginx, nil},
		"nginx stripping the prefix": {startNginx, []string{"http://minefield;", "http://minefield/;"}},
		// Only BASE_URL vouches for the Origin then.
		"nginx rewriting Host": {startNginx, []string{"proxy_set_header Host $http_host;", ""}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, c.proxy, c.edits...)
			origin, player, direct := s.origin, s.newPlayer(t), s.replicas[0].addr
			var pages []response
			for _, step := range [][2]string{
				{"/new", "seed=42"}, {"/flag", "cell=5,5&mode=flag"}, {"/hint", "after="}, {"/move", "dir=d"}, {"/move", "dir=d"},
				{"/move", "dir=r"}, {"/move", "dir=d"}, {"/move", "dir=r"}, {"/move", "dir=r"}, {"/b/042/", ""}, {"", ""},
				{"/stats", ""}, {"/retry", "board=42"}, {"/daily", ""}, {"/healthz", ""}, {"/favicon.ico", ""}, {"/icon.png", ""},
			} {
				pages = append(pages, mustFetch(t, player, origin+"/mines"+step[0], step[1], "Origin", origin))
			}
			wantIn(t, pages[9].body, "You lost.", origin+"/mines/b/42?vs=")
			followLinks(t, player, origin, direct, pages)

			for at, want := range map[string]string{origin: "; Secure", "http://" + direct: "HttpOnly; SameSite"} {
				res := wantMove(t, s.newPlayer(t), at, 0)
				wantIn(t, strings.Join(res.header.Values("Set-Cookie"), "\n"), "Path=/mines;", want)
			}
			wantIn(t, mustFetch(t, player, "http://"+direct+"/healthz", "").body, "ok")
			if res := mustFetch(t, player, origin+"/mines/move", "dir=d", "Origin", "https://other.example"); res.status != http.StatusForbidden {
				t.Errorf("another site's form got status %d", res.status)
			}
		})
	}
}

// followLinks checks every link, form and asset on the pages, and on those that
// they lead to.
func followLinks(t *testing.T, player *http.Client, origin, bind string, pages []response) {
	t.Helper()
	links := regexp.MustCompile(`(href|src|action|og:image" content|start_url|"scope)(?:=|":)"([^"#]+)"`)
	seen := map[string]bool{}
	for depth := range 3 {
		var next []response
		for _, page := range pages {
			if page.status != http.StatusOK || !strings.HasPrefix(page.url, origin+"/mines/") || strings.Contains(page.body, bind) {
				t.Fatalf("%s: status %d, or the bind address shows", page.url, page.status)
			}
			for _, m := range links.FindAllStringSubmatch(page.body, -1) {
				path := strings.TrimPrefix(strings.ReplaceAll(m[2], "&amp;", "&"), origin)
				if !strings.HasPrefix(path, "/mines/") {
					t.Errorf("%s links to %s", page.url, path)
				} else if !seen[path] && m[1] != "action" && depth < 2 {
					seen[path], next = true, append(next, mustFetch(t, player, origin+path, ""))
				}
			}
		}
		pages = next
	}
	if len(seen) < 20 {
		t.Errorf("only %d links were found", len(seen))
	}
}

func TestPlainHTTPWorksOnAPortOfItsOwn(t *testing.T) {
	for name, proxy := range proxies {
		t.Run(name, func(t *testing.T) {
			s, player := newSite(t, proxy), newPlayer()
			for i := range 3 {
				// Go's jar, unlike a browser's, would keep such a cookie from loopback.
				if res := wantMove(t, player, "http://"+s.plain, i); strings.Contains(res.header.Get("Set-Cookie"), "; Secure") {
					t.Error("a Secure cookie was sent over plain http")
				}
			}
		})
	}
}

func TestRestartingReplicasInTurnBehindNginxLosesNoMove(t *testing.T) {
	s := newSite(t, startNginx)
	player := s.newPlayer(t)
	for i, replica := range s.replicas {
		if _, err := replica.stop(syscall.SIGTERM); err != nil {
			t.Fatal(err)
		}
		// Enough for nginx to try the stopped one, and to mark it down.
		for move := range 4 {
			wantMove(t, player, s.origin, 4*i+move)
		}
		s.startReplica(t, i, replica.addr)
	}
}

func TestKillingAReplicaBehindNginxLosesNoMove(t *testing.T) {
	const players = 50
	s := newSite(t, startNginx)
	doomed := s.replicas[0]

	var playing, midGame sync.WaitGroup
	midGame.Add(players)
	frozen, answered := make(chan struct{}), make(chan struct{}, players)
	for range players {
		player := s.newPlayer(t)
		playing.Go(func() {
			for i := range winningRoute {
				if i == 6 {
					midGame.Done()
					<-frozen
				}
				wantMove(t, player, s.origin, i)
				if i == 6 {
					answered <- struct{}{}
				}
			}
		})
	}
	// Frozen first, so that it is sure to die with moves in flight.
	midGame.Wait()
	_ = doomed.cmd.Process.Signal(syscall.SIGSTOP)
	close(frozen)
	// nginx takes the replicas in turn, so once the other has answered a few moves, the frozen one holds some.
	for range 3 {
		<-answered
	}
	log, _ := doomed.stop(os.Kill)
	playing.Wait()
	if served := strings.Count(log, "path=/mines/move"); served < players || served > players*5 {
		t.Errorf("the killed replica had served %d of the first %d moves, so they were not shared", served, players*6)
	}
}

func TestTheLargestUploadReachesTheServer(t *testing.T) {
	// The format comes last, so the reply is JSON only if the server has read to the end.
	chat, end := "paste="+strings.Repeat("%C3%A9", 1<<20)+"&padding=", "&format=json"
	upload := chat + strings.Repeat("a", 7<<20-len(chat)-len(end)) + end
	for name, c := range map[string]struct {
		proxy  proxy
		edits  []string
		status int
	}{
		"Caddy":                        {startCaddy, nil, http.StatusOK},
		"nginx":                        {startNginx, nil, http.StatusOK},
		"nginx with its default limit": {startNginx, []string{"client_max_body_size 8m;", ""}, http.StatusRequestEntityTooLarge},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, c.proxy, c.edits...)
			res := mustFetch(t, s.newPlayer(t), s.origin+"/mines/standings", upload, "Origin", s.origin)
			if res.status != c.status || json.Valid([]byte(res.body)) != (c.status == http.StatusOK) {
				t.Errorf("status %d: %.200s", res.status, res.body)
			}
		})
	}
}

// The server answers before it has read the body, and a proxy can lose such an answer.
func TestAnUploadThatIsTooLargeGetsTheServersExplanation(t *testing.T) {
	for name, proxy := range proxies {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, proxy)
			for range 3 {
				res := mustFetch(t, s.newPlayer(t), s.origin+"/mines/standings", "paste="+strings.Repeat("a", 7<<20))
				if res.status != http.StatusRequestEntityTooLarge {
					t.Errorf("status %d", res.status)
				}
				wantIn(t, res.body, "7 MB", "</html>")
			}
		})
	}
}
