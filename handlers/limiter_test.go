package handlers

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// withServer runs a test on a fake clock, so that no wait takes real time.
func withServer(t *testing.T, test func(*testing.T, *server)) {
	synctest.Test(t, func(t *testing.T) {
		s, err := newServer(Config{Secret: "a secret that is used only by tests", Now: func() time.Time { return time.Unix(1.8e9, 0) }})
		if err != nil {
			t.Fatal(err)
		}
		test(t, s)
	})
}

// send takes a request as "METHOD LINK".
func (s *server) send(ctx context.Context, line string, body io.Reader) *httptest.ResponseRecorder {
	method, link, _ := strings.Cut(line, " ")
	w, r := httptest.NewRecorder(), httptest.NewRequestWithContext(ctx, method, link, body)
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	s.router().ServeHTTP(w, r)
	return w
}

func fill(limiters ...*limiter) {
	for _, l := range limiters {
		for free := true; free; {
			free = l.slots.TryAcquire(1)
		}
	}
}

func TestCheapWorkDoesNotQueueBehindCostlyWork(t *testing.T) {
	withServer(t, func(t *testing.T, s *server) {
		want := func(status int, requests ...string) {
			t.Helper()
			for _, line := range requests {
				w := s.send(t.Context(), line+"&format=json", nil)
				if w.Code != status || (w.Header().Get("Retry-After") != "") != (status == http.StatusServiceUnavailable) {
					t.Errorf("%s: status %d with %v, want %d", line, w.Code, w.Header(), status)
				}
			}
		}
		fill(s.limiters.customDeals, s.limiters.costly)
		want(http.StatusServiceUnavailable, "POST /new?level=easy&rows=20", "POST /hint?board=7-20x20-30-200", "GET /b/7-20x20-30-200/review?route=D")
		want(http.StatusSeeOther, "POST /new?level=easy&preset=large", "POST /new?rows=20&seed=7")
		want(http.StatusFound, "GET /?", "GET /daily?")
		want(http.StatusOK, "POST /hint?board=42", "GET /b/42/review?route=D")
		fill(s.limiters.quick)
		want(http.StatusServiceUnavailable, "POST /new?level=any", "POST /hint?board=42", "GET /b/42/review?route=D")
		want(http.StatusSeeOther, "POST /new?no_guess=1", "POST /new?level=expert&preset=large") // The deck needs no slot.
		want(http.StatusOK, "POST /move?board=43&dir=d", "POST /flag?board=42&cell=5,5", "GET /b/43?", "POST /move?board=7-20x20-30-200&dir=d", "GET /healthz?")
		want(http.StatusServiceUnavailable, "GET /daily?")
	})
}

func TestTheBusyPageRetriesWithAllItsFields(t *testing.T) {
	withServer(t, func(t *testing.T, s *server) {
		fill(s.limiters.customDeals, s.limiters.pastes)
		chat := strings.Repeat("x", 9000)
		for _, c := range []struct{ path, form, want string }{
			{"/new", "level=hard&rows=12", `<input type="hidden" name="level" value="hard"><input type="hidden" name="rows" value="12"><button`},
			{"/table", "board=42&vs=abc&paste=" + chat, `name="paste" value="` + chat + `"><input type="hidden" name="vs" value="abc"><button`},
		} {
			page := s.send(t.Context(), "POST "+c.path, strings.NewReader(c.form)).Body.String()
			if !strings.Contains(page, `<form method="POST" action="`+c.path+`">`) || !strings.Contains(page, c.want) {
				t.Errorf("%s lost its fields: %.3000s", c.path, page)
			}
		}
	})
}

func TestAStalledUploadHoldsUpNoOtherPaste(t *testing.T) {
	withServer(t, func(t *testing.T, s *server) {
		for range 4 {
			stalled, upload := io.Pipe()
			defer upload.Close()
			go s.send(t.Context(), "POST /table", stalled)
		}
		synctest.Wait()
		if w := s.send(t.Context(), "POST /table", strings.NewReader("board=42&paste="+strings.Repeat("x", 9000))); w.Code != http.StatusSeeOther {
			t.Errorf("status %d", w.Code)
		}
	})
}

func TestStandingsHoldUpNoMoveAndSendNoChatBackWhenBusy(t *testing.T) {
	withServer(t, func(t *testing.T, s *server) {
		fill(s.limiters.pastes)
		w := s.send(t.Context(), "POST /standings", strings.NewReader("paste=private"))
		if w.Code != http.StatusServiceUnavailable || strings.Contains(w.Body.String(), `"private"`) || !strings.Contains(w.Body.String(), `id="chat"`) {
			t.Errorf("status %d with %s", w.Code, w.Body)
		}
		fill(s.limiters.uploads)
		for _, line := range []string{"POST /move?board=42&dir=d", "POST /hint?board=7-20x20-30-200", "GET /b/43?"} {
			if w := s.send(t.Context(), line+"&format=json", nil); w.Code != http.StatusOK {
				t.Errorf("%s: status %d", line, w.Code)
			}
		}
	})
}

func TestStandingsWaitForNoOtherWorkAndFreeTheirSlots(t *testing.T) {
	withServer(t, func(t *testing.T, s *server) {
		fill(s.limiters.quick, s.limiters.costly)
		for range 10 {
			if w := s.send(t.Context(), "POST /standings", strings.NewReader("paste="+strings.Repeat("x", 2*maxPaste))); w.Code != http.StatusOK {
				t.Fatalf("status %d", w.Code)
			}
		}
	})
}

func TestWorkForAClientThatHasLeftStops(t *testing.T) {
	withServer(t, func(t *testing.T, s *server) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		fill(s.limiters.costly)
		board := "/b/7-20x20-30-200"
		if w := s.send(ctx, "GET "+board, nil); w.Code != http.StatusServiceUnavailable {
			t.Errorf("a page that was waiting: status %d", w.Code)
		}
		gone, leave := context.WithCancel(t.Context())
		leave()
		if w := s.send(gone, "POST /new?level=hard&rows=11", nil); w.Code != http.StatusServiceUnavailable {
			t.Errorf("a deal: status %d", w.Code)
		}
	})
}
