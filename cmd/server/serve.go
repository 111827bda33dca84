package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"minefield/handlers"
)

const (
	// This leaves room for our cookies and for those of other sites on the same host.
	maxHeader     = 32 << 10
	headerTimeout = 5 * time.Second
	// This must exceed Caddy's two minutes, or Caddy may send a POST on a connection that we are closing.
	idleTimeout = 150 * time.Second
	// Docker kills a container ten seconds after asking it to stop.
	shutdownTimeout = 8 * time.Second
)

// serve runs the game until ctx ends, then finishes the requests in flight.
func serve(ctx context.Context, s settings, log *slog.Logger) error {
	for _, warning := range s.warnings {
		log.Warn(warning)
	}
	handler, err := newHandler(s, log)
	if err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", s.addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with LISTEN_ADDR or PORT", err)
	}
	server := &http.Server{
		Handler:           handler,
		MaxHeaderBytes:    maxHeader,
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       10 * time.Second,
		WriteTimeout:      20 * time.Second,
		IdleTimeout:       idleTimeout,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	announce(log, s.baseURL.String(), listener.Addr().String())

	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	log.Info("stopping")
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if err := server.Shutdown(ctx); err != nil {
		log.Warn("gave up on clients that were too slow", "error", err)
	}
	return nil
}

func newHandler(s settings, log *slog.Logger) (http.Handler, error) {
	if s.secret == "" {
		secret, err := keptSecret(s.dataDir, log)
		if err != nil {
			return nil, err
		}
		s.secret = secret
	}
	return handlers.New(handlers.Config{
		Secret: s.secret, PreviousSecret: s.previousSecret, BaseURL: s.baseURL, FrameAncestors: s.frameAncestors, Logger: log,
	})
}

// announce logs the game's address. It warns about listening on loopback only if
// there is no base URL, because a base URL implies a proxy in front.
func announce(log *slog.Logger, baseURL, addr string) {
	message := "Minefield is ready"
	if host, port, _ := net.SplitHostPort(addr); baseURL == "" && net.ParseIP(host).IsLoopback() {
		message += ", for this computer only; to let friends in, set LISTEN_ADDR=0.0.0.0:" + port +
			" and open the game at this computer's network address"
	}
	log.Info(message, "version", buildVersion(), "open", cmp.Or(baseURL, localURL(addr)), "listening", addr)
}

// localURL returns the URL at which this machine reaches a server listening on addr.
func localURL(addr string) string {
	host, port, _ := net.SplitHostPort(addr)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port)
}
