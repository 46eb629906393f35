package position

import "github.com/pencilmark/pencilmark/solver"

// A memo remembers how relations narrowed some sets, since splits, nets and the steps of a
// rating ask the same again and again. It grows with use, so a short search pays little for it.
type memo struct {
	slots   []memoSlot      // by the low bits of the key
	answers []solver.Digits // each is the narrowed sets, of which the first is empty if the relation cannot be met
}

type memoSlot struct {
	key   uint64 // a hash of the relation and the sets
	start int32  // in answers
}

const (
	fewestSlots, mostSlots = 1 << 7, 1 << 15
	setsPerSlot            = 6
)

func memoKey(r *Relation, sets []solver.Digits) uint64 {
	key := Hash(0, r.Key)
	for _, set := range sets {
		key = (key ^ uint64(set)) * 0x9e3779b97f4a7c15
		key ^= key >> 32
	}
	return key
}

// find returns nil if the key is unknown.
func (m *memo) find(key uint64) []solver.Digits {
	if m.slots != nil {
		if slot := m.slots[key&uint64(len(m.slots)-1)]; slot.key == key {
			return m.answers[slot.start:]
		}
	}
	return nil
}

// add stores an answer. A memo that is full starts again, with more room if it may.
func (m *memo) add(key uint64, answer []solver.Digits) {
	if len(m.answers) >= setsPerSlot*len(m.slots) {
		m.slots, m.answers = make([]memoSlot, min(max(4*len(m.slots), fewestSlots), mostSlots)), m.answers[:0]
	}
	m.slots[key&uint64(len(m.slots)-1)] = memoSlot{key, int32(len(m.answers))}
	m.answers = append(m.answers, answer...)
}
