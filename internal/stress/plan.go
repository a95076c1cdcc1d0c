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

// A planner chooses the cases. A seed must give the same ones in every release.
type planner struct {
	gen.Generator
	solve puzzle.Solver
}

// No shortest path is this long, so unsolvable cases are sorted last.
const unsolvableDepth = 32

// depth is the length of a case's shortest path.
func (p planner) depth(c puzzle.Case) int {
	if a := p.solve(c); a.Solved {
		return len(a.Moves)
	}
	return unsolvableDepth
}

// easyFirst sorts cases by depth, and otherwise keeps their order.
func (p planner) easyFirst(cases batch) (sorted batch) {
	var byDepth [unsolvableDepth + 1]batch
	for _, c := range cases {
		depth := p.depth(c)
		byDepth[depth] = append(byDepth[depth], c)
	}
	for _, level := range byDepth {
		sorted = append(sorted, level...)
	}
	return sorted
}

// allRuns holds every board that the judge can have, in runs as large as it allows.
func (p planner) allRuns() []batch {
	var cases batch
	for place := 0; place < puzzle.BoardCount; place++ {
		if c := (puzzle.Case{Start: gen.Unrank(place), Goal: p.Goal}); p.CanOccur(c) {
			cases = append(cases, c)
		}
	}
	size := p.Limit
	if !p.Many {
		size = 1
	} else if size == 0 {
		size = unstatedLimit
	}
	return chunks(p.easyFirst(cases), size)
}

// sampleRuns gives n cases a run each, easy ones first. Then come several at once,
// and then as many as the judge allows.
func (p planner) sampleRuns(n int) []batch {
	runs := chunks(p.easyFirst(p.Tricky(n)), 1)
	if !p.Many {
		return runs
	}
	small := p.Tricky(casesInSmallRun)
	if 0 < p.Limit && p.Limit < len(small) {
		small = small[:p.Limit]
	}
	p.Random.Shuffle(len(small), func(i, j int) { small[i], small[j] = small[j], small[i] })
	if runs = append(runs, small); p.Limit > 0 {
		runs = append(runs, p.runAtLimit())
	}
	return runs
}

// runAtLimit draws cases evenly, but takes every fourth from the four greatest depths.
func (p planner) runAtLimit() (cases batch) {
	for len(cases) < p.Limit {
		c := p.Mixed()
		if len(cases)%4 == 0 {
			c = p.AtDistance(p.Farthest() - p.Random.Intn(4))
		}
		if p.CanOccur(c) {
			cases = append(cases, c)
		}
	}
	return cases
}
