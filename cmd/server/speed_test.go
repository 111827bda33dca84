package main

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers"
)

// startBuilt runs the real binary, whose memory holds none of the tests' code.
func startBuilt(b *testing.B) *process {
	binary := filepath.Join(b.TempDir(), "minefield")
	if out, err := exec.CommandContext(b.Context(), "go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		b.Fatal(err, string(out))
	}
	cmd := command(b, []string{"SESSION_SECRET=" + testSecret})
	cmd.Path = binary
	return launch(b, cmd)
}

// A midGame is a player's twelfth move, with seven other games in the cookie.
type midGame struct{ cookie, form string }

func (m midGame) send(handler http.Handler, header ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequestWithContext(context.Background(), http.MethodPost, "/move?format=fragment", strings.NewReader(m.form))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	r.Header.Set("Cookie", m.cookie)
	for i := 0; i < len(header); i += 2 {
		r.Header.Set(header[i], header[i+1])
	}
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, r)
	return w
}

// midGames plays along the par route of board after board.
func midGames(b *testing.B, n int) (http.Handler, []midGame) {
	handler, err := handlers.New(handlers.Config{Secret: testSecret})
	if err != nil {
		b.Fatal(err)
	}
	var all []midGame
	session := "first=1"
	for seed := uint32(1); len(all) < 7+n; seed++ {
		board := game.Classic().Board(seed)
		route, ok := solver.Par(board.Field())
		for i := 0; ok && i < 12; i++ {
			m := midGame{session + "; minefield_board=" + board.String(), fmt.Sprintf("board=%v&after=%s&dir=%v", board, route[:i], game.Dir(route[i]))}
			if i == 11 {
				all = append(all, m)
			} else {
				session, _, _ = strings.Cut(m.send(handler).Header().Get("Set-Cookie"), ";")
			}
		}
	}
	return handler, all[7:]
}

// BenchmarkMove is the server's own work for one move, for profiling.
func BenchmarkMove(b *testing.B) {
	handler, moves := midGames(b, 1)
	b.ReportAllocs()
	for b.Loop() {
		if w := moves[0].send(handler); w.Code != http.StatusOK {
			b.Fatal(w.Code)
		}
	}
}

// BenchmarkThroughput has wrk post moves to the server, and in turns to a bare
// handler that writes the same headers and body. It reports medians.
func BenchmarkThroughput(b *testing.B) {
	wrk, server := program(b, "wrk"), startBuilt(b)
	handler, moves := midGames(b, 6000) // more boards than the cache holds
	for _, c := range []struct {
		name, encoding string
		moves          []midGame
	}{{"one-board", "identity", moves[:1]}, {"every-board-new", "identity", moves}, {"gzip", "gzip", moves[:1]}} {
		b.Run(c.name, func(b *testing.B) {
			reply := c.moves[0].send(handler, "Accept-Encoding", c.encoding)
			bare := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				maps.Copy(w.Header(), reply.Header())
				_, _ = w.Write(reply.Body.Bytes())
			}))
			defer bare.Close()
			script, results := wrkScript(b, c.moves, c.encoding), map[string][]float64{}
			for b.Loop() {
				rate, p99 := load(b, wrk, script, "http://"+server.addr)
				bareRate, bareP99 := load(b, wrk, script, bare.URL)
				for unit, value := range map[string]float64{
					"ratio": rate / bareRate, "req/s": rate, "bare-req/s": bareRate, "p99-ms": p99, "bare-p99-ms": bareP99,
				} {
					results[unit] = append(results[unit], value)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(reply.Body.Len()), "body-B")
			for unit, values := range results {
				b.ReportMetric(slices.Sorted(slices.Values(values))[len(values)/2], unit)
			}
		})
	}
}

func wrkScript(b *testing.B, moves []midGame, encoding string) string {
	var lua strings.Builder
	lua.WriteString("local moves = {\n")
	for _, m := range moves {
		fmt.Fprintf(&lua, "{%q, %q},\n", m.cookie, m.form)
	}
	fmt.Fprintf(&lua, `}
		function init()
			for i, m in ipairs(moves) do
				moves[i] = wrk.format("POST", "/move?format=fragment", {Cookie = m[1], ["Accept-Encoding"] = %q,
					["Content-Type"] = "application/x-www-form-urlencoded"}, m[2])
			end
		end
		local n = 0
		function request() n = n %% #moves + 1; return moves[n] end
		function done(run, latency)
			local e = run.errors
			print("result", run.requests / run.duration * 1e6, latency:percentile(99) / 1e3, e.connect + e.read + e.write + e.status + e.timeout)
		end`, encoding)
	path := filepath.Join(b.TempDir(), "moves.lua")
	if err := os.WriteFile(path, []byte(lua.String()), 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}

func load(b *testing.B, wrk, script, url string) (rate, p99 float64) {
	out, err := exec.CommandContext(b.Context(), wrk, "-t1", "-c32", "-d4s", "-s", script, url).CombinedOutput()
	_, result, _ := strings.Cut(string(out), "result")
	var failures int
	if _, scanErr := fmt.Sscan(result, &rate, &p99, &failures); err != nil || scanErr != nil || failures > 0 {
		b.Fatalf("wrk: %v\n%s", err, out)
	}
	return rate, p99
}

func (p *process) megabytes(b *testing.B, field string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	size := regexp.MustCompile(field + `:\s+(\d+) kB`).FindSubmatch(status)
	if size == nil {
		b.Skip("skipped for want of Linux's /proc")
	}
	kB, _ := strconv.ParseFloat(string(size[1]), 64)
	return kB * 1024 / 1e6
}

// BenchmarkMemory reports the server's resident memory when idle, and after
// players who each get a new board and make a move on it.
func BenchmarkMemory(b *testing.B) {
	for b.Loop() {
		server := startBuilt(b)
		report := func(field, unit string) { b.ReportMetric(server.megabytes(b, field), unit) }
		report("VmRSS", "MB-idle")
		visit(b, server, 10_000)
		report("VmRSS", "MB-after-10k")
		visit(b, server, 90_000)
		report("VmRSS", "MB-after-100k")
		report("VmHWM", "MB-peak")
	}
	b.ReportMetric(0, "ns/op")
}

func visit(b *testing.B, server *process, players int64) {
	transport := &http.Transport{MaxIdleConnsPerHost: 32}
	defer transport.CloseIdleConnections()
	var served atomic.Int64
	var crowd sync.WaitGroup
	for range 32 {
		crowd.Go(func() {
			for served.Add(1) <= players && !b.Failed() {
				player := newPlayer()
				player.Transport = transport
				for _, step := range [][2]string{{"/", ""}, {"/move?format=fragment", "dir=d&after="}} {
					if res, err := fetch(b.Context(), player, "http://"+server.addr+step[0], step[1]); err != nil || res.status != http.StatusOK {
						b.Error(step, res.status, err)
					}
				}
			}
		})
	}
	crowd.Wait()
}
