package marks

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"hanoi/internal/batch"
	"hanoi/internal/marks/internal/records"
	"hanoi/internal/plaintext"
)

// counted knows how much has been read.
type counted struct {
	io.Reader
	bytes int64
}

func (c *counted) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	c.bytes += int64(n)
	return n, err
}

// markRecords gives a mark for each record, and reports whether more are wanted.
func (j Job) markRecords(ctx context.Context, file batch.File, progress func(float64), give func(Mark) bool) bool {
	opened, err := file.Open()
	if err != nil {
		return give(Mark{Err: err})
	}
	defer func() { _ = opened.Close() }() // It was only read.
	fields, read, number := []string{j.Answers}, &counted{Reader: opened}, 0
	if j.DisksField != "" {
		fields = append(fields, j.DisksField)
	}
	for record, err := range records.Read(read, j.Encoding, fields...) {
		if err != nil {
			return give(Mark{Err: err})
		}
		number++
		m := j.markRecord(ctx, record)
		m.Record = number
		if !give(m) {
			return false
		}
		if file.Size > 0 {
			progress(min(float64(read.bytes)/float64(file.Size), 1))
		} else {
			progress(0)
		}
	}
	return true
}

// markRecord keeps the size that was asked for even if the answer is unreadable, so that it counts against that size.
func (j Job) markRecord(ctx context.Context, record records.Record) Mark {
	var badSize error
	if len(record.Values) > 1 {
		j.Options.Puzzle.Disks, badSize = j.sizeIn(record.Values[1])
	}
	m := Mark{Err: cmp.Or(record.Err, badSize)}
	if m.Err == nil && strings.TrimSpace(record.Values[0]) == "" {
		m.Err = fmt.Errorf("its field %q is empty", j.Answers)
	}
	if m.Err == nil {
		m = judge(ctx, record.Values[0], j.Options)
	} else if record.Line > 0 {
		m.Err = fmt.Errorf("line %d of the file: %w", record.Line, m.Err)
	}
	if spec := j.Options.Puzzle; m.Disks == 0 && spec.Disks+spec.Start+spec.Goal != "" {
		if puzzle, err := spec.Puzzle(); err == nil {
			m.Disks = puzzle.Disks()
		}
	}
	return m
}

// sizeIn takes a whole number as programs and spreadsheets write one: 3, 3.0, 3,0 or 3e0.
func (j Job) sizeIn(text string) (string, error) {
	text = strings.TrimSpace(text)
	n, err := strconv.ParseFloat(strings.Replace(width.Fold.String(text), ",", ".", 1), 64)
	if err != nil || n != math.Trunc(n) || n < 1 || n > math.MaxInt32 {
		return "", fmt.Errorf("its field %q holds %q, not a number of disks", j.DisksField, plaintext.Printable(text, 40))
	}
	spec := j.Options.Puzzle
	spec.Disks = strconv.Itoa(int(n))
	if _, err := spec.Puzzle(); err != nil {
		return "", err
	}
	return spec.Disks, nil
}
