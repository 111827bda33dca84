package handlers

import (
	"context"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"

	"minefield/game"
	"minefield/game/deal"
	"minefield/game/judge"
)

// A limiter caps one kind of costly work, for everyone together. A limit by address
// would punish a classroom, which shares one.
type limiter struct {
	slots   *semaphore.Weighted
	timeout time.Duration
}

// There are several limiters, so that cheap work never queues behind costly work.
// The first has a long timeout, since its work is short and a whole class may
// ask for it at once.
type limiters struct {
	quick       *limiter // It covers dailies, lessons, lists of games, presets' deals, and small and classic boards.
	customDeals *limiter
	costly      *limiter // It covers whatever the solver is asked about a costly board.
	pictures    *limiter
	pastes      *limiter // It covers long pastes into tables, and standings.
	uploads     *limiter // It bounds the memory of large bodies that are arriving or waiting.
}

// newLimiters leaves half the processors to plain moves. At most four slots bound the memory.
func newLimiters() limiters {
	slots := min(max(runtime.GOMAXPROCS(0)/2, 1), 4)
	within := func(seconds time.Duration) *limiter {
		return &limiter{semaphore.NewWeighted(int64(slots)), seconds * time.Second}
	}
	return limiters{
		quick: within(10), customDeals: within(2), costly: within(5), pictures: within(5), pastes: within(5),
		uploads: &limiter{semaphore.NewWeighted(4), 5 * time.Second},
	}
}

func (l *limiters) forDealing(kind game.Kind) *limiter {
	if deal.IsPreset(kind) { // Nearly every such board has a route, so the search ends at once.
		return l.quick
	}
	return l.customDeals
}

func (l *limiters) forSolving(kind game.Kind) *limiter {
	if judge.Costly(kind) {
		return l.costly
	}
	return l.quick
}

// acquire takes a slot, or returns [errBusy] after the limiter's timeout.
func (r *request) acquire(l *limiter) error { return r.acquireWithin(l, l.timeout) }

// await takes a slot however long that takes, for pages that are never refused. It
// fails only if the client has gone.
func (r *request) await(l *limiter) error { return r.acquireWithin(l, time.Hour) }

// exchange swaps any upload slot that the request holds for a slot of another limiter.
// It keeps the first while it waits, since the body is still in memory.
func (r *request) exchange(l *limiter) error {
	if upload := r.held; upload != nil {
		r.held = nil
		defer upload.slots.Release(1)
	}
	return r.acquire(l)
}

// acquireWithin does nothing if the request has a slot already. It keeps that one
// until its reply is ready, so requests cannot deadlock.
func (r *request) acquireWithin(l *limiter, timeout time.Duration) error {
	if r.held != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(r.Context(), timeout)
	defer cancel()
	// A half-closed connection looks cancelled, so it is refused only if it would have to wait.
	if !l.slots.TryAcquire(1) && l.slots.Acquire(ctx, 1) != nil {
		return errBusy
	}
	r.held = l
	return nil
}

func (r *request) release() {
	if r.held != nil {
		r.held.slots.Release(1)
		r.held = nil
	}
}
