package main

import (
	"os"
	"testing"
)

func TestAGameOutlivesARestartWithNoSettings(t *testing.T) {
	home, player := t.TempDir(), newPlayer()
	env := []string{"HOME=" + home, "AppData=" + home}
	first := start(t, env...)
	first.stepDown(t, player, "D")
	log, _ := first.stop(os.Kill)
	wantIn(t, log, "open=http://"+first.addr, "made a new session secret", "volume")

	start(t, env...).stepDown(t, player, "DD")
}
