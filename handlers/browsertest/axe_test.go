package browsertest

import (
	"net/http"
	"os"
	"strings"
	"testing"
)

const (
	axeFile = "../../.ci/node_modules/axe-core/axe.min.js"
	axePath = "/axe.js"
)

// serveAxe lets the browser keep axe compiled from one page to the next.
func serveAxe(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "max-age=3600")
	http.ServeFile(w, r, axeFile)
}

// An auditor runs axe on the pages of one player.
type auditor struct {
	*tab
	audits int
}

func newAuditor(t *testing.T) *auditor {
	t.Helper()
	t.Parallel()
	if _, err := os.Stat(axeFile); err != nil {
		missing(t, "axe-core: run npm ci --prefix .ci")
	}
	return &auditor{tab: newTab(t, phone, "")}
}

// The markup is the same on every screen and in both schemes, so only these rules need a second run.
const rulesOfLooks = `['color-contrast', 'link-in-text-block', 'scrollable-region-focusable']`

// audit checks the page as it stands on both screens, one light and one dark. They
// swap each time, so the parts that pages share are seen in all four ways.
func (a *auditor) audit(what string) {
	a.t.Helper()
	a.settle()
	eval[bool](a.tab, `'axe' in window || new Promise((onload, onerror) =>
		document.head.append(Object.assign(document.createElement('script'), {src: %q, onload, onerror}))).then(() => true)`, axePath)
	a.audits++
	screens := [2]screen{laptop, phone}
	for i, s := range screens {
		scheme, only := [2]string{"light", "dark"}[(a.audits+i)%2], "undefined"
		if i != a.audits/2%2 {
			only = rulesOfLooks
		}
		a.resize(s)
		a.prefer("prefers-color-scheme", scheme)
		found := eval[[]string](a.tab, `axe.run({preload: false, resultTypes: ['violations'], runOnly: %s})
			.then(r => r.violations.flatMap(v => v.nodes.map(n => v.id + ': ' + n.html + n.failureSummary)))`, only)
		if len(found) > 0 {
			a.t.Errorf("%s, %s, %v: %s", what, scheme, s, strings.Join(found, "\n"))
		}
	}
}

func (a *auditor) auditPages(paths ...string) {
	a.t.Helper()
	for _, path := range paths {
		a.visit(path)
		a.audit(path)
	}
}

func TestAxeFindsNothingOnPlainPages(t *testing.T) {
	a := newAuditor(t)
	a.auditPages("/help", "/new", "/learn", "/learn/5", "/b/42/share", "/nowhere", "/b/42/review?route=DDRDRR&step=5", "/class", "/standings")
	a.submitPaste(weekOfResults(2))
	a.audit("standings")
}

func TestAxeFindsNothingDuringAGame(t *testing.T) {
	a := newAuditor(t)
	a.auditPages("/b/598", "/b/42?vs=damaged")
	a.walk(ontoMine[:5])
	a.hint()
	a.audit("a hint")
	a.hint()
	a.audit("a proof")
	a.openMenu()
	a.audit("the menu")
	a.key("Escape")
	a.key("KeyF")
	a.audit("Flag mode")
	a.auditPages("/b/42?view=matrix")
}

func TestAxeFindsNothingAfterAGame(t *testing.T) {
	a := newAuditor(t)
	a.reach("42", ontoMine)
	a.audit("a loss")
	a.outwaitGuard()
	a.click("#sheet > summary")
	a.audit("the share sheet")
	a.key("Escape")
	challenge := a.content("#summary a")
	a.outwaitDoubleTap()
	a.navigate(func() { a.click("#carry-on") })
	a.auditPages(challenge, strings.Replace(challenge, "?", "/table?", 1))
	a.reach("2", "RDRDRDLRDRDRRDRDRDRD")
	a.audit("a win")
	a.visit("/stats")
	a.click("#backup summary")
	a.audit("stats")
	a.auditPages(a.content("#backup-link"))
}

func TestAxeFindsNothingInDailiesOrTheJourney(t *testing.T) {
	a := newAuditor(t)
	a.setClocks(wednesdayEvening)
	a.havePlayed(dailyOf(t, wednesday-2).String(), strings.Repeat("RL", 20))
	a.havePlayed(parOf(dailyOf(t, wednesday-1)))
	a.havePlayed("42", "DD")
	a.reach(parOf(dailyOf(t, wednesday)))
	a.wantText("#result", "streak")
	a.audit("a daily's ending")
	a.finishTheFirstChapter()
	a.audit("the end of a chapter")
	a.auditPages("/today", "/calendar", "/journey")
}
