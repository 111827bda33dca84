//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A service is the game as Compose would run it.
type service struct {
	Image       string
	Build       struct{ Context string }
	Environment map[string]string
	Ports       []struct {
		HostIP    string `json:"host_ip"`
		Published string
		Target    int
	}
	Volumes []struct{ Type, Source, Target string }
}

// compose has the real Compose read compose.yaml beside the .env in dir. That needs no Docker engine.
func compose(t *testing.T, dir string) service {
	t.Helper()
	file, err := os.ReadFile("../../compose.yaml")
	if err != nil {
		t.Fatal(err)
	}
	write(t, dir, "compose.yaml", file)
	cmd := exec.CommandContext(t.Context(), program(t, "docker-compose"), "config", "--format", "json")
	var warnings strings.Builder
	cmd.Dir, cmd.Env, cmd.Stderr = dir, []string{"HOME=" + dir}, &warnings
	out, err := cmd.Output()
	var config struct{ Services struct{ Minefield service } }
	// Compose doubles each $ that it prints, so that its output can be read again.
	if err != nil || warnings.Len() > 0 || json.Unmarshal([]byte(strings.ReplaceAll(string(out), "$$", "$")), &config) != nil {
		t.Fatalf("%v: %s%s", err, &warnings, out)
	}
	return config.Services.Minefield
}

// withDotenv returns a new folder's real path. It has a .env file unless the text is empty.
func withDotenv(t *testing.T, text string) string {
	t.Helper()
	dir, _ := filepath.EvalSymlinks(t.TempDir())
	if text != "" {
		if err := os.WriteFile(filepath.Join(dir, ".env"), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// settings are what the server reads in the container.
func (s service) settings(t *testing.T) settings {
	t.Helper()
	read, err := readSettings(func(name string) string { return s.Environment[name] })
	if err != nil || read.warnings != nil {
		t.Fatal(err, read.warnings)
	}
	return read
}

func TestComposeSettingsThatApplyToTheHost(t *testing.T) {
	const image, port, volume = "minefield ", "[{ 8080 8080}] ", "[{volume data /data}]"
	unset, _ := readSettings(environment())
	for _, c := range []struct{ dotenv, want string }{
		{"", image + port + volume},
		{"MINEFIELD_IMAGE=\nPORT=\nLISTEN_ADDR=\nDATA_DIR=", image + port + volume},
		{"PORT=9000", image + "[{ 9000 8080}] " + volume},
		{"PORT=9000\r\nLISTEN_ADDR=127.0.0.1:8081\r\n", image + "[{127.0.0.1 8081 8080}] " + volume},
		{"LISTEN_ADDR=[::1]:8081", image + "[{::1 8081 8080}] " + volume},
		{"DATA_DIR=./data", image + port + "[{bind DIR/data /data}]"},
		{example(t, "dotenv", "MINEFIELD_IMAGE"), "ghcr.io/owner/repository:latest " + port + volume},
	} {
		dir := withDotenv(t, c.dotenv)
		s := compose(t, dir)
		got := strings.ReplaceAll(fmt.Sprint(s.Image, " ", s.Ports, " ", s.Volumes), dir, "DIR")
		if got != c.want || s.Build.Context != dir {
			t.Errorf("%q: %s, built from %q, want %s", c.dotenv, got, s.Build.Context, c.want)
		}
		if inside := s.settings(t); fmt.Sprint(inside) != fmt.Sprint(unset) {
			t.Errorf("%q changed the settings in the container to %+v", c.dotenv, inside)
		}
	}
}

func TestComposePassesOnEveryOtherSetting(t *testing.T) {
	var text strings.Builder
	for name, values := range usualValues {
		fmt.Fprintf(&text, "%s=%s\n", name, values[0])
	}
	inside := compose(t, withDotenv(t, text.String())).Environment
	for name, values := range usualValues {
		want := values[0]
		// Inside the container, these would part the server from its port and its volume.
		if name == "LISTEN_ADDR" || name == "PORT" || name == "DATA_DIR" {
			want = ""
		}
		if inside[name] != want {
			t.Errorf("%s is %q in the container, want %q", name, inside[name], want)
		}
	}
}

func TestComposeKeepsQuotedValuesWhole(t *testing.T) {
	s := compose(t, withDotenv(t, example(t, "dotenv", "SESSION_SECRET")+example(t, "dotenv", "FRAME_ANCESTORS"))).settings(t)
	if s.secret != "an example, with $igns that #must all be kept" || fmt.Sprint(s.frameAncestors) != "[https://dash.example http://nas.lan:3000]" {
		t.Errorf("%+v", s)
	}
}

// podman-compose 1.0.3 expands no default that is empty or nested.
func TestPodmanComposeNeedsOnlyTheDocumentedChange(t *testing.T) {
	file, err := os.ReadFile("../../compose.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var unreadable []string
	for line := range strings.Lines(string(file)) {
		if strings.Contains(line, "-}") || strings.Contains(line, "-${") {
			unreadable = append(unreadable, strings.TrimSpace(line))
		}
	}
	if len(unreadable) != 1 || !strings.HasSuffix(unreadable[0], `:8080"`) {
		t.Errorf("want only the port's line, not %q", unreadable)
	}
	wantIn(t, string(file), strings.TrimPrefix(strings.TrimSpace(example(t, "yaml", "LISTEN_ADDR")), "- "))
}
