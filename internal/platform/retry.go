package platform

import "time"

// longestHold is how long a virus scanner or an indexer may keep a file from us.
const longestHold = 2 * time.Second

func retryWhileHeld(try func() error) error { return retry(try, isBriefHold) }

// retry repeats try, with growing pauses, while its error may pass.
func retry(try func() error, mayPass func(error) bool) error {
	deadline := time.Now().Add(longestHold)
	for pause := time.Millisecond; ; pause = min(2*pause, longestHold/10) {
		if err := try(); err == nil || !mayPass(err) || time.Now().After(deadline) {
			return err
		}
		time.Sleep(pause)
	}
}
