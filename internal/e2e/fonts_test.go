//go:build linux

package e2e

import (
	"testing"
	"time"
)

// BenchmarkJapanese needs a font for it, such as Debian's fonts-noto-cjk.
func BenchmarkJapanese(b *testing.B) {
	resident := func(language, title string) float64 {
		cmd := program(b, "hanoi")
		cmd.Env = append(cmd.Env, "LANG="+language)
		p := attach(b, cmd)
		defer p.kill()
		p.sees(title)
		time.Sleep(3 * time.Second) // The game hands back the start's garbage.
		return residentMiB(cmd.Process.Pid)
	}
	var english, japanese []float64
	for range 3 {
		english, japanese = append(english, resident("en_US.UTF-8", "0 moves")), append(japanese, resident("ja_JP.UTF-8", "0手"))
	}
	b.ReportMetric(median(japanese), "MiB")
	b.ReportMetric(median(japanese)/median(english), "x-english")
}
