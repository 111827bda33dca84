package handlers_test

import "testing"

func TestAClientMayFollowARedirectByItself(t *testing.T) {
	v := newVisitor(t)
	next := v.post("/new", "seed=hello&follow=0").wantStatus(204).header.Get("Location")
	v.get(next).wantText("#message", "read as a phrase")
	v.post("/new", "rows=21&follow=0").wantStatus(400)
	v.get("/?follow=0").wantStatus(200)
}
