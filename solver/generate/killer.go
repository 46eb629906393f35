package generate

import "github.com/pencilmark/pencilmark/solver"

// joinCages removes every given, and then joins cages until the killer is hard enough.
func (g *generator) joinCages(d *draft, solution []solver.Digit) error {
	bare := *d
	bare.givens = make([]solver.Digit, len(solution))
	if ok, err := g.accept(d, bare); !ok {
		return err
	}
	s := &sketch{size: g.Size, digits: solution, random: &g.random}
	const tries = 20
	for i, batch := 0, g.Size/2; i < tries && d.rating.Level != g.Level; i++ {
		g.report(i, tries)
		cages := d.rules[Killer]
		for range batch {
			cages = s.joinKillerCages(cages)
		}
		if ok, err := g.accept(d, d.with(Killer, cages)); err != nil {
			return err
		} else if !ok {
			batch = max(1, batch/2)
		}
	}
	return nil
}

// A killer whose search takes between so many dead ends is often extreme. With fewer it
// is easier, and with more its rating is slow and most often above hardestVariant.
const fewestDeadEnds, mostDeadEnds = 4, 10

// joinCagesBySearch is joinCages for the extreme level, where a rating takes a hundred
// times as long as a search. The search judges each join, and picks the few that are worth rating.
func (g *generator) joinCagesBySearch(d *draft, solution []solver.Digit) error {
	d.givens = make([]solver.Digit, len(solution))
	s := &sketch{size: g.Size, digits: solution, random: &g.random}
	const tries = 35
	var kept []solver.Rule // the last cages that had one solution
	for i := range tries {
		g.report(i, tries)
		cages := s.joinKillerCages(kept)
		if kept == nil {
			cages = s.cages()
		} else if len(cages) == len(kept) {
			break
		}
		grid, err := d.with(Killer, cages).grid()
		if err != nil {
			return err
		}
		if !g.isUniqueWithin(grid, mostDeadEnds) {
			continue
		}
		if kept = cages; !g.isUniqueWithin(grid, fewestDeadEnds) {
			*d = d.with(Killer, kept)
			if d.rating, err = g.rate(grid, hardestVariant); d.rating.Level == "" || d.rating.Level == g.Level {
				return err
			}
		}
	}
	return g.ctx.Err()
}

// isUniqueWithin is false too if the search takes more dead ends, or the context has ended.
func (g *generator) isUniqueWithin(grid solver.Grid, deadEnds int) bool {
	result, _ := solver.Puzzle{Givens: grid}.SolveWithin(g.ctx, deadEnds)
	return result.Status == solver.Unique
}
