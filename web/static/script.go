package static

import "regexp"

var importLine = regexp.MustCompile(`(?m)^import \{[\w, ]+\} from '\./(\w+\.js)';\r?$`)

// joinModules writes each module in the place of its first import, so that the
// script is one request. The modules then share a scope: an import cannot
// rename, and no two of them may declare the same name.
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
