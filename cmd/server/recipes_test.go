//go:build unix

package main

import (
	"crypto/x509"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// recipe runs the hosting page's commands that mention the text, in dir. The stand-ins are shell
// functions for whatever would need Docker, root or the network. Only harmless programs are on PATH.
func recipe(t *testing.T, dir, mention, standIns string) (string, error) {
	t.Helper()
	bin := t.TempDir()
	for name := range strings.FieldsSeq("cat chmod id mkdir tar touch") {
		if err := os.Symlink(program(t, name), filepath.Join(bin, name)); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.CommandContext(t.Context(), "sh", "-ec", standIns+"\n"+example(t, "sh", mention))
	cmd.Dir, cmd.Env = dir, []string{"PATH=" + bin}
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func TestTheQuickStartEndsOnHTTPS(t *testing.T) {
	dir := t.TempDir()
	caddyfile, err := recipe(t, dir, "apt install", `docker() { :; }; curl() { :; }; sudo() { [ "$1" != tee ] || cat; }`)
	if err != nil {
		t.Fatal(err, caddyfile)
	}
	game := compose(t, dir)
	base, published := game.settings(t).baseURL.String(), game.Ports[0].HostIP+":"+game.Ports[0].Published
	if base != "https://games.example" || published != "127.0.0.1:8081" {
		t.Fatalf("%s is published at %s", base, published)
	}

	s := &site{origin: "https://" + freeAddrs(t, 1)[0], roots: x509.NewCertPool()}
	server := start(t, "SESSION_SECRET="+testSecret, "BASE_URL="+s.origin)
	s.runCaddy(t, edit(t, caddyfile, "games.example", s.origin, published, server.addr))
	player := s.newPlayer(t)
	wantIn(t, mustFetch(t, player, s.origin+"/healthz", "").body, "ok")
	for _, route := range []string{"D", "DD"} {
		res := mustFetch(t, player, s.origin+"/move?format=json", "board=42&dir=d", "Origin", s.origin)
		wantIn(t, res.body, `"route":"`+route+`"`)
		wantIn(t, res.header.Get("Set-Cookie"), "; Secure")
	}
}

func TestMovingHostsCarriesTheSecret(t *testing.T) {
	const secret, base = "a $ecret that has a #sign, %s and a \\ in it", "https://games.example"
	for before, wantBase := range map[string]string{
		"": "", "BASE_URL=" + base: base, "BASE_URL=" + base + "\n": base, "BASE_URL=" + base + "\r\n# A note": base,
	} {
		dir := withDotenv(t, before)
		write(t, dir, secretFile, []byte(secret+"\n"))
		if out, err := recipe(t, dir, ">> .env", "docker() { tar -cf - session-secret; }"); err != nil || out != "" {
			t.Fatal(err, out)
		}
		if s := compose(t, dir).settings(t); s.secret != secret || s.baseURL.String() != wantBase {
			t.Errorf("after %q, the secret is %q and the base %q", before, s.secret, s.baseURL)
		}
		if info, err := os.Stat(filepath.Join(dir, ".env")); err != nil || info.Mode().Perm() != 0o600 {
			t.Errorf("after %q, .env is not private: %v", before, err)
		}
	}
}

// An empty value would override a secret that is set further up the file.
func TestMovingHostsAddsNothingIfThereIsNoSecretToRead(t *testing.T) {
	const before = "SESSION_SECRET=" + testSecret
	dir := withDotenv(t, before)
	// A person's shell carries on after a command fails.
	out, err := recipe(t, dir, ">> .env", "set +e; docker() { false; }")
	wantIn(t, out, "could not be read")
	if after, _ := os.ReadFile(filepath.Join(dir, ".env")); err == nil || string(after) != before {
		t.Errorf("%v, and .env holds %q", err, after)
	}
}

// Docker before version 23 refuses a relative path.
func TestBindMountsGiveDockerAWholePath(t *testing.T) {
	for _, mention := range []string{"sudo chown", "--user"} {
		dir := filepath.Join(withDotenv(t, ""), "my games")
		if err := os.Mkdir(dir, 0o700); err != nil {
			t.Fatal(err)
		}
		out, _ := recipe(t, dir, mention, `sudo() { :; }; docker() { [ -d data ] && printf '<%s>' "$@"; }`)
		wantIn(t, out, "<-v><"+dir+"/data:/data>")
	}
}
