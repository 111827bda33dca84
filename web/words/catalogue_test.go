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

// catalogue maps each message of a language to the names of its values.
func catalogue(t *testing.T, l *Language) map[string][]string {
	t.Helper()
	data, _ := files.ReadFile(l.String() + ".toml")
	file, err := i18n.ParseMessageFileBytes(data, l.String()+".toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		t.Fatal(err)
	}
	all, action, value := map[string][]string{}, regexp.MustCompile(`\{\{.*?\}\}`), regexp.MustCompile(`\.([A-Z]\w*)`)
	for _, m := range file.Messages {
		var names []string
		for _, name := range value.FindAllStringSubmatch(strings.Join(action.FindAllString(m.One+m.Few+m.Many+m.Other, -1), " "), -1) {
			names = append(names, name[1])
		}
		slices.Sort(names)
		all[m.ID] = slices.Compact(names)
	}
	return all
}

// English uses these only to agree in number, or for a capital letter. Another language may need neither.
var forAgreement = map[string][]string{
	"proof.full": {"Safe"}, "proof.pair_safe": {"Safe"}, "proof.count": {"Start"},
	"proof.count_left": {"Start"}, "proof.count_right": {"Start"}, "proof.count_upper": {"Start"}, "proof.count_lower": {"Start"},
}

func TestEveryLanguageHasEveryMessageAndValue(t *testing.T) {
	wanted := catalogue(t, english)
	for _, l := range languages {
		messages := catalogue(t, l)
		for id, names := range wanted {
			got, ok := messages[id]
			if !ok || !slices.Equal(slices.Compact(slices.Sorted(slices.Values(slices.Concat(got, forAgreement[id])))), names) {
				t.Errorf("%v: %s is missing, or has %q and not %q", l, id, got, names)
				continue
			}
			for _, n := range []int{0, 1, 2, 1000} {
				var values []any
				for _, name := range names {
					values = append(values, name, n)
				}
				if text := New(id, values...).In(l); text == "" {
					t.Errorf("%v: %s says nothing for %d", l, id, n)
				}
			}
		}
		if len(messages) != len(wanted) {
			t.Errorf("%v has %d messages, and English %d", l, len(messages), len(wanted))
		}
	}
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
	messages := catalogue(t, english)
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
	messages, calls := catalogue(t, english), 0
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
			calls++
			if !slices.Contains(given, name) {
				t.Errorf("%s is given %q, and needs %s", literal(call.Args[0]), given, name)
			}
		}
	})
	if calls < 50 {
		t.Errorf("only %d values were checked", calls)
	}
}
