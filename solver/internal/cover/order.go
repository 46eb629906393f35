package cover

import (
	"math/bits"

	"github.com/pencilmark/pencilmark/solver/internal/search"
)

// order ranks candidates by their part in recent dead ends, so that guesses go
// where the trouble is.
type order struct {
	heap     []candidate // most active first; may hold settled candidates
	standing []standing  // by candidate
	active   []candidate // those with any activity
	step     float32     // what a bump adds; growing it makes old bumps fade
	places   []int       // scratch
	fade     float32     // what is left of a bump after each dead end
	random   search.Random
}

const quickFade, slowFade = 0.97, 0.995

type standing struct {
	activity float32
	place    uint16 // in the heap, from 1; 0 if absent
}

func newOrder(candidates int) order { return order{standing: make([]standing, candidates)} }

func (o *order) reset(seed uint64) {
	for _, c := range o.active {
		o.standing[c] = standing{}
	}
	o.heap, o.active, o.step, o.fade, o.random = o.heap[:0], o.active[:0], 1, quickFade, search.Random(seed)
}

func (o *order) bump(c candidate) {
	st := &o.standing[c]
	if st.activity == 0 {
		o.active = append(o.active, c)
	}
	st.activity += o.step
	if st.place != 0 {
		o.rise(c, int(st.place))
	}
}

func (o *order) decay() {
	const ceiling = 1e20
	if o.step /= o.fade; o.step > ceiling {
		o.step /= ceiling
		for _, c := range o.active {
			o.standing[c].activity = max(o.standing[c].activity/ceiling, 1/ceiling)
		}
	}
}

// release puts an active candidate in the heap, if it is not there.
func (o *order) release(c candidate) {
	if st := o.standing[c]; st.activity != 0 && st.place == 0 {
		o.heap = append(o.heap, c)
		o.rise(c, len(o.heap))
	}
}

func (o *order) put(c candidate, place int) {
	o.heap[place-1], o.standing[c].place = c, uint16(place)
}

func (o *order) activityAt(place int) float32 { return o.standing[o.heap[place-1]].activity }

func (o *order) rise(c candidate, place int) {
	for activity := o.standing[c].activity; place > 1 && o.activityAt(place/2) < activity; place /= 2 {
		o.put(o.heap[place/2-1], place)
	}
	o.put(c, place)
}

func (o *order) pop() candidate {
	n := len(o.heap) - 1
	top, last, place := o.heap[0], o.heap[n], 1
	for child := 2; child <= n; place, child = child, 2*child {
		if child < n && o.activityAt(child+1) > o.activityAt(child) {
			child++
		}
		if o.activityAt(child) <= o.standing[last].activity {
			break
		}
		o.put(o.heap[child-1], place)
	}
	o.put(last, place)
	o.heap, o.standing[top].place = o.heap[:n], 0
	return top
}

// choose returns the fact to guess next, or false if the grid is full. Until
// dead ends say otherwise, it guesses in a cell with the fewest candidates.
// A keen search prefers one of an item's last two, which places a digit whether it stands or falls.
func (s *Solver) choose() (fact, bool) {
	o := &s.order
	if s.keen {
		if c, ok := s.hottest(2); ok {
			return c.on(), true
		} else if c, ok = s.hottest(s.size); ok {
			return c.on(), true
		}
	}
	for !s.keen && len(o.heap) > 0 {
		if c := o.pop(); !s.holds[c.on()] && !s.holds[c.off()] {
			return c.on(), true
		}
	}
	best, fewest := -1, s.size+1
	for cell, live := range s.live[:s.cells] {
		if n := bits.OnesCount32(live); n > 1 && n < fewest {
			if best, fewest = cell, n; n == 2 {
				break
			}
		}
	}
	if best < 0 {
		return 0, false
	}
	set := s.live[best]
	for range o.random.Below(fewest) {
		set &= set - 1
	}
	return s.member(best, set).on(), true
}

// hottest returns the most active open candidate in an item that has at most so many left.
// It leaves the heap as it is.
func (s *Solver) hottest(ways int) (best candidate, ok bool) {
	o, most := &s.order, float32(0)
	o.places = append(o.places[:0], 1)
	for i := 0; i < len(o.places) && o.places[i] <= len(o.heap); i++ {
		place := o.places[i]
		c := o.heap[place-1]
		switch activity := o.standing[c].activity; {
		case activity <= most: // and so is all that lies below it in the heap
		case !s.holds[c.on()] && !s.holds[c.off()] && s.fewestWays(c) <= ways:
			best, most = c, activity
		default:
			o.places = append(o.places, 2*place, 2*place+1)
		}
	}
	return best, most > 0
}

// fewestWays returns how many candidates are left in the narrowest of c's items.
func (s *Solver) fewestWays(c candidate) int {
	fewest := s.size
	for _, b := range s.benchesOf(c) {
		for _, at := range b {
			fewest = min(fewest, bits.OnesCount32(s.live[at.item]))
		}
	}
	return fewest
}
