//go:build unix

package main

import (
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

func freeAddr(t *testing.T) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

// startNginx runs the hosting page's own snippet, with some of its words replaced.
// It returns a transport that trusts its certificate.
func startNginx(t *testing.T, addr string, replacements ...string) http.RoundTripper {
	t.Helper()
	nginx, dir := program(t, "nginx"), t.TempDir()
	page, _ := os.ReadFile("../../docs/hosting.md")
	snippet := regexp.MustCompile("(?s)```nginx\r?\n(.*?)```").FindSubmatch(page)
	if snippet == nil {
		t.Fatal("the hosting page has no nginx snippet")
	}
	lender := httptest.NewTLSServer(nil) // of a certificate for 127.0.0.1
	lender.Close()
	key, _ := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	config := "daemon off; master_process off; pid pid; events { worker_connections 512; } http { access_log off;\n"
	for temp := range strings.FieldsSeq("client_body proxy fastcgi uwsgi scgi") {
		config += temp + "_temp_path temp;\n"
	}
	config += strings.NewReplacer(append(replacements, "listen 443", "listen "+addr, "/etc/ssl/", "")...).Replace(string(snippet[1])) + "}"
	for name, content := range map[string][]byte{
		"nginx.conf":        []byte(config),
		"games.example.crt": pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}),
		"games.example.key": pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.CommandContext(t.Context(), nginx, "-p", dir, "-c", "nginx.conf", "-e", "log")
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	for range 500 {
		if conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", addr); err == nil {
			conn.Close()
			return lender.Client().Transport
		}
		time.Sleep(20 * time.Millisecond)
	}
	log, _ := os.ReadFile(filepath.Join(dir, "log"))
	t.Fatalf("nginx did not start: %s", log)
	return nil
}

func mustFetch(t *testing.T, player *http.Client, link, form string, header ...string) response {
	t.Helper()
	res, err := fetch(t.Context(), player, link, form, header...)
	if err != nil {
		t.Fatal(err)
	}
	return res
}

func TestBehindNginx(t *testing.T) {
	for name, pass := range map[string]string{"keeping the prefix": "http://minefield;", "stripping it": "http://minefield/;"} {
		t.Run(name, func(t *testing.T) {
			addr, player := freeAddr(t), newPlayer()
			origin := "https://" + addr
			server := start(t, "SESSION_SECRET="+testSecret, "BASE_URL="+origin+"/mines")
			player.Transport = startNginx(t, addr, "127.0.0.1:8081", server.addr, "127.0.0.1:8082", server.addr, "http://minefield;", pass)

			// nginx rewrites Host, so only BASE_URL vouches for this Origin.
			var pages []response
			for _, step := range [][2]string{
				{"/new", "seed=42"}, {"/flag", "cell=5,5&mode=flag"}, {"/hint", "after="}, {"/move", "dir=d"}, {"/move", "dir=d"},
				{"/move", "dir=r"}, {"/move", "dir=d"}, {"/move", "dir=r"}, {"/move", "dir=r"}, {"", ""}, {"/b/042/", ""},
				{"/stats", ""}, {"/retry", "board=42"}, {"/daily", ""}, {"/healthz", ""},
			} {
				pages = append(pages, mustFetch(t, player, origin+"/mines"+step[0], step[1], "Origin", origin))
			}
			wantIn(t, pages[9].body, "You lost.", origin+"/mines/b/42?vs=")
			followLinks(t, player, origin, server.addr, pages)

			for at, want := range map[string]string{origin: "; Secure", "http://" + server.addr: "HttpOnly; SameSite"} {
				res := mustFetch(t, player, at+"/mines/move?format=json", "board=1&dir=d", "Origin", at)
				wantIn(t, strings.Join(res.header.Values("Set-Cookie"), "\n"), "Path=/mines;", want)
			}
			wantIn(t, mustFetch(t, player, "http://"+server.addr+"/healthz", "").body, "ok")
			wantIn(t, mustFetch(t, player, origin+"/mines/move", "dir=d", "Origin", "https://other.example").body, "another site")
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

func TestKillingAReplicaLosesNoMove(t *testing.T) {
	const players, route = 50, "DDDDDDRDDRRRRRRDRR"
	addr := freeAddr(t)
	env := []string{"DATA_DIR=" + t.TempDir(), "BASE_URL=https://" + addr + "/mines"}
	doomed, survivor := start(t, append(env, "LOG_LEVEL=debug")...), start(t, env...)
	transport := startNginx(t, addr, "127.0.0.1:8081", doomed.addr, "127.0.0.1:8082", survivor.addr)

	var playing, midGame sync.WaitGroup
	midGame.Add(players)
	frozen := make(chan struct{})
	for range players {
		playing.Go(func() {
			player := newPlayer()
			player.Transport = transport
			for i := range route {
				if i == 6 {
					midGame.Done()
					<-frozen
				}
				res, err := fetch(t.Context(), player, "https://"+addr+"/mines/move?format=json", fmt.Sprintf("board=42&after=%s&dir=%c", route[:i], route[i]))
				var state struct{ Route string }
				if err != nil || json.Unmarshal([]byte(res.body), &state) != nil || state.Route != route[:i+1] {
					t.Errorf("move %d: status %d, route %q, %v", i+1, res.status, state.Route, err)
				}
			}
		})
	}
	// Frozen first, so that it is sure to die with moves in flight.
	midGame.Wait()
	_ = doomed.cmd.Process.Signal(syscall.SIGSTOP)
	close(frozen)
	time.Sleep(300 * time.Millisecond)
	log, _ := doomed.stop(os.Kill)
	playing.Wait()
	if served := strings.Count(log, "path=/mines/move"); served < players || served > players*5 {
		t.Errorf("the killed replica had served %d of the first %d moves, so they were not shared", served, players*6)
	}
}
