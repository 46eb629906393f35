package backtrack

import "github.com/pencilmark/pencilmark/solver/internal/search"

// A scout decides where a hard search is to begin. The weights soon settle on one part of
// the grid, and a proof that begins in another may be many times shorter. So it makes some
// trials, each with new weights, and keeps those that promise the fewest dead ends.
//
// A trial is a number of samples. Each starts afresh, goes down by chance, and searches on for a
// few dead ends. Their number, over the share of the whole search that they settle, estimates
// the size of that search, as in Knuth's "Estimating the efficiency of backtrack programs" (1975).
type scout struct {
	schedule
	isOn, isDone bool
	deadEnds     int     // before the trials, and then in them
	settled      float64 // the share, in this sample
	estimate     float64 // of this trial, so far
	least        float64 // the best estimate
	best         weights // and its weights
	tried        weights // the sum of all the trials', which the next is to avoid
	random       search.Random
}

type schedule struct {
	patience         int     // dead ends before the first trial, at least
	hope             float64 // dead ends: while fewer seem to be left, no trial begins
	perSample        int     // dead ends
	samples, warming int     // in a trial; the first few only teach the weights
	mostTrials       int     // so that the last search, which is complete, does come
	mostShare        float64 // of the dead ends that it expects, to spend on trials
}

var usualSchedule = schedule{patience: 100, hope: 3000, perSample: 20, samples: 30, warming: 10, mostTrials: 12, mostShare: 0.12}

// advice is what the search is to do after a dead end.
type advice int

const (
	goOn       advice = iota
	newSample         // start afresh
	newWeights        // and in another part of the grid
)

func (sc *scout) reset() { *sc = scout{schedule: sc.schedule} }
func (sc *scout) stop()  { sc.isOn, sc.isDone = false, true }

// vary returns a guess, or in a trial its opposite, by their odds.
func (sc *scout) vary(g guess) guess {
	if sc.isOn && sc.random.Fraction() > g.odds {
		return guess{g.cell, ^g.digits, 1 - g.odds}
	}
	return g
}

// note counts a dead end that settles some share of the search.
func (sc *scout) note(share float64, o *order) advice {
	sc.deadEnds++
	sc.settled += share
	switch {
	case sc.isDone:
		return goOn
	case !sc.isOn:
		if sc.deadEnds < sc.patience || float64(sc.deadEnds)*(1-sc.settled) < sc.hope*sc.settled {
			return goOn
		}
		sc.isOn, sc.deadEnds, sc.settled = true, 0, 0
		return newWeights
	case sc.deadEnds%sc.perSample != 0:
		return goOn
	}
	settled, samples := sc.settled, sc.deadEnds/sc.perSample
	sc.settled = 0
	if (samples-1)%sc.samples >= sc.warming {
		sc.estimate += float64(sc.perSample) / settled / float64(sc.samples-sc.warming)
	}
	if samples%sc.samples != 0 {
		return newSample
	}
	sc.endTrial(samples/sc.samples, o)
	return newWeights
}

func (sc *scout) endTrial(trials int, o *order) {
	if trials == 1 || sc.estimate < sc.least {
		sc.least, sc.best = sc.estimate, o.weights
	}
	sc.estimate = 0
	if trials == sc.mostTrials || float64(sc.deadEnds) > sc.mostShare*sc.least {
		sc.stop()
		o.weights = sc.best
	} else {
		for c, w := range o.weights.cells {
			sc.tried.cells[c] += w / o.weights.step
		}
		o.startAvoiding(&sc.tried)
	}
	o.rankDigits()
}
