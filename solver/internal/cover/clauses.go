package cover

import "slices"

// clauseStore holds the learned clauses: lists of facts of which at least one
// holds. Each is watched at its first two facts, and is looked at only when one
// of those fails.
type clauseStore struct {
	list    []clause
	pool    []fact    // each clause's facts, after its header
	watches [][]watch // by fact
}

// A clause is known by where its facts start in the pool. The two places before hold
// their number, and whether it has led to a dead end since the last forgetting.
const lengthBefore, usedBefore = 1, 2

type clause struct {
	start  int32
	spread int32 // how many guesses it spanned when learned; the fewer, the more useful
}

type watch struct {
	start int32
	other fact // one of the clause's facts; if it holds, the clause need not be read
}

func (cs *clauseStore) facts(start int) []fact {
	return cs.pool[start:][:cs.pool[start-lengthBefore]]
}

func (cs *clauseStore) use(start int) { cs.pool[start-usedBefore] = 1 }

func (cs *clauseStore) add(facts []fact, spread int32) (start int) {
	cs.pool = append(cs.pool, 1, fact(len(facts)))
	start = len(cs.pool)
	cs.watches[facts[0]] = append(cs.watches[facts[0]], watch{int32(start), facts[1]})
	cs.watches[facts[1]] = append(cs.watches[facts[1]], watch{int32(start), facts[0]})
	cs.pool = append(cs.pool, facts...)
	cs.list = append(cs.list, clause{int32(start), spread})
	return start
}

func (cs *clauseStore) reset() {
	for _, c := range cs.list {
		for _, f := range cs.pool[c.start : c.start+2] {
			cs.watches[f] = cs.watches[f][:0]
		}
	}
	cs.list, cs.pool = cs.list[:0], cs.pool[:0]
}

// forget drops the less useful half of the clauses. No fact that may yet be
// traced can have a clause as its cause, since the rest are moved.
func (cs *clauseStore) forget() {
	old := *cs
	worth := func(c clause) int32 { return -c.spread / int32(1+old.pool[c.start-usedBefore]) }
	worths := make([]int32, len(cs.list))
	for i, c := range cs.list {
		worths[i] = worth(c)
	}
	slices.Sort(worths)
	median := worths[len(worths)/2]

	cs.reset()
	for i, c := range old.list {
		if w := worth(c); w > median || w == median && i >= len(old.list)/2 {
			start := cs.add(old.facts(int(c.start)), c.spread)
			cs.pool[start-usedBefore] = 0
		}
	}
}

// visitClauses moves the watches on a fact that has failed, and asserts the
// last fact of any clause that has no other left.
func (s *Solver) visitClauses(failed fact) (end deadEnd, dead bool) {
	cs, holds := &s.clauses, &s.holds
	list := &cs.watches[failed]
	watches, kept := *list, 0
nextClause:
	for _, w := range watches {
		if !dead && !holds[w.other] {
			facts := cs.facts(int(w.start))
			w.other = facts[0] ^ facts[1] ^ failed
			if !holds[w.other] {
				for i := 2; i < len(facts); i++ {
					if f := facts[i]; !holds[f.not()] {
						facts[0], facts[1], facts[i] = w.other, f, failed
						cs.watches[f] = append(cs.watches[f], w)
						continue nextClause
					}
				}
				if why := (because(clauseMet, int(w.start))); holds[w.other.not()] {
					end, dead = deadEnd{w.other, why}, true
				} else {
					s.assert(w.other, why)
				}
			}
		}
		watches[kept] = w
		kept++
	}
	*list = (*list)[:kept]
	return end, dead
}
