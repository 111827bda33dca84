// Train makes the weights of the model for guesses, by self-play. From the root:
//
//	go run ./game/solver/internal/guess/train -o game/solver/internal/guess/weights.json
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"log"
	"os"

	"minefield/game/solver/internal/guess"
)

func main() {
	rounds := flag.Int("rounds", 7000, "how many rounds to play")
	path := flag.String("o", "", "the `file` to write the weights to (required)")
	flag.Parse()
	if *path == "" || *rounds < 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := save(*path, train(*rounds)); err != nil {
		log.Fatal(err)
	}
}

// save gives each unit a line, to keep diffs readable.
func save(path string, m *guess.Model) error {
	data, err := json.Marshal(m)
	if err != nil {
		return err
	}
	data = bytes.ReplaceAll(data, []byte(`{"In"`), []byte("\n"+`{"In"`))
	return os.WriteFile(path, append(data, '\n'), 0o644)
}
