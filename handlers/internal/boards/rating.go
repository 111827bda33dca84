package boards

import (
	"sync"
	"sync/atomic"

	"minefield/game"
	"minefield/game/solver"
)

// A rating is a board's par and level. It is worked out when first asked for,
// since it costs as much as all the rest of a step, which needs neither.
type rating struct {
	field *game.Field
	once  sync.Once
	known atomic.Bool
	route game.Route
	level solver.Level
}

func (r *rating) get() *rating {
	r.once.Do(func() {
		r.route, r.level = solver.ParAndLevel(*r.field)
		r.known.Store(true)
	})
	return r
}

// Par is 0 if the board may need a guess.
func (p Profile) Par() int { return len(p.rating.get().route) }

// Level is empty if the board has no par.
func (p Profile) Level() solver.Level { return p.rating.get().level }

// ParRoute is empty if the board has no par.
func (b *Board) ParRoute() game.Route { return b.rating.get().route }
