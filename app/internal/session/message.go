package session

import (
	"strconv"

	"github.com/pencilmark/pencilmark/app/internal/game"
)

// Tone is the mood of a notice.
type Tone string

// The tones.
const (
	Plain Tone = ""
	Good  Tone = "good"
	Bad   Tone = "bad"
)

// Offer is a button that goes with a message.
type Offer struct {
	Label   string
	Action  Action // nil if it is out of reach for now
	Primary bool
	Toggle  bool // a switch, whose state is On
	On      bool
}

// Button returns a plain offer.
func Button(label string, a Action) Offer { return Offer{Label: label, Action: a} }

// Primary returns the offer that a player most likely wants.
func Primary(label string, a Action) Offer { return Offer{Label: label, Action: a, Primary: true} }

// Toggle returns an offer that is on or off.
func Toggle(label string, a Action, on bool) Offer {
	return Offer{Label: label, Action: a, Toggle: true, On: on}
}

// When puts an offer out of reach unless ok.
func (o Offer) When(ok bool) Offer {
	if !ok {
		o.Action = nil
	}
	return o
}

// Notice is a line or two under the board.
type Notice struct {
	Text   string
	Tone   Tone
	Offers []Offer
	Idle   bool // it only fills the line, and is not worth reading aloud
}

// Panel is a message too long for a notice.
type Panel struct {
	Title  string
	Text   []string // paragraphs
	Lists  []List
	Offers []Offer
	Quiet  bool // it changes too often to be read aloud
	tools  bool
}

// List is a group of a panel's offers.
type List struct {
	Heading string
	Offers  []Offer
	Ordered bool // one to a line, in order
}

func (s *Session) say(text string, offers ...Offer) { s.Notice = Notice{Text: text, Offers: offers} }
func (s *Session) praise(text string)               { s.Notice = Notice{Text: text, Tone: Good} }
func (s *Session) warn(text string, offers ...Offer) {
	s.Notice = Notice{Text: text, Tone: Bad, Offers: offers}
}

// refuse says which rule is broken, and lights its cells.
func (s *Session) refuse(fault *game.Fault) {
	s.warn(fault.Text)
	s.picture = &picture{lit: fault.Cells}
}

// clear ends all that is being said or worked out about the position.
func (s *Session) clear() {
	s.cancel()
	s.Notice, s.Panel, s.picture, s.tour, s.replay = Notice{}, nil, nil, nil, nil
}

// Dismiss closes the panel or the notice, and cancels any work.
type Dismiss struct{}

func (Dismiss) apply(s *Session) { s.clear() }

// Count returns a number with its noun: "1 clue", "1,000 clues".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Grouped(n) + " " + noun
}

// Grouped returns a number with commas between its thousands.
func Grouped(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}
