package session

import (
	"fmt"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// stage is how much of a hint has been uncovered.
type stage int

const (
	listed stage = iota // not a hint, but a list of steps
	where
	named
	drawn
)

// Hint asks for the next step, and each time after that uncovers more of it:
// where to look, the technique, the picture link by link, and at last the move.
type Hint struct{}

func (Hint) apply(s *Session) {
	t := s.tour
	switch {
	case t == nil || t.scope != engine.NextStep:
		s.explain(engine.Question{Scope: engine.NextStep}, "Looking for a hint", "")
	case len(t.steps) == 0: // still looking
	case t.stage == where:
		t.stage = named
		s.say(t.step().Where+" Technique: "+t.step().Name+".", Primary("Show me", Hint{}))
	case t.stage == named:
		ShowStep{}.apply(s)
	case t.frame+1 < len(t.step().Frames):
		ShowStep{Frame: t.frame + 1}.apply(s)
	default:
		ApplyStep{}.apply(s)
	}
}

// ListSteps lists every step available now, or the whole path to the solution.
type ListSteps struct{ WholePath bool }

func (a ListSteps) apply(s *Session) {
	if a.WholePath {
		s.explain(engine.Question{Scope: engine.WholePath}, "Working out the path", "Solution path")
	} else {
		s.explain(engine.Question{Scope: engine.AllSteps}, "Looking for steps", "Steps available now")
	}
}

// AskWhy offers the questions that can be asked about the selected cell.
type AskWhy struct{}

func (AskWhy) apply(s *Session) {
	s.clear()
	p, board, cell := s.Game.Puzzle(), s.Game.Board(), s.Input.Cursor
	if !s.HasMarks() {
		return
	}
	if len(s.Input.Selected) == 0 || board[cell].Value != 0 {
		s.say("Pick an empty cell, then ask why.")
		return
	}
	questions := List{Heading: "Why not…"}
	for v := range hint.Value(p.Shape().Values) {
		questions.Offers = append(questions.Offers, Button(solver.Digit(v+1).String()+"?", Why{hint.Fact{Cell: cell, Value: v + 1}}))
	}
	s.Panel = &Panel{
		Title:  "Ask about " + cell.Name(p.Shape().Columns),
		Lists:  []List{questions},
		Offers: []Offer{Primary("What goes here, and why?", Why{hint.Fact{Cell: cell}})},
	}
}

// Why explains why a value cannot go in a cell or, with value 0, what does.
type Why struct{ About hint.Fact }

func (a Why) apply(s *Session) {
	p := s.Game.Puzzle()
	cell := a.About.Cell.Name(p.Shape().Columns)
	title := "What goes in " + cell + "?"
	if a.About.Value != 0 {
		if fault := p.Refuse(s.Game.Board(), a.About); fault != nil {
			s.clear()
			s.say(fault.Text)
			s.picture = &picture{lit: fault.Cells}
			return
		}
		title = fmt.Sprintf("Why not %s in %s?", solver.Digit(a.About.Value), cell)
	}
	s.explain(engine.Question{Scope: engine.WhyNot, About: a.About}, "Looking for the reason", title)
}

func (s *Session) explain(q engine.Question, doing, title string) {
	if !s.begin() {
		return
	}
	if s.Game.Puzzle().Solved(s.Game.Board()) {
		s.praise("This grid is already solved.")
		return
	}
	q.Position, q.Uniqueness = engine.PositionOf(s.Game.Game, s.Settings.OwnMarks), !s.Settings.NoUniqueness
	t := newTour(s.Game.Game, q, title)
	s.tour = t
	ask(s, doing, engine.Explain, q, func(a engine.Advice) {
		t.steps, t.stuck = append(t.steps, a.Steps...), a.Stuck
		switch {
		case a.Mistake != nil:
			s.tour = nil
			s.blame("", *a.Mistake)
		case a.Status == solver.None:
			s.tour = nil
			s.warn("This puzzle has no solution.", Button("Explain", Solve{}))
		case len(t.steps) == 0:
			s.tour = nil
			s.noSteps(q, a)
		case q.Scope == engine.NextStep:
			s.Game.Hints++
			t.stage = where
			s.picture = &picture{shaded: t.step().Region}
			s.say(t.step().Where, Primary("Which technique?", Hint{}))
		case q.Scope == engine.WhyNot && len(t.steps) == 1:
			ShowStep{}.apply(s)
		case t.stage == listed:
			ShowList{}.apply(s)
		}
	})
}

func (s *Session) noSteps(q engine.Question, a engine.Advice) {
	switch {
	case a.Possible:
		cell := q.About.Cell.Name(s.Game.Puzzle().Shape().Columns)
		s.say(fmt.Sprintf("Nothing rules it out: %s in %s leads to a solution.", solver.Digit(q.About.Value), cell),
			Button("Why?", Why{hint.Fact{Cell: q.About.Cell}}))
	case a.Status == solver.Multiple:
		s.say("No step follows, as there are multiple solutions.", Button("Compare", CountSolutions{}))
	default:
		s.say("None of the techniques finds a step here.")
	}
}
