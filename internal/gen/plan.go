package gen

import "eight/internal/puzzle"

const (
	SmallRun      = 20   // A run of this many cases catches a solver that carries state between them.
	unstatedLimit = 1000 // A run of -all has this many cases where the judge states no limit.
)

// easyFirst sorts cases by depth. Unsolvable ones come last, if the judge can have them.
func (g Generator) easyFirst(cases Batch) (sorted Batch) {
	levels, unsolvable := g.ByDepth(cases)
	for _, level := range levels {
		sorted = append(sorted, level...)
	}
	if g.OnlySolvable {
		return sorted
	}
	return append(sorted, unsolvable...)
}

// AllRuns holds every board that the judge can have, in runs as large as it allows.
func (g Generator) AllRuns() []Batch {
	size := g.Limit
	if !g.NeedsMany {
		size = 1
	} else if size == 0 {
		size = unstatedLimit
	}
	return Chunks(g.easyFirst(All(g.Goal)), size)
}

// SampleRuns is the plan that stress and gen -dir share. It gives n cases a run each,
// easy ones first. A seed must give the same runs in every release, so any new
// kind of run must come last.
func (g Generator) SampleRuns(n int) []Batch {
	runs := Chunks(g.easyFirst(g.tricky(n)), 1)
	hasRun := map[puzzle.Case]bool{}
	for _, run := range runs {
		hasRun[run[0]] = true
	}
	if g.NeedsMany {
		runs = append(runs, g.smallRun())
	}
	if g.NeedsMany && g.Limit > 0 {
		runs = append(runs, g.runAtLimit())
	}
	for _, c := range append(g.trapCases(), g.fittedCases(narrowBoards)...) {
		if !hasRun[c] {
			runs = append(runs, Batch{c})
		}
	}
	if g.NeedsMany {
		runs = append(runs, g.orderRuns()...)
	}
	return runs
}

// smallRun is shuffled, because a solver that carries state may pass if the solved board is first.
func (g Generator) smallRun() Batch {
	small := g.tricky(SmallRun)
	if 0 < g.Limit && g.Limit < len(small) {
		small = small[:g.Limit]
	}
	g.random.Shuffle(len(small), func(i, j int) { small[i], small[j] = small[j], small[i] })
	return small
}

// runAtLimit draws cases evenly, but takes every fourth from the four greatest depths.
func (g Generator) runAtLimit() (cases Batch) {
	for len(cases) < g.Limit {
		c := g.mixed()
		if len(cases)%4 == 0 {
			c = g.atDistance(g.farthest() - g.random.Intn(4))
		}
		if g.canOccur(c) {
			cases = append(cases, c)
		}
	}
	return cases
}
