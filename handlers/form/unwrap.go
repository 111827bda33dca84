package form

import (
	"html"
	"regexp"
	"strconv"
	"strings"
)

var (
	// Each wrapping escapes the escapes of the one before: "?" becomes "%3F" and then
	// "%253F". These patterns take any depth at once, since a pass for each layer
	// would take quadratic time.
	percentEscape = regexp.MustCompile(`%(?:25)*[[:xdigit:]]{2}`)
	jsonEscape    = regexp.MustCompile(`\\+(?:/|u[[:xdigit:]]{4})`)
	ampersand     = regexp.MustCompile(`&(?:amp;)+`)

	// Proofpoint's mail filter writes "-" for "%", and "_" for "/".
	proofpointLink = regexp.MustCompile(`u=https?-3[Aa]__[\w.-]+`)
	proofpoint     = strings.NewReplacer("-", "%", "_", "/")

	// A long link is often labelled with a shortened copy, which would count as damaged.
	// The groups hold what stands round the label.
	shortenedLabels = []*regexp.Regexp{
		regexp.MustCompile(`(<[^\s<>|]+)\|` + shortened + `(>)`), // Slack's text has <LINK|LABEL>.
		regexp.MustCompile(`("text": ?")[^\s"]*\[…\][^\s"]*(")`), // Its export has the label again, as a field.
		regexp.MustCompile(`(href="[^<>]*>)` + shortened + `(</a>)`),
	}
)

const shortened = `[^\s<>|"]*(?:…|\.\.\.)[^\s<>|"]*`

// unwrap undoes what mail filters and the exports of chats do to the links in a text.
func unwrap(text string) string {
	text = percentEscape.ReplaceAllStringFunc(text, unescapePercent)
	text = proofpointLink.ReplaceAllStringFunc(text, func(link string) string {
		return percentEscape.ReplaceAllStringFunc(proofpoint.Replace(link), unescapePercent)
	})
	text = jsonEscape.ReplaceAllStringFunc(text, unescapeJSON)
	text = html.UnescapeString(ampersand.ReplaceAllString(text, "&"))
	for _, label := range shortenedLabels {
		text = label.ReplaceAllString(text, "$1$2")
	}
	return text
}

func unescapePercent(escape string) string {
	code, _ := strconv.ParseUint(escape[len(escape)-2:], 16, 8) // The pattern has checked the digits.
	return string([]byte{byte(code)})
}

func unescapeJSON(escape string) string {
	if strings.HasSuffix(escape, "/") {
		return "/"
	}
	code, _ := strconv.ParseUint(escape[len(escape)-4:], 16, 16) // The pattern has checked the digits.
	return string(rune(code))
}
