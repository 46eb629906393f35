package generate

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/board"
	"github.com/pencilmark/pencilmark/solver/generate/internal/shuffle"
	"github.com/pencilmark/pencilmark/solver/level"
)

// A sketch draws rules that a solution obeys.
type sketch struct {
	size   int
	digits []solver.Digit
	random *shuffle.Source
	level  level.Level
	taken  []bool // by cell: whether a line runs through it
}

func (s *sketch) digit(c solver.Cell) int { return int(s.digits[c]) }

func (s *sketch) below(n int) int { return int(s.random.Next() % uint64(n)) }

func (s *sketch) shuffled(cells []solver.Cell) (order []solver.Cell) {
	for _, i := range s.random.Permutation(len(cells)) {
		order = append(order, cells[i])
	}
	return order
}

func (s *sketch) everyCell() (order []solver.Cell) {
	for _, c := range s.random.Permutation(len(s.digits)) {
		order = append(order, solver.Cell(c))
	}
	return order
}

// beside returns the cells that share an edge with c or, with corners, touch it.
func (s *sketch) beside(c solver.Cell, corners bool) (cells []solver.Cell) {
	for down := -1; down <= 1; down++ {
		for right := -1; right <= 1; right++ {
			row, column := int(c)/s.size+down, int(c)%s.size+right
			if n := down*down + right*right; (n == 1 || n == 2 && corners) && min(row, column) >= 0 && max(row, column) < s.size {
				cells = append(cells, solver.Cell(row*s.size+column))
			}
		}
	}
	return cells
}

func (s *sketch) sum(cells []solver.Cell) (sum int) {
	for _, c := range cells {
		sum += s.digit(c)
	}
	return sum
}

// windows returns windoku's further houses: four on a 9x9, and two on a 6x6.
func windows(size int) (rules []solver.Rule) {
	corners, rows := []int{10, 14, 46, 50}, 3
	if size == 6 {
		corners, rows = []int{7, 20}, 2
	}
	for _, corner := range corners {
		window := solver.Rule{Key: "extraregion"}
		for i := range 3 * rows {
			window.Cells = append(window.Cells, solver.Cell(corner+i/3*size+i%3))
		}
		rules = append(rules, window)
	}
	return rules
}

// regions reshapes the boxes. Two trade cells that have the same digit, so each still has every digit.
func (s *sketch) regions(classic *solver.Geometry) []solver.House {
	var regions [][]solver.Cell
	for _, box := range classic.Houses()[2*s.size:] {
		regions = append(regions, slices.Clone(box.Cells))
	}
	for range 60 * len(s.digits) {
		a, b, i := regions[s.below(s.size)], regions[s.below(s.size)], s.below(s.size)
		j := slices.IndexFunc(b, func(c solver.Cell) bool { return s.digits[c] == s.digits[a[i]] })
		if a[i], b[j] = b[j], a[i]; !s.isConnected(a) || !s.isConnected(b) {
			a[i], b[j] = b[j], a[i]
		}
	}
	slices.SortFunc(regions, func(a, b []solver.Cell) int { return int(slices.Min(a) - slices.Min(b)) })
	var houses []solver.House
	for i, cells := range regions {
		houses = append(houses, solver.House{Kind: solver.Region, Number: i + 1, Cells: cells})
	}
	return houses
}

func (s *sketch) isConnected(cells []solver.Cell) bool {
	return board.Square(s.size).IsConnected(cells)
}

func (s *sketch) touch(a, b solver.Cell) bool { return board.Square(s.size).Touch(a, b) }

const largestCage = 5

func (s *sketch) cage(cells ...solver.Cell) solver.Rule {
	return solver.Rule{Key: "killercage", Cells: cells, Values: []int{s.sum(cells)}}
}

// cages covers the grid with a killer's cages.
func (s *sketch) cages() []solver.Rule { return s.cover(s.joinKillerCages) }

// cover starts from a cage for each cell, and joins them until most have two or three.
func (s *sketch) cover(join func([]solver.Rule) []solver.Rule) (cages []solver.Rule) {
	for _, c := range s.everyCell() {
		cages = append(cages, s.cage(c))
	}
	for range s.digits {
		if slices.ContainsFunc(cages, isLoneCell) {
			cages = join(cages)
		}
	}
	return cages
}

func isLoneCell(cage solver.Rule) bool { return len(cage.Cells) == 1 }

func (s *sketch) joinKillerCages(cages []solver.Rule) []solver.Rule {
	fits := func(cells []solver.Cell) bool {
		var digits solver.Digits
		for _, c := range cells {
			digits = digits.With(s.digits[c])
		}
		return len(cells) <= min(largestCage, s.size-2) && digits.Len() == len(cells)
	}
	return s.joinTwo(cages, fits, func(cells []solver.Cell) solver.Rule { return s.cage(cells...) })
}

// joinTwo returns the cages with two that touch made one, if the cells of any such two fit in one.
func (s *sketch) joinTwo(cages []solver.Rule, fits func([]solver.Cell) bool, cage func([]solver.Cell) solver.Rule) []solver.Rule {
	order := s.random.Permutation(len(cages))
	// Cages of one cell go first. Otherwise chance decides, so that sizes vary.
	slices.SortStableFunc(order, func(a, b int) int { return min(len(cages[a].Cells), 2) - min(len(cages[b].Cells), 2) })
	for n, i := range order {
		for _, j := range order[n+1:] {
			if cells := slices.Concat(cages[i].Cells, cages[j].Cells); fits(cells) && s.isConnected(cells) {
				joined := slices.Clone(cages)
				joined[i] = cage(cells)
				return slices.Delete(joined, j, j+1)
			}
		}
	}
	return cages
}

// dots returns every Kropki dot, and the rule that all are shown. That says too much
// for an extreme puzzle, which gets half of the dots and no such rule.
func (s *sketch) dots() []solver.Rule {
	var rules []solver.Rule
	for c := range solver.Cell(len(s.digits)) {
		for _, next := range s.beside(c, false) {
			switch low, high := min(s.digit(c), s.digit(next)), max(s.digit(c), s.digit(next)); {
			case next < c, s.level == level.Extreme && s.below(2) == 0:
			case high == 2*low:
				rules = append(rules, solver.Rule{Key: "ratio", Cells: []solver.Cell{c, next}})
			case high == low+1:
				rules = append(rules, solver.Rule{Key: "difference", Cells: []solver.Cell{c, next}})
			}
		}
	}
	if s.level == level.Extreme {
		return rules
	}
	return append([]solver.Rule{{Key: "negative ratio"}, {Key: "nonconsecutive"}}, rules...)
}

// sandwiches returns the clues of rows and columns, in random order.
func (s *sketch) sandwiches() (rules []solver.Rule) {
	lines := s.random.Permutation(2 * s.size)
	if s.level.Ceiling() > level.Medium.Ceiling() { // most would be idle, and finding that out takes a slow rating for each
		lines = lines[:s.size+1]
	}
	for _, line := range lines {
		var cells []solver.Cell
		var crusts []int
		for i := range s.size {
			c := solver.Cell(line*s.size + i)
			if line >= s.size {
				c = solver.Cell(i*s.size + line - s.size)
			}
			if cells = append(cells, c); s.digit(c) == 1 || s.digit(c) == s.size {
				crusts = append(crusts, i)
			}
		}
		rules = append(rules, solver.Rule{Key: "sandwichsum", Cells: cells, Values: []int{s.sum(cells[crusts[0]+1 : crusts[1]])}})
	}
	return rules
}

func (s *sketch) thermometers() []solver.Rule {
	rises := func(line []solver.Cell) bool { return s.digit(line[len(line)-1]) > s.digit(line[len(line)-2]) }
	return s.lines(solver.Rule{Key: "thermometer"}, s.size*2/3, rises, func([]solver.Cell) bool { return true })
}

func (s *sketch) arrows() []solver.Rule {
	fits := func(line []solver.Cell) bool { return s.sum(line[1:]) <= s.digit(line[0]) }
	return s.lines(solver.Rule{Key: "arrow", Values: []int{1, 0}}, 4, fits, func(line []solver.Cell) bool { return s.sum(line[1:]) == s.digit(line[0]) })
}

const shortestLine = 3

// lines draws rules along lines that neither meet nor cross, longest first, on about half of the cells at most.
func (s *sketch) lines(kind solver.Rule, longest int, mayGoOn, isWhole func(line []solver.Cell) bool) (rules []solver.Rule) {
	var extend func(line []solver.Cell, length int) []solver.Cell
	extend = func(line []solver.Cell, length int) []solver.Cell {
		if len(line) == length {
			if isWhole(line) {
				return line
			}
			return nil
		}
		for _, next := range s.shuffled(s.beside(line[len(line)-1], true)) {
			if longer := append(slices.Clone(line), next); s.isClear(longer) && mayGoOn(longer) {
				if whole := extend(longer, length); whole != nil {
					return whole
				}
			}
		}
		return nil
	}
	room := len(s.digits) / 2
	for length := longest; length >= shortestLine; length-- {
		for _, start := range s.everyCell() {
			if s.taken[start] || room < length || length > shortestLine && s.below(2) == 0 {
				continue
			}
			if kind.Cells = extend([]solver.Cell{start}, length); kind.Cells != nil {
				for _, c := range kind.Cells {
					s.taken[c] = true
				}
				rules, room = append(rules, kind), room-length
			}
		}
	}
	return rules
}

// isClear reports whether a line's last step goes to a free cell, crosses no line, and does not turn back sharply.
func (s *sketch) isClear(line []solver.Cell) bool {
	earlier, from, to := line[:len(line)-2], line[len(line)-2], line[len(line)-1]
	if s.taken[to] || slices.Contains(earlier, to) || len(earlier) > 0 && s.touch(earlier[len(earlier)-1], to) {
		return false
	}
	size := solver.Cell(s.size)
	used := func(c solver.Cell) bool { return s.taken[c] || slices.Contains(earlier, c) }
	return s.touch(from, to) || !used(from/size*size+to%size) || !used(to/size*size+from%size)
}
