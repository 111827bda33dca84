package browsertest

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestAnExpiredLoginLeadsToSigningIn(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone, "/b/42")
	login := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		b.fault.Store(nil)
		http.Redirect(w, r, b.origin+"/b/42", http.StatusFound)
	}))
	defer login.Close()
	proxy := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, login.URL, http.StatusFound) })

	b.walk("DD")
	b.fault.Store(&proxy)
	b.arrows("R")
	b.await(`document.querySelector("#alert a[href$='/b/42']")`)
	b.wantText("#alert", "sign in again")
	b.want(`spy.faults.splice(0).every(fault => fault === 'CSP: connect-src')`)
	b.navigate(func() { b.tap("#alert a") })
	b.wantRoute("DD")
	b.walk("R")
}
