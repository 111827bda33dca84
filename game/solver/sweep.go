package solver

import (
	"math/bits"
	"slices"
	"sync"

	"minefield/game"
	"minefield/game/solver/internal/grid"
)

// A sweep computes a group's exact risks by dynamic programming, one cell at a time.
// A count is open while only some of its cells are decided. Partial mine layouts that
// leave every open count needing the same mines merge into one state, so billions of
// layouts become thousands of states. The states after each cell form a layer. A forward
// pass sums the probability of reaching each state, and a backward pass of completing it.

const (
	// These are the work limits, in states. The limits on a layer and a group cap
	// memory. The limit on a question, which is one call such as Odds or Par, caps time.
	layerBound    = 1 << 15
	groupBound    = 1 << 18
	questionBound = 1 << 23

	// A key has room for this many open counts, which is more than a classic game can have.
	slotBits     = 3
	slotsPerWord = 21
	allSlots     = 1<<(2*slotsPerWord) - 1
)

// A key holds the mines that each open count still needs. Three bits are enough:
// a visited cell always has a safe neighbour, so its count is at most 7.
type key [2]uint64

func (a key) less(b key) bool { return a[1] < b[1] || a[1] == b[1] && a[0] < b[0] }

type state struct {
	weight float64  // the probability of reaching this state or, after weighBack, of completing it
	next   [2]int32 // the next state if the next cell is safe [0] or mined [1]; 0 if that is impossible
}

// A sweeper holds the remaining work budget of one call to the solver, and buffers that are reused.
type sweeper struct {
	group
	budget    int
	unbounded bool

	slots      [grid.Spots]uint8 // where each open count is in a key
	free       uint64            // a bitmap of the unused slots
	states     []state
	layers     []int // the index in states at which each layer begins
	keys, next []key // the keys of the newest layer and the one being built, in ascending order
	risks      []float64
}

var sweepers = sync.Pool{New: func() any { return new(sweeper) }}

// newSweeper returns a sweeper with a full work budget. The caller must release it with done.
func newSweeper(kind game.Kind) *sweeper {
	sw, _ := sweepers.Get().(*sweeper)
	// Daily boards are classic and are chosen by their par, so classic boards have no work limit.
	sw.budget, sw.unbounded = questionBound, kind == game.Classic()
	return sw
}

func (sw *sweeper) done() {
	if cap(sw.states) <= groupBound/16 { // The pool should not retain the buffers of a rare large sweep.
		sweepers.Put(sw)
	}
}

// sweep returns the risk of each cell of the gathered group.
func (sw *sweeper) sweep(k *knowledge) ([]float64, bool) {
	chance := float64(k.Kind.Percent()) / 100
	weights := [2]float64{1 - chance, chance}
	sw.free = allSlots
	sw.states, sw.keys, sw.layers = append(sw.states[:0], state{weight: 1}), append(sw.keys[:0], key{}), append(sw.layers[:0], 0)
	for _, cell := range sw.cells {
		var d decision
		if planned := sw.plan(k, cell, &d); !planned || sw.spent() {
			return nil, false
		}
		sw.layers = append(sw.layers, len(sw.states))
		sw.advance(&d, weights)
		sw.budget -= len(sw.keys)
	}
	return sw.weighBack(weights), true
}

func (sw *sweeper) spent() bool {
	return !sw.unbounded && (len(sw.keys) > layerBound || len(sw.states)+2*len(sw.keys) > groupBound || sw.budget <= 0)
}

// A decision is what deciding one cell does to a key.
type decision struct {
	opens, mine key // opens is added for the counts that open here; mine is subtracted if the cell is mined
	checks      [8]struct{ word, shift, ahead uint8 }
	counts      int
}

func (sw *sweeper) plan(k *knowledge, cell grid.Spot, d *decision) bool {
	var finished uint64
	for _, step := range grid.Around {
		count := cell + step
		if k.unknowns[count] == 0 {
			continue
		}
		opening := sw.ahead[count] == k.unknowns[count]
		if opening {
			if sw.free == 0 {
				return false
			}
			sw.slots[count] = uint8(bits.TrailingZeros64(sw.free))
			sw.free &= sw.free - 1
		}
		word, shift := sw.slots[count]/slotsPerWord, sw.slots[count]%slotsPerWord*slotBits
		if opening {
			d.opens[word] += uint64(k.needs[count]) << shift
		}
		d.mine[word] += 1 << shift
		sw.ahead[count]--
		if sw.ahead[count] == 0 {
			finished |= 1 << sw.slots[count]
		}
		check := &d.checks[d.counts]
		check.word, check.shift, check.ahead = word, shift, uint8(sw.ahead[count])
		d.counts++
	}
	sw.free |= finished
	return true
}

// seek finds the first key from i on that allows the cell this many mines, and
// the key that results.
func (d *decision) seek(keys []key, i int, mines uint64) (int, key) {
search:
	for ; i < len(keys); i++ {
		k := key{keys[i][0] + d.opens[0], keys[i][1] + d.opens[1]}
		for _, c := range d.checks[:d.counts] {
			// If the count needs no more mines, subtracting one underflows and also fails this test.
			if k[c.word&1]>>c.shift&(1<<slotBits-1)-mines > uint64(c.ahead) {
				continue search
			}
		}
		return i, key{k[0] - mines*d.mine[0], k[1] - mines*d.mine[1]}
	}
	return i, key{}
}

// advance builds the next layer. Each choice (safe or mined) adds a constant to every key,
// which keeps them sorted, so merging the two lists finds equal keys without hashing.
func (sw *sweeper) advance(d *decision, weights [2]float64) {
	n, first := len(sw.keys), len(sw.states)-len(sw.keys)
	sw.states, sw.next = reserve(sw.states, 2*n), reserve(sw.next[:0], 2*n)
	var at [2]int
	var heads [2]key
	at[0], heads[0] = d.seek(sw.keys, 0, 0)
	at[1], heads[1] = d.seek(sw.keys, 0, 1)
	for at[0] < n || at[1] < n {
		choice := 0
		if at[0] == n || at[1] < n && heads[1].less(heads[0]) {
			choice = 1
		}
		if len(sw.next) == 0 || sw.next[len(sw.next)-1] != heads[choice] {
			sw.next, sw.states = append(sw.next, heads[choice]), append(sw.states, state{})
		}
		from, to := &sw.states[first+at[choice]], len(sw.states)-1
		from.next[choice] = int32(to)
		sw.states[to].weight += from.weight * weights[choice]
		at[choice], heads[choice] = d.seek(sw.keys, at[choice]+1, uint64(choice))
	}
	sw.keys, sw.next = sw.next, sw.keys
}

// reserve makes room for n more items. It doubles the capacity, because append's smaller steps leave more garbage.
func reserve[T any](s []T, n int) []T {
	if len(s)+n <= cap(s) {
		return s
	}
	return append(make([]T, 0, 1<<bits.Len(uint(len(s)+n-1))), s...)
}

func (sw *sweeper) weighBack(weights [2]float64) []float64 {
	sw.risks = slices.Grow(sw.risks[:0], len(sw.cells))[:len(sw.cells)]
	sw.states[len(sw.states)-1].weight = 1 // No count is open at the end, so the last layer has one state.
	for i := range slices.Backward(sw.cells) {
		var total [2]float64
		for j := sw.layers[i]; j < sw.layers[i+1]; j++ {
			s, out := &sw.states[j], 0.0
			for choice, to := range s.next {
				if to != 0 {
					onward := weights[choice] * sw.states[to].weight
					total[choice] += s.weight * onward
					out += onward
				}
			}
			s.weight = out
		}
		// Weights are only added and multiplied, and stay far above underflow,
		// so a total is zero only if no layout allows it. Only a proved mine may have risk 1.
		sw.risks[i] = 1
		if total[0] > 0 {
			sw.risks[i] = min(total[1]/(total[0]+total[1]), 1-0x1p-53)
		}
	}
	return sw.risks
}
