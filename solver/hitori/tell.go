package hitori

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/hint"
)

// explain verifies a step and turns it into a hint. A trial needs no second
// proof, as the search that found it is one.
func (b *board) explain(s step) (hint.Hint, error) {
	if s.technique != trial && !verify(b.Puzzle, b.shades, s) {
		return hint.Hint{}, fmt.Errorf("a step of %s at %s failed its check", s.technique.id, b.CellName(s.conclusions[0].cell))
	}
	h := s.technique.tell(b, s)
	h.Technique, h.Name = s.technique.id, s.technique.name
	last := hint.Frame{Text: "So " + b.tellMarks(s.conclusions) + "."}
	var summary []string
	for _, m := range s.conclusions {
		h.Place = append(h.Place, m.fact())
		last.Spots = append(last.Spots, hint.Spot{Fact: m.fact(), Role: hint.Placed})
		summary = append(summary, b.CellName(m.cell)+"="+m.shade.String())
	}
	h.Summary = strings.Join(summary, " ")
	if len(h.Frames) == 1 {
		h.Frames[0].Text += " " + last.Text
		h.Frames[0].Spots = append(slices.DeleteFunc(h.Frames[0].Spots, func(spot hint.Spot) bool {
			return slices.ContainsFunc(h.Place, func(f hint.Fact) bool { return f.Cell == spot.Cell })
		}), last.Spots...)
	} else {
		last.Fresh = true
		h.Frames = append(h.Frames, last)
	}
	var sentences []string
	for _, f := range h.Frames {
		sentences = append(sentences, f.Text)
	}
	h.Text = strings.Join(sentences, " ")
	return h, nil
}

func (m mark) fact() hint.Fact { return hint.Fact{Cell: m.cell, Value: hint.Value(m.shade)} }

func (b *board) factAt(c cell) hint.Fact { return mark{c, b.shades[c]}.fact() }

func (s Shade) word() string {
	if s == Black {
		return "shaded"
	}
	return "white"
}

// tellMarks returns words such as "r1c2 is white, and r1c1 and r1c3 are shaded".
func (b *board) tellMarks(marks []mark) string {
	var clauses []string
	for _, shade := range [2]Shade{White, Black} {
		var cells []cell
		for _, m := range marks {
			if m.shade == shade {
				cells = append(cells, m.cell)
			}
		}
		if cells != nil {
			clauses = append(clauses, b.subject(cells...)+" "+shade.word())
		}
	}
	return strings.Join(clauses, ", and ")
}

func lookAt(l line, frames ...hint.Frame) hint.Hint {
	return hint.Hint{Where: "Look at " + l.String() + ".", Region: l.cells(), Frames: frames}
}

// picture returns a frame that picks out the cells of a pattern.
func (b *board) picture(text string, shaded []cell, pattern ...cell) hint.Frame {
	f := hint.Frame{Text: text, Shaded: shaded}
	for _, c := range slices.Compact(slices.Sorted(slices.Values(pattern))) {
		f.Spots = append(f.Spots, hint.Spot{Fact: b.factAt(c), Role: hint.Pattern})
	}
	return f
}

// inLine tells a step whose pattern lies in one row or column.
func (b *board) inLine(s step, format string) hint.Hint {
	l := b.lineThrough(s.pattern[0], s.pattern[1])
	return lookAt(l, b.picture(fmt.Sprintf(format, b.names(s.pattern...), b.At(s.pattern[0]), l), l.cells(), s.pattern...))
}

func tellNeighbours(b *board, s step) hint.Hint {
	c := s.pattern[0]
	return lookAt(b.row(c), b.picture(b.CellName(c)+" is shaded, and shaded cells never share an edge.", b.neighbours[c], c))
}

func tellRepeats(b *board, s step) hint.Hint {
	c := s.pattern[0]
	var lines []line
	var names []string
	var cells []cell
	for _, m := range s.conclusions {
		if l := b.lineThrough(c, m.cell); !slices.Contains(lines, l) {
			lines, names, cells = append(lines, l), append(names, l.String()), append(cells, l.cells()...)
		}
	}
	text := fmt.Sprintf("%s is a white %d, and there can be no other in %s.", b.CellName(c), b.At(c), strings.Join(names, " or "))
	return lookAt(lines[0], b.picture(text, cells, c))
}

func tellTriple(b *board, s step) hint.Hint {
	return b.inLine(s, "%s are three %ds side by side in %s. Two of them must be shaded, and those two cannot touch.")
}

func tellSandwich(b *board, s step) hint.Hint {
	return b.inLine(s, "%s are both %ds in %s, so at least one is shaded. The cell between them touches both.")
}

func tellPair(b *board, s step) hint.Hint {
	return b.inLine(s, "%s are %ds side by side, so they cannot both be shaded. One of them is the only white %[2]d in %s.")
}

func tellLastExit(b *board, s step) hint.Hint {
	c := s.pattern[0]
	text := b.CellName(c) + " has only one neighbour that is not shaded, and must stay connected to the other white cells."
	return lookAt(b.row(c), b.picture(text, s.pattern, b.neighbours[c]...))
}

func tellSplit(b *board, s step) hint.Hint {
	c := s.conclusions[0].cell
	region := b.strandedBy(c, s.pattern)
	text := fmt.Sprintf("Shading %s would join up with %s, and cut %s off from the other white cells.", b.CellName(c), b.names(s.pattern...), b.names(region...))
	return lookAt(b.row(c), b.picture(text, region, s.pattern...))
}

// strandedBy returns the unshaded cells on the smaller side of the fence that c would close.
func (b *board) strandedBy(c cell, fence []cell) []cell {
	shades := make(Shading, len(b.shades))
	for _, post := range append([]cell{c}, fence...) {
		shades[post] = Black
	}
	return slices.DeleteFunc(slices.Concat(strandedRegions(b.Puzzle, shades)...), func(c cell) bool { return b.shades[c] == Black })
}

func tellCorner(b *board, s step) hint.Hint {
	corner, side, twin, other := s.pattern[0], s.pattern[1], s.pattern[2], s.conclusions[0].cell
	block := slices.Concat([]cell{corner}, b.neighbours[corner], b.fences.diagonals[corner])
	text := fmt.Sprintf("%s are both %ds. If %s were shaded, %s would be white and %s shaded, which would wall in the corner, %s.",
		b.names(min(side, twin), max(side, twin)), b.At(side), b.CellName(other), b.CellName(twin), b.CellName(side), b.CellName(corner))
	vertical, horizontal := "top", "left"
	if b.row(corner).number > 1 {
		vertical = "bottom"
	}
	if b.column(corner).number > 1 {
		horizontal = "right"
	}
	return hint.Hint{Where: "Look at the " + vertical + " " + horizontal + " corner.", Region: block, Frames: []hint.Frame{b.picture(text, block, side, twin)}}
}

func tellOffsetPair(b *board, s step) hint.Hint {
	c, d, t, u := s.pattern[0], s.pattern[1], s.pattern[2], s.pattern[3]
	first, second := b.lineThrough(c, t), b.lineThrough(d, u)
	touch := "touches"
	if len(s.conclusions) > 1 {
		touch = "each touch"
	}
	var shared []cell
	for _, m := range s.conclusions {
		shared = append(shared, m.cell)
	}
	f := b.picture(fmt.Sprintf("%s are side by side, so at least one is white. Then either the other %d, at %s, or the other %d, at %s, is shaded, and %s %s both.",
		b.names(c, d), b.At(c), b.CellName(t), b.At(d), b.CellName(u), b.names(shared...), touch), slices.Concat(first.cells(), second.cells()), s.pattern...)
	f.Links = []hint.Link{{From: b.factAt(c), To: b.factAt(t)}, {From: b.factAt(d), To: b.factAt(u)}}
	h := lookAt(first, f)
	if second != first {
		h.Where, h.Region = "Look at "+first.String()+" and "+second.String()+".", f.Shaded
	}
	return h
}

// tellChain plays the chain again, and draws a frame for each link.
func tellChain(b *board, s step) hint.Hint {
	supposed := mark{s.pattern[0], s.conclusions[0].shade.opposite()}
	h := lookAt(b.row(supposed.cell), hint.Frame{
		Text:  "Suppose that " + b.tellMarks([]mark{supposed}) + ".",
		Spots: []hint.Spot{{Fact: supposed.fact(), Role: hint.On}},
	})
	start := len(b.trail)
	link := func(m mark, text string, causes ...cause) {
		f := hint.Frame{Text: text, Spots: []hint.Spot{{Fact: m.fact(), Role: hint.On}}}
		for _, why := range causes {
			for _, p := range b.premises(m.cell, why) {
				if b.when[p] < start {
					f.Spots = append(f.Spots, hint.Spot{Fact: b.factAt(p), Role: hint.Pattern})
				} else {
					f.Links = append(f.Links, hint.Link{From: b.factAt(p), To: m.fact()})
				}
			}
		}
		h.Frames = append(h.Frames, f)
	}
	b.suppose(supposed, func(x *clash) {
		for _, c := range s.pattern[1 : len(s.pattern)-1] {
			m := mark{c, b.shades[c]}
			link(m, "Then "+b.tellMarks([]mark{m})+", as "+b.tellCause(c, b.causes[c])+".", b.causes[c])
		}
		link(mark{x.cell, x.shade}, "Now "+b.tellClash(x), x.forced, x.forbade)
		h.Frames[len(h.Frames)-1].Shaded = []cell{x.cell}
	})
	return h
}

// tellCause finishes "r1c1 is white, as …".
func (b *board) tellCause(c cell, why cause) string {
	switch why.rule {
	case Repeat:
		return "it repeats the white " + b.number(c) + " at " + b.CellName(why.by)
	case Touching:
		return "it touches the shaded " + b.CellName(why.by)
	case CutOff:
		return "shading it with " + b.names(b.premises(c, why)...) + " would split the white cells"
	}
	return "the other shade leads to a contradiction"
}

func (b *board) tellClash(x *clash) string {
	return fmt.Sprintf("%s must be %s, as %s; but it must be %s, as %s.",
		b.CellName(x.cell), x.shade.word(), b.tellCause(x.cell, x.forced), x.shade.opposite().word(), b.tellCause(x.cell, x.forbade))
}

func tellTrial(b *board, s step) hint.Hint {
	m := s.conclusions[0]
	text := "No single chain settles a cell here. With " + b.CellName(m.cell) + " " + m.shade.opposite().word() + ", a search of every way to go on finds no solution."
	return lookAt(b.row(m.cell), hint.Frame{Text: text})
}
