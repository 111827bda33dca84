package handlers

import (
	"minefield/game/codec"
	"minefield/game/player"
	"minefield/handlers/api"
	"minefield/web/templates"
	"minefield/web/view"
	"minefield/web/words"
)

func showStats(r *request) error {
	// Each saved game may need the solver to find its board's par.
	if err := r.await(r.limiters.quick); err != nil {
		return err
	}
	p, warning := r.loadWithWarning()
	v := view.NewStats(p, r.now)
	v.ListGames(p, r.boards)
	v.Warning, v.Restored = warning, r.cookies.TakeFlash(r.page.Path("/stats")).Code == restoredFlash
	if undo, err := r.backupIn("replaced"); err == nil {
		v.Undo = codec.EncodeBackup(undo)
	}
	return r.render(reply{page: templates.StatsPage(r.page, v), data: func() api.Document { return api.NewStats(v, r.page.URLs) }})
}

// loadWithWarning loads the player, with the warning to show if their cookie could not be read.
func (r *request) loadWithWarning() (*player.Player, words.Message) {
	p, unreadable := r.cookies.Load()
	if unreadable != nil {
		return p, errUnreadable.message
	}
	return p, words.Message{}
}
