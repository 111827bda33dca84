package handlers_test

import (
	"context"
	"net/http"
	"net/http/httptest"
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
