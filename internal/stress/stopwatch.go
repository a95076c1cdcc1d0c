package stress

import "time"

// longestLap is far more than a busy machine usually adds to one poll.
const longestLap = 10 * pollInterval

// A stopwatch adds up all of the time between polls. Ctrl-Z stops stress but not the
// solver, which may finish unseen. So after a long lap, the total may be too high.
type stopwatch struct {
	last      time.Time
	total     time.Duration
	lostSight bool
}

func (s *stopwatch) lap(now time.Time) {
	lap := now.Sub(s.last)
	s.lostSight = s.lostSight || lap > longestLap
	s.total += lap
	s.last = now
}
