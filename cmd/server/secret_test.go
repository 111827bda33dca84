package main

import (
	"bytes"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
)

func TestASecretFileIsTheSameHoweverItWasSaved(t *testing.T) {
	wide := strings.Join(strings.Split(testSecret+"\r\n", ""), "\x00")
	for _, saved := range []string{
		testSecret, testSecret + "\n", testSecret + "\r\n\r\n", "\uFEFF" + testSecret + "\r\n", " " + testSecret + "\u00a0\n",
		"\xFF\xFE" + wide + "\x00", "\xFE\xFF\x00" + wide,
		"\xFF\xFE" + wide + "\x00\n", // ended by a tool that does not know UTF-16
	} {
		path := filepath.Join(t.TempDir(), "secret")
		if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		if s, err := readSettings(environment("SESSION_SECRET_FILE=" + path)); err != nil || s.secret != testSecret {
			t.Errorf("%q was read as %q, %v", saved, s.secret, err)
		}
	}
}

// Replacing such bytes would change the keys, and weaken a secret of random bytes.
func TestASecretKeepsBytesThatAreNotUTF8(t *testing.T) {
	for _, want := range []string{"caf\xE9 " + testSecret, "\xFF" + testSecret, testSecret + "\xE2\x82", testSecret + "\uFFFD", strings.Repeat("\x80\xFE", 16)} {
		for _, saved := range []string{want, want + "\n", "\uFEFF" + want, "\uFEFF" + want + "\r\n"} {
			if got, err := parseSecret([]byte(saved)); err != nil || got != want {
				t.Errorf("%q was read as %q, %v", saved, got, err)
			}
		}
	}
}

func TestASecretInUTF16MayHoldAnyCharacter(t *testing.T) {
	for want, saved := range map[string]string{
		strings.Repeat("鍵", 32): "\xFF\xFE" + strings.Repeat("\x75\x93", 32),
		strings.Repeat("🔑", 32): "\xFE\xFF" + strings.Repeat("\xD8\x3D\xDD\x11", 32),
	} {
		if got, err := parseSecret([]byte(saved)); err != nil || got != want {
			t.Errorf("%q was read as %q, %v", saved, got, err)
		}
	}
}

func TestThoseWhoStartAtOnceAgreeOnOnePrivateSecret(t *testing.T) {
	for range 20 {
		dir := filepath.Join(t.TempDir(), "new")
		var secrets [8]string
		var starting sync.WaitGroup
		for i := range secrets {
			starting.Go(func() { secrets[i], _ = keptSecret(dir, slog.New(slog.DiscardHandler)) })
		}
		starting.Wait()
		kept, err := readSecret(filepath.Join(dir, secretFile))
		for _, secret := range secrets {
			if err != nil || secret != kept {
				t.Fatalf("secrets %q, but the file holds %q, %v", secrets, kept, err)
			}
		}
		files, _ := os.ReadDir(dir)
		if info, _ := files[0].Info(); len(files) != 1 || info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
			t.Fatalf("the folder holds %v, with mode %v", files, info.Mode())
		}
	}
}

func TestAFolderThatCannotBeWrittenIsAWarning(t *testing.T) {
	// Below a file, so that not even root can make it.
	server, player := start(t, "DATA_DIR="+filepath.Join(os.DevNull, "data")), newPlayer()
	server.stepDown(t, player, "D")
	server.stepDown(t, player, "DD")
	log, _ := server.stop(os.Kill)
	wantIn(t, log, "WARN", "players will lose their saved games", "DATA_DIR", "SESSION_SECRET")
}

func TestADamagedSecretIsNeverReplaced(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, secretFile)
	if err := os.WriteFile(path, []byte("cut"), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := keptSecret(dir, slog.New(slog.DiscardHandler))
	if kept, _ := os.ReadFile(path); err == nil || !strings.HasPrefix(err.Error(), "DATA_DIR") || string(kept) != "cut" {
		t.Errorf("error %v, and the file holds %q", err, kept)
	}
}

func TestTheReleasedSecretFileOpens(t *testing.T) {
	dir := t.TempDir()
	sample, err := os.ReadFile("testdata/session-secret-v1")
	if err != nil || os.WriteFile(filepath.Join(dir, secretFile), sample, 0o600) != nil {
		t.Fatal("no sample: ", err)
	}
	var log bytes.Buffer
	if got, err := keptSecret(dir, slog.New(slog.NewTextHandler(&log, nil))); err != nil || got != "T73M7YJ46MO674OBNITGWZIXCACSUVDUF4YGE5WQXP2LQCA4AHZV" || log.Len() > 0 {
		t.Errorf("%q, %v, %s", got, err, log.String())
	}
}
