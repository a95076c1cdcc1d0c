//go:build !windows

package stress

import (
	"os"
	"os/exec"
	"syscall"
)

// startGroup starts a command in a session, and so a process group, of its own, which its children inherit.
// With only a group, a Ctrl-Z during the start could stop the child, and Start would wait for ever.
func startGroup(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return cmd.Start()
}

func killGroup(leader *os.Process) { syscall.Kill(-leader.Pid, syscall.SIGKILL) }

// killOrphans is for a leader that has exited. Its group lives on without it.
func killOrphans(leader *os.Process) { killGroup(leader) }
