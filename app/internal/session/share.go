package session

import (
	"github.com/pencilmark/pencilmark/app/internal/engine"
)

// Share is the game as a link, a QR code and a file.
type Share struct {
	WithPosition bool
	Link         string
	Code         engine.Modules // nil while it is being made, empty if the link is too long for one
	Forms        []engine.Form
	Form         engine.Form
	Text         string // the game in that form
}

func (s *Session) enterShare() {
	s.Share = Share{WithPosition: s.Share.WithPosition, Form: s.Share.Form}
	ShareAs{s.Share.WithPosition, s.Share.Form.ID}.apply(s)
}

// ShareAs picks what is shared, and the form of the file.
type ShareAs struct {
	WithPosition bool
	Form         string
}

func (a ShareAs) apply(s *Session) {
	s.clear()
	sh, link := &s.Share, s.Game.Link(a.WithPosition || s.Drafting())
	sh.WithPosition, sh.Link = a.WithPosition, s.host.Address()+"#"+link
	ask(s, "Drawing the code", engine.QRCode, sh.Link, func(code engine.Modules) {
		if sh.Code = code; s.Drafting() {
			return
		}
		ask(s, "Writing the puzzle", engine.Forms, s.Game.Puzzle().Kind(), func(forms []engine.Form) {
			sh.Forms, sh.Form = forms, forms[0]
			for _, f := range forms {
				if f.ID == a.Form {
					sh.Form = f
				}
			}
			sh.Text = ""
			puzzle := engine.Puzzle{Link: link, Title: s.Game.Title, Author: s.Game.Author}
			ask(s, "Writing the puzzle", engine.Write, engine.Manuscript{Puzzle: puzzle, Form: sh.Form.ID, CentreMarks: s.Settings.OwnMarks}, func(text string) { sh.Text = text })
		})
	})
}

// Copy puts text on the clipboard.
type Copy struct{ Text string }

func (a Copy) apply(s *Session) {
	s.host.Copy(a.Text, func(ok bool) {
		if ok {
			s.praise("Copied.")
		} else {
			s.warn("The browser would not copy it. Select the text and copy it by hand.")
		}
	})
}

// Download saves the shared text as a file.
type Download struct{}

func (Download) apply(s *Session) {
	sh := s.Share
	s.host.Download(string(s.Game.Puzzle().Kind())+sh.Form.Extension, sh.Form.MIME, sh.Text)
}
