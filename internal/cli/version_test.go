package cli

import (
	"runtime/debug"
	"testing"
)

func TestVersionGivesTheCommitAndItsDate(t *testing.T) {
	for modified, want := range map[string]string{
		"false": "eight 0123456 2026-12-30T02:28:52Z",
		"true":  "eight 0123456 2026-12-30T02:28:52Z (with local changes)",
	} {
		got := versionOf([]debug.BuildSetting{
			{Key: "vcs.revision", Value: "0123456789abcdef0123456789abcdef01234567"},
			{Key: "vcs.time", Value: "2026-12-30T02:28:52Z"},
			{Key: "vcs.modified", Value: modified},
		})
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
