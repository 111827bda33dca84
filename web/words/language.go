package words

import (
	"embed"
	"io/fs"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// A Language is one catalogue, ready for use.
type Language struct {
	tag       language.Tag
	localizer *i18n.Localizer
	numbers   *message.Printer
}

// String is the language's tag, such as "en". A nil Language is English.
func (l *Language) String() string { return orEnglish(l).tag.String() }

// Each file is named by its language's tag.
//
//go:embed *.toml
var files embed.FS

var (
	english   = load("en.toml")
	languages = loadAll()
	matcher   = func() language.Matcher {
		var tags []language.Tag
		for _, l := range languages {
			tags = append(tags, l.tag)
		}
		return language.NewMatcher(tags)
	}()
)

// Languages lists every language, English first.
func Languages() []*Language { return slices.Clone(languages) }

// Only this much of a header is parsed, so that a huge one costs little.
const maxHeaderBytes = 1024

// Match finds the best language for an Accept-Language header, or for one tag. It
// reports false, with English, if none will do.
func Match(wanted string) (*Language, bool) {
	// The library refuses a whole header for one entry that is malformed or unknown.
	entries := slices.DeleteFunc(strings.Split(wanted[:min(len(wanted), maxHeaderBytes)], ","), func(entry string) bool {
		_, _, err := language.ParseAcceptLanguage(entry)
		return err != nil
	})
	tags, _, _ := language.ParseAcceptLanguage(strings.Join(entries, ",")) // Nothing is left for it to refuse.
	_, best, confidence := matcher.Match(tags...)
	if confidence == language.No {
		return english, false
	}
	return languages[best], true
}

func orEnglish(l *Language) *Language {
	if l == nil {
		return english
	}
	return l
}

func loadAll() []*Language {
	all := []*Language{english}
	names, _ := fs.Glob(files, "*.toml") // An embedded folder cannot fail.
	for _, name := range names {
		if name != "en.toml" {
			all = append(all, load(name))
		}
	}
	return all
}

func load(name string) *Language {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	file, err := bundle.LoadMessageFileFS(files, name)
	if err != nil {
		panic(err) // The file is compiled in, so every test would fail too.
	}
	return &Language{file.Tag, i18n.NewLocalizer(bundle, file.Tag.String()), message.NewPrinter(file.Tag)}
}
