package session

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/store"
	"github.com/pencilmark/pencilmark/app/internal/work"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

const (
	classic  = "..1...8...7.31..9.3...45..7.9.7..5...42.5.13...3..9.4.2..57...4.3..91.6...4...3.."
	solution = "421967853675318492389245617198734526742856139563129748216573984837491265954682371"
	hitori8  = "8x8:4816325736721654234828614165773572318512356731846423547887142356"
)

// rig is a session with the real worker code behind it, and a host that the test drives.
type rig struct {
	*Session
	t        *testing.T
	now      time.Time
	seeds    uint64
	queue    []func() // work that is due
	timers   []func()
	fragment string
	download string
}

func newRig(t *testing.T, line string) *rig { return newTab(t, store.Memory{}, "p="+line) }

func newTab(t *testing.T, shared store.Storage, fragment string) *rig {
	r := &rig{t: t, now: time.Date(2026, 12, 25, 9, 0, 0, 0, time.UTC)}
	r.Session = New(r, store.New(shared, store.Memory{}), fragment)
	r.do()
	return r
}

func (r *rig) Now() time.Time                   { return r.now }
func (r *rig) After(_ time.Duration, f func())  { r.timers = append(r.timers, f) }
func (r *rig) Address() string                  { return "https://example.org/app/" }
func (r *rig) Navigate(fragment string, _ bool) { r.fragment = fragment }
func (r *rig) Download(_, _, text string)       { r.download = text }
func (r *rig) Print()                           {}
func (r *rig) Update()                          {}

func (r *rig) Seed() uint64 {
	r.seeds++
	return r.seeds
}

func (r *rig) Copy(_ string, done func(bool)) { done(true) }

func (r *rig) Spawn(reply func(engine.Reply)) engine.Worker { return &worker{rig: r, reply: reply} }

type worker struct {
	rig     *rig
	reply   func(engine.Reply)
	stopped bool
}

func (w *worker) Stop() { w.stopped = true }

func (w *worker) Post(request engine.Request) {
	w.rig.queue = append(w.rig.queue, func() {
		if !w.stopped {
			work.Answer(request, w.reply)
		}
	})
}

// do carries out actions, and lets the worker finish after each.
func (r *rig) do(actions ...Action) {
	r.drain()
	for _, a := range actions {
		r.Do(a)
		r.drain()
	}
}

func (r *rig) drain() {
	for len(r.queue) > 0 {
		next := r.queue[0]
		r.queue = r.queue[1:]
		next()
	}
}

// tick fires the timers that are waiting.
func (r *rig) tick() {
	r.queue, r.timers = append(r.queue, r.timers...), nil
	r.drain()
}

func (r *rig) click(c solver.Cell) { r.do(Press{Cell: c}, Release{}) }

func (r *rig) put(c solver.Cell, v hint.Value) {
	r.click(c)
	r.do(Key{Value: v})
}

func (r *rig) offers() []Offer {
	offers := slices.Clone(r.Status().Offers)
	if r.Panel != nil {
		offers = append(offers, r.Panel.Offers...)
		for _, list := range r.Panel.Lists {
			offers = append(offers, list.Offers...)
		}
	}
	return slices.DeleteFunc(offers, func(o Offer) bool { return o.Action == nil })
}

// press takes the first offer whose label begins as given.
func (r *rig) press(label string) {
	r.t.Helper()
	offers := r.offers()
	i := slices.IndexFunc(offers, func(o Offer) bool { return strings.HasPrefix(o.Label, label) })
	if i < 0 {
		r.t.Fatalf("no offer %q in %+v", label, offers)
	}
	r.do(offers[i].Action)
}

// says checks that the words on show include each of the phrases.
func (r *rig) says(phrases ...string) {
	r.t.Helper()
	words := r.Status().Text
	if r.Panel != nil {
		words = r.Panel.Title + "\n" + strings.Join(r.Panel.Text, "\n")
	}
	for _, phrase := range phrases {
		if !strings.Contains(words, phrase) {
			r.t.Errorf("it says %q, want %q", words, phrase)
		}
	}
}

func (r *rig) line() string {
	var text strings.Builder
	for _, v := range r.Game.Board().Values() {
		text.WriteString(solver.Digit(v).String())
	}
	return text.String()
}

func (r *rig) shows(want string) {
	r.t.Helper()
	if got := r.line(); got != want {
		r.t.Errorf("the board is\n%s, want\n%s", got, want)
	}
}

// cells returns those of which something is true.
func (r *rig) cells(match func(CellView) bool) []solver.Cell {
	var cells []solver.Cell
	for _, c := range r.View().Cells {
		if match(c) {
			cells = append(cells, c.Cell)
		}
	}
	return cells
}

func (r *rig) lights(want ...solver.Cell) {
	r.t.Helper()
	if got := r.cells(func(c CellView) bool { return c.Lit }); !slices.Equal(got, want) {
		r.t.Errorf("cells %v are lit, want %v", got, want)
	}
}
