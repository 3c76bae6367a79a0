package class

import (
	"bytes"
	"compress/gzip"
	"encoding/base32"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/plaintext"
	"hanoi/internal/store"
)

const (
	handInKind    = "hanoi-hand-in"
	handInVersion = 2
	longestRule   = 200
	// longestHandIn bounds one hand-in's games, unpacked.
	longestHandIn = 32 << 20
	separator     = "\x00"
)

var pupilIDLike = regexp.MustCompile(`^[0-9A-Z]{0,32}$`)

// HandIn is all of a pupil's attempts at a sheet, finished or not.
type HandIn struct {
	Sheet   Sheet
	Pupil   string
	PupilID string // empty in version 1
	Rule    string // her rule in n from the Pattern tab, as typed
	Games   []store.Game
}

// Encode returns the hand-in as text, for a file or a message.
func (h HandIn) Encode() []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	parts := []string{strconv.Itoa(handInVersion), h.Sheet.Code(), h.Pupil, h.PupilID, plaintext.Printable(h.Rule, longestRule)}
	for _, g := range h.Games {
		parts = append(parts, string(g.Encode()))
	}
	_, _ = io.WriteString(w, strings.Join(parts, separator)) // A buffer takes every write.
	_ = w.Close()
	return armor(strings.TrimSuffix(h.Pupil+": "+cleanTitle(h.Sheet.Title), ": "), handInKind, base32Symbols().EncodeToString(packed.Bytes()))
}

// IsHandIn reports whether a text holds a hand-in, even a damaged one.
func IsHandIn(text string) bool {
	bodies, err := unarmor(text, handInKind)
	return bodies != nil || err != nil
}

// unpack returns what a hand-in's body holds.
func unpack(body string) (string, error) {
	r, err := gzip.NewReader(base32.NewDecoder(base32Symbols(), strings.NewReader(body)))
	if err != nil {
		return "", ErrDamaged
	}
	data, err := io.ReadAll(io.LimitReader(r, longestHandIn+1))
	if err != nil || len(data) > longestHandIn {
		return "", ErrDamaged
	}
	return string(data), nil
}

// decodeHandIn plays every move of what unpack has returned through the rules.
func decodeHandIn(content string) (h HandIn, err error) {
	parts := strings.Split(content, separator)
	if len(parts) >= 5 && parts[0] == strconv.Itoa(handInVersion) { // Version 1 begins with the sheet's code.
		h.PupilID, h.Rule = realID(parts[3]), plaintext.Printable(parts[4], longestRule)
		parts = slices.Delete(parts, 3, 5)[1:]
	}
	if len(parts) < 2 || !pupilIDLike.MatchString(h.PupilID) {
		return h, ErrDamaged
	}
	if h.Sheet, err = parseCode(parts[0]); err != nil {
		return h, err
	}
	if h.Pupil, err = store.CleanName(parts[1]); err != nil {
		return h, ErrDamaged
	}
	for _, text := range parts[2:] {
		g, err := store.DecodeGame(text)
		if err != nil {
			return h, err
		}
		h.Games = append(h.Games, g)
	}
	return h, nil
}
