package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

const testSecret = "a secret that is used only by tests"

// With this variable set the test binary is the server, so that tests can run
// real processes without a compiler.
const beTheServer = "MINEFIELD_TEST_SERVER"

func TestMain(m *testing.M) {
	if os.Getenv(beTheServer) != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

// command is the server with only these variables, run from an empty folder.
func command(t testing.TB, env []string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Minute)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, self)
	cmd.Dir = t.TempDir()
	cmd.Env = append([]string{beTheServer + "=1", "LISTEN_ADDR=127.0.0.1:0"}, env...)
	return cmd
}

type process struct {
	cmd  *exec.Cmd
	addr string
	stop func(os.Signal) (log string, err error)
}

func start(t *testing.T, env ...string) *process {
	t.Helper()
	return launch(t, command(t, env))
}

func launch(t testing.TB, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{cmd: cmd}
	out, _ := p.cmd.StdoutPipe()
	p.cmd.Stderr = p.cmd.Stdout
	if err := p.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	var log strings.Builder
	lines, listening := bufio.NewReader(out), regexp.MustCompile(`listening\W+(127\.0\.0\.1:\d+)`)
	for p.addr == "" {
		line, err := lines.ReadString('\n')
		log.WriteString(line)
		if err != nil {
			t.Fatalf("the server did not start: %s", log.String())
		}
		if m := listening.FindStringSubmatch(line); m != nil {
			p.addr = m[1]
		}
	}
	var reading sync.WaitGroup
	reading.Go(func() { _, _ = io.Copy(&log, lines) })
	p.stop = func(signal os.Signal) (string, error) {
		_ = p.cmd.Process.Signal(signal)
		reading.Wait()
		return log.String(), p.cmd.Wait()
	}
	t.Cleanup(func() { _, _ = p.stop(os.Kill) })
	return p
}

// program finds a program that a test needs.
func program(t testing.TB, name string) string {
	t.Helper()
	for _, candidate := range []string{name, "/usr/sbin/" + name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("CI needs %s", name)
	}
	t.Skipf("skipped for want of %s", name)
	return ""
}

func newPlayer() *http.Client {
	jar, _ := cookiejar.New(nil)
	return &http.Client{Jar: jar, Transport: &http.Transport{DisableKeepAlives: true}, Timeout: time.Minute}
}

type response struct {
	status int
	header http.Header
	url    string
	body   string
}

// fetch posts the form, or gets the link if there is none.
func fetch(ctx context.Context, player *http.Client, link, form string, header ...string) (response, error) {
	method := http.MethodGet
	if form != "" {
		method = http.MethodPost
	}
	req, err := http.NewRequestWithContext(ctx, method, link, strings.NewReader(form))
	if err != nil {
		return response{}, err
	}
	req.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for i := 0; i < len(header); i += 2 {
		req.Header.Set(header[i], header[i+1])
	}
	res, err := player.Do(req)
	if err != nil {
		return response{}, err
	}
	defer res.Body.Close()
	body, err := io.ReadAll(res.Body)
	return response{res.StatusCode, res.Header, res.Request.URL.String(), string(body)}, err
}

// stepDown moves on board 42, and checks the whole route so far.
func (p *process) stepDown(t *testing.T, player *http.Client, want string) {
	t.Helper()
	res, err := fetch(t.Context(), player, "http://"+p.addr+"/move?format=json", "board=42&dir=d")
	var state struct{ Route string }
	if err != nil || json.Unmarshal([]byte(res.body), &state) != nil || state.Route != want {
		t.Errorf("route %q, %v, want %q", state.Route, err, want)
	}
}

func wantIn(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%.2000s", want, text)
		}
	}
}
