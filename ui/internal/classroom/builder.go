package classroom

import (
	"context"
	"math/rand/v2"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/class"
	"hanoi/internal/journey"
	"hanoi/internal/store"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/dialogs"
	"hanoi/ui/internal/look"
)

// Builder makes a task sheet. It opens on the player's draft, or else on the last that she gave out.
type Builder struct {
	Screen
	draft   class.Sheet
	puzzle  game.Puzzle // that the dialog for towers shows
	current *control.Dialog
}

// Show opens the dialog, or shows it afresh after a change.
func (b *Builder) Show() {
	if b.current != nil {
		b.current.Close()
	}
	b.draft = draftOf(b.Controller.Profile.Player.Work)
	ready := control.Grid(len(class.ReadySheets()))
	for _, sheet := range class.ReadySheets() {
		ready.Objects = append(ready.Objects, b.Button(control.Face{Label: sheet.Name(b.Words())}, func() { b.giveOut(sheet) }))
	}
	title := b.Field(b.Say("class.titleField"))
	title.SetText(b.draft.Title)
	title.OnChanged = func(text string) {
		b.draft.Title = strings.TrimSpace(text)
		b.keepDraft()
	}
	title.OnEnter = b.finish
	tiles := b.taskTiles(b.draft.Tasks, func(i int) {
		b.Confirm(b.Say("players.remove"), b.Number(i+1)+". "+b.taskName(b.draft.Tasks[i]), b.Say("players.remove"), func() {
			b.draft.Tasks = slices.Delete(b.draft.Tasks, i, i+1)
			b.keepDraft()
			b.Show()
		})
	}, func(s *look.DrawList, corner look.Box, _ int) {
		s.Icon(look.Box{X: corner.Right() - 17, Y: corner.Y, W: 17, H: corner.H}, look.IconBin, b.Look.Muted)
	})
	add := b.button("class.addTower", look.IconPlus, b.showTowers)
	b.current = b.Open(b.Say("class.make"), 720, control.Column(
		b.Paragraph(control.Fixed(b.Say("class.ready")), b.Muted), ready,
		b.Paragraph(control.Fixed(b.Say("class.own")), b.Muted),
		control.Grid(2, title, b.Switch(b.Say("class.withLesson"), func() bool { return b.draft.Lesson }, b.switchLesson)),
		control.Grid(3, add, b.button("class.addLevel", look.IconFlag, b.showLevels), b.button("class.addBoard", look.IconCopy, func() { b.add(b.Controller.View().Puzzle) })),
		tiles,
	), b.CloseButton(), b.primary("class.giveOut", b.finish))
	if len(b.draft.Tasks) == 0 {
		b.Canvas.FocusNext()
	} else {
		b.Canvas.Focus(add)
	}
}

// keepDraft does not use the sheet's code, which cannot hold an overlong title or a sheet without tasks.
func (b *Builder) keepDraft() {
	draft := url.Values{"title": {b.draft.Title}, "lesson": {strconv.FormatBool(b.draft.Lesson)}}
	for _, task := range b.draft.Tasks {
		draft.Add("task", task.Code())
	}
	b.Controller.Profile.Player.DraftSheet = draft.Encode()
	b.Controller.Refresh()
}

func draftOf(work store.Work) class.Sheet {
	if work.DraftSheet == "" {
		last, _ := class.ParseSheet(work.OwnSheet) // With none it is empty.
		return last
	}
	draft, _ := url.ParseQuery(work.DraftSheet) // It returns the values that are whole.
	sheet := class.Sheet{Title: draft.Get("title"), Lesson: draft.Get("lesson") == "true"}
	for _, code := range draft["task"] {
		if task, err := game.ParseCode(code); err == nil && len(sheet.Tasks) < class.MostTasks {
			sheet.Tasks = append(sheet.Tasks, task)
		}
	}
	return sheet
}

func (b *Builder) switchLesson() {
	b.draft.Lesson = !b.draft.Lesson
	b.keepDraft()
}

func (b *Builder) add(p game.Puzzle) {
	why := ""
	switch {
	case slices.Contains(b.draft.Tasks, p):
		why = b.Say("class.twice")
	case len(b.draft.Tasks) == class.MostTasks:
		why = b.Say("class.full", "max", b.Number(class.MostTasks))
	default:
		b.draft.Tasks = append(b.draft.Tasks, p)
		b.keepDraft()
	}
	b.Show()
	b.current.Refuse(why)
}

func (b *Builder) finish() {
	switch {
	case b.draft.Title == "":
		b.current.Refuse(b.Say("class.noTitle"))
	case utf8.RuneCountInString(b.draft.Title) > class.LongestTitle:
		b.current.Refuse(b.Say("class.longTitle", "max", b.Number(class.LongestTitle)))
	case len(b.draft.Tasks) == 0:
		b.current.Refuse(b.Say("class.noTasks"))
	default:
		b.Controller.Profile.Player.OwnSheet, b.Controller.Profile.Player.DraftSheet = b.draft.Code(), ""
		b.giveOut(b.draft)
	}
}

func (b *Builder) showLevels() {
	var ids []string
	for _, level := range journey.Levels() {
		ids = append(ids, level.ID())
	}
	const across = 2 * journey.LevelsInChapter
	b.Open(b.Say("class.addLevel"), 760, b.Choice(across, ids, func() int { return -1 }, func(i int) { b.add(journey.Levels()[i].Puzzle) }), b.Cancel()).Columns = across
	b.Canvas.FocusNext()
}

// showTowers takes a rule set and a size, for a tower, a scramble or a puzzle of the teacher's own.
func (b *Builder) showTowers() {
	all := game.AllRules()
	set := func(rules game.Rules, disks int) {
		b.puzzle, _ = rules.Standard(min(max(disks, rules.MinDisks()), rules.MaxDisks()))
		b.Dialog().Refresh()
	}
	var names []string
	for _, rules := range all {
		names = append(names, b.Words().Rules(rules))
	}
	if b.puzzle == (game.Puzzle{}) {
		b.puzzle, _ = game.Spec{}.Puzzle()
	}
	resize := func(icon look.Icon, by int) *control.Button {
		return b.Button(control.Face{Icon: icon}, func() { set(b.puzzle.Rules, b.puzzle.Disks()+by) })
	}
	size := look.NewPicture(func(s *look.DrawList, box look.Box) {
		s.Label(box, b.Words().Size(b.puzzle), b.Strong().Centred())
	}).Sized(100, 0)
	own := func() {
		dialogs.Editor{Puzzle: b.puzzle, Verb: b.Say("class.add"), Play: b.add, Lesson: b.Controller.View().Lesson}.Show(b.Kit)
	}
	b.Open(b.Say("class.addTower"), 680, control.Column(
		b.Choice(5, names, func() int { return slices.Index(all, b.puzzle.Rules) }, func(i int) { set(all[i], all[i].OpeningDisks()) }),
		b.Row(control.Spacer(), resize(look.IconMinus, -1), size, resize(look.IconPlus, 1), control.Spacer()),
	), b.button("button.scramble", look.IconShuffle, b.addScramble), b.button("button.editor", look.IconPencil, own),
		control.Spacer(), b.Cancel(), b.primary("class.add", func() { b.add(b.puzzle) }))
	b.Canvas.FocusNext()
}

func (b *Builder) addScramble() {
	const hard = 1
	p := b.puzzle
	b.Dialog().OnClose = b.Loop.Background(func(ctx context.Context) func() {
		solver, err := solve.New(p).Search(ctx, nil)
		if err != nil { // It was cancelled.
			return nil
		}
		p.Start = solver.Scramble(rand.New(rand.NewPCG(rand.Uint64(), 0)), hard)
		return func() { b.add(p) }
	})
}
