package session

import (
	"slices"

	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// picture is what a message draws on the board.
type picture struct {
	puzzle     game.Puzzle  // with board
	board      game.Board   // shown in place of the game's, unless nil
	candidates bool         // shown whatever the settings
	ghosts     []hint.Value // for the empty cells: not moves, only shown
	lit        []solver.Cell
	shaded     []solver.Cell
	spots      []hint.Spot
	links      []hint.Link
	newLinks   int // how many of the last links this frame adds
}

// Source is where the value in a cell comes from.
type Source string

// The sources.
const (
	Given      Source = "given"
	Player     Source = "player"
	Solver     Source = "solver"
	Ghost      Source = "ghost"
	Prediction Source = "prediction"
)

// Roles lists the parts that a candidate can play in a picture.
var Roles = [...]hint.Role{hint.Pattern, hint.Extra, hint.On, hint.Off, hint.Placed, hint.Eliminated}

// Marks is all the small writing in a cell.
type Marks struct {
	Candidates, Struck solver.Digits
	Corner, Centre     solver.Digits
	Lit                solver.Digits
	Tints              game.Tints
	Roles              [len(Roles)]solver.Digits
}

// CellView is all that one cell shows. It is comparable, so that an unchanged cell is not drawn again.
type CellView struct {
	Cell   solver.Cell
	Clue   int
	Value  hint.Value
	Source Source
	Role   hint.Role // of the value, in a picture
	Marks  Marks
	Colour game.Colour

	Cursor, Selected bool
	Peer, Equal      bool // of the selected cell
	Conflict         bool
	Lit, Shaded      bool
}

// BoardView is all that the board shows.
type BoardView struct {
	Puzzle   game.Puzzle
	Cells    []CellView
	Links    []hint.Link
	NewLinks int
	Solved   bool
}

// View returns the board to draw: the game's, or a lesson's example.
func (s *Session) View() BoardView {
	p, board, pic := s.Game.Puzzle(), s.Game.Board(), s.picture
	if pic == nil {
		pic = &picture{}
	}
	if pic.board != nil {
		p, board = pic.puzzle, pic.board
	}
	v := BoardView{Puzzle: p, Cells: make([]CellView, len(board)), Links: pic.links, NewLinks: pic.newLinks}
	v.fill(board, pic.ghosts, pic.candidates || !s.Settings.OwnMarks)
	if pic.board == nil {
		v.Solved = s.Game.Outcome() == game.Solved
		if s.Settings.Predictions && pic.ghosts == nil {
			v.foresee(p.Predictions(board))
		}
		v.highlight(s.Input)
	}
	if s.Route.Page == BoardPage {
		v.Cells[s.Input.Cursor].Cursor = true
	}
	v.draw(pic)
	return v
}

func (v *BoardView) fill(entered game.Board, ghosts []hint.Value, automatic bool) {
	board := entered
	if ghosts != nil {
		board = slices.Clone(entered)
		_ = game.Reveal(ghosts)(v.Puzzle, board) // Reveal refuses nothing
	}
	candidates := v.Puzzle.Candidates(board)
	for i, cell := range board {
		c := &v.Cells[i]
		*c = CellView{Cell: solver.Cell(i), Clue: v.Puzzle.Clue(solver.Cell(i)), Value: cell.Value, Colour: cell.Colour}
		switch {
		case v.Puzzle.Given(c.Cell) != 0:
			c.Source = Given
		case cell.Value != entered[i].Value:
			c.Source = Ghost
		case cell.BySolver:
			c.Source = Solver
		case cell.Value != 0:
			c.Source = Player
		case automatic && candidates != nil:
			c.Marks = Marks{Candidates: candidates[i] &^ cell.Struck, Struck: candidates[i] & cell.Struck, Tints: cell.Tints}
		default:
			c.Marks = Marks{Corner: cell.Corner, Centre: cell.Centre, Tints: cell.Tints}
		}
	}
	for _, fault := range v.Puzzle.Faults(board) {
		for _, c := range fault.Cells {
			v.Cells[c].Conflict = true
		}
	}
}

func (v *BoardView) foresee(predictions []hint.Fact) {
	for _, f := range predictions {
		c := &v.Cells[f.Cell]
		c.Value, c.Source, c.Marks = f.Value, Prediction, Marks{}
	}
}

// number returns the number that a cell shows for certain, or 0.
func (v *BoardView) number(c CellView) int {
	if c.Clue != 0 || c.Source == Prediction {
		return c.Clue
	}
	return int(c.Value)
}

func (v *BoardView) highlight(in Input) {
	lit := int(in.Brush)
	for _, c := range in.Selected {
		v.Cells[c].Selected = true
	}
	if len(in.Selected) == 1 {
		for _, c := range v.Puzzle.Peers(in.Cursor) {
			v.Cells[c].Peer = true
		}
		if lit == 0 {
			lit = v.number(v.Cells[in.Cursor])
		}
	}
	if lit == 0 {
		return
	}
	for i := range v.Cells {
		c := &v.Cells[i]
		// Where numbers are only clues, an equal one matters just within the cell's houses.
		c.Equal = v.number(*c) == lit && (c.Peer || v.Puzzle.Kind().Traits().Marks)
		c.Marks.Lit = (c.Marks.Candidates | c.Marks.Corner | c.Marks.Centre) & solver.DigitsOf(solver.Digit(lit))
	}
}

func (v *BoardView) draw(pic *picture) {
	for _, c := range pic.lit {
		v.Cells[c].Lit = true
	}
	for _, c := range pic.shaded {
		v.Cells[c].Shaded = true
	}
	if pic.candidates {
		for i := range v.Cells {
			v.Cells[i].Marks.Struck = 0
		}
	}
	for _, spot := range pic.spots {
		v.spot(spot)
	}
}

func (v *BoardView) spot(spot hint.Spot) {
	c, d := &v.Cells[spot.Cell], solver.Digit(spot.Value)
	if c.Value != 0 || !v.Puzzle.Kind().Traits().Marks {
		c.Role = spot.Role
		if (c.Value == 0 || c.Source == Ghost) && (spot.Role == hint.On || spot.Role == hint.Placed) {
			c.Value, c.Source = spot.Value, Ghost
		}
		return
	}
	for i := range c.Marks.Roles {
		c.Marks.Roles[i] = c.Marks.Roles[i].Without(d)
	}
	if i := slices.Index(Roles[:], spot.Role); i >= 0 {
		c.Marks.Roles[i] = c.Marks.Roles[i].With(d)
	}
}
