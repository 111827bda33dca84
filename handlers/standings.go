package handlers

import (
	"cmp"
	"context"
	"errors"
	"io"
	"mime/multipart"
	"slices"
	"strings"
	"time"

	"minefield/game/judge"
	"minefield/handlers/api"
	"minefield/handlers/form"
	"minefield/web/templates"
	"minefield/web/view"
)

const standingsPath = "/standings"

// standingsTimeout is reached only by costly boards. The longest chat of classic ones takes a few seconds.
const standingsTimeout = 10 * time.Second

func newStandingsForm() *view.Standings { return &view.Standings{MaxUpload: maxChatBody} }

func showStandingsForm(r *request) error {
	return r.render(reply{page: templates.StandingsPage(r.page, newStandingsForm())})
}

// rankChat answers with the standings of a chat. Nothing of the chat is kept or logged,
// and even a refusal sends back only the results that were found in it.
func rankChat(r *request) error {
	v := newStandingsForm()
	err := r.readStandings(v)
	if errors.Is(err, context.DeadlineExceeded) {
		err = errTooCostly
	}
	if len(v.Found) > 0 && !errors.Is(err, judge.ErrTooManyPlayers) { // The results of such a period are not kept.
		r.allowResend(v.Fields())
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
	if form.Word(r.Form.Get("separator")) == "semicolon" {
		data.Separator = ';'
	}
	return r.render(reply{page: templates.StandingsPage(r.page, v), data: func() api.Document { return data }, csv: data.WriteCSV})
}

// readStandings fills in as much of the page as it can.
func (r *request) readStandings(v *view.Standings) error {
	if err := r.exchange(r.limiters.pastes); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(r.Context(), standingsTimeout)
	defer cancel()
	chat, err := r.chatInForm(ctx)
	if err != nil {
		return err
	}
	omitted, _ := form.Int(r.Form.Get("omitted"))
	v.Damaged, v.Omitted = chat.Damaged(), max(omitted, 0)
	period, err := form.Period(r.Form)
	v.Keep(&chat.Group, cmp.Or(period, chat.DefaultPeriod()))
	if err != nil {
		return err
	}
	standings, err := chat.Standings(ctx, v.Period)
	if err != nil {
		return err
	}
	p, _ := r.cookies.Load()
	v.Show(standings, p)
	return nil
}

// chatInForm reads each uploaded file, and then the pasted text. Some apps export
// a chat as several files, and curl can send each field as a file or as text.
func (r *request) chatInForm(ctx context.Context) (*form.Chat, error) {
	var uploads []*multipart.FileHeader
	if r.MultipartForm != nil {
		uploads = slices.Concat(r.MultipartForm.File["file"], r.MultipartForm.File["paste"])
	}
	texts, chat := slices.Concat(r.Form["file"], r.Form["paste"]), &form.Chat{}
	if len(uploads)+len(texts) == 0 {
		return nil, errNoChat
	}
	for _, upload := range uploads {
		if err := readChatFile(ctx, chat, upload); err != nil {
			return nil, err
		}
	}
	for _, text := range texts {
		if err := chat.ReadText(ctx, strings.NewReader(text)); err != nil {
			return nil, err
		}
	}
	return chat, nil
}

func readChatFile(ctx context.Context, chat *form.Chat, upload *multipart.FileHeader) error {
	file, err := upload.Open()
	if err != nil {
		return err
	}
	defer file.Close()
	return chat.ReadFile(ctx, io.NewSectionReader(file, 0, upload.Size))
}
