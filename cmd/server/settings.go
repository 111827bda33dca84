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
	warnings       []string
}

// variables lists every setting. They are read in this order, so LISTEN_ADDR overrides PORT.
// No error quotes a value, because errors are logged and any value may hold a secret by mistake.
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
			return errors.New("want HOST:PORT, such as 0.0.0.0:8080")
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
		s.secret, err = secretFromVariable(v)
		return err
	}},
	{"SESSION_SECRET_FILE", "A file that holds the secret, in place of SESSION_SECRET.", func(s *settings, v string) (err error) {
		if s.secret != "" {
			return errors.New("set this or SESSION_SECRET, not both")
		}
		// The path is quoted only once it is known to be one, and not the secret itself.
		if _, err := os.Stat(v); err != nil {
			return fmt.Errorf("cannot find the file: %w", errors.Unwrap(err))
		}
		s.secret, err = readSecret(v)
		return err
	}},
	{"SESSION_SECRET_PREVIOUS", "An older secret that still opens cookies, for rotation.", func(s *settings, v string) (err error) {
		s.previousSecret, err = secretFromVariable(v)
		return err
	}},
	{"DATA_DIR", "Holds the generated secret. Default: minefield in the user's config folder.", func(s *settings, v string) error {
		s.dataDir = v
		return nil
	}},
	{"LOG_LEVEL", "debug, info, warn or error. Default info; debug logs requests.", func(s *settings, v string) error {
		if err := s.logLevel.UnmarshalText([]byte(v)); err != nil {
			return errors.New("want debug, info, warn or error")
		}
		return nil
	}},
	{"LOG_FORMAT", "text or json. Default text.", func(s *settings, v string) error {
		s.logJSON = strings.EqualFold(v, "json")
		if !s.logJSON && !strings.EqualFold(v, "text") {
			return errors.New("want text or json")
		}
		return nil
	}},
}

// readSettings treats a blank variable as unset, as compose.yaml expects.
func readSettings(getenv func(string) string) (settings, error) {
	s := settings{addr: "127.0.0.1:8080"}
	if dir, err := os.UserConfigDir(); err == nil {
		s.dataDir = filepath.Join(dir, "minefield")
	}
	for _, variable := range variables {
		name, value := variable.name, strings.TrimSpace(getenv(variable.name))
		if value == "" {
			continue
		}
		err := checkOneLine(value)
		if err != nil && (name == "SESSION_SECRET" || name == "SESSION_SECRET_PREVIOUS") {
			// A secret is never shown, and saved games may depend on it as it stands.
			s.warnings, err = append(s.warnings, name+": "+err.Error()), nil
		}
		if err == nil {
			err = variable.set(&s, value)
		}
		if err != nil {
			return s, fmt.Errorf("%s: %w", name, err)
		}
	}
	return s, nil
}

// checkOneLine detects a setting that was appended to a file with no final newline. A secret
// that is joined to a path or an address in this way would reach the log and the pages.
func checkOneLine(value string) error {
	for _, variable := range variables {
		if strings.Contains(value, variable.name+"=") {
			return fmt.Errorf("the value has %s= in it; each setting needs a line of its own", variable.name)
		}
	}
	return nil
}

func checkPort(port string) error {
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return errors.New("want a port from 0 to 65535")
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
