package handlers_test

import (
	"archive/zip"
	"bytes"
	"io"
	"mime/multipart"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"minefield/handlers"
)

// upload posts a file as the page's form does, beside an empty box.
func (v *visitor) upload(query string, file []byte) reply {
	v.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	_ = form.WriteField("paste", "")
	part, _ := form.CreateFormFile("file", "chat.txt")
	_, _ = part.Write(file)
	_ = form.Close()
	return v.send(http.MethodPost, "/standings?"+query, form.FormDataContentType(), &body)
}

func inUTF16(text string, order unicode.Endianness) []byte {
	file, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().Bytes([]byte(text))
	return file
}

func TestAnExportGivesTheSameStandingsHoweverItWasSaved(t *testing.T) {
	v, chat := newVisitor(t), groupChat()
	equal(t, "pasted", v.rank("format=json", chat).standings(), groupStandings)
	windows := strings.ReplaceAll(chat, "\n", "\r\n")
	for name, file := range map[string][]byte{
		"plain": []byte(chat), "CRLF": []byte(windows), "mark": []byte("\uFEFF" + chat), "Latin-1": []byte("Zo\xeb\n" + chat),
		"UTF-16LE": inUTF16(windows, unicode.LittleEndian), "UTF-16BE": inUTF16(chat, unicode.BigEndian),
	} {
		equal(t, name, v.upload("format=json", file).standings(), groupStandings)
	}
}

func TestAChatMayComeInSeveralParts(t *testing.T) {
	lines := strings.SplitAfter(groupChat(), "\n")
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i, field := range []string{"file", "file", "paste"} {
		part, _ := form.CreateFormFile(field, "chat.txt")
		_, _ = part.Write(inUTF16(strings.Join(lines[5*i:5*i+5], ""), unicode.LittleEndian))
	}
	for _, line := range lines[15:] {
		_ = form.WriteField("paste", strings.TrimSpace(line))
	}
	_ = form.Close()
	equal(t, "standings", newVisitor(t).send(http.MethodPost, "/standings?format=json", form.FormDataContentType(), &body).standings(), groupStandings)
}

func TestAChatThatIsSentInNoFieldIsRefusedAndNotTakenForAnEmptyOne(t *testing.T) {
	v, chat := newVisitor(t), groupChat()
	v.post("/standings?format=json", chat).wantRefusal(400, "no_chat")
	v.post("/standings?format=json", "chat="+url.QueryEscape(chat)).wantRefusal(400, "no_chat")
	equal(t, "text in the file's field", v.post("/standings?format=json", "file="+url.QueryEscape(chat)).standings(), groupStandings)
}

func TestAChatMayFillTheBody(t *testing.T) {
	v, chat := newVisitor(t), groupChat()
	talk := strings.Repeat(strings.Repeat("ab ", 99)+"ab\n", 7<<20/300-10)
	equal(t, "a full file", v.upload("format=json", []byte(talk+chat)).standings(), groupStandings)

	// A body that is plainly too large is refused before any of it is read.
	w, r := httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/standings", strings.NewReader(""))
	r.ContentLength = 50 << 20
	v.handler.Load().(http.Handler).ServeHTTP(w, r)
	reply{t: t, status: w.Code, body: w.Body.String()}.wantStatus(413).wantText("#error", "without its media").wantCount("#chat", 1)
}

func TestAZipIsReadAndAnyOtherFileThatIsNotTextIsNamedAsSuch(t *testing.T) {
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	file, _ := archive.CreateHeader(&zip.FileHeader{Name: "_chat.txt", Method: zip.Store})
	_, _ = io.WriteString(file, groupChat())
	_ = archive.Close()
	v := newVisitor(t)
	equal(t, "a zip", v.upload("format=json", zipped.Bytes()).standings(), groupStandings)
	v.upload("", zipped.Bytes()[:200]).wantStatus(415).wantText("#error", "zip is damaged").wantCount("#chat", 1)
	v.upload("format=json", []byte(v.get("/icon.png").body)).wantRefusal(415, "not_text")
}

// outwaitTimeouts returns once the server has given up on an ordinary request whose body never comes.
func outwaitTimeouts(t *testing.T, server *httptest.Server) {
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", server.Listener.Addr().String())
	if err != nil {
		t.Error(err)
		return
	}
	defer conn.Close()
	_, _ = io.WriteString(conn, "POST /move HTTP/1.1\r\nHost: game.lan\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 1\r\n\r\n")
	_, _ = io.Copy(io.Discard, conn)
}

func TestAnUploadMayOutlastTheServersUsualTimeouts(t *testing.T) {
	handler, _ := handlers.New(handlers.Config{Secret: secret})
	server := httptest.NewUnstartedServer(handler)
	server.Config.ReadHeaderTimeout, server.Config.ReadTimeout, server.Config.WriteTimeout = time.Minute, 500*time.Millisecond, 500*time.Millisecond
	server.Start()
	t.Cleanup(server.Close)
	body, upload := io.Pipe()
	go func() {
		_, _ = io.WriteString(upload, "paste=")
		outwaitTimeouts(t, server)
		_, _ = io.WriteString(upload, url.QueryEscape(groupChat()))
		_ = upload.Close()
	}()
	v := (&site{t: t, server: server}).visitor()
	equal(t, "standings", v.send(http.MethodPost, "/standings?format=json", "application/x-www-form-urlencoded", body).standings(), groupStandings)
}
