package solve

import (
	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/part/entry"
	"github.com/pencilmark/pencilmark/app/internal/puzzle"
	"github.com/pencilmark/pencilmark/app/internal/shell"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
	"github.com/pencilmark/pencilmark/solver/say"
)

// explainNone says why a position has no solution, and leaves the game as it is.
func (p *Part) explainNone(at engine.Position, v engine.Verdict) {
	g := p.current.Game
	panel, pic := &shell.Panel{Title: say.T("No solution")}, &shell.Picture{}
	if v.Entry != nil {
		panel.Text = []say.Text{say.Paragraph(say.T("The puzzle is sound, but not from here."), wrongEntry(g, v.Mistakes))}
		panel.Offers = []shell.Offer{mend(g, *v.Entry, "Go back to just before it")}
		pic.Lit = []solver.Cell{v.Entry.Cell}
	} else {
		at.Entries = nil
		panel.Text = []say.Text{say.T("The fault is in the puzzle, not in your moves.")}
		panel.Offers = []shell.Offer{shell.Button("Edit the clues", entry.Edit{})}
		pic.Puzzle, pic.Board = g.Puzzle, game.Start(g.Puzzle)
	}
	p.sh.Panel, p.sh.Picture = panel, pic
	bare := *panel
	shell.Ask(p.sh, "Looking for the cause…", engine.Diagnose, at, func(d engine.Diagnosis) {
		*panel = bare // a long search answers several times
		pic.Ghosts, pic.Shaded = d.Reached, d.Dead.Cells
		if v.Entry == nil && len(d.Core)+len(d.Rules) > 0 {
			pic.Lit = d.Core
			showRepairs(panel, g.Puzzle, d)
		}
		var reached say.Text
		if game.BoardOf(d.Reached).Known() > game.Start(g.Puzzle).Known()+len(at.Entries) {
			reached = say.T("The faint entries show how far logic gets.")
		}
		panel.Text = append(panel.Text, say.Paragraph(reached, d.Dead.Text, effort(v)))
	})
}

func showRepairs(panel *shell.Panel, p puzzle.Puzzle, d engine.Diagnosis) {
	clues := say.Int("n", len(d.Core))
	switch rules := say.And("rules", d.Rules...); {
	case len(d.Rules) == 0:
		panel.Text = append(panel.Text, say.T("The {n|# clue|# clues} in frames cannot hold together.", clues))
	case len(d.Core) == 0:
		panel.Text = append(panel.Text, say.T("No grid can satisfy {rules}.", rules))
	default:
		panel.Text = append(panel.Text, say.T("The {n|# clue|# clues} in frames cannot hold together with {rules}.", clues, rules))
	}
	switch {
	case d.Partial:
		panel.Text = append(panel.Text, say.T("The search is not complete: fewer clues may clash, and there may be other repairs."))
	case len(d.Repairs) > 0:
	case len(d.Rules) > 0:
		panel.Text = append(panel.Text, say.T("No repair was found. Compare those rules with the original."))
	default:
		panel.Text = append(panel.Text, say.T("No change to one clue leaves exactly one solution."))
	}
	repairs := shell.List{Heading: say.T("Each repair leaves one solution")}
	if d.Partial { // these may all change clues that are right
		repairs.Heading = say.T("Repairs so far. Take one only if it agrees with the original.")
	}
	for _, r := range d.Repairs {
		repairs.Offers = append(repairs.Offers, shell.Choice(repairWords(p, r), entry.Amend{Puzzle: r.Puzzle}))
	}
	if len(d.Repairs) > 0 {
		panel.Lists, panel.Offers, panel.ListsFirst = []shell.List{repairs, {Offers: panel.Offers}}, nil, true
	}
}

func repairWords(p puzzle.Puzzle, r engine.Amendment) say.Text {
	if r.Clues == nil {
		return say.T("{Change}", say.Part("change", r.Rule))
	}
	clue := r.Clues[0]
	cell, old := say.Word("cell", p.Shape().Name(clue.Cell)), say.Word("old", puzzle.Symbol(p, p.Clue(clue.Cell)))
	if clue.Value == 0 {
		return say.T("Remove the {old} in {cell}", old, cell)
	}
	return say.T("Change {cell} from {old} to {new}", cell, old, say.Word("new", puzzle.Symbol(p, int(clue.Value))))
}

// Count counts the puzzle's solutions and, if there are several, shows how they differ.
type Count struct{ shell.Act }

func (Count) apply(p *Part, g *game.Game) {
	p.sh.Clear()
	shell.Ask(p.sh, "Counting solutions…", engine.Count, g.Puzzle.String(), func(s engine.Solutions) {
		switch {
		case s.Unread && puzzle.SolutionOf(g.Puzzle) != nil:
			p.sh.Say(say.T("Its setter gives one solution. Pencilmark understands too few of its rules to count them."))
		case s.Unread:
			p.sh.Notice = Unread(g.Puzzle)
		case s.Count == 0:
			p.sh.Notice = NoSolution(g.Puzzle, Unsolvable)
		case s.Count == 1:
			p.sh.Praise(say.T("This puzzle has exactly one solution."))
		default:
			Compare{Solutions: &s}.apply(p, g)
		}
	})
}

// Compare shows one side of a puzzle with several solutions.
type Compare struct {
	shell.Act
	Solutions *engine.Solutions
	Side      int // 1 or 2, or 0 for the cells that all solutions share
}

func (a Compare) apply(p *Part, g *game.Game) {
	s := a.Solutions
	panel := &shell.Panel{Title: say.T("{n} solutions", say.Int("n", s.Count))}
	if !s.Exact {
		panel.Title = say.T("At least {n} solutions", say.Int("n", s.Count))
	}
	p.current.SawSolution()
	pic := &shell.Picture{Puzzle: g.Puzzle, Board: game.Start(g.Puzzle), Ghosts: [][]hint.Value{s.Fixed, s.First, s.Second}[a.Side]}
	if a.Side == 0 {
		pic.Shaded = s.Open
		panel.Text = []say.Text{say.T("The {n} cells with a tint are open. Those with an entry are fixed: every solution agrees on them.", say.Int("n", len(s.Open)))}
	} else {
		for cell := range s.First {
			if s.First[cell] != s.Second[cell] {
				pic.Shaded = append(pic.Shaded, solver.Cell(cell))
			}
		}
		panel.Text = []say.Text{say.T("These two solutions differ in the {n|# cell|# cells} with a tint.", say.Int("n", len(pic.Shaded)))}
	}
	for i, label := range []say.Template{"Fixed cells", "Solution 1", "Solution 2"} {
		panel.Offers = append(panel.Offers, shell.Button(label, Compare{Solutions: s, Side: i}).Switch(i == a.Side))
	}
	if s.Unique != nil {
		var clues []say.Text
		for _, clue := range s.Unique.Clues {
			clues = append(clues, puzzle.Move(g.Puzzle, clue))
		}
		panel.Lists = []shell.List{{
			Heading: say.T("For exactly one solution: {clues}", say.Each("clues", clues...)),
			Offers:  []shell.Offer{shell.Choice(say.T("Add {n|# clue|# clues}", say.Int("n", len(clues))), entry.Amend{Puzzle: s.Unique.Puzzle})},
		}}
	}
	p.sh.Panel, p.sh.Picture = panel, pic
}
