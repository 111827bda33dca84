package handlers

import (
	"net/http"

	"minefield/game/codec"
	"minefield/game/player"
	"minefield/handlers/api"
	"minefield/handlers/form"
	"minefield/web/templates"
	"minefield/web/view"
)

func showStats(r *request) error {
	// Each game in the list may be a board to work out.
	if err := r.await(r.limiters.quick); err != nil {
		return err
	}
	p, unreadable := r.cookies.Load()
	v := view.NewStats(p, r.now)
	v.ListGames(p, r.boards)
	if unreadable != nil {
		v.Warning = errUnreadable.message
	}
	if replaced, err := r.backupIn("replaced"); err == nil {
		v.Replaced = codec.EncodeBackup(replaced)
	}
	return r.render(reply{page: templates.StatsPage(r.page, v), data: func() api.Document { return api.NewStats(v, r.page.URLs) }})
}

// backupIn reads the backup code in a field.
func (r *request) backupIn(field string) (*player.Player, error) {
	p, err := codec.DecodeBackup(form.TrimLink(r.Form.Get(field)), r.now)
	if err != nil {
		return nil, errBadCode
	}
	return p, nil
}

// showRestore only shows what a code holds.
func showRestore(r *request) error {
	backup, err := r.backupIn("code")
	if err != nil {
		return err
	}
	p, _ := r.cookies.Load()
	v := view.NewStats(backup, r.now)
	return r.render(reply{
		page: templates.RestorePage(r.page, view.NewStats(p, r.now), v),
		data: func() api.Document { return api.NewStats(v, r.page.URLs) },
	})
}

func restore(r *request) error {
	backup, err := r.backupIn("code")
	if err != nil {
		return err
	}
	p, _ := r.cookies.Load()
	replaced := codec.EncodeBackup(p)
	// After a double click, only the form still knows what was here before.
	if earlier, err := r.backupIn("replaces"); err == nil && replaced == codec.EncodeBackup(backup) {
		replaced = codec.EncodeBackup(earlier)
	}
	p.Restore(backup)
	if replaced == codec.EncodeBackup(p) {
		replaced = ""
	}
	if err := r.cookies.Save(p, r.now); err != nil {
		return err
	}
	return r.redirect(http.StatusSeeOther, view.WithQuery(r.page.Path("/stats"), "replaced", replaced))
}
