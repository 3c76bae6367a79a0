package store

import (
	"strings"
)

// firstID is the id that version 1 gave the first player of every folder.
const firstID = "FIRST"

// migrateFirstPlayer gives that player a random id, by renaming her files. The id is noted first
// and her own file goes last, so that the next start finishes a migration that was cut short.
// It waits for another start while she plays in an older release's window, or the folder cannot be written.
func (s *Store) migrateFirstPlayer() {
	const note = "players/" + firstID + ".id"
	if s.isMissing(playerFile(firstID)) {
		return
	}
	defer s.takeTurn()()
	if s.isMissing(playerFile(firstID)) || s.PlaysElsewhere(firstID) {
		return
	}
	noted, _ := readFile(s.path(note))
	id := string(noted)
	if !isID(id) || !s.isMissing(playerFile(id)) {
		if id = NewID(); s.replace(note, []byte(id)) != nil {
			return
		}
	}
	for _, folder := range []string{finishedFolder, journalFolder, damagedFolder} {
		for _, name := range namesIn(s.path(folder)) {
			rest, hers := strings.CutPrefix(name, firstID)
			if hers && strings.IndexAny(rest, "-.") == 0 && renameFile(s.path(folder+"/"+name), s.path(folder+"/"+id+rest)) != nil {
				return
			}
		}
	}
	if renameFile(s.path(playerFile(firstID)), s.path(playerFile(id))) != nil {
		return
	}
	_ = removeFile(s.path(note)) // One that stays is not used again.
	if before := s.Window(); before.Player == firstID {
		after := before
		after.Player = id
		s.UpdateWindow(before, after)
	}
}
