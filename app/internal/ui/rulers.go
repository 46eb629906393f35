package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pencilmark/pencilmark/app/internal/game"
)

// rulers numbers the rows and columns, so that the eye can find a hint's "r4c7".
func rulers(shape game.Shape) app.UI {
	ruler := func(class string, length int) string {
		var b strings.Builder
		for i := range length {
			b.WriteString("<i>" + strconv.Itoa(i+1) + "</i>")
		}
		return `<div class="` + class + `">` + b.String() + `</div>`
	}
	return app.Raw(`<div class="rulers" aria-hidden="true">` + ruler("down", shape.Rows) + ruler("across", shape.Columns) + `</div>`)
}
