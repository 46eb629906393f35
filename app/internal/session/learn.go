package session

import (
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// Learn is the list of lessons, and the one that is open.
type Learn struct {
	Kind    game.Kind
	Lessons []hint.Lesson
	Open    *hint.Lesson
	drawn   int // positions asked for so far, so that each is a new one
}

// LessonRoute returns the route of a lesson, or with no ID of a type's list.
func LessonRoute(kind game.Kind, id string) Route {
	return Route{LearnPage, strings.TrimSuffix(string(kind)+"/"+id, "/")}
}

func (s *Session) enterLearn(part string) {
	name, id, _ := strings.Cut(part, "/")
	kind := game.Kind(name)
	if !slices.Contains(game.Kinds(), kind) {
		kind = s.Game.Puzzle().Kind()
	}
	if s.Learn.Kind != kind || s.Learn.Lessons == nil {
		s.Learn = Learn{Kind: kind}
		ask(s, "Loading the lessons", engine.Lessons, kind, func(lessons []hint.Lesson) {
			s.Learn.Lessons = lessons
			s.openLesson(id)
		})
		return
	}
	s.openLesson(id)
}

func (s *Session) openLesson(id string) {
	s.Learn.Open, s.Learn.drawn = nil, 0
	if i := slices.IndexFunc(s.Learn.Lessons, func(l hint.Lesson) bool { return l.ID == id }); i >= 0 {
		s.Learn.Open = &s.Learn.Lessons[i]
		NextExample{}.apply(s)
	}
}

// HasExample reports whether View shows a lesson's example.
func (s *Session) HasExample() bool { return s.Route.Page == LearnPage && s.tour != nil }

// exercise fetches the open lesson's next position.
func (s *Session) exercise(index int, use func(*game.Game, hint.Hint)) {
	if s.Learn.Open == nil {
		return
	}
	topic := engine.Topic{Kind: s.Learn.Kind, Lesson: s.Learn.Open.ID, Index: index}
	ask(s, "Setting up the position", engine.Example, topic, func(e engine.Exercise) {
		g, err := game.ParseLink(e.Link)
		if err != nil {
			s.fail(err)
			return
		}
		use(g, e.Step)
	})
}

// NextExample shows another example of the open lesson.
type NextExample struct{}

func (NextExample) apply(s *Session) {
	s.exercise(s.Learn.drawn, func(g *game.Game, step hint.Hint) {
		s.Learn.drawn++
		q := engine.Question{Position: engine.PositionOf(g, false)}
		s.tour = newTour(g, q, "")
		s.tour.steps = []hint.Hint{step}
		ShowStep{}.apply(s)
	})
}

// Practise opens a position whose next step uses the open lesson's technique.
type Practise struct{}

func (Practise) apply(s *Session) {
	s.practised++
	s.exercise(s.Learn.drawn+s.practised-1, func(g *game.Game, step hint.Hint) {
		g.Title = "Practice: " + step.Name
		s.openPosition(g)
		if s.Settings.OwnMarks && s.HasMarks() {
			s.Flip(OwnMarks).apply(s)
		}
		s.say("Find the next step. Technique: " + step.Name + ".")
	})
}
