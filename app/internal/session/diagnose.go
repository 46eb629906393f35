package session

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// explainNone says why a position has no solution, and leaves the game as it is.
func (s *Session) explainNone(v engine.Verdict) {
	position := s.entries()
	s.Panel = &Panel{Title: "No solution"}
	if v.Mistake != nil {
		s.Panel.Text = []string{"The puzzle is sound, but not from here. " + s.describe(*v.Mistake)}
		s.Panel.Offers = []Offer{Primary("Go back to just before it", Rewind{})}
		s.picture = &picture{lit: []solver.Cell{v.Mistake.Cell}}
	} else {
		position.Entries = nil
		s.Panel.Text = []string{"The fault is in the puzzle, not in your moves."}
		s.Panel.Offers = []Offer{Button("Edit the clues", Edit{})}
		s.picture = &picture{puzzle: s.Game.Puzzle(), board: game.Start(s.Game.Puzzle())}
	}
	ask(s, "Looking for the cause", engine.Diagnose, position, func(d engine.Diagnosis) {
		s.picture.ghosts, s.picture.shaded = d.Reached, d.Dead.Cells
		if v.Mistake == nil && d.Core != nil {
			s.showRepairs(d)
		}
		reached := "The faint entries show how far logic gets. "
		if !slices.ContainsFunc(s.View().Cells, func(c CellView) bool { return c.Source == Ghost }) {
			reached = ""
		}
		s.Panel.Text = append(s.Panel.Text, reached+d.Dead.Text+effort(v))
	})
}

func (s *Session) showRepairs(d engine.Diagnosis) {
	s.picture.lit = d.Core
	s.Panel.Text[0] += fmt.Sprintf(" The %s in frames cannot hold together.", Count(len(d.Core), "clue"))
	if d.Partial {
		s.Panel.Text = append(s.Panel.Text, "The search was cut short on this large grid: fewer clues may clash, and there may be other repairs.")
	} else if len(d.Repairs) == 0 {
		s.Panel.Text[0] += " No change to one clue leaves exactly one solution."
	}
	if len(d.Repairs) == 0 {
		return
	}
	p := s.Game.Puzzle()
	repairs := List{Heading: "Each of these repairs leaves exactly one solution"}
	for _, r := range d.Repairs {
		clue := r.Clues[0]
		cell, old := clue.Cell.Name(p.Shape().Columns), solver.Digit(p.Clue(clue.Cell))
		label := fmt.Sprintf("Change %s from %s to %s", cell, old, solver.Digit(clue.Value))
		if clue.Value == 0 {
			label = fmt.Sprintf("Remove the %s in %s", old, cell)
		}
		repairs.Offers = append(repairs.Offers, Button(label, Amend{r.Puzzle}))
	}
	s.Panel.Lists = []List{repairs}
}

// Amend goes on with a puzzle whose clues differ a little, keeping the player's own work.
type Amend struct{ Puzzle string }

func (a Amend) apply(s *Session) {
	p, err := game.Parse(a.Puzzle)
	if err != nil {
		s.fail(err)
		return
	}
	g := game.New(p, game.Info{Title: s.Game.Title, Author: s.Game.Author})
	if err := g.Play(game.CarryOver(s.Game.Game)); err != nil {
		s.fail(err)
		return
	}
	s.open(g)
	s.praise("This puzzle has exactly one solution. The old one is in the library.")
}

// CountSolutions counts the puzzle's solutions and, if there are several, shows how they differ.
type CountSolutions struct{}

func (CountSolutions) apply(s *Session) {
	if !s.begin() {
		return
	}
	ask(s, "Counting solutions", engine.Survey, s.Game.Puzzle().String(), func(c engine.Census) {
		switch c.Count {
		case 0:
			s.warn("This puzzle has no solution.", Button("Explain", Solve{}))
		case 1:
			s.praise("This puzzle has exactly one solution.")
		default:
			Compare{Census: &c}.apply(s)
		}
	})
}

// Compare shows one side of a puzzle with several solutions.
type Compare struct {
	Census   *engine.Census
	Solution int // 1 or 2, or 0 for the cells that all solutions share
}

func (a Compare) apply(s *Session) {
	c, p := a.Census, s.Game.Puzzle()
	title := Count(c.Count, "solution")
	if !c.Exact {
		title = "At least " + title
	}
	s.Panel = &Panel{Title: title}
	s.picture = &picture{puzzle: p, board: game.Start(p), ghosts: [][]hint.Value{c.Fixed, c.First, c.Second}[a.Solution]}
	if a.Solution == 0 {
		s.picture.shaded = c.Open
		s.Panel.Text = []string{fmt.Sprintf("The %s with a tint are open. Those with an entry are fixed: every solution agrees on them.", Count(len(c.Open), "cell"))}
	} else {
		for cell := range c.First {
			if c.First[cell] != c.Second[cell] {
				s.picture.shaded = append(s.picture.shaded, solver.Cell(cell))
			}
		}
		s.Panel.Text = []string{fmt.Sprintf("These two solutions differ in the %s with a tint.", Count(len(s.picture.shaded), "cell"))}
	}
	for i, label := range []string{"Fixed cells", "Solution 1", "Solution 2"} {
		s.Panel.Offers = append(s.Panel.Offers, Toggle(label, Compare{c, i}, i == a.Solution))
	}
	if c.Unique != nil {
		var clues []string
		for _, clue := range c.Unique.Clues {
			clues = append(clues, clue.Cell.Name(p.Shape().Columns)+"="+solver.Digit(clue.Value).String())
		}
		s.Panel.Lists = []List{{
			Heading: "For exactly one solution: " + strings.Join(clues, ", "),
			Offers:  []Offer{Button("Add "+Count(len(clues), "clue"), Amend{c.Unique.Puzzle})},
		}}
	}
}
