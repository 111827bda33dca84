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
	// Room for our cookie, and for those of other sites on the same host.
	maxHeader     = 32 << 10
	headerTimeout = 5 * time.Second
	// Longer than Caddy's two minutes, or it may send a POST down a closing connection.
	idleTimeout = 150 * time.Second
	// Docker kills a container ten seconds after asking it to stop.
	shutdownTimeout = 8 * time.Second
)

// serve runs the game until ctx ends, then finishes the requests in flight.
func serve(ctx context.Context, s settings, log *slog.Logger) error {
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

func newHandler(s settings, log *slog.Logger) (_ http.Handler, err error) {
	if s.secret == "" {
		if s.secret, err = keptSecret(s.dataDir, log); err != nil {
			return nil, err
		}
	}
	return handlers.New(handlers.Config{
		Secret: s.secret, PreviousSecret: s.previousSecret, BaseURL: s.baseURL, FrameAncestors: s.frameAncestors, Logger: log,
	})
}

// announce says where the game is. With a base URL, loopback is what a proxy wants.
func announce(log *slog.Logger, baseURL, addr string) {
	message := "Minefield is ready"
	if host, port, _ := net.SplitHostPort(addr); baseURL == "" && net.ParseIP(host).IsLoopback() {
		message += ", for this computer only; to let friends in, set LISTEN_ADDR=0.0.0.0:" + port +
			" and open the game at this computer's network address"
	}
	log.Info(message, "version", buildVersion(), "open", cmp.Or(baseURL, localURL(addr)), "listening", addr)
}

// localURL is where this machine reaches a server that listens at addr.
func localURL(addr string) string {
	host, port, _ := net.SplitHostPort(addr)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port)
}
