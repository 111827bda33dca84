// Package static holds the stylesheets, the script and the icons, under names
// that change with their content.
package static

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"
)

//go:embed *.css *.svg *.png *.ico script/*.js
var source embed.FS

type file struct {
	hashedName string
	data       []byte
}

// files are by their plain names.
var files = func() map[string]file {
	all := map[string]file{}
	add := func(name string, data []byte) {
		sum := sha256.Sum256(data)
		stem, ext, _ := strings.Cut(name, ".")
		all[name] = file{fmt.Sprintf("%s.%x.%s", stem, sum[:5], ext), data}
	}
	names, _ := fs.Glob(source, "*.*") // an embedded folder cannot fail
	for _, name := range names {
		data, _ := source.ReadFile(name)
		add(name, data)
	}
	var style []byte
	for _, name := range []string{"page.css", "field.css", "play.css", "review.css"} {
		style = append(style, all[name].data...)
	}
	add("style.css", minified(css.Minify, style))
	add("play.js", minified(js.Minify, script()))
	return all
}()

func minified(minifier minify.MinifierFunc, source []byte) []byte {
	var out bytes.Buffer
	if err := minifier(minify.New(), &out, bytes.NewReader(source), nil); err != nil {
		panic(err) // it is compiled in, so any test would have met this
	}
	return out.Bytes()
}

// Name returns the hashed name of a file such as "page.css".
func Name(file string) string { return files[file].hashedName }

// Read returns the file with a hashed name. A name from another release gets
// today's content, so that pages keep their look during an upgrade; exact
// reports whether the hash matched, and so whether to cache it.
func Read(name string) (data []byte, exact bool, err error) {
	stem, _, _ := strings.Cut(name, ".")
	f, ok := files[stem+path.Ext(name)]
	if !ok {
		return nil, false, fs.ErrNotExist
	}
	return f.data, f.hashedName == name, nil
}
