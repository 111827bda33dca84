package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	secretFile   = "session-secret"
	secretLength = 32
)

// parseSecret decodes a secret from UTF-8 or from UTF-16, which Windows PowerShell
// writes, and trims it. Its errors never quote the secret, because they are logged.
func parseSecret(data []byte) (string, error) {
	// transform.Nop preserves bytes that are not valid UTF-8. Passing atEOF as false
	// drops an incomplete UTF-16 unit at the end, such as a newline added by a shell.
	text := make([]byte, 2*len(data))
	n, _, _ := unicode.BOMOverride(transform.Nop).Transform(text, data, false)
	secret := strings.TrimSpace(string(text[:n]))
	if utf8.RuneCountInString(secret) < secretLength {
		return "", fmt.Errorf("a secret needs %d characters or more", secretLength)
	}
	return secret, nil
}

// secretFromVariable names the likely reason why a secret that looks long enough is not.
func secretFromVariable(value string) (string, error) {
	secret, err := parseSecret([]byte(value))
	if err != nil {
		return "", fmt.Errorf("%w; if it has a $ in it, put it in single quotes", err)
	}
	return secret, nil
}

func readSecret(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", withRemedy(err, path)
	}
	return parseSecret(data)
}

// withRemedy extends a permission error with the command that makes the file readable.
// The image has no shell, so under Docker the command runs in a second container.
func withRemedy(err error, path string) error {
	info, statErr := os.Stat(path)
	if !errors.Is(err, fs.ErrPermission) || statErr != nil || runtime.GOOS == "windows" {
		return err
	}
	command := fmt.Sprint("chown ", os.Getuid())
	if info.Mode()&0o400 == 0 {
		command = "chmod u+r"
	}
	if full, err := filepath.Abs(path); err == nil {
		path = full
	}
	command += " '" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	return fmt.Errorf("%w; to mend it, run `sudo %s`, or with Docker `docker run --rm --volumes-from CONTAINER busybox %[2]s`, and restart", err, command)
}

// keptSecret returns the secret stored in dir, creating it if there is none. If it cannot be
// stored or read, the game still runs, with a secret that lasts until the process stops.
func keptSecret(dir string, log *slog.Logger) (string, error) {
	path := filepath.Join(dir, secretFile)
	fresh := rand.Text() + rand.Text()
	err := errors.New("the user has no config folder")
	if dir != "" {
		err = createOnce(path, fresh+"\n")
		if err == nil {
			log.Info("made a new session secret; keep DATA_DIR (/data in the image) on a volume, or saved games go when it does", "file", path)
			return fresh, nil
		}
	}
	if errors.Is(err, fs.ErrExist) {
		var kept string
		kept, err = readSecret(path)
		if _, cannotOpen := errors.AsType[*fs.PathError](err); cannotOpen {
			log.Error("cannot read the session secret, so saved games will not open, and new ones will be lost when this process stops", "error", err)
			return fresh, nil
		} else if err != nil {
			return "", fmt.Errorf("DATA_DIR: %s: %w; restore the file, or delete it and lose saved games", path, err)
		}
		return kept, nil
	}
	log.Warn("cannot keep the session secret, so players will lose their saved games and stats when this process stops; "+
		"make DATA_DIR readable and writable by this user, or set SESSION_SECRET", "uid", os.Getuid(), "error", err)
	return fresh, nil
}

// createOnce atomically creates a file with mode 0600, or fails with fs.ErrExist.
// It uses a hard link because that, unlike a rename, never replaces a file: when
// two processes start together, both end up with the same secret.
func createOnce(path, content string) error {
	if _, err := os.Stat(path); err == nil {
		return fs.ErrExist
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), secretFile+".*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.WriteString(content)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Link(draft.Name(), path)
}
