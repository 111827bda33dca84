package main

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"os"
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

// usualValues has a good value for every setting, and several where their endings differ.
var usualValues = map[string][]string{
	"PORT":                    {"9000"},
	"LISTEN_ADDR":             {"127.0.0.1:8081"},
	"BASE_URL":                {"https://games.example", "https://games.example/", "https://games.example/mines", "http://nas:8000", "http://[::1]"},
	"FRAME_ANCESTORS":         {"https://dash.example", "https://dash.example http://nas:3000"},
	"SESSION_SECRET":          {testSecret},
	"SESSION_SECRET_FILE":     {"testdata/session-secret-v1"},
	"SESSION_SECRET_PREVIOUS": {testSecret},
	"DATA_DIR":                {"data"},
	"LOG_LEVEL":               {"debug"},
	"LOG_FORMAT":              {"json"},
}

func TestASecretJoinedToAnySettingIsReportedAndNotRepeated(t *testing.T) {
	const secret = "hunter2hunter2hunter2hunter2hunter2"
	for _, variable := range variables {
		name := variable.name
		if len(usualValues[name]) == 0 {
			t.Errorf("%s has no usual value", name)
		}
		for _, value := range usualValues[name] {
			for _, joined := range []string{"SESSION_SECRET=", "SESSION_SECRET_PREVIOUS=", " SESSION_SECRET="} {
				env := name + "=" + value + joined + secret
				s, err := readSettings(environment(env))
				report := fmt.Sprint(err, s.warnings)
				wantIn(t, report, name+": the value has "+strings.TrimSpace(joined)+" in it")
				if strings.Contains(report, "hunter2") || (err == nil) != (value == testSecret) {
					t.Errorf("%s: %s", env, report)
				}
			}
		}
	}
}

func TestGamesStayOpenOnASecretThatHasASettingJoinedToIt(t *testing.T) {
	const joined = testSecret + "LOG_LEVEL=debug"
	if s, err := readSettings(environment("SESSION_SECRET=" + joined)); err != nil || s.secret != joined {
		t.Errorf("%q, %v", s.secret, err)
	}
	log, _ := start(t, "SESSION_SECRET="+joined).stop(os.Kill)
	wantIn(t, log, "WARN", "SESSION_SECRET: the value has LOG_LEVEL= in it")
	if strings.Contains(log, testSecret) {
		t.Errorf("the secret is in the log:\n%s", log)
	}
}

// A .env file may be shared with other programs, whose settings the server cannot know.
func TestNoRefusalRepeatsAValue(t *testing.T) {
	for name, values := range usualValues {
		if name == "DATA_DIR" || values[0] == testSecret {
			continue // These accept any text.
		}
		for _, value := range append(values, "") {
			_, err := readSettings(environment(name + "=" + value + "DB_PASSWORD=hunter2"))
			if err == nil || strings.Contains(err.Error(), "hunter2") {
				t.Errorf("%s=%s: %v", name, value, err)
			}
		}
	}
	err := run(t.Context(), []string{"SESSION_SECRET=hunter2"}, environment(), io.Discard)
	if err == nil || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("as an argument: %v", err)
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
