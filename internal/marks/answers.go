package marks

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"hanoi/internal/batch"
	"hanoi/internal/marks/internal/records"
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
	fields := slices.DeleteFunc([]string{j.Answers, j.DisksField, j.StartField, j.GoalField}, func(field string) bool { return field == "" })
	read, number := &counted{Reader: opened}, 0
	for record, err := range records.Read(read, j.Encoding, fields...) {
		if err != nil {
			return give(Mark{Err: err})
		}
		number++
		values := map[string]string{}
		for i, value := range record.Values {
			values[fields[i]] = strings.TrimSpace(value)
		}
		m := j.markRecord(ctx, record, values)
		m.Record = number
		if !give(m) {
			return false
		}
		progress(float64(min(read.bytes, file.Size)) / float64(max(file.Size, 1)))
	}
	return true
}

// markRecord keeps the size that was asked for even if the answer is unreadable, so that it counts against that size.
func (j Job) markRecord(ctx context.Context, record records.Record, values map[string]string) Mark {
	options, err := j.taskOf(ctx, values)
	m := Mark{Err: cmp.Or(record.Err, err)}
	if m.Err == nil && values[j.Answers] == "" {
		m.Err = fmt.Errorf("its field %q is empty", j.Answers)
	}
	if m.Err == nil {
		m = judge(ctx, record.Values[0], options)
	} else if record.Line > 0 {
		m.Err = fmt.Errorf("line %d of the file: %w", record.Line, m.Err)
	}
	if spec := options.Puzzle; m.Disks == 0 && spec.Disks+spec.Start+spec.Goal != "" {
		if puzzle, err := spec.Puzzle(); err == nil {
			m.Disks = puzzle.Disks()
		}
	}
	return m
}
