package ui

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/session"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// highlights tints the cursor's peers and frames the candidates of the lit
// digit. It is one drawing over the board, since an arrow key would otherwise
// redraw a third of the cells.
func highlights(v session.BoardView) app.UI {
	shape := v.Puzzle.Shape()
	var peers, lit strings.Builder
	for i, c := range v.Cells {
		if c.Peer {
			peers.WriteString("M" + strconv.Itoa(i%shape.Columns) + " " + strconv.Itoa(i/shape.Columns) + "h1v1h-1z")
		}
		for d := range (c.Marks.Lit & c.Marks.Candidates).All() {
			centre, radius := anchor(v, hint.Fact{Cell: c.Cell, Value: hint.Value(d)})
			// Whole hundredths of a cell are much quicker to format than fractions.
			x, y, side := int(100*(real(centre)-0.9*radius)), int(100*(imag(centre)-0.9*radius)), strconv.Itoa(int(180*radius))
			lit.WriteString("M" + strconv.Itoa(x) + " " + strconv.Itoa(y) + "h" + side + "v" + side + "h-" + side + "z")
		}
	}
	if peers.Len()+lit.Len() == 0 {
		return nothing()
	}
	return app.Raw(fmt.Sprintf(`<svg class="highlights" viewBox="0 0 %d %d" aria-hidden="true">`+
		`<path class="peers" d="%s"/><path class="equals" transform="scale(.01)" d="%s"/></svg>`, shape.Columns, shape.Rows, &peers, &lit))
}
