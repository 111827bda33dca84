// Package static holds the stylesheet, the script and the icons, under names
// that change with their content.
package static

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

//go:embed *.css *.js *.svg *.png
var files embed.FS

// hashed maps a file's plain name to its hashed one.
var hashed = hashNames()

func hashNames() map[string]string {
	names := map[string]string{}
	entries, _ := files.ReadDir(".") // an embedded folder cannot fail
	for _, entry := range entries {
		data, _ := files.ReadFile(entry.Name())
		sum := sha256.Sum256(data)
		stem, ext, _ := strings.Cut(entry.Name(), ".")
		names[entry.Name()] = fmt.Sprintf("%s.%x.%s", stem, sum[:5], ext)
	}
	return names
}

// Name returns the hashed name of a file such as "page.css".
func Name(file string) string { return hashed[file] }

// Read returns the file with a hashed name. A name from another release gets
// today's content, so that pages keep their look during an upgrade; exact
// reports whether the hash matched, and so whether to cache it.
func Read(name string) (data []byte, exact bool, err error) {
	stem, _, _ := strings.Cut(name, ".")
	file := stem + path.Ext(name)
	data, err = fs.ReadFile(files, file)
	return data, hashed[file] == name, err
}
