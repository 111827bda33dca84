package handlers

import (
	"net/http"

	"minefield/game/codec"
	"minefield/game/player"
	"minefield/handlers/api"
	"minefield/handlers/form"
	"minefield/handlers/session"
	"minefield/web/templates"
	"minefield/web/view"
	"minefield/web/words"
)

const restoredFlash = "restored"

// backupIn reads the backup in a field.
func (r *request) backupIn(field string) (*player.Player, error) {
	p, err := form.Backup(r.Form.Get(field), r.now)
	if err != nil {
		return nil, errBadCode
	}
	return p, nil
}

// showRestore asks for a backup, or shows what restoring one would do. It saves nothing.
func showRestore(r *request) error {
	backup, err := r.backupIn("code")
	if typed := form.Trim(r.Form.Get("code")); typed == "" && r.format == asHTML {
		return r.render(reply{page: templates.RestoreBox(r.page, "", words.Message{})})
	} else if err != nil {
		out := r.problemReply(err)
		out.page = templates.RestoreBox(r.page, typed, errBadCode.message)
		return r.render(out)
	}
	p, _ := r.cookies.Load()
	return r.render(reply{
		page: templates.RestorePage(r.page, view.NewRestore(p, backup, r.now)),
		data: func() api.Document { return api.NewStats(view.NewStats(backup, r.now), r.page.URLs) },
	})
}

func restore(r *request) error {
	backup, err := r.backupIn("code")
	if err != nil {
		return err
	}
	p, _ := r.cookies.Load()
	earlier := p.Backup()
	p.Restore(backup)
	if codec.EncodeBackup(earlier) == codec.EncodeBackup(p.Backup()) {
		// On the second POST of a double click, the earlier state is only in the form.
		earlier, _ = r.backupIn("replaces")
	}
	if err := r.cookies.Save(p, r.now); err != nil {
		return err
	}
	link := r.page.Path("/stats")
	r.cookies.SetFlash(link, session.Flash{Code: restoredFlash})
	if earlier != nil {
		link = view.WithQuery(link, "replaced", codec.EncodeUndo(p, earlier, r.now))
	}
	return r.redirect(http.StatusSeeOther, link)
}
