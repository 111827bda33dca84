package handlers

import (
	"encoding/json"
	"path"

	"github.com/go-chi/chi/v5"

	"minefield/game/codec"
	"minefield/web/picture"
	"minefield/web/static"
	"minefield/web/view"
	"minefield/web/words"
)

// The system's own table of types is often wrong on Windows.
var fileTypes = map[string]string{
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml", ".png": typePNG, ".ico": "image/x-icon",
}

func showAsset(r *request) error {
	name := chi.URLParam(r.Request, "name")
	data, exact, err := static.Read(name)
	switch {
	case err != nil:
		return errNotFound
	case exact:
		return r.sendFile(fileTypes[path.Ext(name)], cacheForEver, data)
	}
	return r.sendFile(fileTypes[path.Ext(name)], cacheNever, data)
}

// showIcon serves an icon at an address that no release changes, for dashboards and
// for browsers that guess it.
func showIcon(r *request) error {
	data, _, err := static.Read(path.Base(r.path()))
	if err != nil {
		return err
	}
	return r.sendFile(fileTypes[path.Ext(r.path())], cacheForADay, data)
}

// The manifest is built and not embedded, because its links carry the path prefix.
func showManifest(r *request) error {
	data, err := json.Marshal(map[string]any{
		"name": words.New("site.name").String(), "display": "standalone", "background_color": "#f7f4ea", "theme_color": "#f7f4ea",
		"id": r.page.Path("/"), "start_url": r.page.Path("/today"), "scope": r.page.Path("/"),
		"icons": []map[string]string{
			{"src": r.page.Static("icon.svg"), "type": "image/svg+xml", "sizes": "any"},
			{"src": r.page.Static("icon.png"), "type": typePNG, "sizes": "512x512", "purpose": "any maskable"},
		},
	})
	if err != nil {
		return err
	}
	return r.sendFile("application/manifest+json", cacheNever, data)
}

func showHealth(r *request) error { return r.sendFile(typeText, cacheNever, []byte("ok\n")) }

// showCard reads no cookie, so any cache may keep it. A damaged challenge counts as none.
func showCard(r *request) error {
	id, _, err := r.boardInPath()
	if err == nil && !r.boards.Has(id) {
		err = r.acquire(r.limiters.pictures)
	}
	if err != nil {
		return err
	}
	board := r.boards.Get(id)
	c, _ := codec.DecodeChallenge(r.Form.Get("vs"), board.Field)
	return r.sendPicture(view.Card(board, c), cacheForADay)
}

func showBoardQR(r *request) error {
	id, _, err := r.boardInPath()
	if err != nil {
		return err
	}
	return r.sendPicture(picture.QR(r.page.Absolute(r.page.Board(id))), cacheNever)
}

func showBackupQR(r *request) error {
	backup, err := r.backupIn("code")
	if err != nil {
		return err
	}
	return r.sendPicture(picture.QR(r.page.Restore(codec.EncodeBackup(backup))), cacheNever)
}

func (r *request) sendPicture(p picture.Picture, caching string) error {
	if !r.pictures.Has(p) {
		if err := r.acquire(r.limiters.pictures); err != nil {
			return err
		}
	}
	png, err := r.pictures.PNG(p)
	if err != nil {
		return err
	}
	return r.sendFile(typePNG, caching, png)
}
