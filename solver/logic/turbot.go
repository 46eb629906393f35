package logic

import "github.com/pencilmark/pencilmark/solver/logic/proof"

const turbotFamily = "Single-digit patterns"

var (
	skyscraper = &Technique{"skyscraper", "Skyscraper", turbotFamily, proof.Limit{Truths: 2}, []string{
		"A digit has just two places in each of two parallel lines. One place from each lies on a common crossing line, the floor. The other two are the rooftops.",
		"The floor can hold the digit only once, so at least one rooftop holds it. Cells that see both rooftops cannot.",
		"It looks like an X-wing with one corner slid along.",
	}}
	kite = &Technique{"two-string-kite", "Two-string kite", turbotFamily, proof.Limit{Truths: 2}, []string{
		"A digit has just two places in a row, and just two in a column. One end of each of these strings lies in the same box.",
		"The box can hold the digit only once, so one of the two far ends holds it. The cell that sees both far ends cannot.",
		"Look for a box from which one string leaves sideways and another up or down.",
	}}
	turbotFish = &Technique{"turbot-fish", "Turbot fish", turbotFamily, proof.Limit{Truths: 2}, []string{
		"A digit has just two places in each of two houses, and one place of the first pair sees one of the second.",
		"Those two cannot both hold the digit, so one of the far ends does. Cells that see both far ends cannot.",
		"Skyscrapers and kites are the shapes made of lines alone. In the others, one of the pairs is in a box.",
	}}
	emptyRectangle = &Technique{"empty-rectangle", "Empty rectangle", turbotFamily, proof.Limit{Truths: 2}, []string{
		"A digit's places in a box all lie on one row and one column, so the box has it on one or the other. Elsewhere, the digit has just two places in a line, one of them on that row.",
		"If that one holds the digit, the box must have it on the column. If not, the line's other place holds it. A cell on the column that sees that place loses either way.",
		"Look for a box in which the digit's places make an L, a T or a cross.",
	}}
)

// turbots finds two strong links on one digit, joined by a weak one, whose
// shape is that of the given technique.
func turbots(tech *Technique) finder {
	kinds := conjugates
	if tech == emptyRectangle {
		kinds |= groups
	}
	return func(s *search) {
		nodes := s.graph(kinds).nodes
		for _, start := range nodes {
			for _, first := range start.strong {
				for _, middle := range first.to.denies {
					for _, second := range nodes[middle].strong {
						if start.seen.meets(&second.to.seen) && start != second.to && shapeOf(s.layout, first, second) == tech {
							c := chain{first, second}
							c.offer(s, tech, s.eitherOr(nil, start, second.to))
						}
					}
				}
			}
		}
	}
}

func shapeOf(l *layout, first, second link) *Technique {
	switch {
	case chain{second}.kinds() == groups:
		return nil
	case chain{first}.kinds() == groups:
		if l.isLine(first.house) || !l.isLine(second.house) {
			return nil
		}
		return emptyRectangle
	case !l.isLine(first.house) || !l.isLine(second.house):
		return turbotFish
	case l.isRow(first.house) != l.isRow(second.house):
		return kite
	}
	if a, b := first.to.cells[0], second.from.cells[0]; l.row(a) == l.row(b) || l.column(a) == l.column(b) {
		return skyscraper
	}
	return turbotFish
}
