package handlers

import (
	"io"

	"github.com/a-h/templ"

	"minefield/game"
	"minefield/game/solver"
	"minefield/handlers/internal/player"
	"minefield/web/templates"
)

// A visit is one request's look at a player's game on a board.
type visit struct {
	*request
	facts      *facts
	player     *player.Player
	turn       *player.Turn
	token      string       // the challenge that the request brought, if it is sound
	unreadable bool         // the cookie could not be read
	notice     string       // something to tell the player
	done       string       // what their action did, where the position does not tell
	refusal    problem      // why their action was not applied, if it was not
	advice     *solver.Hint // once it has been worked out
}

func (s *server) open(r *request, board game.Board) *visit {
	v := &visit{request: r, facts: s.factsOf(board)}
	var err error
	if v.player, err = s.sessions.Load(r.Request); err != nil {
		v.unreadable, v.notice = true, errUnreadable.sentence
	}
	v.turn = v.player.Open(v.facts.field, v.facts.day, r.now)
	v.acceptChallenge()
	return v
}

func (v *visit) answer() answer {
	return answer{
		status:   v.refusal.status,
		html:     func() templ.Component { return templates.BoardPage(v.view()) },
		fragment: func() templ.Component { return templates.BoardFragment(v.view()) },
		json:     func() any { return v.state() },
		text:     func(w io.Writer) { v.state().print(w) },
	}
}
