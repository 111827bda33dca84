//go:build unix

// Package enginetest plays the real pages in Firefox and in WebKit, which every
// iPhone uses. With SCREENSHOTS set to a folder, it saves there what they draw.
package enginetest

import (
	"context"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// An engine is a browser, and the way to drive it.
type engine struct {
	name    string
	needs   []string // programs
	driver  []string // a command that takes --port
	options object   // the capabilities that are its own
}

var firefox = engine{
	name:   "firefox",
	needs:  []string{"firefox-esr", "geckodriver"},
	driver: []string{"geckodriver", "--host=127.0.0.1", "--websocket-port=0"},
	options: object{"moz:firefoxOptions": object{
		"args": []string{"--headless"},
		// These would go round the proxy.
		"prefs": object{
			"network.captive-portal-service.enabled": false,
			"network.connectivity-service.enabled":   false,
			"network.dns.disabled":                   true,
			"network.proxy.allow_bypass":             false,
			"network.proxy.failover_direct":          false,
			"network.trr.mode":                       5,
		},
	}},
}

var webkit = engine{
	name:    "webkit",
	needs:   []string{"WebKitWebDriver", "xvfb-run", "xauth"},
	driver:  []string{"xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x900x24", "WebKitWebDriver", "--host=127.0.0.1"},
	options: object{"webkitgtk:browserOptions": object{"args": []string{"--automation"}}},
}

// start runs the engine's driver until the test ends, and returns its address.
func (e engine) start(t *testing.T) string {
	t.Helper()
	for _, program := range e.needs {
		need(t, program)
	}
	port := freePort(t)
	// The shell ends its process group when its input closes, so the browser
	// goes even if the test is killed.
	args := append([]string{"-c", `"$@" & read -r _; kill 0`, "sh"}, e.driver...)
	cmd := exec.CommandContext(context.Background(), "sh", append(args, "--port="+port)...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	home := t.TempDir()
	// Without the desktop's settings, or a bus that would outlive the test.
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "TMPDIR=" + home, "LANG=C.UTF-8", "DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1"}
	var log strings.Builder
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &log, &log, patience
	input, err := cmd.StdinPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() {
		input.Close()
		_ = cmd.Wait() // for every process that shares the log; its error is the kill
		if t.Failed() {
			t.Logf("the driver said:\n%s", &log)
		}
	})
	address := "http://127.0.0.1:" + port
	if !eventually(func() bool { return send(http.MethodGet, address+"/status", nil, nil) == nil }) {
		t.Fatal("the driver never answered")
	}
	return address
}

func need(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err == nil {
		return
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("CI needs %s on PATH", program)
	}
	t.Skipf("skipped for want of %s on PATH", program)
}

// freePort is needed because WebKit's driver cannot choose its own.
func freePort(t *testing.T) string {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(t, err)
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
