package view

import "minefield/web/words"

// MaxPost is the most characters that Discord allows in a message, which is the
// least among the common chat apps.
const MaxPost = 2000

// With this many rows, a post fits in [MaxPost] whatever the names and the language.
const maxPostedRows = 20

// post is a ranking as lines for a chat.
func post(title words.Message, rows []words.Message) words.Message {
	lines := append([]words.Message{title}, rows[:min(len(rows), maxPostedRows)]...)
	if more := len(rows) - maxPostedRows; more > 0 {
		lines = append(lines, words.New("post.more", "Count", more))
	}
	return words.Lines(lines...)
}

// The name comes last, where one that runs right to left cannot reorder the numbers.
func postedRow(rank int, result words.Message, name string) words.Message {
	return words.New("post.row", "Rank", rank, "Result", result, "Player", words.New("table.player", "Name", name, "Own", false))
}
