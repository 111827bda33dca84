//go:build unix

package enginetest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"maps"
	"net/http"
	"testing"
	"time"
)

// patience is long enough for a loaded machine. Only a failure uses it up.
const patience = time.Minute

func eventually(condition func() bool) bool {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if condition() {
			return true
		}
	}
	return false
}

type object = map[string]any

// send makes one W3C WebDriver call, and decodes its value into result.
func send(method, url string, params object, result any) error {
	var body bytes.Buffer
	if params != nil {
		if err := json.NewEncoder(&body).Encode(params); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, url, &body)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s %v: %s", url, params, reply.Value)
	}
	if result == nil {
		return nil
	}
	return json.Unmarshal(reply.Value, result)
}

// A session is one run of a browser, with a new profile.
type session struct {
	t   *testing.T
	url string
}

func newSession(t *testing.T, e engine, proxy string) session {
	t.Helper()
	driver := e.start(t)
	capabilities := object{"proxy": object{"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy}}
	maps.Copy(capabilities, e.options)
	var reply struct{ SessionID string }
	must(t, send(http.MethodPost, driver+"/session", object{"capabilities": object{"alwaysMatch": capabilities}}, &reply))
	s := session{t, driver + "/session/" + reply.SessionID}
	t.Cleanup(func() { must(t, send(http.MethodDelete, s.url, nil, nil)) })
	return s
}

func (s session) post(command string, params object, result any) {
	s.t.Helper()
	must(s.t, send(http.MethodPost, s.url+command, params, result))
}

func eval[T any](s session, expression string, args ...any) (value T) {
	s.t.Helper()
	s.post("/execute/sync", object{"script": "return " + fmt.Sprintf(expression, args...), "args": []any{}}, &value)
	return value
}

// await waits until a condition holds in the page.
func (s session) await(condition string, args ...any) {
	s.t.Helper()
	condition = fmt.Sprintf(condition, args...)
	if !eventually(func() bool { return eval[bool](s, "Boolean(%s)", condition) }) {
		s.t.Fatalf("never true: %s\nThe page says: %s", condition, eval[string](s, "document.body.innerText"))
	}
}

// elementKey is the name that the standard gives to an element's id.
const elementKey = "element-6066-11e4-a52e-4f735466cecf"

func (s session) find(selector string) (element map[string]string) {
	s.t.Helper()
	s.post("/element", object{"using": "css selector", "value": selector}, &element)
	return element
}

// click presses and releases in one step, so that load cannot make it a long press.
func (s session) click(selector string) {
	s.t.Helper()
	s.post("/element/"+s.find(selector)[elementKey]+"/click", object{}, nil)
}

func (s session) rightClick(selector string) {
	s.t.Helper()
	s.perform("pointer", object{"type": "pointerMove", "origin": s.find(selector), "x": 0, "y": 0},
		object{"type": "pointerDown", "button": 2}, object{"type": "pointerUp", "button": 2})
}

// The standard's codes for keys that have no letter.
const (
	shift   = "\ue008"
	control = "\ue009"
	escape  = "\ue00c"
	left    = "\ue012"
	up      = "\ue013"
	right   = "\ue014"
	down    = "\ue015"
)

// press holds keys down together, and lets them go.
func (s session) press(keys ...string) {
	s.t.Helper()
	actions := make([]object, 2*len(keys))
	for i, key := range keys {
		actions[i] = object{"type": "keyDown", "value": key}
		actions[len(actions)-1-i] = object{"type": "keyUp", "value": key}
	}
	s.perform("key", actions...)
}

func (s session) perform(device string, actions ...object) {
	s.t.Helper()
	s.post("/actions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}}, nil)
}

// screenshot crops the window's picture, since WebKit draws only part of an element's.
func (s session) screenshot(width, height int) []byte {
	s.t.Helper()
	var data []byte
	must(s.t, send(http.MethodGet, s.url+"/screenshot", nil, &data))
	window, err := png.Decode(bytes.NewReader(data))
	must(s.t, err)
	corner := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(corner, corner.Rect, window, image.Point{}, draw.Src)
	var file bytes.Buffer
	must(s.t, png.Encode(&file, corner))
	return file.Bytes()
}
