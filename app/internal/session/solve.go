package session

import (
	"fmt"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// entries is the position without the player's notes, which cannot make it unsolvable.
func (s *Session) entries() engine.Position {
	return engine.Position{Puzzle: s.Game.Puzzle().String(), Entries: s.Game.Entries()}
}

// begin clears the way for a question to the solver. A draft becomes a game first.
func (s *Session) begin() bool {
	s.clear()
	FinishDraft{}.apply(s)
	return !s.Drafting()
}

// Solve fills the board from the present position, as one move.
type Solve struct{}

func (Solve) apply(s *Session) {
	if !s.begin() {
		return
	}
	if s.Game.Puzzle().Solved(s.Game.Board()) && s.Game.Board().Count(0) == 0 {
		s.praise("This grid is already solved.")
		return
	}
	ask(s, "Solving", engine.Solve, s.entries(), func(v engine.Verdict) {
		if v.Status == solver.None {
			s.explainNone(v)
			return
		}
		s.play(game.Reveal(v.Solution))
		if v.Status == solver.Multiple {
			s.say("There are multiple solutions; this is one."+effort(v), Button("Compare", CountSolutions{}))
		} else {
			s.praise("Solved. The solution is unique." + effort(v))
		}
	})
}

func effort(v engine.Verdict) string {
	if v.Trials == 0 {
		return ""
	}
	// Browsers round their clocks to a tenth of a millisecond or worse.
	seconds := max(v.Seconds, 1e-4)
	return fmt.Sprintf(" %s in %.1f ms, %s a second.", Count(v.Trials, "trial"), seconds*1000, Grouped(int(float64(v.Trials)/seconds)))
}

// Check says whether the board breaks a rule and, if not, whether it can still be solved.
type Check struct{}

func (Check) apply(s *Session) {
	if !s.begin() {
		return
	}
	p, board := s.Game.Puzzle(), s.Game.Board()
	if faults := p.Faults(board); len(faults) > 0 {
		s.listFaults(faults)
		return
	}
	if p.Solved(board) {
		s.praise("Solved. Every rule is met.")
		return
	}
	ask(s, "Checking", engine.Solve, s.entries(), func(v engine.Verdict) {
		switch {
		case v.Status != solver.None:
			s.praise("Correct so far: it breaks no rule, and can still be solved.")
		case v.Mistake != nil:
			s.blame("It breaks no rule, but can no longer be solved. ", *v.Mistake)
		default:
			s.warn("It breaks no rule, but the puzzle itself has no solution.", Button("Explain", Solve{}))
		}
	})
}

func (s *Session) listFaults(faults []game.Fault) {
	s.Panel = &Panel{Title: "Invalid: " + Count(len(faults), "broken rule")}
	s.picture = &picture{}
	for _, f := range faults {
		s.Panel.Text = append(s.Panel.Text, f.Text)
		s.picture.lit = append(s.picture.lit, f.Cells...)
		s.picture.shaded = append(s.picture.shaded, f.Region...)
	}
	s.Panel.Offers = []Offer{Button("Back to before my first mistake", Rewind{})}
}

// describe names a mistake in a sentence.
func (s *Session) describe(m engine.Mistake) string {
	move := game.Say(s.Game.Puzzle(), m.Fact)
	if m.RuledOut {
		return "Your notes rule out " + move + ", where it belongs."
	}
	return "Your first wrong move is " + move + "."
}

// blame points at a mistake, and offers the way back.
func (s *Session) blame(lead string, m engine.Mistake) {
	s.picture = &picture{lit: []solver.Cell{m.Cell}}
	if m.RuledOut {
		s.warn(lead+s.describe(m), Primary("Restore it", Restore{m.Fact}))
	} else {
		s.warn(lead+s.describe(m), Primary("Go back", Rewind{}))
	}
}

// Restore brings back a candidate that was wrongly ruled out.
type Restore struct{ Fact hint.Fact }

func (a Restore) apply(s *Session) { s.play(game.Restore(a.Fact)) }

// Rewind undoes moves until none of those that stand is a mistake.
type Rewind struct{}

func (Rewind) apply(s *Session) {
	if s.begin() {
		s.rewind(s.Game.Clone())
	}
}

// rewind works on a copy, so that cancelling leaves the game as it was. Going
// back can uncover a mistake that was later mended, hence the repetition.
func (s *Session) rewind(g *game.Game) {
	own := s.Settings.OwnMarks
	ask(s, "Looking for the mistake", engine.Solve, engine.PositionOf(g, own), func(v engine.Verdict) {
		switch back := s.Game.Played() - g.Played(); {
		case v.Mistake != nil && v.Mistake.RuledOut:
			g.Seek(g.BeforeRulingOut(v.Mistake.Fact, own))
			s.rewind(g)
		case v.Mistake != nil:
			g.Seek(g.BeforeEntry(v.Mistake.Fact))
			s.rewind(g)
		case v.Status == solver.None:
			s.warn("The mistake is not yours: the puzzle itself has no solution.", Button("Explain", Solve{}))
		case back == 0:
			s.praise("You have made no mistake.")
		default:
			s.seek(g.Played())
			s.say("Went back " + Count(back, "move") + ", to just before your first mistake.")
		}
	})
}
