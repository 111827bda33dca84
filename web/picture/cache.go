package picture

import (
	"fmt"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"
)

// A Picture is a value that can draw itself. Equal values draw the same picture.
type Picture interface{ PNG() ([]byte, error) }

// A Cache keeps the latest pictures. A link that is posted to a chat is fetched by
// many at once, so they all wait for one drawing.
type Cache struct {
	drawn   *lru.Cache[Picture, []byte]
	drawing singleflight.Group
}

// NewCache returns an empty cache.
func NewCache() *Cache {
	drawn, _ := lru.New[Picture, []byte](16) // Only a size below 1 fails.
	return &Cache{drawn: drawn}
}

// Has reports whether a picture is ready.
func (c *Cache) Has(p Picture) bool { return c.drawn.Contains(p) }

// PNG returns a picture, and draws it if it is not ready.
func (c *Cache) PNG(p Picture) ([]byte, error) {
	png, err, _ := c.drawing.Do(fmt.Sprintf("%#v", p), func() (any, error) {
		if png, ok := c.drawn.Get(p); ok {
			return png, nil
		}
		png, err := p.PNG()
		if err == nil {
			c.drawn.Add(p, png)
		}
		return png, err
	})
	return png.([]byte), err
}
