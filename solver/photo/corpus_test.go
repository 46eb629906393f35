package photo

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/pencilmark/pencilmark/solver/internal/phototest"
	"github.com/pencilmark/pencilmark/solver/photo/internal/corpus"
)

func corpusFolder(t *testing.T) string {
	t.Helper()
	folder := os.Getenv("PENCILMARK_CORPUS")
	if folder == "" {
		t.Skip("PENCILMARK_CORPUS is not set")
	}
	return folder
}

func photos(t *testing.T, set string) []corpus.Photo {
	t.Helper()
	all, err := corpus.Read(filepath.Join(corpusFolder(t), "photos", set))
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func open(t *testing.T, p corpus.Photo) *image.RGBA {
	t.Helper()
	img, err := p.Open()
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// A tally counts how some pictures were read.
type tally struct{ all, right, unmarked, marks, unsorted int }

// judge reads a picture, and counts it as right if it has one grid and that has no faults.
func (s *tally) judge(t *testing.T, name string, img image.Image, faults func(Reading) []string) {
	t.Helper()
	s.all++
	readings, err := Read(img)
	if err != nil {
		t.Logf("%s: %v", name, err)
		return
	}
	r, wrong := readings[0], faults(readings[0])
	if len(readings) == 1 && wrong == nil {
		s.right, s.marks = s.right+1, s.marks+len(r.Doubtful)-len(r.UnclearBorders)
		s.unsorted += count(r.Unsorted)
		return
	}
	s.unmarked += count(len(r.Doubtful) == 0 && !r.Unsorted)
	t.Logf("%s: %d grids, doubtful %v, unsorted %t\n%s", name, len(readings), r.Doubtful, r.Unsorted, strings.Join(wrong, "\n"))
}

func (s *tally) add(t *testing.T, name string, img image.Image, printed, written string) {
	t.Helper()
	s.judge(t, name, img, func(r Reading) (faults []string) {
		if got := r.Printed.String(); got != printed {
			faults = append(faults, fmt.Sprint("got ", unlike(got, printed), ", want ", unlike(printed, got)))
		}
		if got := r.Written.CellString(); got != written && (written != "" || r.Written.Known() > 0) {
			faults = append(faults, "written "+got+", want "+written)
		}
		return faults
	})
}

// unlike returns the parts of a puzzle's line that another lacks.
func unlike(line, other string) []string {
	parts := func(line string) []string { return strings.Split(strings.ReplaceAll(line, "~", "_"), "_") }
	return slices.DeleteFunc(parts(line), func(part string) bool { return slices.Contains(parts(other), part) })
}

func (s *tally) require(t *testing.T, share float64) {
	t.Helper()
	t.Logf("%d of %d right, with %.2f cells marked and %d unsorted; %d wrong with none marked", s.right, s.all, float64(s.marks)/float64(s.right), s.unsorted, s.unmarked)
	if float64(s.right) < share*float64(s.all) || 100*s.unmarked > s.all || s.marks > 2*s.right {
		t.Error("that is not good enough")
	}
}

func turned(img *image.RGBA, turns int) *image.RGBA {
	for range turns {
		w, h := img.Rect.Dx(), img.Rect.Dy()
		next := image.NewRGBA(image.Rect(0, 0, h, w))
		for i := range w * h {
			next.SetRGBA(h-1-i/w, i%w, img.RGBAAt(i%w, i/w))
		}
		img = next
	}
	return img
}

func TestCorpusOfPrint(t *testing.T) {
	var trained, heldOut, askew tally
	for i, p := range photos(t, "printed") {
		img, name := open(t, p), filepath.Base(p.Path)
		if !p.HeldOut() {
			trained.add(t, name, img, p.Line, "")
			continue
		}
		heldOut.add(t, name+", held out", img, p.Line, "")
		askew.add(t, name+", held out and turned", turned(img, 1+i%3), p.Line, "")
	}
	t.Run("trained on", func(t *testing.T) { trained.require(t, 0.95) })
	t.Run("held out", func(t *testing.T) { heldOut.require(t, 0.95) })
	t.Run("held out and turned", func(t *testing.T) { askew.require(t, 0.95) })
}

// addWild judges a picture by its givens. The killers have no labels but their kind:
// one counts as right if it has one solution, and its sums make the grid's.
func (s *tally) addWild(t *testing.T, name string, img image.Image, line string) {
	t.Helper()
	s.judge(t, name, img, func(r Reading) []string {
		total := 0
		for _, cage := range r.Printed.Geometry().Rules() {
			total += slices.Max(append(cage.Values, 0))
		}
		if r.Printed.String() == line || line == "killer" && r.unique && total == 405 {
			return nil
		}
		return []string{" got " + r.Printed.String(), "want " + line}
	})
}

func TestCorpusOfTheWild(t *testing.T) {
	var s tally
	for _, p := range photos(t, "wild") {
		s.addWild(t, filepath.Base(p.Path), open(t, p), p.Line)
	}
	s.require(t, 24.0/27)
}

func TestCorpusOfTheWildAltered(t *testing.T) {
	fontsFolder(t) // which is set for the long measurements alone
	scaled := func(by float64) func(*image.RGBA) image.Image {
		return func(img *image.RGBA) image.Image {
			return imaging.Resize(img, int(by*float64(img.Rect.Dx())), 0, imaging.CatmullRom)
		}
	}
	var s tally
	for _, way := range []struct {
		name  string
		alter func(*image.RGBA) image.Image
	}{
		{"smaller", scaled(0.7)},
		{"larger", scaled(1.45)},
		{"recompressed", func(img *image.RGBA) image.Image { return recompressed(t, img, 40) }},
		{"turned", func(img *image.RGBA) image.Image { return turned(img, 1+img.Rect.Dx()%3) }},
		{"tilted", func(img *image.RGBA) image.Image { return imaging.Rotate(img, 4, color.Gray{Y: 0x80}) }},
		{"darker", func(img *image.RGBA) image.Image { return imaging.AdjustGamma(imaging.AdjustBrightness(img, -12), 0.7) }},
		{"cropped", func(img *image.RGBA) image.Image { return cropped(img, readOne(t, img).Corners) }},
		{"grey", func(img *image.RGBA) image.Image { return imaging.Grayscale(img) }},
	} {
		for _, p := range photos(t, "wild") {
			s.addWild(t, filepath.Base(p.Path)+", "+way.name, way.alter(open(t, p)), p.Line)
		}
	}
	s.require(t, 0.9)
}

// cropped cuts a picture down to a grid's corners.
func cropped(img *image.RGBA, corners [4]Point) image.Image {
	var box image.Rectangle
	for _, c := range corners {
		x, y := int(c.X*float64(img.Rect.Dx())), int(c.Y*float64(img.Rect.Dy()))
		box = box.Union(image.Rect(x-1, y-1, x+2, y+2))
	}
	return img.SubImage(box)
}

// The pen photos' labels have every digit alike. Which are handwritten is model-labelled, from the colour of the ink.
var handwritten = map[string]string{
	"image1002.jpg": ".xx...x.. ......... ..x...... ......... ......... x........ ..x...... x........ .....x...",
	"image2002.jpg": "xx.xxxx.x .x...xxxx xxx.xxx.. xxxxxx..x x.xx.xx.x x..xxxxxx .xxxx.xxx xxxx...x. x.xxxx.xx",
	"image2003.jpg": "..x.x.xxx .x.xx..xx x.x.xxx.x .x.xxxx.. xxxxxxxxx ..xxxx.x. x.xxx.x.x xx..xx.x. xxx.x.x..",
}

func TestCorpusOfHandwriting(t *testing.T) {
	t.Run("blue", func(t *testing.T) { readHandwriting(t, func(img *image.RGBA) image.Image { return img }) })
	t.Run("black", func(t *testing.T) {
		readHandwriting(t, func(img *image.RGBA) image.Image { return imaging.Grayscale(img) })
	})
}

func readHandwriting(t *testing.T, seen func(*image.RGBA) image.Image) {
	t.Helper()
	var digits, digitsRight, filled, told int
	for _, p := range photos(t, "pen") {
		readings, err := Read(seen(open(t, p)))
		if err != nil {
			t.Fatal(p.Path, err)
		}
		r, byHand := readings[0], strings.ReplaceAll(handwritten[filepath.Base(p.Path)], " ", "")
		printed, written := r.Printed.String(), r.Written.String()
		t.Logf("%s: %d cells marked", filepath.Base(p.Path), len(r.Doubtful))
		for i, want := range []byte(p.Line) {
			got, hand := max(printed[i], written[i]), byHand[i] == 'x'
			if got != want || hand != (written[i] != '.') {
				t.Logf("cell %d: printed %c, written %c; want %c, by hand %t", i, printed[i], written[i], want, hand)
			}
			digits, digitsRight = digits+count(hand), digitsRight+count(hand && got == want)
			filled, told = filled+count(want != '.'), told+count(want != '.' && hand == (written[i] != '.'))
		}
	}
	t.Logf("%d of %d handwritten digits right; print told from pen in %d of %d cells", digitsRight, digits, told, filled)
	if 100*digitsRight < 95*digits || 100*told < 98*filled {
		t.Error("that is not good enough")
	}
}

func fontsFolder(t *testing.T) string {
	t.Helper()
	folder := os.Getenv("PENCILMARK_FONTS")
	if folder == "" {
		t.Skip("PENCILMARK_FONTS is not set")
	}
	return folder
}

// unseenFonts returns some that neither network was trained on.
func unseenFonts(t *testing.T) [][]byte {
	t.Helper()
	folder, fonts := fontsFolder(t), slices.Clone(phototest.Fonts)
	for _, name := range []string{
		"truetype/lato/Lato-Regular.ttf", "truetype/lato/Lato-Light.ttf", "truetype/lato/Lato-Black.ttf",
		"truetype/crosextra/Carlito-Regular.ttf", "truetype/crosextra/Caladea-Regular.ttf", "truetype/crosextra/Caladea-Bold.ttf",
		"truetype/manrope/Manrope-Medium.ttf", "truetype/oxygen/Oxygen-Sans.ttf", "opentype/b612/B612-Regular.otf",
		"opentype/cabin/Cabin-SemiBold.otf", "opentype/cantarell/Cantarell-Regular.otf", "opentype/cantarell/Cantarell-Light.otf",
	} {
		font, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		fonts = append(fonts, font)
	}
	return fonts
}

func TestCorpusOfScreenshots(t *testing.T) {
	s := screenshots(t, unseenFonts(t), 300)
	s.require(t, 0.99)
}
