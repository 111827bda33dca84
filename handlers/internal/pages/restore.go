package pages

import (
	"minefield/handlers/internal/narrate"
	"minefield/handlers/internal/snapshot"
	"minefield/web/templates"
	"minefield/web/words"
)

// Restore sets the stats in a backup beside those that it would replace.
func (p Pages) Restore(here, backup *snapshot.Stats) *templates.RestoreView {
	v := &templates.RestoreView{Frame: p.frame(words.New("restore.title")), Code: backup.Backup, Replaces: here.Backup, Same: here.Backup == backup.Backup}
	number := func(n int) string { return p.say(words.New("grammar.number", "Number", n)) }
	for _, row := range []struct {
		name  string
		value func(*snapshot.Stats) string
	}{
		{"name.label", func(s *snapshot.Stats) string { return s.Name }},
		{"stats.played", func(s *snapshot.Stats) string { return number(s.Played) }},
		{"stats.won", func(s *snapshot.Stats) string { return number(s.Won) }},
		{"stats.clean", func(s *snapshot.Stats) string { return number(s.Clean) }},
		{"restore.streak", func(s *snapshot.Stats) string { return number(s.Streak) }},
		{"restore.best_streak", func(s *snapshot.Stats) string { return number(s.BestStreak) }},
		{"new.level", func(s *snapshot.Stats) string { return p.say(narrate.Level(s.Level)) }},
	} {
		v.Rows = append(v.Rows, [3]string{p.say(words.New(row.name)), row.value(here), row.value(backup)})
	}
	return v
}
