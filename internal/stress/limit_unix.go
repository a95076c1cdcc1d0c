//go:build !windows

package stress

import (
	"os"
	"syscall"
)

// maxFileSize is far more than a solver can write between two polls.
const maxFileSize = 256 << 20

// limitFileSize keeps the solver from filling the disk while stress is paused and cannot poll.
// Go cannot set a limit for a child alone, so we set our own, and the solver inherits it.
// Lift the limit before writing the report, because the user may append that to a large file.
func limitFileSize() (lift func()) {
	// By default, .NET 7, 8 and 9 keep their code in a huge file in memory. So a C# solver would crash as it starts.
	os.Setenv("DOTNET_EnableWriteXorExecute", "0")

	var before syscall.Rlimit
	err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &before)
	if err != nil || before.Cur <= maxFileSize {
		return func() {}
	}
	syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: maxFileSize, Max: before.Max})
	return func() { syscall.Setrlimit(syscall.RLIMIT_FSIZE, &before) }
}
