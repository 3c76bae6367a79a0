package parse

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// sense is what a known word tells. A regular list needs none of them: they
// settle what its columns leave open, and tell prose from moves.
type sense uint32

const (
	firstPeg sense = 1 << iota
	middlePeg
	lastPeg
	turnsLeft
	turnsRight
	fromWord
	toWord
	viaWord
	pegWord
	towerWord // a peg, if a name follows
	diskWord
	stepWord
	colourWord
	disksWord   // the plural
	movesWord   // the plural
	counterWord // stands between a number and its noun in Chinese, Japanese and Korean
	wholeWord   // speaks of the whole tower
	goalWord
	askWord    // asks for the number of disks
	hedgeWord  // makes a number of disks a limit or a part
	answerWord // announces the list that counts
	denialWord // says that a move is not made
	omitWord   // stands for moves that are left out
	crashWord
	codeWord
	nullWord // a program prints it for a missing value

	anyPeg     = firstPeg | middlePeg | lastPeg
	anyTurn    = turnsLeft | turnsRight
	directions = fromWord | toWord | viaWord
	nouns      = pegWord | diskWord | stepWord | colourWord
	outline    = disksWord | wholeWord | goalWord | viaWord | codeWord // a line with these tells of more than one move
)

var senses = index(map[sense]string{
	firstPeg: `left source src start begin beg origin orig initial init first links linken quelle anfang gauche départ depart
		origen izquierda inicio origem esquerda sinistra origine trái nguồn 左 甲`,
	middlePeg: `middle mid center centre spare aux auxiliary temp tmp temporary helper buffer intermediate inter
		second mitte mittleren hilfe hilf ablage milieu auxiliaire auxiliar centro medio meio giữa 中 中央 中间 中間 乙`,
	lastPeg: `right target destination dest dst end goal finish third rechts rechten ziel ende droite arrivée
		destino derecha direita destra destinazione phải đích 右 丙`,
	turnsLeft:  `left l links gauche izquierda anticlockwise counterclockwise ccw`,
	turnsRight: `right r rechts droite derecha clockwise cw`,
	fromWord:   `from off frm source src origin von vom quelle de du depuis desde da dal van fra från od z ze с со из от откуда từ dari 从 從 origen`,
	toWord: `to onto into target destination dest dst nach auf zu zum ziel vers sur à a al hacia para naar til till do na на в куда
		sang đến tới ke 到 至 destino`,
	viaWord:     `via using through über usando utilizando через`,
	pegWord:     `peg rod pole post pin tower stack needle pillar column stab turm tige tour piquet torre poste pino стержень стержня cọc`,
	towerWord:   `tower stack turm tour torre башню`,
	diskWord:    `disk disc ring plate size scheibe disque disco schijf krążek диск кольцо đĩa 盘 盤 원반 원판`,
	stepWord:    `step depth level time count turn schritt zug étape paso passo шаг ход bước`,
	colourWord:  `colour color`,
	disksWord:   `disks discs rings plates scheiben ringe ringen disques discos dischi schijven krążków krążki дисков диска дисками колец`,
	movesWord:   `moves steps movements züge zügen schritte schritten mouvements coups movimientos movimentos pasos mosse ходов шагов total`,
	counterWord: `个 個 枚 개 개의 层`,
	wholeWord:   `all everything entire whole subtower hanoi alle tous todos`,
	goalWord:    `goal task objective aim solve solving example format aufgabe objectif objetivo цель`,
	askWord:     `enter input many number anzahl nombre número numero введите количество`,
	hedgeWord:   `top upper smaller smallest remaining other max maximum most least up between than only`,
	answerWord:  `answer final corrected revised fixed again redo complete antwort respuesta réponse ответ 答`,
	denialWord:  `cannot not never illegal invalid impossible error failed skip skipped undo if would nicht kein ungültig нельзя не`,
	omitWord:    `omitted truncated etc continue continues continuing repeat similarly`,
	crashWord:   `traceback exception error segmentation overflow panic`,
	nullWord:    `none null nil undefined nan`,
	codeWord:    `print printf println cout writeline puts echo def return`,
})

func index(words map[sense]string) map[string]sense {
	all := map[string]sense{}
	for s, list := range words {
		for w := range strings.FieldsSeq(list) {
			all[w] |= s
		}
	}
	return all
}

func (s sense) has(one sense) bool { return s&one != 0 }

func appendLower(to []byte, word string) []byte {
	for _, r := range word {
		if r >= 'a' && r <= 'z' {
			to = append(to, byte(r))
			continue
		}
		to = utf8.AppendRune(to, unicode.ToLower(r))
	}
	return to
}

func sensesOf(tokens []token) (all sense) {
	for i := range tokens {
		all |= tokens[i].sense
	}
	return all
}
