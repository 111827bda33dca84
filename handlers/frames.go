package handlers

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

var frameAncestor = regexp.MustCompile(`^https?://(\*\.)?[a-z\d.-]+(:(\d+|\*))?$`)

// ParseFrameAncestors reads origins such as "https://dash.example", separated by
// spaces or commas.
func ParseFrameAncestors(s string) ([]string, error) {
	origins := strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	for i, origin := range origins {
		if origins[i] = strings.TrimSuffix(origin, "/"); !frameAncestor.MatchString(origins[i]) {
			return nil, fmt.Errorf("want origins such as https://dash.example, with no path, not %q", origin)
		}
	}
	return origins, nil
}

// securityPolicy has no form-action, which would stop a proxy from sending a form
// on to its login page.
func securityPolicy(frameAncestors []string) string {
	return "default-src 'self'; base-uri 'none'; object-src 'none'; frame-ancestors " + cmp.Or(strings.Join(frameAncestors, " "), "'none'")
}
