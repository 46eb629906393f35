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

// tour is a walk through explained steps: a hint, a list, or a lesson's example.
type tour struct {
	puzzle game.Puzzle
	start  game.Board // the values and ruled-out candidates that the steps start from
	scope  engine.Scope
	title  string
	steps  []hint.Hint
	stuck  bool // the steps end short of the solution

	stage        stage
	index, frame int
}

func newTour(g *game.Game, q engine.Question, title string) *tour {
	start := make(game.Board, len(g.Board()))
	for c, cell := range g.Board() {
		start[c] = game.Cell{Value: cell.Value, BySolver: cell.BySolver}
	}
	for _, f := range q.RuledOut {
		// The candidate in question is put back, so that its reason can be drawn.
		if q.Scope != engine.WhyNot || f != q.About {
			start[f.Cell].Struck = start[f.Cell].Struck.With(solver.Digit(f.Value))
		}
	}
	return &tour{puzzle: g.Puzzle(), start: start, scope: q.Scope, title: title}
}

func (t *tour) step() hint.Hint { return t.steps[t.index] }

// summary puts a step's conclusions in words: "X-wing: no 5 in r2c3, r2c4."
func (t *tour) summary(step hint.Hint) string {
	var parts []string
	for _, f := range step.Place {
		parts = append(parts, game.Say(t.puzzle, f))
	}
	byValue := slices.SortedStableFunc(slices.Values(step.Eliminate), func(a, b hint.Fact) int { return int(a.Value) - int(b.Value) })
	for i, f := range byValue {
		if i > 0 && f.Value == byValue[i-1].Value {
			parts[len(parts)-1] += ", " + f.Cell.Name(t.puzzle.Shape().Columns)
		} else {
			parts = append(parts, "no "+game.Say(t.puzzle, f))
		}
	}
	return step.Name + ": " + strings.Join(parts, "; ") + "."
}

// earlier returns the steps that the present one builds on.
func (t *tour) earlier() []hint.Hint {
	if t.scope == engine.AllSteps {
		return nil
	}
	return t.steps[:t.index:t.index]
}

func (t *tour) picture() *picture {
	pic := &picture{puzzle: t.puzzle, board: slices.Clone(t.start), candidates: true}
	_ = game.Apply(t.earlier(), false)(t.puzzle, pic.board) // Apply refuses nothing
	for _, f := range t.step().Frames[:t.frame+1] {
		if f.Fresh {
			pic.shaded, pic.spots, pic.links = nil, nil, nil
		}
		pic.shaded = append(pic.shaded, f.Shaded...)
		pic.spots = append(pic.spots, f.Spots...)
		pic.links = append(pic.links, f.Links...)
		pic.newLinks = len(f.Links)
	}
	return pic
}

// panel tells the present frame, with the ways through the step's frames.
func (t *tour) panel() *Panel {
	step := t.step()
	last := len(step.Frames) - 1
	if last == 0 {
		return &Panel{Title: step.Name, Text: []string{step.Text}}
	}
	frame := func(label string, n int) Offer {
		return Button(label, ShowStep{t.index, n}).When(n >= 0 && n <= last && n != t.frame)
	}
	return &Panel{
		Title:  fmt.Sprintf("%s, %d of %d", step.Name, t.frame+1, last+1),
		Text:   []string{step.Frames[t.frame].Text},
		Offers: []Offer{frame("Back", t.frame-1), frame("Next", t.frame+1), frame("To the end", last)},
	}
}

// ShowStep draws one frame of one of the tour's steps.
type ShowStep struct{ Index, Frame int }

func (a ShowStep) apply(s *Session) {
	t := s.tour
	if t == nil || a.Index >= len(t.steps) || a.Frame >= len(t.steps[a.Index].Frames) {
		return
	}
	t.stage, t.index, t.frame = drawn, a.Index, a.Frame
	s.Notice, s.Panel, s.picture = Notice{}, t.panel(), t.picture()
	if s.Route.Page != BoardPage {
		return
	}
	s.Panel.Offers = append(s.Panel.Offers, Primary("Apply", ApplyStep{}))
	more := []Offer{Button("Learn this technique", Visit{LessonRoute(t.puzzle.Kind(), t.step().Technique)})}
	if len(t.steps) > 1 {
		more = append([]Offer{
			Button("Previous step", ShowStep{Index: t.index - 1}).When(t.index > 0),
			Button("Next step", ShowStep{Index: t.index + 1}).When(t.index+1 < len(t.steps)),
			Button("All steps", ShowList{}),
		}, more...)
	}
	s.Panel.Lists = []List{{Offers: more}}
	if t.frame > 0 && t.frame <= maxRecap {
		s.Panel.Lists = append(s.Panel.Lists, t.recap())
	}
}

// maxRecap is the most frames worth listing; a net can have thousands.
const maxRecap = 40

// recap lists the frames that led to the present one.
func (t *tour) recap() List {
	list := List{Heading: "So far", Ordered: true}
	for n, f := range t.step().Frames[:t.frame] {
		list.Offers = append(list.Offers, Button(f.Text, ShowStep{t.index, n}))
	}
	return list
}

// ShowList lists the tour's steps.
type ShowList struct{}

func (ShowList) apply(s *Session) {
	t := s.tour
	if t == nil {
		return
	}
	list := List{Ordered: true}
	for i, step := range t.steps {
		list.Offers = append(list.Offers, Button(t.summary(step), ShowStep{Index: i}))
	}
	t.stage = listed
	s.picture, s.Panel = nil, &Panel{Title: t.title + " (" + Count(len(t.steps), "step") + ")", Lists: []List{list}}
	if t.stuck {
		s.Panel.Text = []string{"Logic goes no further than these steps."}
	}
}

// ApplyStep makes one move of the step on show and those that it builds on.
type ApplyStep struct{}

func (ApplyStep) apply(s *Session) {
	t := s.tour
	if t == nil || t.stage != drawn || s.Route.Page != BoardPage {
		return
	}
	if t.scope != engine.NextStep {
		s.Game.Hints += len(t.earlier()) + 1
	}
	s.play(game.Apply(append(t.earlier(), t.step()), s.Settings.OwnMarks))
	if !s.Game.Outcome().Finished() {
		s.say(t.summary(t.step()))
	}
}
