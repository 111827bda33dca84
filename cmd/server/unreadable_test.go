//go:build unix

package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
)

// lockedOut returns a secret file, and a way to run a server that cannot read it.
// Root reads anything, so its server runs as the image's user, as after docker cp.
func lockedOut(t *testing.T) (path string, server func(env ...string) *exec.Cmd) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "my games")
	path = filepath.Join(dir, secretFile)
	if err := errors.Join(os.Mkdir(dir, 0o755), os.WriteFile(path, []byte(testSecret), 0o600)); err != nil {
		t.Fatal(err)
	}
	if os.Getuid() != 0 {
		if err := os.Chmod(path, 0); err != nil {
			t.Fatal(err)
		}
		return path, func(env ...string) *exec.Cmd { return command(t, env) }
	}
	binary := filepath.Join(dir, "minefield")
	self, err := os.ReadFile(command(t, nil).Path)
	if err := errors.Join(err, os.WriteFile(binary, self, 0o755), os.Chmod(filepath.Dir(filepath.Dir(dir)), 0o755)); err != nil {
		t.Fatal(err)
	}
	return path, func(env ...string) *exec.Cmd {
		cmd := command(t, env)
		cmd.Path, cmd.SysProcAttr = binary, &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65532, Gid: 65532}}
		return cmd
	}
}

func TestTheCommandInTheLogMendsAnUnreadableSecret(t *testing.T) {
	path, server := lockedOut(t)
	dataDir, player := "DATA_DIR="+filepath.Dir(path), newPlayer()
	start(t, "SESSION_SECRET="+testSecret).stepDown(t, player, "D")

	refusal, _ := server("SESSION_SECRET_FILE=" + path).CombinedOutput()
	unmended := launch(t, server(dataDir))
	unmended.stepDown(t, newPlayer(), "D")
	log, _ := unmended.stop(os.Kill)
	remedy := regexp.MustCompile("`sudo (.*?)`").FindStringSubmatch(log)
	if remedy == nil {
		t.Fatalf("no command in:\n%s", log)
	}
	wantIn(t, log, "ERROR", "busybox "+remedy[1])
	wantIn(t, string(refusal), remedy[0])

	if out, err := exec.CommandContext(t.Context(), "sh", "-c", remedy[1]).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v: %s", remedy[1], err, out)
	}
	launch(t, server(dataDir)).stepDown(t, player, "DD")
}
