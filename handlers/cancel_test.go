package handlers_test

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
)

// An impatientContext is cancelled once it has been asked a set number of times.
type impatientContext struct {
	context.Context
	checksLeft int
}

func (c *impatientContext) Err() error {
	c.checksLeft--
	if c.checksLeft < 0 {
		return context.Canceled
	}
	return nil
}

func TestACancelledRequestLeavesLaterRepliesWhole(t *testing.T) {
	const link = "/b/7-6x7-15-30"
	serve := func(ctx context.Context, s *site) string {
		w := httptest.NewRecorder()
		s.server.Config.Handler.ServeHTTP(w, httptest.NewRequestWithContext(ctx, http.MethodGet, origin+link, nil))
		return w.Body.String()
	}
	s := newSite(t)
	for checks := 0; ; checks++ {
		ctx := &impatientContext{t.Context(), checks}
		serve(ctx, s)
		next := reply{t: t, body: serve(t.Context(), s)}
		equal(t, "cells", next.find("[role=cell]").Length(), 42)
		if ctx.checksLeft >= 0 { // It was never cancelled, so every point has been tried.
			return
		}
	}
}

func TestCostlyWorkStopsWhenTheClientHasLeft(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	leave()
	for path, body := range map[string]string{"/new": "level=hard&rows=11", "/standings": "paste=" + url.QueryEscape(groupChat())} {
		w, r := httptest.NewRecorder(), httptest.NewRequestWithContext(ctx, http.MethodPost, origin+path, strings.NewReader(body))
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		newSite(t).server.Config.Handler.ServeHTTP(w, r)
		equal(t, path, w.Code, http.StatusServiceUnavailable)
	}
}

// sendAndHalfClose writes a raw request, closes the sending side, and reads the reply.
func (s *site) sendAndHalfClose(request string) reply {
	s.t.Helper()
	conn, err := net.DialTCP("tcp", nil, s.server.Listener.Addr().(*net.TCPAddr))
	if err != nil {
		s.t.Fatal(err)
	}
	defer conn.Close()
	_, _ = io.WriteString(conn, request)
	_ = conn.CloseWrite()
	res, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		s.t.Fatal(err)
	}
	defer res.Body.Close()
	body, _ := io.ReadAll(res.Body)
	return reply{t: s.t, status: res.StatusCode, header: res.Header, body: string(body)}
}

func TestAHalfClosedConnectionGetsATrueReply(t *testing.T) {
	const shortForm = "POST /move HTTP/1.1\r\nHost: game.lan\r\nContent-Type: application/x-www-form-urlencoded\r\n" +
		"Content-Length: 17\r\n\r\nboard=42&dir=d"
	s := newSite(t)
	for range 20 { // The server notices the close at a different point each time.
		help := s.sendAndHalfClose("GET /help HTTP/1.1\r\nHost: game.lan\r\n\r\n").wantStatus(200).wantText("h1", "How to play")
		refusal := s.sendAndHalfClose(shortForm).wantStatus(400).wantText("#problem", "did not arrive whole")
		for _, got := range []reply{help, refusal} {
			equal(t, "X-Content-Type-Options", got.header.Get("X-Content-Type-Options"), "nosniff")
		}
	}
}
