// Package generate makes Sudoku puzzles: new ones to order, and one a day.
//
// Every puzzle has exactly one solution, and a rating within its level. The
// result depends only on what is asked for, on any machine.
package generate

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/generate/internal/shuffle"
	"github.com/pencilmark/pencilmark/solver/level"
	"github.com/pencilmark/pencilmark/solver/logic"
	"github.com/pencilmark/pencilmark/solver/say"
)

// Puzzle is a generated puzzle.
type Puzzle struct {
	Givens, Solution solver.Grid
	Rating           float64 // on the Sudoku Explainer scale
	Level            level.Level
}

// Spec says which puzzle to make.
type Spec struct {
	Size     int
	Level    level.Level // one of level.Offered(Size); with a Technique or a Pattern, it may be empty
	Symmetry Symmetry
	Seed     uint64

	// Variants are the rules beyond the classic ones, at one of their Sizes, or one of the Boards.
	Variants []Variant
	// Technique, if set, is the ID of the hardest that the classic puzzle's hints need.
	Technique string
	// Pattern, if not nil, is the cells of the classic puzzle's givens. Symmetry then plays no part.
	Pattern []solver.Cell

	// Progress, if set, is called often. It has no effect on the puzzle.
	Progress func(Progress)
}

// Progress says how far New has come. It cannot know how many attempts it will need.
type Progress struct {
	Attempt     int // from 1; each starts from a new full grid
	Done, Total int // of the givens that this attempt may try to remove
}

// New makes the puzzle that spec describes. A later release may give another
// puzzle for the same seed; only Daily is fixed for good.
func New(ctx context.Context, spec Spec) (Puzzle, error) {
	geo, offered, err := spec.board()
	if err != nil {
		return Puzzle{}, err
	}
	anyLevel := spec.Level == "" && (spec.Technique != "" || spec.Pattern != nil)
	if !anyLevel && !slices.Contains(offered, spec.Level) {
		return Puzzle{}, say.Fail("{a size} puzzle has no level {name}; choose from {choices}", sizeArg(spec.Size), quoted(spec.Level), choices(offered))
	}
	orbits, err := spec.Symmetry.orbits(geo)
	if err != nil {
		return Puzzle{}, err
	}
	// Each level gets its own stream, or one seed would give five views of one solution.
	r := shuffle.Source(spec.Seed)
	r = shuffle.Source(r.Next() + uint64(slices.Index(level.All(), spec.Level)))
	g := generator{Spec: spec, ctx: ctx, geo: geo, orbits: orbits, random: shuffle.Source(r.Next())}
	try, attempts, err := g.method()
	if err != nil {
		return Puzzle{}, err
	}
	for g.attempt = 1; g.attempt <= attempts; g.attempt++ {
		if puzzle, err := try(); err != nil || g.suits(puzzle) {
			return puzzle, err
		}
	}
	if g.Size == 9 && g.Technique != "" && g.Pattern == nil && (g.Symmetry == "" || g.Symmetry == None) {
		if puzzle, err := g.fromPractice(); err != nil || g.suits(puzzle) {
			return puzzle, err
		}
	}
	return Puzzle{}, notFound{say.T("found no such puzzle in {n|# attempt|# attempts}; another seed or a looser request may do", say.Int("n", attempts))}
}

// method returns how to make one attempt at the spec, and how many to make.
func (g *generator) method() (try func() (Puzzle, error), attempts int, err error) {
	switch {
	case len(g.Variants) > 0 && (g.Technique != "" || g.Pattern != nil):
		return nil, 0, say.Fail("a technique or a pattern is for classic Sudoku, not for a variant")
	case g.Technique != "" && lessonRank(g.Technique) < 0:
		return nil, 0, say.Fail("there is no technique {name}; choose from {choices}", quoted(g.Technique), choices(lessonIDs()))
	case len(g.Variants) == 1 && slices.Contains(Boards(), g.Variants[0]):
		return func() (Puzzle, error) { return boardMakers[g.Variants[0]].try(g) }, variantAttempts, nil
	case len(g.Variants) > 0:
		err = g.checkVariants()
		g.Variants = slices.DeleteFunc(Variants(), func(v Variant) bool { return !slices.Contains(g.Variants, v) })
		if g.Size < largestSearched && g.Level.Ceiling() <= level.Hard.Ceiling() {
			return g.tryVariant, smallVariantAttempts, err
		}
		return g.tryVariant, variantAttempts, err
	case g.Pattern != nil && g.Technique != "" && g.Size > largestSearched:
		return nil, 0, say.Fail("a pattern with a technique is for sizes up to 9")
	case g.Pattern != nil:
		return g.tryPattern, patternAttempts, g.checkPattern()
	case g.Technique != "" && g.Size > largestSearched:
		return g.tryTechniqueByLogic, techniqueAttempts[g.Size], nil
	case g.Technique != "":
		return g.tryTechnique, techniqueAttempts[g.Size], nil
	}
	return g.try, math.MaxInt, nil
}

// suits reports whether an attempt gave a puzzle, and of the level.
func (g *generator) suits(p Puzzle) bool {
	return p.Level != "" && (g.Level == "" || p.Level == g.Level)
}

type generator struct {
	Spec
	random  shuffle.Source
	ctx     context.Context
	geo     *solver.Geometry
	orbits  [][]solver.Cell
	attempt int
	counted int // solutions, in the search for a pattern
}

const (
	// largestSearched is the largest size at which search alone makes a puzzle quickly.
	largestSearched = 9

	// An easy puzzle keeps this percentage of its cells, since few givens make even singles hard to see.
	easyGivens = 42

	// Ratings beyond these take long to confirm, and nobody would solve such puzzles for pleasure.
	hardestSmall, hardestLarge = 9.0, 8.0
)

// try makes one puzzle, which may miss the level.
func (g *generator) try() (Puzzle, error) {
	solution, err := g.fullGrid()
	if err != nil {
		return Puzzle{}, err
	}
	remove := g.removeByLogic
	if g.Size <= largestSearched {
		remove = g.removeBySearch
	}
	givens, rating, err := remove(solution, g.shuffledOrbits())
	if err != nil {
		return Puzzle{}, err
	}
	return Puzzle{givens, solution, rating.Value, rating.Level}, nil
}

func (g *generator) shuffledOrbits() (order [][]solver.Cell) {
	for _, i := range g.random.Permutation(len(g.orbits)) {
		order = append(order, g.orbits[i])
	}
	return order
}

// fullGrid fills the boxes of the diagonal at random, since they do not
// constrain each other, and has the solver do the rest. Renaming the digits
// hides the solver's habit of trying them in order.
func (g *generator) fullGrid() (solver.Grid, error) {
	rows, columns := g.geo.BoxShape()
	boxes := g.geo.Houses()[2*g.Size:]
	for {
		grid := solver.EmptyGrid(g.geo)
		for i := range min(rows, columns) {
			for j, d := range g.random.Permutation(g.Size) {
				grid = grid.With(boxes[i*rows+i].Cells[j], solver.Digit(d+1))
			}
		}
		result, err := solver.Solve(g.ctx, grid)
		if err != nil {
			return solver.Grid{}, err
		}
		if result.Status != solver.None {
			digits, names := result.Solution.Digits(), g.random.Permutation(g.Size)
			for c, d := range digits {
				digits[c] = solver.Digit(names[d-1] + 1)
			}
			return solver.NewGrid(g.geo, digits)
		}
	}
}

// removeBySearch removes every orbit that it can while the solution stays unique, and rates what is left.
func (g *generator) removeBySearch(grid solver.Grid, order [][]solver.Cell) (solver.Grid, logic.Rating, error) {
	order, err := g.removable(grid, order)
	if err != nil {
		return grid, logic.Rating{}, err
	}
	grid = without(grid, order)
	rating, err := g.rate(grid, hardestSmall)
	return grid, rating, err
}

// removable returns those of the orbits that can go, one after another, while the solution stays unique.
func (g *generator) removable(grid solver.Grid, order [][]solver.Cell) (removed [][]solver.Cell, err error) {
	for i := 0; i < len(order) && !g.sparseEnough(grid); i++ {
		g.report(i, len(order))
		fewer := without(grid, order[i:i+1])
		n, err := solver.Count(g.ctx, fewer, 2)
		if err != nil {
			return nil, err
		}
		if n == 1 {
			grid, removed = fewer, append(removed, order[i])
		}
	}
	return removed, nil
}

// removeByLogic removes orbits as long as the rating stays within the level, and
// stops on reaching it. While that keeps working, it removes several at a time.
func (g *generator) removeByLogic(grid solver.Grid, order [][]solver.Cell) (solver.Grid, logic.Rating, error) {
	var rating logic.Rating
	for i, batch := 0, len(order)/4; i < len(order) && !g.sparseEnough(grid); {
		g.report(i, len(order))
		fewer := without(grid, order[i:min(i+batch, len(order))])
		r, err := g.rate(fewer, hardestLarge)
		switch {
		case err != nil:
			return grid, rating, err
		case r.Level == g.Level && g.Level != level.Easy:
			return fewer, r, nil
		case r.Level != "":
			grid, rating, i = fewer, r, i+batch
		case batch == 1:
			i++
		}
		batch = max(1, batch/2)
	}
	return grid, rating, nil
}

// rate returns the zero Rating for a puzzle that is too hard or has several solutions.
func (g *generator) rate(grid solver.Grid, hardest float64) (logic.Rating, error) {
	rating, err := logic.RateWith(g.ctx, grid, logic.Options{UpTo: min(g.Level.Ceiling(), hardest)})
	if errors.Is(err, logic.ErrTooHard) || errors.Is(err, logic.ErrNotUnique) {
		return logic.Rating{}, g.ctx.Err()
	}
	return rating, err
}

func (g *generator) sparseEnough(grid solver.Grid) bool {
	return g.Level == level.Easy && g.Technique == "" && 100*grid.Known() <= easyGivens*g.geo.Cells()
}

func (g *generator) report(done, total int) {
	if g.Progress != nil {
		g.Progress(Progress{g.attempt, done, total})
	}
}

func without(grid solver.Grid, orbits [][]solver.Cell) solver.Grid {
	for _, orbit := range orbits {
		for _, c := range orbit {
			grid = grid.With(c, solver.Blank)
		}
	}
	return grid
}
