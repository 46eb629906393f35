package game

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hint"
)

// Saved games and links hold moves as base64url of unsigned varints:
//
//	move = count, count × (cell, mask, the fields whose bit is set in mask)
//
// A field that is left out is zero. What a cell held before is found by
// replay. Stored data depends on the order of the fields, so add only at the end.
type fields [6 + Colours]uint64

func (c Cell) fields() fields {
	f := fields{uint64(c.Value), 0, uint64(c.Struck), uint64(c.Corner), uint64(c.Centre), uint64(c.Colour)}
	if c.BySolver {
		f[1] = 1
	}
	for i, tint := range c.Tints {
		f[6+i] = uint64(tint)
	}
	return f
}

func (f fields) cell() Cell {
	c := Cell{
		Value: hint.Value(f[0]), BySolver: f[1] != 0, Struck: solver.Digits(f[2]),
		Corner: solver.Digits(f[3]), Centre: solver.Digits(f[4]), Colour: Colour(f[5]),
	}
	for i := range c.Tints {
		c.Tints[i] = solver.Digits(f[6+i])
	}
	return c
}

func encode(moves []move) string {
	var data []byte
	for _, m := range moves {
		data = binary.AppendUvarint(data, uint64(len(m)))
		for _, ch := range m {
			f, mask := ch.after.fields(), uint64(0)
			for i, n := range f {
				mask |= min(n, 1) << i
			}
			data = binary.AppendUvarint(binary.AppendUvarint(data, uint64(ch.at)), mask)
			for _, n := range f {
				if n != 0 {
					data = binary.AppendUvarint(data, n)
				}
			}
		}
	}
	return base64.RawURLEncoding.EncodeToString(data)
}

var errGarbled = errors.New("it is cut short or garbled")

// decoder reads varints, and remembers the first that was missing or too large.
type decoder struct {
	data []byte
	err  error
}

func (d *decoder) next(limit uint64) uint64 {
	n, size := binary.Uvarint(d.data)
	if size <= 0 || n > limit {
		d.data, d.err = nil, errGarbled
		return 0
	}
	d.data = d.data[size:]
	return n
}

// move reads one move and makes it on b.
func (d *decoder) move(p Puzzle, b Board) (move, error) {
	m := make(move, d.next(uint64(len(b))))
	for i := range m {
		var f fields
		at, mask := solver.Cell(d.next(uint64(len(b)-1))), d.next(1<<len(f)-1)
		for j := range f {
			if mask>>j&1 != 0 {
				f[j] = d.next(math.MaxUint32)
			}
		}
		if d.err != nil || f.cell().fields() != f || i > 0 && at <= m[i-1].at {
			return nil, errGarbled
		}
		if err := admit(p, at, f.cell()); err != nil {
			return nil, err
		}
		m[i] = change{at, b[at], f.cell()}
		b[at] = m[i].after
	}
	if len(m) == 0 {
		return nil, errGarbled
	}
	return m, nil
}

// History returns every move, the undone ones too, as URL-safe text.
func (g *Game) History() string { return encode(g.moves) }

// Position returns the present board as a history of at most one move.
func (g *Game) Position() string {
	flat := New(g.puzzle, Info{})
	flat.mustPlay(Become(g.board))
	return flat.History()
}

// Replay rebuilds a game from its History, with every move made.
func Replay(p Puzzle, info Info, history string) (*Game, error) {
	data, err := base64.RawURLEncoding.DecodeString(history)
	if err != nil {
		return nil, fmt.Errorf("the list of moves: %w", errGarbled)
	}
	g := New(p, info)
	for d := (decoder{data: data}); len(d.data) > 0; g.played++ {
		m, err := d.move(p, g.board)
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", g.played+1, err)
		}
		g.moves = append(g.moves, m)
	}
	return g, nil
}
