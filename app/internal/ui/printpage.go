package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/session"
)

type printPage struct {
	app.Compo
	S state
}

var supplyNames = map[session.Supply]string{
	session.ThisAndNew: "This one, then new ones", session.Unfinished: "My unfinished games", session.Collection: "The opened file",
}

func (p *printPage) arrange(change func(*session.Layout)) session.Action {
	l := p.S.Sheets.Layout
	change(&l)
	return session.Arrange{Layout: l}
}

func (p *printPage) Render() app.UI {
	sheets := p.S.Sheets
	supplies := []session.Supply{session.ThisAndNew, session.Unfinished}
	if len(p.S.Inbox.Puzzles) > 0 {
		supplies = append(supplies, session.Collection)
	}
	drawn := p.sheets(false)
	if sheets.Solutions {
		drawn = append(drawn, p.sheets(true)...)
	}
	return div("",
		div("form screen-only",
			choice("Puzzles", supplies, sheets.Supply, func(s session.Supply) string { return supplyNames[s] },
				func(s session.Supply) session.Action { return p.arrange(func(l *session.Layout) { l.Supply = s }) }),
			div("row spaced",
				choice("On each page", []int{1, 2, 4, 6}, sheets.PerPage, strconv.Itoa,
					func(n int) session.Action { return p.arrange(func(l *session.Layout) { l.PerPage = n }) }),
				choice("Pages", []int{1, 2, 5, 10}, sheets.Pages, strconv.Itoa,
					func(n int) session.Action { return p.arrange(func(l *session.Layout) { l.Pages = n }) })),
			buttons("row",
				session.Toggle("With solutions", p.arrange(func(l *session.Layout) { l.Solutions = !l.Solutions }), sheets.Solutions),
				session.Primary("Print", session.Print{}).When(p.S.Task == nil && len(sheets.Puzzles) > 0)),
			only(p.S.Task == nil && len(sheets.Puzzles) == 0, text("p", "muted", "There is nothing to print from there."))),
		div("sheets", drawn...),
	)
}

func (p *printPage) sheets(solutions bool) []app.UI {
	var sheets []app.UI
	perPage := p.S.Sheets.PerPage
	for puzzles := range slices.Chunk(p.S.Sheets.Puzzles, perPage) {
		first := len(sheets)*perPage + 1
		sheets = append(sheets, div("sheet", each(puzzles, func(i int, printed session.Printed) app.UI {
			return figure(first+i, printed, solutions)
		})...).DataSet("per-page", perPage))
	}
	return sheets
}

func figure(number int, p session.Printed, solution bool) app.UI {
	board := &miniature{Line: p.Puzzle.String()}
	caption := session.Title(p.Puzzle, p.Info) + " · " + session.Difficulty(p.Info.Level, p.Info.Rating)
	if solution {
		board.Values, caption = string(p.Solution), "Solution"
		if p.Solution == nil {
			caption = "No solution"
		}
	}
	return el("figure", "", text("figcaption", "", strconv.Itoa(number)+". "+strings.TrimSuffix(caption, " · ")), board)
}
