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
		ReadHeaderTimeout: 5 * time.Second,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	log.Info("Minefield is ready", "open", cmp.Or(s.baseURL.String(), localURL(listener.Addr().String())), "listening", listener.Addr().String())

	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return server.Shutdown(context.WithoutCancel(ctx))
	}
}

func newHandler(s settings, log *slog.Logger) (_ http.Handler, err error) {
	if s.secret == "" {
		if s.secret, err = keptSecret(s.dataDir, log); err != nil {
			return nil, err
		}
	}
	return handlers.New(handlers.Config{Secret: s.secret, PreviousSecret: s.previousSecret, BaseURL: s.baseURL, Logger: log})
}

// localURL is where this machine reaches a server that listens at addr.
func localURL(addr string) string {
	host, port, _ := net.SplitHostPort(addr)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port)
}
