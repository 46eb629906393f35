package session

import (
	"fmt"

	"github.com/pencilmark/pencilmark/app/internal/game"
)

// Status returns what the line under the board says: the notice if there is
// one, and otherwise whatever the position calls for.
func (s *Session) Status() Notice {
	p, board := s.Game.Puzzle(), s.Game.Board()
	switch outcome := s.Game.Outcome(); {
	case s.Notice.Text != "":
		return s.Notice
	case s.Drafting():
		return Notice{Text: p.Kind().Traits().Typing, Offers: []Offer{Primary("Play", FinishDraft{})}}
	case outcome == game.Solved:
		return s.celebration()
	case s.Settings.Predictions && s.HasMarks():
		return predictions(board, len(p.Predictions(board)))
	case outcome == game.Revealed:
		return Notice{Text: "Finished with the solver's help.", Offers: []Offer{Button("New puzzle", visit(NewPage))}}
	case !s.HasMarks():
		if faults := p.Faults(board); len(faults) > 0 {
			return Notice{Text: faults[0].Text, Tone: Bad}
		}
	case len(s.Input.Selected) == 1 && board[s.Input.Cursor].Value == 0:
		return s.aboutCursor()
	}
	return Notice{Text: p.Kind().Traits().Rules, Offers: s.zoomOffer(), Idle: true}
}

func (s *Session) celebration() Notice {
	text := "Solved"
	if !s.Settings.HideTimer {
		text += " in " + Clock(s.Game.Elapsed)
	}
	if s.Game.Hints > 0 {
		text += " with " + Count(s.Game.Hints, "hint")
	}
	return Notice{Text: text + ". Well done.", Tone: Good, Offers: []Offer{Primary("New puzzle", visit(NewPage))}}
}

func predictions(board game.Board, n int) Notice {
	text := fmt.Sprintf("%s known. %s.", Count(board.Known(), "square"), Count(n, "prediction"))
	if n == 0 {
		return Notice{Text: text + " No more moves follow from singles."}
	}
	return Notice{Text: text, Offers: []Offer{Button("Apply round", Predict{}), Button("Apply all", Predict{AllRounds: true})}}
}

func (s *Session) aboutCursor() Notice {
	p, cell := s.Game.Puzzle(), s.Input.Cursor
	text := cell.Name(p.Shape().Columns)
	if !s.Settings.OwnMarks {
		text += " has " + Count(s.cursorCandidates().Len(), "candidate") + "."
	}
	return Notice{Text: text, Offers: append(s.zoomOffer(), Button("Why not…?", AskWhy{})), Idle: true}
}

// zoomOffer is for boards whose cells can be too small to read or to touch.
func (s *Session) zoomOffer() []Offer {
	if shape := s.Game.Puzzle().Shape(); max(shape.Columns, shape.Rows) <= 9 {
		return nil
	}
	return []Offer{Toggle("Zoom", Zoom{}, s.Zoomed)}
}

// ShowTools lists what the main screen has no room for.
type ShowTools struct{}

func (ShowTools) apply(s *Session) {
	s.clear()
	p, playing := s.Game.Puzzle(), !s.Drafting()
	var view, solving, board []Offer
	add := func(to *[]Offer, ok bool, offers ...Offer) {
		if ok {
			*to = append(*to, offers...)
		}
	}
	add(&view, s.HasMarks(), append(s.Switches(), Button("Fill all marks", FillMarks{}))...)
	add(&view, true, s.zoomOffer()...)
	add(&solving, s.HasMarks(), Button("Why not…?", AskWhy{}))
	add(&solving, playing, Button("Steps available now", ListSteps{}), Button("Solution path", ListSteps{WholePath: true}), Button("Count solutions", CountSolutions{}))
	add(&solving, playing && p.Kind().Traits().Watchable, Button("Watch it solve", Watch{}))
	add(&board, playing, Button("Back to before my first mistake", Rewind{}), Button("Edit the clues", Edit{}))
	add(&board, true, Button("Restart", Restart{}))
	add(&board, playing, Button("Share", visit(SharePage)), Button("Print", visit(PrintPage)))

	s.Panel = &Panel{Title: "More", tools: true}
	for _, list := range []List{{Offers: view}, {Heading: "Reasons", Offers: solving}, {Heading: "This game", Offers: board}} {
		if len(list.Offers) > 0 {
			s.Panel.Lists = append(s.Panel.Lists, list)
		}
	}
}

// ToggleTools opens the list of tools, or closes it.
type ToggleTools struct{}

func (ToggleTools) apply(s *Session) {
	if s.ToolsOpen() {
		s.clear()
	} else {
		ShowTools{}.apply(s)
	}
}

// ToolsOpen reports whether the panel is the list of tools.
func (s *Session) ToolsOpen() bool { return s.Panel != nil && s.Panel.tools }

// Switches returns the toggles for what the empty cells show.
func (s *Session) Switches() []Offer {
	return []Offer{
		Toggle("Candidates", s.Flip(OwnMarks), !s.Settings.OwnMarks),
		Toggle("Predictions", s.Flip(Predictions), s.Settings.Predictions),
	}
}
