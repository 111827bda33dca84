package handlers_test

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"minefield/handlers"
)

const (
	secret = "a secret that is used only by tests"
	// Not localhost, for which cookie jars and browsers relax their rules.
	origin = "http://game.lan"

	// Routes on board 42.
	winning  = "DDDDDDRDDRRRRRRDRR"
	ontoMine = "DDRDRR"
)

var outOfMoves = strings.Repeat("RL", 20)

// A site is the real router on a loopback server.
type site struct {
	t       *testing.T
	server  *httptest.Server
	handler atomic.Value
}

func newSite(t *testing.T) *site {
	t.Helper()
	s := &site{t: t}
	s.restart(handlers.Config{Secret: secret})
	s.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.handler.Load().(http.Handler).ServeHTTP(w, r)
	}))
	t.Cleanup(s.server.Close)
	return s
}

// restart swaps in a new handler, which remembers nothing.
func (s *site) restart(config handlers.Config) {
	s.t.Helper()
	handler, err := handlers.New(config)
	if err != nil {
		s.t.Fatal(err)
	}
	s.handler.Store(handler)
}

// A visitor is one browser, or one curl with a cookie jar.
type visitor struct {
	*site
	client *http.Client
	header http.Header
}

func (s *site) visitor() *visitor {
	jar, _ := cookiejar.New(nil)
	transport := &http.Transport{DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, s.server.Listener.Addr().String())
	}}
	s.t.Cleanup(transport.CloseIdleConnections)
	return &visitor{s, &http.Client{Jar: jar, Transport: transport}, http.Header{}}
}

func newVisitor(t *testing.T) *visitor { return newSite(t).visitor() }

func (v *visitor) stopAtRedirects() *visitor {
	v.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return v
}

func (v *visitor) setCookie(name, value string) {
	u, _ := url.Parse(origin)
	v.client.Jar.SetCookies(u, []*http.Cookie{{Name: name, Value: value, Path: "/"}})
}

func (v *visitor) dropCookie(name string) {
	u, _ := url.Parse(origin)
	v.client.Jar.SetCookies(u, []*http.Cookie{{Name: name, Path: "/", MaxAge: -1}})
}

type reply struct {
	t      *testing.T
	status int
	header http.Header
	url    *url.URL
	body   string
}

func (v *visitor) send(method, link, contentType string, body io.Reader) reply {
	v.t.Helper()
	req, err := http.NewRequestWithContext(v.t.Context(), method, origin+strings.TrimPrefix(link, origin), body)
	if err != nil {
		v.t.Fatal(err)
	}
	req.Header = v.header.Clone()
	if contentType != "" {
		req.Header.Set("Content-Type", contentType)
	}
	res, err := v.client.Do(req)
	if err != nil {
		v.t.Fatal(err)
	}
	defer res.Body.Close()
	text, err := io.ReadAll(res.Body)
	if err != nil {
		v.t.Fatal(err)
	}
	return reply{v.t, res.StatusCode, res.Header, res.Request.URL, string(text)}
}

func (v *visitor) get(link string) reply {
	v.t.Helper()
	return v.send(http.MethodGet, link, "", nil)
}

func (v *visitor) post(link, form string) reply {
	v.t.Helper()
	return v.send(http.MethodPost, link, "application/x-www-form-urlencoded", strings.NewReader(form))
}

// press submits a page's form as a browser would, by the name of a button.
func (v *visitor) press(page reply, name string) reply {
	v.t.Helper()
	button := page.find("button").FilterFunction(func(_ int, s *goquery.Selection) bool {
		return s.AttrOr("aria-label", strings.TrimSpace(s.Text())) == name
	}).First()
	if button.Length() == 0 {
		v.t.Fatalf("no button named %q in %s", name, page.text("main"))
	}
	form, values := button.Closest("form"), url.Values{}
	if id, ok := button.Attr("form"); ok {
		form = page.find("#" + id)
	}
	for _, input := range form.Find("input[type=hidden], input[type=text], input[checked]").AddSelection(button.Filter("[name]")).EachIter() {
		values.Add(input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	action, _, _ := strings.Cut(button.AttrOr("formaction", form.AttrOr("action", "")), "#")
	if form.AttrOr("method", "get") == "get" {
		return v.get(action + "?" + values.Encode())
	}
	return v.post(action, values.Encode())
}

// walk plays a route through the JSON interface.
func (v *visitor) walk(board, route string) (last state) {
	v.t.Helper()
	for _, letter := range route {
		last = v.post("/move?format=json", "board="+board+"&dir="+string(letter)).wantStatus(200).state()
	}
	return last
}

// current is the page of the current board, even if its game has ended.
func (v *visitor) current() reply {
	v.t.Helper()
	return v.get("/b/" + v.get("/?format=json").state().Board)
}

func (v *visitor) wantRoute(board, want string) {
	v.t.Helper()
	if got := v.get("/b/" + board + "?format=json").state().Route; got != want {
		v.t.Errorf("the route on board %s is %q, want %q", board, got, want)
	}
}

func (r reply) find(selector string) *goquery.Selection {
	r.t.Helper()
	doc, err := goquery.NewDocumentFromReader(strings.NewReader(r.body))
	if err != nil {
		r.t.Fatal(err)
	}
	return doc.Find(selector)
}

func (r reply) text(selector string) string {
	return strings.Join(strings.Fields(r.find(selector).Text()), " ")
}

func (r reply) link(name string) string {
	r.t.Helper()
	href, ok := r.find(`a:contains("` + name + `")`).Attr("href")
	if !ok {
		r.t.Fatalf("no link named %q in %s", name, r.text("main"))
	}
	return href
}

func (r reply) wantStatus(want int) reply {
	r.t.Helper()
	if r.status != want {
		r.t.Fatalf("%s: status %d, want %d: %.300s", r.url, r.status, want, r.body)
	}
	return r
}

func (r reply) wantText(selector string, wants ...string) reply {
	r.t.Helper()
	for _, want := range wants {
		if got := r.text(selector); !strings.Contains(got, want) {
			r.t.Errorf("%s: %s says %q, want %q", r.url, selector, got, want)
		}
	}
	return r
}

func (r reply) wantCount(selector string, want int) reply {
	r.t.Helper()
	if got := r.find(selector).Length(); got != want {
		r.t.Errorf("%s: %d of %s, want %d", r.url, got, selector, want)
	}
	return r
}

func (r reply) wantRefusal(status int, code string) state {
	r.t.Helper()
	s := r.wantStatus(status).state()
	if s.Code != code || s.Error == "" {
		r.t.Errorf("%s: code %q with %q, want %q and a sentence", r.url, s.Code, s.Error, code)
	}
	return s
}

type state struct {
	Board, Route, Status string
	Error, Code, Notice  string
	Window               [][]int `json:"game_window"`
	Position             [2]int  `json:"my_position"`
	Nearby               int     `json:"nearby_mines"`
	MovesUsed            int     `json:"moves_used"`
	Mines                [][]int
	ChallengeURL         string      `json:"challenge_url"`
	ShareText            string      `json:"share_text"`
	Numbers              [][]float64 `json:"mine_probabilities"`
}

func decode[T any](r reply) (value T) {
	r.t.Helper()
	if err := json.Unmarshal([]byte(r.body), &value); err != nil {
		r.t.Fatalf("%s: %v in %.200s", r.url, err, r.body)
	}
	return value
}

func (r reply) state() state {
	r.t.Helper()
	return decode[state](r)
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}
