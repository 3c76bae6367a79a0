package movelist

import (
	"maps"
	"strings"
)

// sense is what a known word tells. The reader needs none of them: they settle
// what the columns alone leave open.
type sense uint16

const (
	firstPeg sense = 1 << iota
	middlePeg
	lastPeg
	saysFrom
	saysTo
	saysDisk
	saysStep
	saysColour
	saysMany // a line with it speaks of a tower, not of one move
	saysTask // a line that begins with it states the puzzle
	saysAsk  // a line with it asks for the number of disks
	saysCrash
	turnsLeft
	turnsRight

	anyPeg = firstPeg | middlePeg | lastPeg
)

type vocabulary struct {
	senses  map[uint64]sense
	learned map[uint64]bool // words that this text uses as pegs
	places  []string        // names in scripts without spaces, longest first
}

func newVocabulary() *vocabulary {
	v := &vocabulary{senses: map[uint64]sense{}, places: strings.Fields("真ん中 中央 中间 中間 左 中 右 甲 乙 丙")}
	for meaning, words := range map[sense]string{
		firstPeg: `left source src start begin beg origin orig initial init first one links linken quelle anfang gauche départ depart
			origen izquierda inicio origem esquerda sinistra origine trái nguồn 左 甲`,
		middlePeg: `middle mid center centre spare aux auxiliary temp tmp temporary helper help buffer intermediate inter
			second two ii mitte mittleren hilfe hilf ablage milieu auxiliaire auxiliar centro medio meio giữa 真ん中 中央 中间 中間 中 乙`,
		lastPeg: `right target destination dest dst end goal final finish third three iii rechts rechten ziel ende droite arrivée
			destino derecha direita destra destinazione phải đích 右 丙`,
		saysFrom:   `from fr frm source src start origin von quelle de desde da van od z ze с со из от từ 从 從 origen`,
		saysTo:     `to onto into target destination dest dst end nach auf ziel vers à hacia al para naar do na на в sang đến tới 到 destino`,
		saysDisk:   `disk disc ring plate size scheibe disque disco schijf диск đĩa 円盤`,
		saysStep:   `step steps no nr depth level time count turn schritt zug étape paso шаг ход bước`,
		saysColour: `colour color`,
		saysMany:   `disks discs rings plates scheiben disques discos дисков диска total hanoi print printf 所有`,
		saysTask:   `goal task problem solve solving aim from source target destination peg pegs rod rods example hanoi`,
		saysAsk:    `enter input many number`,
		saysCrash:  `traceback exception error segmentation overflow panic`,
		turnsLeft:  `left l links gauche izquierda anticlockwise counterclockwise ccw`,
		turnsRight: `right r rechts droite derecha clockwise cw`,
	} {
		for w := range strings.FieldsSeq(words) {
			v.senses[hashOf(w)] |= meaning
		}
	}
	return v
}

func (v *vocabulary) means(id uint64, meaning sense) bool { return v.senses[id]&meaning != 0 }

func (v *vocabulary) isName(id uint64) bool {
	return v.means(id, anyPeg|turnsLeft|turnsRight) || v.learned[id]
}

// unspacedName returns the peg's name that text begins with, if any; r is its first character.
func (v *vocabulary) unspacedName(r rune, text string) string {
	if r >= 0x4e00 {
		for _, place := range v.places {
			if strings.HasPrefix(text, place) {
				return place
			}
		}
	}
	return ""
}

// with returns the vocabulary with more names of pegs.
func (v vocabulary) with(names map[uint64]bool) *vocabulary {
	maps.Copy(names, v.learned)
	v.learned = names
	return &v
}

// learnNames finds pegs with names of the author's own. Among records of one
// length, they are the few words that two columns share while the other words stay.
func learnNames(records []record) map[uint64]bool {
	groups := map[uint64][]record{}
	for _, r := range records {
		key := mix(hashSeed, uint64(r.inner()&arrow))
		for _, a := range r {
			key = mix(key, uint64(a.class/number))
		}
		groups[key] = append(groups[key], r)
	}
	learned := map[uint64]bool{}
	for _, rows := range groups {
		var varying []int
		for i, a := range rows[0] {
			if _, most := commonest(rows, i); a.class != number && 5*most < 4*len(rows) {
				varying = append(varying, i)
			}
		}
		if len(rows) < 3 || len(varying) < 2 || len(varying) > 3 {
			continue
		}
		counts, columns := map[uint64]int{}, map[uint64]int{}
		for _, r := range rows {
			for _, i := range varying {
				counts[r[i].id]++
				columns[r[i].id] |= 1 << i
			}
		}
		maps.DeleteFunc(counts, func(_ uint64, count int) bool { return count < 2 })
		covered, shared := 0, false
		for id, count := range counts {
			covered, shared = covered+count, shared || columns[id]&(columns[id]-1) != 0
		}
		if shared && len(counts) <= 7 && 4*covered >= 3*len(rows)*len(varying) {
			for id := range counts {
				learned[id] = true
			}
		}
	}
	return learned
}

// commonest returns the atom that stands most often in a column, and how often.
func commonest(rows []record, column int) (found atom, most int) {
	counts := map[uint64]int{}
	for _, r := range rows {
		a := r[column]
		if counts[a.id]++; counts[a.id] > most {
			found, most = a, counts[a.id]
		}
	}
	return found, most
}
