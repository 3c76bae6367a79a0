package class

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"hanoi/internal/store"
	"hanoi/internal/wording"
)

// Collection is all that a teacher has collected, by the names under which it is kept.
type Collection map[string]*Item

// Item is one thing collected: a HandIn, a Game, the Cause for leaving a file out, or a Join of two rows.
type Item struct {
	Sheet  string    `json:"sheet"` // its code; empty in the table of saved games that belong to none
	Order  int       `json:"order"` // of arrival
	File   string    `json:"file,omitempty"`
	Local  bool      `json:"local,omitempty"` // it is a player's of this computer, so nothing is wrong if it adds nothing
	Date   time.Time `json:"date,omitzero"`   // of its last attempt
	HandIn string    `json:"hand_in,omitempty"`
	Game   string    `json:"game,omitempty"`
	Cause  string    `json:"cause,omitempty"`
	Quotes bool      `json:"quotes,omitempty"` // the cause quotes the file, and so may name a pupil
	Join   [2]string `json:"join,omitzero"`

	work *HandIn // what HandIn or Game holds, once it has been read
	err  error   // the cause, until it is kept
}

// keptError is a cause of which only the words were kept.
type keptError struct {
	cause  string
	quotes bool
}

func (e keptError) Error() string { return e.cause }

// name is the same when the same file is added again. A local player's work replaces what was taken before.
func (item *Item) name() string {
	switch w := item.work; {
	case item.Join[0] != "":
		return digest(item.Sheet, item.Join[0], item.Join[1])
	case w == nil:
		return digest(item.File)
	case item.Local && w.PupilID != "" && item.HandIn != "":
		return digest(w.PupilID, w.Sheet.ID())
	case item.Local && item.Game != "":
		return digest(w.PupilID, item.Sheet, w.Games[0].Attempt.ID())
	default:
		return digest(item.File, item.Sheet, item.HandIn, item.Game)
	}
}

// open reads the item's work if it has not been read, or returns why it has none.
func (item *Item) open() error {
	switch {
	case item.work != nil || item.err != nil:
		return item.err
	case item.Cause != "":
		return keptError{item.Cause, item.Quotes}
	case item.Game != "":
		g, err := store.DecodeGame(item.Game)
		if err == nil {
			item.work = workOf(g)
		}
		return err
	}
	content, err := unpack(item.HandIn)
	if err != nil {
		return err
	}
	h, err := decodeHandIn(content)
	if err == nil {
		item.work = &h
	}
	return err
}

func (c Collection) put(items ...*Item) {
	order := 0
	for _, item := range c {
		order = max(order, item.Order)
	}
	for i, item := range items {
		name := item.name()
		if item.Order = order + 1 + i; c[name] != nil {
			item.Order = c[name].Order
		}
		c[name] = item
	}
}

// inOrder returns the items as they arrived.
func (c Collection) inOrder() []*Item {
	return slices.SortedFunc(maps.Values(c), func(a, b *Item) int { return cmp.Or(a.Order-b.Order, strings.Compare(a.File, b.File)) })
}

// Table names the results of one sheet.
type Table struct {
	Sheet *Sheet    // as its latest work has it; nil for saved games that belong to none
	ID    string    // the sheet's, or ""
	Date  time.Time // of the last attempt
}

// Name returns the table's title.
func (t Table) Name(w wording.Words) string {
	switch {
	case t.Sheet != nil:
		return t.Sheet.Name(w)
	case t.Date.IsZero(): // It may have only files that were left out.
		return w.Say("class.results")
	default:
		return w.Say("class.savedGames")
	}
}

// Tables returns a table for each sheet, the newest first.
func (c Collection) Tables() []Table { return tablesOf(c.inOrder()) }

// sheetCodes spares parsing the same code for every pupil.
type sheetCodes map[string]Table

func (known sheetCodes) tableOf(item *Item) Table {
	table, ok := known[item.Sheet]
	if !ok {
		if sheet, err := parseCode(item.Sheet); err == nil {
			table = Table{Sheet: &sheet, ID: sheet.ID()}
		}
		known[item.Sheet] = table
	}
	table.Date = item.Date
	return table
}

func tablesOf(items []*Item) (tables []Table) {
	codes, places := sheetCodes{}, map[string]int{}
	for _, item := range items {
		table := codes.tableOf(item)
		id := table.ID
		if i, known := places[id]; !known {
			places[id], tables = len(tables), append(tables, table)
		} else if item.HandIn != "" && !table.Date.Before(tables[i].Date) || table.Date.After(tables[i].Date) {
			tables[i] = table
		}
	}
	slices.SortStableFunc(tables, func(a, b Table) int { return b.Date.Compare(a.Date) })
	return tables
}

// Of returns the part of the collection that a table shows.
func (c Collection) Of(t Table) Collection {
	part, codes, id := maps.Clone(c), sheetCodes{}, t.ID
	maps.DeleteFunc(part, func(_ string, item *Item) bool { return codes.tableOf(item).ID != id })
	return part
}

// Join makes one row of two that are the same child.
func (c Collection) Join(t Table, a, b Pupil) {
	item := &Item{Join: [2]string{a.key, b.key}}
	if t.Sheet != nil {
		item.Sheet = t.Sheet.Code()
	}
	c.put(item)
}

// Separate takes back the joins that made a row.
func (c Collection) Separate(p Pupil) {
	maps.DeleteFunc(c, func(_ string, item *Item) bool {
		return slices.ContainsFunc(p.joins, func(join *Item) bool { return join.Sheet == item.Sheet && join.Join == item.Join })
	})
}
