package handlers

import (
	"errors"
	"net/http"

	"github.com/a-h/templ"

	"minefield/handlers/internal/newgame"
	"minefield/web/templates"
)

func showNew(r *request) (reply, error) {
	if p, _ := r.cookies.Load(); p.NoGuess && !r.Form.Has("no_guess") {
		r.Form.Set("no_guess", "1")
	}
	return reply{page: newForm(r, &newgame.Mistake{})}, nil
}

func newForm(r *request, m *newgame.Mistake) func() templ.Component {
	return func() templ.Component { return templates.NewPage(r.pages.New(r.Form, m.Field, m.Message)) }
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

func dealChoice(r *request) (reply, error) {
	choice, err := newgame.Read(r.Form)
	if err != nil || choice.Daily != "" {
		return r.redirect(http.StatusSeeOther, r.urls.Path(choice.Daily)), err
	}
	board, err := choice.Deal()
	if err != nil {
		return reply{}, err
	}
	notice := ""
	if choice.Phrase {
		notice = noticePhrase
	} else if board.Kind() != choice.Kind {
		notice = noticeOtherSize
	}
	if p, unreadable := r.cookies.Load(); p.NoGuess != choice.NoGuess {
		p.NoGuess = choice.NoGuess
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
