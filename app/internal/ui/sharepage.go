package ui

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/session"
)

type sharePage struct {
	app.Compo
	S state
}

func (p *sharePage) Render() app.UI {
	sh := p.S.Share
	what := map[bool]string{false: "The puzzle", true: "My position and notes"}
	return div("form",
		choice("What to share", []bool{false, true}, sh.WithPosition, func(with bool) string { return what[with] },
			func(with bool) session.Action { return session.ShareAs{WithPosition: with, Form: sh.Form.ID} }),
		section("As a link", div("form",
			div("qr", qrCode(sh.Code)),
			selectable("Link", "link", sh.Link),
			buttons("row", session.Primary("Copy link", session.Copy{Text: sh.Link})))),
		only(len(sh.Forms) > 0, section("As text or a file", div("form",
			choice("Form", sh.Forms, sh.Form, func(f engine.Form) string { return f.Name },
				func(f engine.Form) session.Action { return session.ShareAs{WithPosition: sh.WithPosition, Form: f.ID} }),
			selectable("The puzzle as text", "", sh.Text),
			buttons("row",
				session.Button("Copy text", session.Copy{Text: sh.Text}).When(sh.Text != ""),
				session.Button("Download", session.Download{}).When(sh.Text != ""))))),
	)
}

func selectable(label, class, content string) app.UI {
	return text("pre", class, content).TabIndex(0).Role("group").Aria("label", label)
}

func qrCode(code engine.Modules) app.UI {
	switch {
	case code == nil:
		return nothing()
	case len(code) == 0:
		return text("p", "", "This link is too long for a QR code.")
	}
	const margin = 4 // the quiet zone that scanners need
	var path strings.Builder
	for y, row := range code {
		for x, module := range row {
			if module == '#' {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x+margin, y+margin)
			}
		}
	}
	return app.Raw(fmt.Sprintf(`<svg viewBox="0 0 %d %[1]d" role="img" aria-label="QR code of the link"><path d="%s"/></svg>`, len(code)+2*margin, path.String()))
}
