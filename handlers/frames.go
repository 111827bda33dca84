package handlers

import (
	"cmp"
	"fmt"
	"net/http"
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

// guards are the headers that tell a browser what a page may do.
func guards(frameAncestors []string) http.Header {
	ancestors := cmp.Or(strings.Join(frameAncestors, " "), "'none'")
	return http.Header{
		// A form-action would stop a proxy from sending a form on to its login page.
		"Content-Security-Policy": {"default-src 'self'; base-uri 'none'; object-src 'none'; frame-ancestors " + ancestors},
		"X-Content-Type-Options":  {"nosniff"},
		// Under no-referrer, forms on plain http would look cross-site.
		"Referrer-Policy": {"same-origin"},
	}
}
