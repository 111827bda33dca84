package view

import "minefield/web/words"

// MaxMessageLength is the most characters that Discord allows in a message.
const MaxMessageLength = 2000

// With this many rows, a ranking fits in [MaxMessageLength] whatever the names and the language.
const maxRankingLines = 20

// rankingText is a ranking as lines for a chat.
func rankingText(title words.Message, rows []words.Message) words.Message {
	lines := append([]words.Message{title}, rows[:min(len(rows), maxRankingLines)]...)
	if more := len(rows) - maxRankingLines; more > 0 {
		lines = append(lines, words.New("post.more", "Count", more))
	}
	return words.Lines(lines...)
}

// A line must not begin "1.", since chats take that for a list, and renumber ties.
// The name comes last, where one that runs right to left cannot reorder the numbers.
func rankingLine(rank int, result words.Message, name string) words.Message {
	return words.New("post.row", "Rank", rank, "Result", result, "Player", words.New("table.player", "Name", name, "Own", false))
}
