package session

import (
	"encoding/gob"

	"minefield/game"
	"minefield/game/judge"

	"github.com/gorilla/sessions"
)

const (
	flashCookie = "minefield_flash"
	// flashAge, in seconds, clears a flash whose redirect was never followed.
	flashAge = 60
)

// A Flash is what a POST leaves for the page that it redirects to, which shows it
// once. In a link, it would come back with every reload, and anyone could write it.
type Flash struct {
	Code      string          // It names the message.
	Held      game.Dir        // It is the step that the coach held back.
	Additions judge.Additions // It says what a paste added to a table.
}

func init() { gob.RegisterName("flash", Flash{}) }

// SetFlash leaves a flash for the page at a path, in place of any earlier one.
// The zero Flash leaves none.
func (c Cookies) SetFlash(page string, flash Flash) {
	if flash == (Flash{}) {
		c.set(flashCookie, "", 0)
		return
	}
	session := sessions.NewSession(c.store.flashes, flashCookie)
	session.Options = c.options(flashAge)
	session.AddFlash(flash, page)
	_ = session.Save(c.r, c.w) // It fails only for size, and a flash is small.
}

// TakeFlash returns the flash that was left for the page at a path, and deletes it.
func (c Cookies) TakeFlash(page string) Flash {
	session, _ := c.store.flashes.Get(c.r, flashCookie) // An unreadable cookie holds no flash.
	flashes := session.Flashes(page)
	if len(flashes) == 0 {
		return Flash{}
	}
	c.set(flashCookie, "", 0)
	flash, _ := flashes[0].(Flash)
	return flash
}
