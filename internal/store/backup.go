package store

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"

	"hanoi/internal/plaintext"
)

const (
	backupKind = "hanoi-player"
	// partMark begins the line before each part of a backup. No line of a part begins so.
	partMark = "== "
)

// Backup is a player with her settings and games, as one file holds them.
type Backup struct {
	Player   Player
	Finished []Game
	Playing  map[string][]Game // unfinished games by mode, the latest last
}

// BackupError says what a player's file has lost. All else in it was read.
type BackupError struct {
	Damaged  int // parts
	CutShort bool
}

func (e *BackupError) Error() string {
	return fmt.Sprintf("%d parts are damaged; cut short: %v", e.Damaged, e.CutShort)
}

// ErrNoPlayer is a player's file that does not say whose it is.
var ErrNoPlayer = errors.New("it does not say whose games it holds")

// Games counts the finished and the unfinished.
func (b Backup) Games() int {
	count := len(b.Finished)
	for _, games := range b.Playing {
		count += len(games)
	}
	return count
}

// Encode returns the text of a player's file.
func (b Backup) Encode() []byte {
	text := fmt.Appendf(nil, "%s %d %s\n", backupKind, formatVersion, b.Player.ID)
	part := func(kind string, body []byte) {
		text = append(fmt.Appendf(text, "%s%s #%08x\n", partMark, kind, crc32.ChecksumIEEE(body)), body...)
	}
	part("settings", encodeTOML(b.Player))
	for _, mode := range slices.Sorted(maps.Keys(b.Playing)) {
		for _, g := range b.Playing[mode] {
			g.PlayerID = b.Player.ID
			part("playing:"+mode, g.Encode())
		}
	}
	for _, g := range b.Finished {
		part("finished", g.Encode())
	}
	return append(text, partMark+"end\n"...)
}

// roomNeeded is more than the games take in the data folder, with their names and a journal's checksums.
func (b Backup) roomNeeded() int {
	const name = 80
	return len(Backup{Finished: b.Finished}.Encode()) + 2*len(Backup{Playing: b.Playing}.Encode()) + name*len(b.Finished)
}

// IsBackup reports whether a text is a player's file, whole or not.
func IsBackup(text string) bool {
	return versionIn(strings.TrimSpace(text[:min(len(text), 200)]), backupKind) > 0 ||
		strings.Contains(text, "\n"+partMark+"finished #") || strings.Contains(text, "\n"+partMark+"settings #")
}

// DecodeBackup reads a player's file. With a *BackupError it still returns every part that is whole.
func DecodeBackup(text string) (Backup, error) {
	parts := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n"+partMark)
	if versionIn(strings.TrimSpace(parts[0]), backupKind) > formatVersion {
		return Backup{}, ErrNewerGame
	}
	b, lost := Backup{Playing: map[string][]Game{}}, BackupError{CutShort: true}
	for i, part := range parts[1:] {
		switch {
		case strings.TrimSpace(plaintext.LineAt(part, 0)) == "end":
			lost.CutShort = false
		case !b.readPart(part) && (i < len(parts)-2 || !lost.CutShort): // The part that the cut went through is no other loss.
			lost.Damaged++
		}
	}
	if words := strings.Fields(parts[0]); b.Player.ID == "" && len(words) == 3 && isID(words[2]) { // A game's word has a checksum, so it comes first.
		b.Player.ID = words[2]
	}
	switch {
	case b.Player.ID == "":
		return Backup{}, ErrNoPlayer
	case lost != BackupError{}:
		return b, &lost
	default:
		return b, nil
	}
}

func (b *Backup) readPart(part string) bool {
	head, body, _ := strings.Cut(part, "\n")
	kind, sum, _ := strings.Cut(head, " #")
	body = strings.TrimRight(body, "\n") + "\n"
	if strings.TrimSpace(sum) != fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(body))) {
		return false
	}
	if kind == "settings" {
		whole := decodeTOML([]byte(body), &b.Player) == ""
		b.Player.Name, _ = CleanName(b.Player.Name)
		return whole
	}
	g, err := DecodeGame(body)
	switch mode, playing := strings.CutPrefix(kind, "playing:"); {
	case err != nil:
		return false
	case playing && !g.Attempt.Solved() && len(mode) <= 20 && strings.Trim(mode, "abcdefghijklmnopqrstuvwxyz") == "":
		b.Playing[mode] = append(b.Playing[mode], g)
	case kind == "finished" && g.Attempt.Solved():
		b.Finished = append(b.Finished, g)
	default:
		return false
	}
	b.Player.ID = cmp.Or(b.Player.ID, g.PlayerID)
	return true
}
