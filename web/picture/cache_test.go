package picture

import (
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

type slowPicture struct{ drawings *atomic.Int32 }

func (p slowPicture) PNG() ([]byte, error) {
	p.drawings.Add(1)
	time.Sleep(time.Second)
	return []byte("png"), nil
}

func TestThirtyRequestsForANewPictureDrawItOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cache, p := NewCache(), slowPicture{new(atomic.Int32)}
		var requests sync.WaitGroup
		for i := range 30 {
			requests.Go(func() {
				time.Sleep(time.Duration(i) * 50 * time.Millisecond) // Some come during the drawing, and some after it.
				if png, err := cache.PNG(p); string(png) != "png" || err != nil {
					t.Errorf("got %q, %v", png, err)
				}
			})
		}
		requests.Wait()
		if got := p.drawings.Load(); got != 1 {
			t.Errorf("it was drawn %d times", got)
		}
	})
}
