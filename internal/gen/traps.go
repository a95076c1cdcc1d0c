package gen

import "eight/internal/judge"

// A search with a common mistake still finds a shortest path for most boards, and
// the others depend on how it breaks ties. These boards were chosen to catch each
// mistake under as many ways of breaking ties as possible. A seed keeps its runs, so a new
// trap cannot join this list: it must come at the end of the plan.
var traps = []struct{ start, goal string }{
	// These catch A* whose Manhattan distance counts the blank.
	{"34812576x", judge.StandardGoal},
	{"138762x54", edgeGoal},
	{"321x46758", judge.SpiralGoal},
	{"273x64815", judge.SpiralGoal},
	{"382x76541", judge.SpiralGoal},

	// These catch A* with Manhattan distance that closes a board when it is queued.
	{"64218x735", judge.StandardGoal},
	{"1584x3762", judge.StandardGoal},
	{"1378425x6", edgeGoal},
	{"1237x5684", edgeGoal},
	{"61375x248", judge.SpiralGoal},

	// These catch A* with misplaced tiles that closes a board when it is queued.
	{"136752x84", judge.StandardGoal},
	{"6542x3178", judge.StandardGoal},
	{"137x52648", edgeGoal},
	{"81325x764", edgeGoal},
	{"24316785x", judge.SpiralGoal},
	{"81264573x", judge.SpiralGoal},

	// These catch IDA* whose Manhattan distance counts the blank. None is known for the other goals.
	{"x78312645", judge.StandardGoal},
	{"x26413875", judge.StandardGoal},
}

const edgeGoal = "1234567x8"

// trapCases gives the traps that suit the goal. With pairs, each keeps its own goal.
func (g Generator) trapCases() (cases Batch) {
	for _, t := range traps {
		trap := caseOf(t.start, t.goal)
		if g.Pairs {
			cases = append(cases, trap)
		} else if c, fits := fitted(trap, g.Goal); fits {
			cases = append(cases, c)
		}
	}
	return cases
}
