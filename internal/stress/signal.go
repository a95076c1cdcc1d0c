package stress

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// holdSignals delays Ctrl-C and the like, which do not reach the solver's own
// process group. Such a signal ends the context, so that the solver can be killed.
// Then release raises it again, and the program ends as any Go program would. For
// SIGQUIT, that means a dump of the goroutines and exit code 2.
func holdSignals() (ctx context.Context, release func()) {
	held := []os.Signal{syscall.SIGTERM, syscall.SIGQUIT}
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGHUP} {
		if !signal.Ignored(s) { // A run under nohup must go on.
			held = append(held, s)
		}
	}
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, held...)
	ctx, stop := signal.NotifyContext(context.Background(), held...)
	return ctx, func() {
		stop()
		signal.Stop(caught)
		self, _ := os.FindProcess(os.Getpid())
		if len(caught) > 0 && self.Signal(<-caught) == nil {
			time.Sleep(time.Second) // Another thread may receive it, and needs a moment.
		}
	}
}
