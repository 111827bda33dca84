package handlers

import (
	"encoding/json"
	"path"

	"github.com/go-chi/chi/v5"

	"minefield/web/static"
	"minefield/web/words"
)

// The system's own table of types is often wrong on Windows.
var fileTypes = map[string]string{
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml", ".png": typePNG, ".ico": "image/x-icon",
}

func asset(r *request) (reply, error) { return file(chi.URLParam(r.Request, "name")) }

// icon is at an address that no release changes, for dashboards and for browsers that guess it.
func icon(r *request) (reply, error) {
	out, err := file(path.Base(r.route()))
	out.caching = cacheForADay
	return out, err
}

func file(name string) (reply, error) {
	data, exact, err := static.Read(name)
	if err != nil {
		return reply{}, errNotFound
	}
	out := reply{file: data, fileType: fileTypes[path.Ext(name)]}
	if exact {
		out.caching = cacheForEver
	}
	return out, nil
}

// manifest is built, not embedded, because its links carry the path prefix.
func manifest(r *request) (reply, error) {
	data, err := json.Marshal(map[string]any{
		"name": words.New("site.name").String(), "display": "standalone", "background_color": "#f6f2e7", "theme_color": "#f6f2e7",
		"start_url": r.urls.Path("/"), "scope": r.urls.Path("/"),
		"icons": []map[string]string{
			{"src": r.urls.Static("icon.svg"), "type": "image/svg+xml", "sizes": "any"},
			{"src": r.urls.Static("icon.png"), "type": typePNG, "sizes": "512x512", "purpose": "any maskable"},
		},
	})
	return reply{file: data, fileType: "application/manifest+json"}, err
}

func health(*request) (reply, error) {
	return reply{file: []byte("ok\n"), fileType: typeText}, nil
}
