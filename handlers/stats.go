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
)

const restoredFlash = "restored"

func showStats(r *request) error {
	// Each game in the list may be a board to work out.
	if err := r.await(r.limiters.quick); err != nil {
		return err
	}
	p, unreadable := r.loadStats()
	v := view.NewStats(p, r.now)
	v.ListGames(p, r.boards)
	v.Restored = r.cookies.TakeFlash(r.page.Path("/stats")).Code == restoredFlash
	if unreadable != nil {
		v.Warning = errUnreadable.message
	}
	if replaced, err := r.backupIn("replaced"); err == nil {
		v.Replaced = codec.EncodeBackup(replaced)
	}
	return r.render(reply{page: templates.StatsPage(r.page, v), data: func() api.Document { return api.NewStats(v, r.page.URLs) }})
}

// loadStats loads the player with every star and loss counted. The caller must hold a slot.
func (r *request) loadStats() (*player.Player, error) {
	p, err := r.cookies.Load()
	p.CountOldStars(r.boards.Get)
	p.CountHopeless(r.boards, r.now)
	p.RecallAchievements(r.boards, r.now)
	return p, err
}

// backupIn reads the backup in a field.
func (r *request) backupIn(field string) (*player.Player, error) {
	p, err := form.Backup(r.Form.Get(field), r.now)
	if err != nil {
		return nil, errBadCode
	}
	return p, nil
}

// showRestore asks for a backup, or shows what one holds. It changes nothing.
func showRestore(r *request) error {
	backup, err := r.backupIn("code")
	if typed := form.Trim(r.Form.Get("code")); typed == "" && r.format == asHTML {
		return r.render(reply{page: templates.RestoreBox(r.page, "", view.Notice{})})
	} else if err != nil {
		out := r.problemReply(err)
		out.page = templates.RestoreBox(r.page, typed, errBadCode.notice())
		return r.render(out)
	}
	if err := r.await(r.limiters.quick); err != nil {
		return err
	}
	p, _ := r.loadStats()
	here, there := view.NewStats(p, r.now), view.NewStats(backup, r.now)
	there.Backup, there.Older = codec.EncodeBackup(backup), !backup.ListsSpent // An older code must stay as it is.
	p.Restore(backup, r.boards, r.now)                                         // This player is not saved.
	return r.render(reply{
		page: templates.RestorePage(r.page, here, there, codec.EncodeBackup(p.Backup()) != here.Backup),
		data: func() api.Document { return api.NewStats(there, r.page.URLs) },
	})
}

func restore(r *request) error {
	backup, err := r.backupIn("code")
	if err == nil {
		err = r.await(r.limiters.quick)
	}
	if err != nil {
		return err
	}
	p, _ := r.loadStats()
	replaced := codec.EncodeBackup(p.Backup())
	p.Restore(backup, r.boards, r.now)
	if replaced == codec.EncodeBackup(p.Backup()) {
		replaced = ""
		// After a double click, only the form still knows what was here before.
		if earlier, err := r.backupIn("replaces"); err == nil {
			replaced = codec.EncodeBackup(earlier)
		}
	}
	if err := r.cookies.Save(p, r.now); err != nil {
		return err
	}
	r.cookies.SetFlash(r.page.Path("/stats"), session.Flash{Code: restoredFlash})
	return r.redirect(http.StatusSeeOther, view.WithQuery(r.page.Path("/stats"), "replaced", replaced))
}
