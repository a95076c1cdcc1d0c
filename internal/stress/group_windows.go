package stress

import (
	"os"
	"os/exec"
	"strconv"
)

func startGroup(cmd *exec.Cmd) error { return cmd.Start() }

func killGroup(leader *os.Process) {
	exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(leader.Pid)).Run()
	leader.Kill() // If taskkill failed, stress would wait for ever.
}

// killOrphans can do nothing here. Taskkill finds children only through a living
// parent, and the number of a dead one may belong to another program by now.
func killOrphans(*os.Process) {}
