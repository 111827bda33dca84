package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// catalogue maps each message to the names of its values.
func catalogue(t *testing.T) map[string][]string {
	t.Helper()
	file, err := i18n.ParseMessageFileBytes(englishFile, "en.toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		t.Fatal(err)
	}
	all, value := map[string][]string{}, regexp.MustCompile(`\{\{[^.}]*\.(\w+)`)
	for _, m := range file.Messages {
		all[m.ID] = nil
		for _, name := range value.FindAllStringSubmatch(m.One+m.Other, -1) {
			all[m.ID] = append(all[m.ID], name[1])
		}
	}
	return all
}

// inspect visits the program's source, with its generated templates.
func inspect(t *testing.T, visit func(ast.Node)) {
	t.Helper()
	for _, root := range []string{"../../handlers", "../../web"} {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
			for node := range ast.Preorder(file) {
				visit(node)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func literal(node ast.Node) (text string) {
	if lit, ok := node.(*ast.BasicLit); ok && lit.Kind == token.STRING {
		text, _ = strconv.Unquote(lit.Value)
	}
	return text
}

// Ids are always written out in full, which is what lets this test find them.
func TestNoMessageIsMissingOrUnused(t *testing.T) {
	messages := catalogue(t)
	unused := maps.Clone(messages)
	id, fileName := regexp.MustCompile(`^[a-z_]+\.[a-z_0-9]+$`), regexp.MustCompile(`\.(css|js|svg|png|ico|toml|templ)$`)
	inspect(t, func(node ast.Node) {
		text := literal(node)
		if _, ok := messages[text]; !ok && id.MatchString(text) && !fileName.MatchString(text) {
			t.Errorf("%s is not in the catalogue", text)
		}
		delete(unused, text)
	})
	for id := range unused {
		t.Errorf("%s is never used", id)
	}
}

func TestEachMessageIsGivenItsValues(t *testing.T) {
	messages, calls := catalogue(t), 0
	inspect(t, func(node ast.Node) {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 {
			return
		}
		var given []string
		for i := 1; i < len(call.Args); i += 2 {
			given = append(given, literal(call.Args[i]))
		}
		for _, name := range messages[literal(call.Args[0])] {
			if calls++; !slices.Contains(given, name) {
				t.Errorf("%s is given %q, and needs %s", literal(call.Args[0]), given, name)
			}
		}
	})
	if calls < 50 {
		t.Errorf("only %d values were checked", calls)
	}
}
