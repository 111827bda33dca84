package handlers

import (
	"errors"
	"net/http"

	"github.com/a-h/templ"

	"minefield/game"
	"minefield/handlers/internal/newgame"
	"minefield/web/templates"
)

func showNew(r *request) (reply, error) { return reply{page: newForm(r, &newgame.Mistake{})}, nil }

func newForm(r *request, m *newgame.Mistake) func() templ.Component {
	p, _ := r.cookies.Load()
	return func() templ.Component {
		return templates.NewPage(r.pages.New(newgame.Draw(r.Form, p.Level()), m.Field, m.Message))
	}
}

func dealNew(r *request) (reply, error) {
	out, err := dealChoice(r)
	if mistake, ok := errors.AsType[*newgame.Mistake](err); ok {
		out = r.refuse(&problem{http.StatusBadRequest, "bad_value", mistake.Message})
		out.page = newForm(r, mistake)
		return out, nil
	}
	return out, err
}

func (r *request) deal(choice newgame.Choice) (game.Board, error) {
	if !choice.Seeded {
		if err := r.enter(r.gates.toDeal(choice.Kind)); err != nil {
			return game.Board{}, err
		}
	}
	return choice.Deal()
}

func dealChoice(r *request) (reply, error) {
	choice, err := newgame.Read(r.Form)
	if err != nil || choice.Daily != "" {
		return r.redirect(http.StatusSeeOther, r.urls.Path(choice.Daily)), err
	}
	board, err := r.deal(choice)
	if err != nil {
		return reply{}, err
	}
	notice := ""
	if choice.Phrase {
		notice = noticePhrase
	} else if board.Kind() != choice.Kind {
		notice = noticeOtherSize
	}
	if p, unreadable := r.cookies.Load(); p.Choose(choice.Level, choice.NoGuess) {
		if err := r.cookies.Save(p, r.now); err != nil {
			return reply{}, err
		}
		if unreadable != nil { // the next page can no longer tell
			notice = errUnreadable.code
		}
	}
	r.cookies.SetCurrent(board)
	return r.redirect(http.StatusSeeOther, templates.With(r.withNotice(board, notice), "vs", clip(choice.Token))), nil
}
