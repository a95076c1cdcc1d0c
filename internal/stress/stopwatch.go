package stress

import "time"

// longestLap is far more than a busy machine usually adds to one poll.
const longestLap = 10 * pollInterval

// A stopwatch adds up the time between polls. Ctrl-Z stops stress but not the solver, which
// may finish unseen. So a long lap is left out, and the total may then be too low.
type stopwatch struct {
	last      time.Time
	total     time.Duration
	lostSight bool
	isStrict  bool // A strict stopwatch leaves nothing out.
}

func (s *stopwatch) lap(now time.Time) {
	if lap := now.Sub(s.last); lap > longestLap && !s.isStrict {
		s.lostSight = true
	} else {
		s.total += lap
	}
	s.last = now
}
