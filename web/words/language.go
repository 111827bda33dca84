package words

import (
	"embed"
	"io/fs"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// A Language is one catalogue, ready for use.
type Language struct {
	tag       language.Tag
	localizer *i18n.Localizer
	numbers   *message.Printer
	plain     map[string]string          // the messages with no values, which every page has dozens of
	recent    *lru.Cache[phrase, string] // every move repeats the same few
	plural    map[string]bool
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

// Match finds the best language for an Accept-Language header, or for one tag. It
// reports false, with English, if none will do.
func Match(wanted string) (*Language, bool) {
	wanted = wanted[:min(len(wanted), longestHeader)]
	l, ok := matches.Peek(wanted)
	if !ok {
		tags, _, _ := language.ParseAcceptLanguage(wanted) // what is malformed asks for nothing
		if _, best, confidence := matcher.Match(tags...); confidence != language.No {
			l = languages[best]
		}
		matches.Add(strings.Clone(wanted), l)
	}
	return orEnglish(l), l != nil
}

const longestHeader = 1024

// A browser sends the same header with every move.
var matches, _ = lru.New[string, *Language](256)

func orEnglish(l *Language) *Language {
	if l == nil {
		return english
	}
	return l
}

func loadAll() []*Language {
	all := []*Language{english}
	names, _ := fs.Glob(files, "*.toml") // an embedded folder cannot fail
	for _, name := range names {
		if name != "en.toml" {
			all = append(all, load(name))
		}
	}
	return all
}

func load(name string) *Language {
	text, _ := files.ReadFile(name)
	file, err := i18n.ParseMessageFileBytes(text, name, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		panic(err) // it is compiled in, so any test would have met this
	}
	bundle := i18n.NewBundle(language.English)
	l := &Language{
		tag: file.Tag, localizer: i18n.NewLocalizer(bundle, file.Tag.String()), numbers: message.NewPrinter(file.Tag),
		plain: map[string]string{}, plural: map[string]bool{},
	}
	l.recent, _ = lru.New[phrase, string](512) // only a size below 1 fails
	for _, m := range file.Messages {
		if m.Zero+m.One+m.Two+m.Few+m.Many != "" {
			l.plural[m.ID] = true
		} else if !strings.Contains(m.Other, "{{") {
			l.plain[m.ID] = m.Other
			continue
		}
		bundle.MustAddMessages(file.Tag, m)
	}
	return l
}
