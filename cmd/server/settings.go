package main

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"minefield/handlers"
)

type settings struct {
	addr           string
	secret         string
	previousSecret string
	dataDir        string // empty if the user has no config folder
	baseURL        handlers.BaseURL
	frameAncestors []string
	logLevel       slog.Level
	logJSON        bool
}

// variables lists every setting. They are read in this order, so LISTEN_ADDR overrides PORT.
var variables = []struct {
	name, help string
	set        func(s *settings, value string) error
}{
	{"PORT", "Listen on all interfaces at this port, unless LISTEN_ADDR is set.", func(s *settings, v string) error {
		s.addr = ":" + v
		return checkPort(v)
	}},
	{"LISTEN_ADDR", "Where to listen. Default 127.0.0.1:8080.", func(s *settings, v string) error {
		s.addr = v
		_, port, err := net.SplitHostPort(v)
		if err != nil {
			return fmt.Errorf("want HOST:PORT, such as 0.0.0.0:8080, not %q", v)
		}
		return checkPort(port)
	}},
	{"BASE_URL", "The public origin and path prefix. Default: taken from each request.", func(s *settings, v string) (err error) {
		s.baseURL, err = handlers.ParseBaseURL(v)
		return err
	}},
	{"FRAME_ANCESTORS", "Origins that may show the game in a frame, separated by spaces or commas. Default: none.", func(s *settings, v string) (err error) {
		s.frameAncestors, err = handlers.ParseFrameAncestors(v)
		return err
	}},
	{"SESSION_SECRET", "Encrypts cookies; 32 characters or more. Default: made once, in DATA_DIR.", func(s *settings, v string) (err error) {
		s.secret, err = parseSecret([]byte(v))
		return err
	}},
	{"SESSION_SECRET_FILE", "A file that holds the secret, in place of SESSION_SECRET.", func(s *settings, v string) (err error) {
		if s.secret != "" {
			return errors.New("set this or SESSION_SECRET, not both")
		}
		s.secret, err = readSecret(v)
		return err
	}},
	{"SESSION_SECRET_PREVIOUS", "An older secret that still opens cookies, for rotation.", func(s *settings, v string) (err error) {
		s.previousSecret, err = parseSecret([]byte(v))
		return err
	}},
	{"DATA_DIR", "Holds the generated secret. Default: minefield in the user's config folder.", func(s *settings, v string) error {
		s.dataDir = v
		return nil
	}},
	{"LOG_LEVEL", "debug, info, warn or error. Default info; debug logs requests.", func(s *settings, v string) error {
		if err := s.logLevel.UnmarshalText([]byte(v)); err != nil {
			return fmt.Errorf("want debug, info, warn or error, not %q", v)
		}
		return nil
	}},
	{"LOG_FORMAT", "text or json. Default text.", func(s *settings, v string) error {
		s.logJSON = strings.EqualFold(v, "json")
		if !s.logJSON && !strings.EqualFold(v, "text") {
			return fmt.Errorf("want text or json, not %q", v)
		}
		return nil
	}},
}

// readSettings treats an empty variable as unset, as compose files expect.
func readSettings(getenv func(string) string) (settings, error) {
	s := settings{addr: "127.0.0.1:8080"}
	if dir, err := os.UserConfigDir(); err == nil {
		s.dataDir = filepath.Join(dir, "minefield")
	}
	for _, variable := range variables {
		if value := strings.TrimSpace(getenv(variable.name)); value != "" {
			if err := variable.set(&s, value); err != nil {
				return s, fmt.Errorf("%s: %w", variable.name, err)
			}
		}
	}
	return s, nil
}

func checkPort(port string) error {
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return fmt.Errorf("want a port from 0 to 65535, not %q", port)
	}
	return nil
}

func (s settings) logger(w io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: s.logLevel}
	if s.logJSON {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}
