package work

import (
	"errors"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// explain uses the solution only to catch a mistake; the steps never see it.
func explain(j *job, q engine.Question) (engine.Advice, error) {
	p, err := parse(q.Puzzle)
	if err != nil {
		return engine.Advice{}, err
	}
	v, err := judge(j, p, q.Position)
	advice := engine.Advice{Status: v.Status, Mistake: v.Mistake}
	if err != nil || v.Status == solver.None || v.Mistake != nil {
		return advice, err
	}
	if q.Scope == engine.WhyNot && q.About.Value != 0 {
		with, err := p.solve(j, append(q.Entries, q.About))
		if advice.Possible = with.Status != solver.None; err != nil || advice.Possible {
			return advice, err
		}
	}
	advice.Stuck, err = p.steps(j, q, func(step hint.Hint) {
		// A long path appears as it is found.
		if advice.Steps = append(advice.Steps, step); q.Scope == engine.WholePath && j.due() {
			send(j, engine.Part, advice)
			advice.Steps = nil
		}
	})
	return advice, err
}

func lessons(_ *job, name game.Kind) ([]hint.Lesson, error) {
	k, err := kindOf(name)
	if err != nil {
		return nil, err
	}
	return k.lessons(), nil
}

func example(j *job, t engine.Topic) (engine.Exercise, error) {
	k, err := kindOf(t.Kind)
	if err != nil {
		return engine.Exercise{}, err
	}
	line, board, err := k.exercise(t.Lesson, t.Index)
	if err != nil {
		return engine.Exercise{}, err
	}
	g, err := gameAt(line, func(game.Board) game.Board { return board })
	if err != nil {
		return engine.Exercise{}, err
	}
	advice, err := explain(j, engine.Question{Position: engine.PositionOf(g, false), Uniqueness: true})
	if err != nil || len(advice.Steps) == 0 {
		return engine.Exercise{}, errors.Join(errors.New("the example has no step"), err)
	}
	return engine.Exercise{Link: g.Link(true), Step: advice.Steps[0]}, nil
}
