package static

import (
	"regexp"
	"slices"
)

var (
	importLine = regexp.MustCompile(`(?m)^import \{[\w, ]+\} from '\./(\w+\.js)';\r?$`)
	export     = regexp.MustCompile(`(?m)^export `)
)

// script is the modules as one, so that it takes one request. They then share a
// scope: an import cannot rename, and no two may declare the same name.
func script() []byte {
	return slices.Concat([]byte("(() => {"), export.ReplaceAll(joinModules("main.js", map[string]bool{}), nil), []byte("})();"))
}

// joinModules writes each module in the place of its first import.
func joinModules(name string, joined map[string]bool) []byte {
	if joined[name] {
		return nil
	}
	joined[name] = true
	module, _ := source.ReadFile("script/" + name) // the type check finds a missing one
	return importLine.ReplaceAllFunc(module, func(line []byte) []byte {
		return joinModules(string(importLine.FindSubmatch(line)[1]), joined)
	})
}
