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

// A midGame is a player's twelfth move as the page sends it or, with no form, a
// request for the whole page at that point.
type midGame struct{ cookie, link, form string }

func (m midGame) method() string {
	if m.form == "" {
		return http.MethodGet
	}
	return http.MethodPost
}

// What a browser adds to every request.
var browserHeader = [][2]string{
	{"Content-Type", "application/x-www-form-urlencoded"}, {"Accept", "*/*"},
	{"Accept-Encoding", "gzip, deflate, br, zstd"}, {"Accept-Language", "en-GB,en;q=0.9"},
}

func (m midGame) send(handler http.Handler) *httptest.ResponseRecorder {
	r := httptest.NewRequestWithContext(context.Background(), m.method(), m.link, strings.NewReader(m.form))
	r.Header.Set("Cookie", m.cookie)
	for _, field := range browserHeader {
		r.Header.Set(field[0], field[1])
	}
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, r)
	return w
}

// midGames plays along the par routes of some boards, and then gives the twelfth
// move on each of n more, with those games in its cookie.
func midGames(b *testing.B, others, n int, wholePage bool) (http.Handler, []midGame) {
	handler, err := handlers.New(handlers.Config{Secret: testSecret})
	if err != nil {
		b.Fatal(err)
	}
	var all []midGame
	before := "first=1"
	for seed := uint32(10_000_000); len(all) < others+n; seed++ {
		board, session := game.Classic().BoardID(seed), before
		route, ok := solver.Par(board.Field())
		finish := len(all) < others // The other games are played to their end, so that they fill the record too.
		for i := 0; ok && (i < 12 || finish && i < len(route)); i++ {
			m := midGame{
				session + "; minefield_zone=60; minefield_board=" + board.String(), "/move?format=fragment",
				fmt.Sprintf("board=%v&after=%s&dir=%v&changes=1", board, route[:i], game.Dir(route[i])),
			}
			if i == 11 {
				if wholePage && !finish {
					m.link, m.form = "/b/"+board.String(), ""
				}
				all = append(all, m)
			}
			if i != 11 || finish {
				session, _, _ = strings.Cut(m.send(handler).Header().Get("Set-Cookie"), ";")
			}
		}
		if len(all) <= others {
			before = session
		}
	}
	return handler, all[others:]
}

var moveCases = []struct {
	name           string
	others, boards int
	wholePage      bool
}{
	{"eight-games", 7, 1, false},
	{"fullest-cookie", 150, 1, false},
	{"every-board-new", 7, 6000, false}, // That is more than the cache holds.
	{"whole-page", 7, 1, true},
}

// BenchmarkMove is the server's own work for one move, for profiling.
func BenchmarkMove(b *testing.B) {
	for _, c := range moveCases {
		b.Run(c.name, func(b *testing.B) {
			handler, moves := midGames(b, c.others, c.boards, c.wholePage)
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if w := moves[i%len(moves)].send(handler); w.Code != http.StatusOK {
					b.Fatal(w.Code)
				}
			}
		})
	}
}

// BenchmarkThroughput has wrk post moves to the server, and in turns to a bare
// handler that writes the same headers and body. It reports medians.
func BenchmarkThroughput(b *testing.B) {
	wrk, server := program(b, "wrk"), startBuilt(b)
	for _, c := range moveCases {
		b.Run(c.name, func(b *testing.B) {
			handler, moves := midGames(b, c.others, c.boards, c.wholePage)
			reply := moves[0].send(handler)
			bare := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				maps.Copy(w.Header(), reply.Header())
				_, _ = w.Write(reply.Body.Bytes())
			}))
			defer bare.Close()
			script, results := wrkScript(b, moves), map[string][]float64{}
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
			b.ReportMetric(float64(len(moves[0].cookie)), "cookie-B")
			for unit, values := range results {
				b.ReportMetric(slices.Sorted(slices.Values(values))[len(values)/2], unit)
			}
		})
	}
}

func wrkScript(b *testing.B, moves []midGame) string {
	var lua strings.Builder
	lua.WriteString("local moves = {\n")
	for _, m := range moves {
		fmt.Fprintf(&lua, "{%q, %q, %q, %q},\n", m.cookie, m.method(), m.link, m.form)
	}
	lua.WriteString("}\n")
	for _, field := range browserHeader {
		fmt.Fprintf(&lua, "wrk.headers[%q] = %q\n", field[0], field[1])
	}
	lua.WriteString(`
		function init()
			for i, m in ipairs(moves) do
				wrk.headers.Cookie = m[1]
				moves[i] = wrk.format(m[2], m[3], nil, m[4])
			end
		end
		local n = 0
		function request() n = n % #moves + 1; return moves[n] end
		function done(run, latency)
			local e = run.errors
			print("result", run.requests / run.duration * 1e6, latency:percentile(99) / 1e3, e.connect + e.read + e.write + e.status + e.timeout)
		end`)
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
// players who each open a new board and make a move on it. One in fifty is dealt
// it, and has its preview drawn.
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
			for n := served.Add(1); n <= players && !b.Failed(); n = served.Add(1) {
				player, board := newPlayer(), fmt.Sprint("/b/", players+n)
				player.Transport = transport
				steps := [][2]string{{board, ""}, {"/move?format=fragment", "dir=d&after=&changes=1"}}
				if n%50 == 0 {
					steps = append([][2]string{{"/", ""}, {board + "/card.png", ""}}, steps...)
				}
				for _, step := range steps {
					if res, err := fetch(b.Context(), player, "http://"+server.addr+step[0], step[1]); err != nil || res.status != http.StatusOK {
						b.Error(step, res.status, err)
					}
				}
			}
		})
	}
	crowd.Wait()
}
