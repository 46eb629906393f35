package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// el builds every element as one go-app type. Each further type, such as
// app.Div's, would add its hundred methods to the wasm.
func el(tag, class string, children ...app.UI) app.HTMLElem {
	e := app.Elem(tag)
	if class != "" {
		e.Class(class)
	}
	return e.Body(children...)
}

func div(class string, children ...app.UI) app.HTMLElem { return el("div", class, children...) }

// text returns an element that holds only text, which is never read as HTML.
func text(tag, class, content string) app.HTMLElem { return el(tag, class, app.Text(content)) }

// only returns ui if ok, and otherwise nothing.
func only(ok bool, ui app.UI) app.UI {
	if ok {
		return ui
	}
	return nothing()
}

// nothing keeps an absent element's place, so that go-app, which matches
// children by position, does not rebuild the ones after it.
func nothing() app.UI { return app.Text("") }

func each[T any](items []T, draw func(i int, item T) app.UI) []app.UI {
	drawn := make([]app.UI, len(items))
	for i, item := range items {
		drawn[i] = draw(i, item)
	}
	return drawn
}

// classes builds a class attribute.
type classes string

func (c classes) with(ok bool, name string) classes {
	if ok && name != "" {
		return c + " " + classes(name)
	}
	return c
}

// section is a part of a page, under its heading.
func section(heading string, children ...app.UI) app.UI {
	return el("section", "", append([]app.UI{text("h2", "", heading)}, children...)...)
}

// table heads each row with its first cell.
func table(columns []string, rows [][]string) app.UI {
	return el("table", "table",
		el("thead", "", el("tr", "", each(columns, func(_ int, name string) app.UI { return text("th", "", name).Attr("scope", "col") })...)),
		el("tbody", "", each(rows, func(_ int, cells []string) app.UI {
			return el("tr", "", each(cells, func(i int, content string) app.UI {
				if i == 0 {
					return text("th", "", content).Attr("scope", "row")
				}
				return text("td", "", content)
			})...)
		})...))
}
