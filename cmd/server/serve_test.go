//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestAGameOutlivesARestartWithNoSettings(t *testing.T) {
	home, player := t.TempDir(), newPlayer()
	env := []string{"HOME=" + home, "AppData=" + home}
	first := start(t, env...)
	first.stepDown(t, player, "D")
	log, _ := first.stop(os.Kill)
	wantIn(t, log, "open=http://"+first.addr, "to let friends in", "made a new session secret", "volume")

	start(t, env...).stepDown(t, player, "DD")
}

func TestOnlyAServerThatFriendsCannotReachSaysHowToLetThemIn(t *testing.T) {
	for _, c := range []struct {
		baseURL, addr string
		says          bool
	}{
		{"", "127.0.0.1:9000", true},
		{"", "[::1]:9000", true},
		{"", "[::]:9000", false},
		{"", "192.0.2.1:9000", false},
		{"https://games.example", "127.0.0.1:9000", false},
	} {
		var line strings.Builder
		announce(slog.New(slog.NewTextHandler(&line, nil)), c.baseURL, c.addr)
		if strings.Contains(line.String(), "LISTEN_ADDR=0.0.0.0:9000") != c.says {
			t.Errorf("%+v: %s", c, line.String())
		}
	}
}

func TestRotatingTheSecretKeepsGames(t *testing.T) {
	const next = "the secret that takes over from the first"
	player := newPlayer()
	start(t, "SESSION_SECRET="+testSecret).stepDown(t, player, "D")
	start(t, "SESSION_SECRET="+next, "SESSION_SECRET_PREVIOUS="+testSecret).stepDown(t, player, "DD")
	start(t, "SESSION_SECRET="+next).stepDown(t, player, "DDD")
}

func TestOnlyFrameAncestorsMayFrameTheGame(t *testing.T) {
	for setting, want := range map[string]string{"": "'none'", "https://dash.example, http://nas.lan:3000": "https://dash.example http://nas.lan:3000"} {
		server := start(t, "SESSION_SECRET="+testSecret, "FRAME_ANCESTORS="+setting)
		res := mustFetch(t, newPlayer(), "http://"+server.addr+"/b/42", "")
		wantIn(t, res.header.Get("Content-Security-Policy"), "frame-ancestors "+want)
	}
}

func TestLogsHoldNoCookieOrSecret(t *testing.T) {
	dir, player := t.TempDir(), newPlayer()
	server := start(t, "DATA_DIR="+dir, "SESSION_SECRET_PREVIOUS="+testSecret, "LOG_LEVEL=debug", "LOG_FORMAT=json")
	server.stepDown(t, player, "D")
	cookie := player.Jar.Cookies(&url.URL{Scheme: "http", Host: server.addr})[0].Value
	server.stepDown(t, player, "DD")
	if _, err := fetch(t.Context(), newPlayer(), "http://"+server.addr+"/b/42", "", "Cookie", "minefield="+cookie[:60]); err != nil {
		t.Fatal(err)
	}
	log, _ := server.stop(syscall.SIGTERM)
	wantIn(t, log, `"msg":"request","method":"POST","path":"/move","status":200`)
	made, _ := readSecret(filepath.Join(dir, secretFile))
	for _, private := range []string{made, testSecret, cookie[:60]} {
		if strings.Contains(log, private) {
			t.Errorf("%q is in the log:\n%s", private, log)
		}
	}
}

func TestHealthcheck(t *testing.T) {
	server := start(t, "SESSION_SECRET="+testSecret, "BASE_URL=https://games.example/mines")
	_, port, _ := net.SplitHostPort(server.addr)
	check := func() error { return run(t.Context(), []string{"-healthcheck"}, environment("PORT="+port), io.Discard) }
	if err := check(); err != nil {
		t.Error(err)
	}
	_, _ = server.stop(os.Kill)
	if check() == nil {
		t.Error("a stopped server passed")
	}
}

func (p *process) dial(t *testing.T, first string) (net.Conn, *bufio.Reader) {
	t.Helper()
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", p.addr)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(time.Minute))
	fmt.Fprint(conn, first)
	return conn, bufio.NewReader(conn)
}

const moveHeader = "POST /move?format=json HTTP/1.1\r\nHost: game.lan\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 14\r\n"

func TestSIGTERMFinishesARequestInFlight(t *testing.T) {
	server := start(t, "SESSION_SECRET="+testSecret)
	conn, reply := server.dial(t, moveHeader+"Expect: 100-continue\r\n\r\n")
	line, _ := reply.ReadString('\n')
	wantIn(t, line, "100 Continue") // the handler is waiting for the body

	exit := make(chan error)
	go func() { _, err := server.stop(syscall.SIGTERM); exit <- err }()
	for healthcheck(t.Context(), server.addr) == nil {
		time.Sleep(10 * time.Millisecond)
	}
	fmt.Fprint(conn, "board=42&dir=d")
	rest, _ := io.ReadAll(reply)
	wantIn(t, string(rest), "200 OK", `"route":"D"`)
	if err := <-exit; err != nil {
		t.Error(err)
	}
}

func TestOversizedAndSlowClientsAreCutOff(t *testing.T) {
	t.Parallel()
	server := start(t, "SESSION_SECRET="+testSecret)
	_, oversized := server.dial(t, moveHeader+"Cookie: "+strings.Repeat("a", maxHeader+8192)+"\r\n\r\n")
	_, slowHeader := server.dial(t, moveHeader)
	_, slowBody := server.dial(t, moveHeader+"\r\nboard=")

	line, _ := oversized.ReadString('\n')
	wantIn(t, line, "431")
	if _, err := io.ReadAll(slowHeader); err != nil {
		t.Errorf("the server kept waiting for a header: %v", err)
	}
	answer, _ := io.ReadAll(slowBody)
	wantIn(t, string(answer), "did not arrive whole")
}
