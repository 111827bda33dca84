package handlers

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestCheapWorkDoesNotQueueBehindCostlyWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // so that no wait takes real time
		s, err := newServer(Config{Secret: "a secret that is used only by tests", Now: func() time.Time { return time.Unix(1.8e9, 0) }})
		if err != nil {
			t.Fatal(err)
		}
		router := s.router()
		want := func(status int, requests ...string) {
			t.Helper()
			for _, line := range requests {
				method, link, _ := strings.Cut(line, " ")
				w := httptest.NewRecorder()
				router.ServeHTTP(w, httptest.NewRequestWithContext(t.Context(), method, link+"&format=json", nil))
				if w.Code != status || (w.Header().Get("Retry-After") != "") != (status == http.StatusServiceUnavailable) {
					t.Errorf("%s: status %d with %v, want %d", line, w.Code, w.Header(), status)
				}
			}
		}
		fill(s.gates.customDeals, s.gates.bigBoards)
		want(http.StatusServiceUnavailable, "POST /new?level=easy&rows=20", "POST /hint?board=7-20x20-30-200", "GET /b/7-20x20-30-200/review?route=D")
		want(http.StatusSeeOther, "POST /new?level=easy&preset=large", "POST /new?rows=20&seed=7")
		fill(s.gates.presetDeals)
		want(http.StatusFound, "GET /?", "GET /daily?")
		want(http.StatusOK, "POST /hint?board=42", "GET /b/42/review?route=D")
		fill(s.gates.quick)
		want(http.StatusServiceUnavailable, "POST /new?no_guess=1", "POST /hint?board=42", "GET /b/42/review?route=D", "GET /daily?")
		want(http.StatusOK, "POST /move?board=43&dir=d", "POST /flag?board=42&cell=5,5", "GET /b/43?", "POST /move?board=7-20x20-30-200&dir=d", "GET /healthz?")
	})
}

func fill(gates ...gate) {
	for _, g := range gates {
		for range cap(g.places) {
			g.places <- struct{}{}
		}
	}
}

func TestTheBusyPageRetriesWithTheSameChoices(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := newServer(Config{Secret: "a secret that is used only by tests"})
		fill(s.gates.customDeals)
		w := httptest.NewRecorder()
		s.router().ServeHTTP(w, httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/new?level=hard&rows=12", nil))
		const want = `<form method="POST" action="/new"><input type="hidden" name="level" value="hard"><input type="hidden" name="rows" value="12"><button`
		if !strings.Contains(w.Body.String(), want) {
			t.Error(w.Body.String())
		}
	})
}

func TestEveryReleasedRouteIsRefusedAsAPrefix(t *testing.T) {
	for _, route := range routes {
		first, _, _ := strings.Cut(route.pattern[1:], "/")
		if _, err := ParseBaseURL("http://game.lan/" + first); err == nil && first != "" {
			t.Errorf("/%s is a route, and was accepted as a prefix", first)
		}
	}
}
