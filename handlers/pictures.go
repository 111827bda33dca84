package handlers

import (
	"minefield/handlers/internal/backup"
	"minefield/handlers/internal/narrate"
	"minefield/handlers/internal/picture"
	"minefield/handlers/internal/snapshot"
	"minefield/handlers/internal/token"
)

// showCard reads no cookie, so any cache may keep it. A damaged challenge is none.
func showCard(r *request) (reply, error) {
	id, _, err := r.boardInPath()
	if err != nil {
		return reply{}, err
	}
	if !r.boards.Has(id) {
		if err := r.enter(r.gates.pictures); err != nil {
			return reply{}, err
		}
	}
	board := r.boards.Get(id)
	c, _ := token.Parse(r.Form.Get("vs"), board.Field)
	card := narrate.Card(board.Profile, snapshot.OfRival(board, c))
	out, err := r.picture(card, card.PNG)
	out.caching = cacheForADay
	return out, err
}

func showBoardQR(r *request) (reply, error) {
	id, _, err := r.boardInPath()
	if err != nil {
		return reply{}, err
	}
	return r.qr(r.urls.Share(r.urls.Board(id)))
}

func showBackupQR(r *request) (reply, error) {
	p, err := backup.Read(r.Form.Get("code"), r.now)
	if err != nil {
		return reply{}, errBadCode
	}
	return r.qr(r.urls.Restore(backup.Write(p)))
}

func (r *request) qr(link string) (reply, error) {
	return r.picture(link, func() ([]byte, error) { return picture.QR(link) })
}

// picture draws what it has not drawn lately, in its turn.
func (r *request) picture(key any, draw func() ([]byte, error)) (_ reply, err error) {
	png, ok := r.pictures.Get(key)
	if !ok {
		if err = r.enter(r.gates.pictures); err != nil {
			return reply{}, err
		}
		if png, err = draw(); err == nil {
			r.pictures.Add(key, png)
		}
	}
	return reply{file: png, fileType: typePNG}, err
}
