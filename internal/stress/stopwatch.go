package stress

import "time"

// longestLap is far more than a busy machine usually adds to one poll.
const longestLap = 10 * pollInterval

// A stopwatch adds up the time between polls. Ctrl-Z stops stress but not the solver,
// which may finish unseen. So a long lap is a pause, and is not the solver's time.
type stopwatch struct {
	last  time.Time
	total time.Duration
}

func (s *stopwatch) lap(now time.Time) {
	lap := now.Sub(s.last)
	if lap > longestLap {
		lap = pollInterval // We count a little, so that a run times out even if every poll is late.
	}
	s.total += lap
	s.last = now
}
