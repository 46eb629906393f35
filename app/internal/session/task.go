package session

import "github.com/pencilmark/pencilmark/app/internal/engine"

// Task is work that the player is waiting for. There is at most one.
type Task struct {
	engine.Progress
	cancel func()
}

func (s *Session) cancel() {
	if s.Task != nil {
		s.Task.cancel()
		s.Task = nil
	}
}

// ask makes a call the task, in place of any other. Whatever changes the
// position cancels it, so an answer always fits the board that it meets.
func ask[Q, A any](s *Session, doing string, call engine.Call[Q, A], question Q, answer func(A)) {
	askWithFile(s, doing, call, question, nil, answer)
}

func askWithFile[Q, A any](s *Session, doing string, call engine.Call[Q, A], question Q, file []byte, answer func(A)) {
	s.cancel()
	task := &Task{Progress: engine.Progress{Doing: doing}}
	s.Task = task
	task.cancel = engine.Ask(s.solver, call, question, file, engine.Handler[A]{
		Progress: task.advance,
		Fail:     s.fail,
		Answer: func(a A, last bool) {
			if last {
				s.Task = nil
			}
			answer(a)
			s.wind()
		},
	})
}

func (t *Task) advance(p engine.Progress) {
	if p.Doing == "" {
		p.Doing = t.Doing
	}
	t.Progress = p
}

func (s *Session) fail(err error) {
	s.Task = nil
	s.clear()
	s.warn("That did not work: " + err.Error() + ".")
}

// Cancel stops the task and leaves the game as it was.
type Cancel struct{}

func (Cancel) apply(s *Session) {
	s.cancel()
	if s.Panel == nil {
		s.say("Cancelled.")
	}
}
