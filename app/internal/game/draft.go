package game

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// A draft is a puzzle that is being typed in. It is played like any other, so
// it has undo and is saved; its values are the clues to be. Its line is
// "draft:KIND:COLUMNS:ROWS:VALUES".
type draft struct {
	kind  Kind
	shape Shape
}

const (
	draftPrefix = "draft:"
	maxClue     = 35 // the last that a line has a character for
)

// NewDraft returns an empty board on which to type a puzzle.
func NewDraft(kind Kind, columns, rows int) (Puzzle, error) { return newDraft(kind, columns, rows, 0) }

func newDraft(kind Kind, columns, rows, values int) (Puzzle, error) {
	if kind.Traits() == nil {
		return nil, fmt.Errorf("%q is no puzzle type", kind)
	}
	shape, ok := kind.Traits().outline(columns, rows)
	if !ok || values > maxClue || values > shape.Values && kind.Traits().Marks {
		return nil, fmt.Errorf("no %s has %d columns and %d rows", kind.Name(), columns, rows)
	}
	shape.Values = max(shape.Values, values)
	return draft{kind, shape}, nil
}

func parseDraft(line string) (Puzzle, error) {
	var numbers [3]int
	parts := strings.Split(line, ":")
	if len(parts) != 2+len(numbers) {
		return nil, fmt.Errorf("a draft's line has %d parts, not %d", 2+len(numbers), len(parts))
	}
	for i, part := range parts[2:] {
		var err error
		if numbers[i], err = strconv.Atoi(part); err != nil {
			return nil, err
		}
	}
	return newDraft(Kind(parts[1]), numbers[0], numbers[1], numbers[2])
}

// IsDraft reports whether p is being typed in.
func IsDraft(p Puzzle) bool {
	_, ok := p.(draft)
	return ok
}

// DraftOf returns a draft that holds a puzzle's clues.
func DraftOf(p Puzzle) *Game {
	shape, _ := p.Kind().Traits().outline(p.Shape().Columns, p.Shape().Rows)
	clues := make(Board, shape.Cells())
	for c := range clues {
		clues[c].Value = hint.Value(p.Clue(solver.Cell(c)))
		shape.Values = max(shape.Values, int(clues[c].Value))
	}
	g := New(draft{p.Kind(), shape}, Info{})
	g.mustPlay(Become(clues))
	return g
}

// FinishDraft returns the puzzle whose clues are a draft's values.
func FinishDraft(g *Game) (Puzzle, *Fault) {
	return g.puzzle.Kind().Traits().compose(g.puzzle.Shape(), g.board.Values())
}

func (d draft) Kind() Kind   { return d.kind }
func (d draft) Shape() Shape { return d.shape }

func (d draft) String() string {
	return fmt.Sprintf("%s%s:%d:%d:%d", draftPrefix, d.kind, d.shape.Columns, d.shape.Rows, d.shape.Values)
}

func (d draft) Peers(c solver.Cell) []solver.Cell { return d.shape.cross(c) }

// Faults shows at once where the clues themselves break a rule.
func (d draft) Faults(b Board) []Fault {
	p, fault := d.kind.Traits().compose(d.shape, b.Values())
	if fault != nil {
		return nil
	}
	return p.Faults(Start(p))
}

func (draft) Clue(solver.Cell) int             { return 0 }
func (draft) Given(solver.Cell) hint.Value     { return 0 }
func (draft) Candidates(Board) []solver.Digits { return nil }
func (draft) Predictions(Board) []hint.Fact    { return nil }
func (draft) Refuse(Board, hint.Fact) *Fault   { return nil }
func (draft) Solved(Board) bool                { return false }
