package stress

import (
	"eight/internal/gen"
	"eight/internal/puzzle"
)

// A batch is the cases of one run of the solver.
type batch []puzzle.Case

const (
	casesInSmallRun = 20
	unstatedLimit   = 1000 // A run of -all has this many cases where the judge states no limit.
)

// easyFirst sorts cases by depth. Unsolvable ones come last, if the judge can have them.
func easyFirst(g gen.Generator, cases batch) (sorted batch) {
	levels, unsolvable := g.ByDepth(cases)
	for _, level := range levels {
		sorted = append(sorted, level...)
	}
	if g.OnlySolvable {
		return sorted
	}
	return append(sorted, unsolvable...)
}

// allRuns holds every board that the judge can have, in runs as large as it allows.
func allRuns(g gen.Generator) []batch {
	size := g.Limit
	if !g.NeedsMany {
		size = 1
	} else if size == 0 {
		size = unstatedLimit
	}
	return chunks(easyFirst(g, gen.All(g.Goal)), size)
}

// sampleRuns gives n cases a run each, easy ones first. Then come several at once,
// and then as many as the judge allows. A seed must give the same runs in every release.
func sampleRuns(g gen.Generator, n int) []batch {
	runs := chunks(easyFirst(g, g.Tricky(n)), 1)
	if !g.NeedsMany {
		return runs
	}
	small := g.Tricky(casesInSmallRun)
	if 0 < g.Limit && g.Limit < len(small) {
		small = small[:g.Limit]
	}
	g.Random.Shuffle(len(small), func(i, j int) { small[i], small[j] = small[j], small[i] })
	runs = append(runs, small)
	if g.Limit > 0 {
		runs = append(runs, runAtLimit(g))
	}
	return runs
}

// runAtLimit draws cases evenly, but takes every fourth from the four greatest depths.
func runAtLimit(g gen.Generator) (cases batch) {
	for len(cases) < g.Limit {
		c := g.Mixed()
		if len(cases)%4 == 0 {
			c = g.AtDistance(g.Farthest() - g.Random.Intn(4))
		}
		if g.CanOccur(c) {
			cases = append(cases, c)
		}
	}
	return cases
}
