package handlers

import (
	"cmp"
	"context"
	"errors"
	"mime/multipart"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"minefield/game/judge"
	"minefield/handlers/api"
	"minefield/handlers/form"
	"minefield/web/templates"
	"minefield/web/view"
)

const standingsPath = "/standings"

// standingsTimeout is reached only by costly boards. The fullest standings of classic ones take under a second.
const standingsTimeout = 10 * time.Second

func showStandingsForm(r *request) error {
	return r.render(reply{page: templates.StandingsPage(r.page, view.NewStandingsForm())})
}

// rankChat answers with the standings of a chat. Nothing of the chat is kept or logged,
// and even a refusal sends back only the results that were found in it.
func rankChat(r *request) error {
	v := view.NewStandingsForm()
	err := r.readStandings(v)
	if len(v.Found) > 0 {
		r.allowResend(url.Values{"paste": {view.EntryLinks(v.Found)}, "last": {strconv.Itoa(v.Last)}})
	}
	if err != nil {
		out := r.problemReply(err)
		v.Error, out.page = problemOf(err).message, templates.StandingsPage(r.page, v)
		return r.render(out)
	}
	if r.format == asCSV {
		r.w.Header().Set("Content-Disposition", `attachment; filename="standings.csv"`)
	}
	data := api.NewStandings(v)
	return r.render(reply{page: templates.StandingsPage(r.page, v), data: func() api.Document { return data }, csv: data.WriteCSV})
}

// readStandings fills in as much of the page as it can.
func (r *request) readStandings(v *view.Standings) error {
	if err := r.exchange(r.limiters.pastes); err != nil {
		return err
	}
	chat, err := r.chatInForm()
	if err != nil {
		return err
	}
	entries, damaged, err := form.FindEntries(chat)
	if err != nil {
		return err
	}
	v.Found, v.Damaged = judge.CountedEntries(entries, judge.MaxStandingsBoards), damaged

	last, ok := form.Int(cmp.Or(form.Trim(r.Form.Get("last")), strconv.Itoa(v.Last)))
	if !ok || last < 1 || last > judge.MaxStandingsBoards {
		return errBadLast
	}
	v.Last = last

	ctx, cancel := context.WithTimeout(r.Context(), standingsTimeout)
	defer cancel()
	standings, err := judge.NewStandings(ctx, judge.CountedEntries(v.Found, last))
	if errors.Is(err, context.DeadlineExceeded) {
		return errTooCostly
	} else if err != nil {
		return err
	}
	p, _ := r.cookies.Load()
	v.Show(standings, p)
	return nil
}

// chatInForm returns the text of each uploaded file, and then the pasted text. Some
// apps export a chat as several files, and curl can send each field as a file or as text.
func (r *request) chatInForm() (string, error) {
	var parts []string
	if r.MultipartForm != nil {
		for _, upload := range slices.Concat(r.MultipartForm.File["file"], r.MultipartForm.File["paste"]) {
			text, err := readChatFile(upload)
			if err != nil {
				return "", err
			}
			parts = append(parts, text)
		}
	}
	parts = slices.Concat(parts, r.Form["file"], r.Form["paste"])
	if len(parts) == 0 {
		return "", errNoChat
	}
	return strings.Join(slices.DeleteFunc(parts, func(text string) bool { return text == "" }), "\n"), nil
}

func readChatFile(upload *multipart.FileHeader) (string, error) {
	file, err := upload.Open()
	if err != nil {
		return "", err
	}
	defer file.Close()
	return form.ReadChat(file)
}
