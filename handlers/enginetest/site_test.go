//go:build unix

package enginetest

import (
	"bytes"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"minefield/handlers"
)

const lanName = "game.lan"

// bench holds the game in a frame, since neither browser's window can be as
// narrow as a phone. It also has somewhere to paste.
const bench = `<!DOCTYPE html><meta charset="utf-8"><body style="margin: 0">
	<iframe style="display: block; border: 0"></iframe><textarea></textarea>
	<script>window.faults = []</script>`

// spy reports to the bench, which outlasts each page.
const spy = `addEventListener('error', e => top.faults.push(e.message ?? 'cannot load ' + e.target.outerHTML), true);
	addEventListener('unhandledrejection', e => top.faults.push(String(e.reason)));
	addEventListener('securitypolicyviolation', e => top.faults.push('CSP: ' + e.violatedDirective));`

// newSite serves the game. It is also the browser's proxy, which gives the game
// a LAN name and keeps the browser off the network.
func newSite(t *testing.T) (address string) {
	t.Helper()
	game, err := handlers.New(handlers.Config{Secret: "a secret that is used only by tests"})
	must(t, err)
	mux := http.NewServeMux()
	for _, host := range []string{lanName, "127.0.0.1"} {
		mux.Handle(host+"/", framed(game))
		mux.Handle(host+"/bench", file("text/html", bench))
		mux.Handle(host+"/spy.js", file("text/javascript", spy))
	}
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.Listener.Addr().String()
}

func file(kind, content string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", kind)
		_, _ = io.WriteString(w, content)
	}
}

// framed lets the bench hold the game's pages, and adds the spy to them.
func framed(game http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		r.Header.Del("Accept-Encoding")
		reply := httptest.NewRecorder()
		game.ServeHTTP(reply, r)
		const policy = "Content-Security-Policy"
		maps.Copy(w.Header(), reply.Header())
		w.Header().Set(policy, strings.Replace(reply.Header().Get(policy), "frame-ancestors 'none'", "frame-ancestors 'self'", 1))
		w.Header().Del("Content-Length")
		w.WriteHeader(reply.Code)
		_, _ = w.Write(bytes.Replace(reply.Body.Bytes(), []byte("<head>"), []byte(`<head><script src="/spy.js"></script>`), 1))
	}
}
