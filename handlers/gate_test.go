package handlers

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5"
)

func TestAFullGateRefusesTheSolverButNotMoves(t *testing.T) {
	s, err := newServer(Config{Secret: "a secret that is used only by tests"})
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
	for range cap(s.solver) {
		s.solver <- struct{}{}
	}
	want(http.StatusServiceUnavailable, "POST /new?no_guess=1", "POST /hint?board=42", "GET /b/42/review?route=D", "GET /daily?")
	want(http.StatusOK, "POST /move?board=43&dir=d", "POST /flag?board=42&cell=5,5", "GET /b/44?", "GET /healthz?")
	<-s.solver
	want(http.StatusOK, "POST /hint?board=42", "GET /b/42/review?route=D")
}

func TestEveryRouteIsRefusedAsAPrefix(t *testing.T) {
	s, _ := newServer(Config{Secret: "a secret that is used only by tests"})
	for _, route := range s.router().(chi.Routes).Routes() {
		first, _, _ := strings.Cut(route.Pattern[1:], "/")
		if _, err := ParseBaseURL("http://game.lan/" + first); err == nil && first != "" {
			t.Errorf("/%s is a route, and was accepted as a prefix", first)
		}
	}
}
