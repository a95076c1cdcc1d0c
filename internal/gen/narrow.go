package gen

import "eight/internal/judge"

// A narrow board has very few shortest paths, and for each of them over 40 that are two
// moves longer. A typical board has 4 or 5. So a search that is slightly wrong is likely
// to find a longer path, whatever its mistake. Paths that undo a move at once do not count.
// For each goal, these are the ten with the highest ratio, leaving out any board that
// shares more than four cells with an earlier one.
var narrowBoards = []boardSet{
	{judge.StandardGoal, "3276854x1 78246x351 2876x4351 64532x817 8762415x3 " +
		"6x7485123 65x214387 821x64357 847516x23 3845612x7"},
	{edgeGoal, "57826x341 647x32851 785x42361 86421x357 2x7684351 " +
		"8476235x1 8562743x1 8671243x5 327648x51 48725x316"},
	{judge.SpiralGoal, "5x7468321 567x28431 56742x318 2651483x7 3x7485126 " +
		"36542x871 5x1748623 534x68127 761x28354 7624835x1"},
}
