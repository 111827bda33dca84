// Package static embeds the stylesheet, the script and the icons. Each is served
// under a name that includes a hash of its content, so browsers can cache it for ever.
//
// After editing style/ or script/, run go generate to bundle them into dist/.
// The bundles are committed, so that a plain go build is enough to run the game.
package static

//go:generate go tool esbuild style=style/main.css play=script/main.js --outdir=dist --bundle --minify --format=esm --target=chrome100,firefox115,safari15.4 --log-level=warning

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

//go:embed *.svg *.png *.ico dist/style.css dist/play.js
var embedded embed.FS

type file struct {
	hashedName string
	data       []byte
}

// files maps a plain name, such as "style.css", to its file.
var files = func() map[string]file {
	// The patterns are constant and the files are compiled in, so these calls cannot fail.
	images, _ := fs.Glob(embedded, "*.*")
	bundles, _ := fs.Glob(embedded, "dist/*")
	all := map[string]file{}
	for _, location := range append(images, bundles...) {
		data, _ := embedded.ReadFile(location)
		name, sum := path.Base(location), sha256.Sum256(data)
		stem, ext, _ := strings.Cut(name, ".")
		all[name] = file{fmt.Sprintf("%s.%x.%s", stem, sum[:5], ext), data}
	}
	return all
}()

// Name returns the hashed name of a file such as "style.css".
func Name(file string) string { return files[file].hashedName }

// Read returns the content for a hashed name. A hash from another release gets
// the current content, so that pages keep their styles during an upgrade. The
// result exact reports whether the hash matched, and so whether it is safe to cache.
func Read(name string) (data []byte, exact bool, err error) {
	stem, _, _ := strings.Cut(name, ".")
	f, ok := files[stem+path.Ext(name)]
	if !ok {
		return nil, false, fs.ErrNotExist
	}
	return f.data, f.hashedName == name, nil
}
