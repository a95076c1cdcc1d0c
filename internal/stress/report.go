package stress

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"eight/internal/cli"
	"eight/internal/gen"
	"eight/internal/judge"
)

// summary follows the verdict ok.
func summary(runs []gen.Batch, passed record, all bool, seed int64) string {
	cases := 0
	for _, run := range runs {
		cases += len(run)
	}
	count := cli.HowMany(cases, "case") + " in " + cli.HowMany(len(runs), "run")
	if all {
		return fmt.Sprintf("%s; slowest run %d ms", count, passed.slowest.Milliseconds()) + aloneNote(passed.onlyAlone)
	}
	return fmt.Sprintf("%s, seed %d; slowest run %d ms; -all tries every board", count, seed, passed.slowest.Milliseconds())
}

// untriedNote names the runs that the user's problem may have, but that the flags did not ask for.
func untriedNote(tests judge.Tests, all bool) string {
	switch {
	case tests.AllowsMany() && !tests.NeedsMany:
		return "\neach run had one case; if an input may have several, add -many"
	case tests.NeedsMany && tests.Limit == 0 && !all:
		return "\nno large run was made; if an input may have N cases, add -limit N"
	}
	return ""
}

// aloneNote keeps a solver that hangs now and then from getting a bare ok.
func aloneNote(runs int) string {
	if runs == 0 {
		return ""
	}
	return "; " + cli.HowMany(runs, "run") + " ran out of time beside others, and passed only alone" +
		"; the machine may be busy, or the solver may hang now and then"
}

// details gives the lines that follow the verdict.
func (t *tester) details(f *failure) (text string) {
	if f.shrinkErr != nil {
		text = fmt.Sprintf("\nthe search for a smaller input ended early: %v", f.shrinkErr)
	}
	right := f.cases.Answers(t.contract, t.solve)
	text += t.hints(f, right)
	isShort := len(f.cases) <= gen.SmallRun
	if isShort {
		text += quoted("the solver printed", string(f.printed))
	}
	if len(f.logged) > 0 {
		text += quoted("on standard error", string(f.logged))
	}
	if isShort {
		text += quoted("a right answer", string(right))
	}
	return text
}

// quoted shows the first lines of a text under a title.
func quoted(title, text string) string {
	const mostLines = 2 * gen.SmallRun
	if text == "" {
		return "\n" + title + ": nothing"
	}
	shown := "\n" + title + ":"
	for _, line := range strings.SplitN(strings.TrimSuffix(text, "\n"), "\n", mostLines+1) {
		shown += fmt.Sprintf("\n  %.120q", line)
	}
	return shown
}

// A progressLine writes over its last text, and only on a terminal.
type progressLine struct {
	terminal io.Writer
	shown    time.Time
}

func newProgressLine(stderr io.Writer) *progressLine {
	if file, ok := stderr.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			return &progressLine{terminal: file}
		}
	}
	return &progressLine{terminal: io.Discard}
}

func (p *progressLine) show(run, runs int) {
	if time.Since(p.shown) > 100*time.Millisecond {
		p.shown = time.Now()
		p.write(fmt.Sprintf("run %d of %d", run, runs))
	}
}

func (p *progressLine) write(text string) { fmt.Fprintf(p.terminal, "%-24s\r", text) }
