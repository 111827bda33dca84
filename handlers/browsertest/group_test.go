package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"minefield/game/codec"
	"minefield/game/deal"
	"minefield/game/judge"
)

// weekOfResults is a chat in which some players cross seven dailies.
func weekOfResults(players int) (chat string) {
	for day := range deal.Day(7) {
		board, _ := deal.Daily((deal.FirstDaily + 7).Monday() + day)
		attempt := judge.Attempt{Route: judge.NewBoard(board).ParRoute, Number: 1}
		for tag := 1; tag <= players; tag++ {
			c := judge.Challenge{Attempt: attempt, Sender: tag, Name: fmt.Sprint("Bartholomew ", tag)}
			chat += fmt.Sprintf("/b/%s?vs=%s\n", board, codec.EncodeChallenge(board, c))
		}
	}
	return chat
}

func (b *tab) submitPaste(text string) {
	b.want(`document.querySelector('textarea').value = %q`, text)
	b.navigate(func() { b.want(`[document.querySelector('textarea').form.requestSubmit()]`) })
}

func TestStandingsFitAPhoneAndAProjector(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/standings")
	b.submitPaste(weekOfResults(6))
	b.want(`[document.documentElement, document.querySelector('.scroller')].every(e => e.scrollWidth <= e.clientWidth)`)
	b.want(`document.querySelectorAll('#standings [data-won]').length === 42`)
	b.navigate(func() { b.want(`[location.reload()]`) })
	b.wantText("#span", "Week of 6 January 2020")

	b.resize(screen{1280, 720, false})
	b.visit("/standings")
	b.submitPaste(weekOfResults(30))
	b.wantOnScreen("#standings tr")
	b.want(`document.querySelectorAll('#standings tr').length === 31`)
}

func TestStandingsOutlastAChangeOfLanguage(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/standings")
	b.submitPaste(weekOfResults(2))
	b.click("#menu > summary")
	b.navigate(func() { b.click("#languages [lang=de]") })
	b.wantText("h1", "Gesamtwertung")
	b.want(`document.querySelectorAll('#standings [data-won]').length === 14`)
}

func TestATableThatOffersStandingsHasItsOwnAddress(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42/table")
	b.submitPaste(weekOfResults(2))
	b.want(`location.pathname === '/b/42/table'`)
	b.navigate(func() { b.click("[form=found]") })
	b.wantText("#span", "The last 7 boards")
}

func TestAHugeFileIsRefusedBeforeItIsSentAndCanBeRemoved(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/standings")
	const choose = `((names, size) => {
		const input = document.querySelector('[name=file]'), chosen = new DataTransfer();
		for (const name of names.split(' ')) chosen.items.add(new File(['x'.repeat(size)], name));
		input.files = chosen.files;
		input.dispatchEvent(new Event('change', {bubbles: true}));
		return input.validationMessage || 'accepted';
	})(%q, %d)`
	for _, c := range []struct {
		name, want string
		size       int
	}{
		{"Chat.ZIP", "accepted", 10}, {"chat.txt", "7 MB", 9 << 20}, {"chat.txt", "accepted", 4 << 20},
		{"1.txt 2.txt", "accepted", 2 << 20}, {"1.txt 2.txt", "7 MB", 4 << 20},
	} {
		if got := eval[string](b, choose, c.name, c.size); !strings.Contains(got, c.want) {
			t.Errorf("%s of %d bytes: %q, want %q", c.name, c.size, got, c.want)
		}
	}
	b.tap("#remove-file")
	b.want(`(input => input.files.length === 0 && input.checkValidity())(document.querySelector('[name=file]'))`)
}

func TestTheFirstShareAsksForANameAndTheNextTakesOnePress(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "")
	b.inject(`navigator.share = async data => { window.shared = data.text; }`)
	b.reach("42", winning)
	b.outwaitGuard()
	b.click("#sheet > summary")
	b.wantOnScreen("#ask-name input[type=text], #ask-name button")
	b.want(`document.activeElement.name === 'name'`)
	answer := func(name string) {
		b.want(`[document.querySelector('#ask-name input').select()]`)
		call(b, input.InsertText, input.InsertTextParams{Text: name})
		b.want(`[document.querySelector('#ask-name').requestSubmit()]`)
		b.settle()
	}
	answer(strings.Repeat("x", 25))
	b.wantText("#alert", "too long")
	b.want(`!window.shared && document.querySelector('#ask-name input').value.length === 25`)

	answer("Ana")
	shared := eval[string](b, `window.shared`)
	b.want(`!document.querySelector('#sheet').open && location.pathname === '/b/42'`)
	_, link, _ := strings.Cut(shared, b.origin)
	b.open(t, phone, link).wantText("#message", "Ana challenges you.")

	b.visit("/b/42")
	b.outwaitGuard()
	b.click("#sheet > summary")
	b.settle()
	b.want(`window.shared === %q`, shared)
}

func TestTheMatrixIsLiveAndLegibleOnALargeBoard(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/7-16x16-15-72?view=matrix")
	b.visit("/b/7-16x16-15-72")
	b.walk("R")
	b.tap(cell(2, 2))
	b.settle()
	b.wantText("#nearby", "nearby_mines = 1")
	b.want(`document.querySelectorAll('#matrix span')[17].dataset.value === '100'`)
	b.want(`parseFloat(getComputedStyle(document.querySelector('#matrix')).fontSize) >= 12`)
	b.wantOnScreen("#matrix span, #pad .button")
}
