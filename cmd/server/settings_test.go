package main

import (
	"bytes"
	"io"
	"log/slog"
	"os"
	"regexp"
	"strings"
	"testing"
)

func environment(pairs ...string) func(string) string {
	return func(name string) string {
		for _, pair := range pairs {
			if value, ok := strings.CutPrefix(pair, name+"="); ok {
				return value
			}
		}
		return ""
	}
}

func TestWhereToListen(t *testing.T) {
	for env, want := range map[string]string{
		"":                                 "127.0.0.1:8080",
		"PORT= LISTEN_ADDR=":               "127.0.0.1:8080",
		"PORT=9000":                        ":9000",
		"PORT=9000 LISTEN_ADDR=[::1]:9001": "[::1]:9001",
	} {
		if s, err := readSettings(environment(strings.Fields(env)...)); err != nil || s.addr != want {
			t.Errorf("%s: %q, %v, want %q", env, s.addr, err, want)
		}
	}
}

func TestSettingsAsPeopleWriteThem(t *testing.T) {
	s, err := readSettings(environment("BASE_URL=HTTPS://Games.Example:443/mines/\r", "LOG_LEVEL=Debug", "LOG_FORMAT= JSON"))
	if err != nil || s.baseURL.String() != "https://games.example/mines" || s.logLevel != slog.LevelDebug || !s.logJSON {
		t.Errorf("%+v, %v", s, err)
	}
}

func TestABadValueNamesItsVariable(t *testing.T) {
	for _, env := range []string{
		"PORT=http", "PORT=65536", "LISTEN_ADDR=8080", "LISTEN_ADDR=127.0.0.1:x", "LOG_LEVEL=loud", "LOG_FORMAT=xml",
		"BASE_URL=games.example", "BASE_URL=ftp://games.example", "BASE_URL=https://games.example/?a=b",
		"BASE_URL=https://me:hunter2@games.example", "BASE_URL=https://games.example/a;b",
		"FRAME_ANCESTORS=dash.example", "FRAME_ANCESTORS=https://dash.example/home",
		"SESSION_SECRET=hunter2", "SESSION_SECRET_PREVIOUS=hunter2", "SESSION_SECRET_FILE=testdata/none",
		"SESSION_SECRET_FILE=testdata/session-secret-v1 SESSION_SECRET=" + strings.Repeat("hunter2", 5),
	} {
		name, _, _ := strings.Cut(env, "=")
		_, err := readSettings(environment(strings.Fields(env)...))
		if err == nil || !strings.HasPrefix(err.Error(), name+": ") || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", env, err)
		}
	}
	out, err := command(t, []string{"LOG_FORMAT=xml"}).CombinedOutput()
	wantIn(t, string(out), "LOG_FORMAT")
	if err == nil {
		t.Error("the server started")
	}
}

func TestHelpAndTheHostingPageListEverySetting(t *testing.T) {
	var help bytes.Buffer
	page, err := os.ReadFile("../../docs/hosting.md")
	if err != nil || run(t.Context(), []string{"-help"}, environment(), &help) != nil {
		t.Fatal("no help: ", err)
	}
	for _, text := range []string{help.String(), string(page)} {
		wantIn(t, text, "-version", "-healthcheck")
		for _, variable := range variables {
			wantIn(t, text, variable.name)
		}
	}
}

func TestComposePassesOnEverySetting(t *testing.T) {
	file, err := os.ReadFile("../../compose.yaml")
	if err != nil {
		t.Fatal(err)
	}
	// Inside the container, these would part the server from its port and its volume.
	onTheHost := map[string]string{"LISTEN_ADDR": ":8080", "PORT": ":8080", "DATA_DIR": ":/data"}
	for _, variable := range variables {
		name := variable.name
		target, outside := onTheHost[name]
		if inside := strings.Contains(string(file), " "+name+": ${"+name+":-}"); inside == outside {
			t.Errorf("%s is in the container's environment: %t, want %t", name, inside, !outside)
		}
		if outside && !regexp.MustCompile(`- ".*\$\{`+name+`:-.*`+target+`"`).Match(file) {
			t.Errorf("%s is not mapped to %s", name, target)
		}
	}
}

func TestVersionAndUnknownArguments(t *testing.T) {
	var out bytes.Buffer
	if err := run(t.Context(), []string{"-version"}, environment("PORT=bad"), &out); err != nil || len(strings.Fields(out.String())) != 2 {
		t.Errorf("%q, %v", out.String(), err)
	}
	for _, arg := range []string{"-port", "serve"} {
		if err := run(t.Context(), []string{arg}, environment(), io.Discard); err == nil || !strings.Contains(err.Error(), arg) {
			t.Errorf("%s: %v", arg, err)
		}
	}
}
