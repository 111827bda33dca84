// Package templates draws the pages with templ. Each page is one component, which
// takes a [Page] and a value from package view.
package templates

import (
	"net/url"

	"minefield/web/view"
	"minefield/web/words"
)

// A Page is what every template needs to know of the request.
type Page struct {
	view.URLs
	Language *words.Language // Nil stands for English.
	// Self is the link to this page or, after a POST, to the nearest page that a GET can show.
	Self string
	// Resend is set if the page answers a form that is safe to send again, since no link can then show it.
	Resend *Form
}

// A Form is a POST, as it was sent.
type Form struct {
	Action string
	Fields url.Values
}

// say looks a message up in the page's language.
func (p *Page) say(id string, values ...any) string { return p.text(words.New(id, values...)) }

// text puts a message into the page's language.
func (p *Page) text(m words.Message) string { return m.In(p.Language) }

func (p *Page) number(n int) string { return p.say("grammar.number", "Number", n) }

// gameURL is the address of a game's page.
func (p *Page) gameURL(g *view.Game) string {
	if g.Lesson != nil {
		return p.Lesson(g.Lesson.Number)
	}
	return p.Board(g.Board.ID)
}

// actionURL is where a game's form posts an action, such as "/move".
func (p *Page) actionURL(g *view.Game, action string) string {
	if g.Lesson != nil {
		return p.gameURL(g) + action
	}
	return p.Path(action)
}
