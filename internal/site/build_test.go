package main

import (
	"bytes"
	"testing"
)

func sample() sources {
	return sources{wasm: []byte("game"), script: []byte("script"), plain: map[string][]byte{"icon.svg": []byte("icon")}, index: []byte(`<script src="{{.Script}}"></script>{{.Game}}`), worker: []byte("worker")}
}

func TestASiteBeyondItsLimitIsRefused(t *testing.T) {
	_, size, err := sample().layOut(mostBytes)
	if err != nil {
		t.Fatal(err)
	}
	if _, _, err := sample().layOut(size - 1); err == nil {
		t.Errorf("%d bytes passed a limit of one less", size)
	}
}

// A browser takes up a release only if the worker's bytes have changed.
func TestAnyChangeMakesAnotherWorker(t *testing.T) {
	before, _, _ := sample().layOut(mostBytes)
	for i := range 5 {
		s := sample()
		icon := s.plain["icon.svg"]
		part := []*[]byte{&s.wasm, &s.script, &icon, &s.index, &s.worker}[i]
		*part = append(*part, '!')
		s.plain["icon.svg"] = icon
		if after, _, err := s.layOut(mostBytes); err != nil || bytes.Equal(after["worker.js"], before["worker.js"]) {
			t.Errorf("changing %s: %v", *part, err)
		}
	}
}
