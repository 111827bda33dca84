//go:build unix

package main

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// A proxy runs one of the hosting page's own snippets, with only its addresses
// and some edits (old, new, ...) changed.
type proxy func(t *testing.T, s *site, edits ...string)

var proxies = map[string]proxy{"nginx": startNginx, "Caddy": startCaddy}

// A site is two replicas under /mines, behind a proxy. Caddy's snippet uses only the first.
type site struct {
	secure, plain string // the proxy's addresses
	origin        string
	replicas      [2]*process
	roots         *x509.CertPool
}

func newSite(t *testing.T, startProxy proxy, edits ...string) *site {
	t.Helper()
	addrs := freeAddrs(t, 4)
	s := &site{secure: addrs[2], plain: addrs[3], roots: x509.NewCertPool()}
	s.origin = "https://" + s.secure
	for i := range s.replicas {
		s.startReplica(t, i, addrs[i])
	}
	startProxy(t, s, append(edits, "127.0.0.1:8081", s.replicas[0].addr)...)
	return s
}

func (s *site) startReplica(t *testing.T, i int, addr string) {
	t.Helper()
	s.replicas[i] = start(t, "LISTEN_ADDR="+addr, "SESSION_SECRET="+testSecret, "BASE_URL="+s.origin+"/mines", "LOG_LEVEL=debug")
}

// newPlayer is a player who trusts the proxy's certificate.
func (s *site) newPlayer(t *testing.T) *http.Client {
	player := newPlayer()
	player.Transport = &http.Transport{TLSClientConfig: &tls.Config{RootCAs: s.roots}}
	t.Cleanup(player.CloseIdleConnections)
	return player
}

func startNginx(t *testing.T, s *site, edits ...string) {
	t.Helper()
	nginx, dir := program(t, "nginx"), t.TempDir()
	lender := httptest.NewTLSServer(nil) // of a certificate for 127.0.0.1
	lender.Close()
	s.roots.AddCert(lender.Certificate())
	key, _ := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	write(t, dir, "games.example.crt", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}))
	write(t, dir, "games.example.key", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}))

	config := "daemon off; master_process off; pid pid; events { worker_connections 512; } http { access_log off;\n"
	for temp := range strings.FieldsSeq("client_body proxy fastcgi uwsgi scgi") {
		config += temp + "_temp_path temp;\n"
	}
	edits = append(edits, "127.0.0.1:8082", s.replicas[1].addr, "listen 443", "listen "+s.secure, "listen 8000", "listen "+s.plain, "/etc/ssl/", "")
	config += edit(t, example(t, "nginx", "/mines"), edits...)
	write(t, dir, "nginx.conf", []byte(config+"}"))
	s.runProxy(t, dir, nginx, "-p", dir, "-c", "nginx.conf", "-e", "stderr")
}

// These keep Caddy off the network, and out of the system's trust store.
const caddyOptions = `{
	admin off
	default_bind 127.0.0.1
	auto_https disable_redirects
	local_certs
	skip_install_trust
	ocsp_stapling off
}
`

func startCaddy(t *testing.T, s *site, edits ...string) {
	t.Helper()
	_, port, _ := net.SplitHostPort(s.plain)
	s.runCaddy(t, edit(t, example(t, "caddyfile", "/mines"), append(edits, "games.example", s.origin, ":8000", ":"+port)...))
}

func (s *site) runCaddy(t *testing.T, caddyfile string) {
	t.Helper()
	caddy, dir := program(t, "caddy"), t.TempDir()
	write(t, dir, "Caddyfile", []byte(caddyOptions+caddyfile))
	s.runProxy(t, dir, caddy, "run")
}

// runProxy keeps a proxy's files in dir, and waits until it serves the game.
func (s *site) runProxy(t *testing.T, dir, name string, args ...string) {
	t.Helper()
	var log strings.Builder
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Dir, cmd.Stderr = dir, &log
	cmd.Env = []string{"HOME=" + dir, "XDG_DATA_HOME=" + dir, "XDG_CONFIG_HOME=" + dir}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Wait()
		if t.Failed() {
			t.Logf("%s logged:\n%.6000s", name, log.String())
		}
	})
	var err error
	for range 1000 {
		// Caddy makes its own root, some time after it starts.
		root, _ := os.ReadFile(filepath.Join(dir, "caddy/pki/authorities/local/root.crt"))
		s.roots.AppendCertsFromPEM(root)
		_, err = fetch(t.Context(), s.newPlayer(t), s.origin+"/mines/healthz", "")
		if err == nil {
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
	t.Fatalf("%s did not start: %v", name, err)
}

// example returns the hosting page's first block of code in a language that mentions the text.
func example(t *testing.T, language, mention string) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/hosting.md")
	for _, found := range regexp.MustCompile("(?s)```"+language+"\r?\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		if strings.Contains(found[1], mention) {
			return found[1]
		}
	}
	t.Fatalf("the hosting page has no %s block with %q: %v", language, mention, err)
	return ""
}

// edit makes replacements (old, new, ...), each of which must apply.
func edit(t *testing.T, text string, edits ...string) string {
	t.Helper()
	for i := 0; i < len(edits); i += 2 {
		if !strings.Contains(text, edits[i]) {
			t.Fatalf("no %q in:\n%s", edits[i], text)
		}
	}
	return strings.NewReplacer(edits...).Replace(text)
}

func write(t *testing.T, dir, name string, content []byte) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
		t.Fatal(err)
	}
}

// freeAddrs holds each address until it has them all, so that they differ.
func freeAddrs(t *testing.T, n int) (addrs []string) {
	t.Helper()
	for range n {
		listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		defer listener.Close()
		addrs = append(addrs, listener.Addr().String())
	}
	return addrs
}
