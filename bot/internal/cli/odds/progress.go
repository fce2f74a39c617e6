package odds

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

const (
	// progressEvery is long enough for a short run to say nothing.
	progressEvery = 2 * time.Second
	// progressBarWidth leaves room for the counts on a narrow terminal.
	progressBarWidth = 40
)

// WithProgressBar shows the run's progress as a bar if out is a terminal, and returns a function that erases the bar.
// Elsewhere it leaves the run as it is, because a bar redraws its line, which would garble a log file.
func (r Run) WithProgressBar(out io.Writer) (_ Run, erase func()) {
	if !isTerminal(out) {
		return r, func() {}
	}
	bar := &progressBar{out: out, games: r.Games}
	r.Progress = bar.show
	return r, bar.erase
}

// progressLines writes whole lines, which suit a log file as well as a terminal.
func progressLines(w io.Writer, games int64, now func() time.Time) func(played int64) {
	last := now()
	return func(played int64) {
		if at := now(); at.Sub(last) >= progressEvery {
			last = at
			fmt.Fprintf(w, "%d of %d games played (%.0f%%)\n", played, games, 100*float64(played)/float64(games))
		}
	}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

type progressBar struct {
	out   io.Writer
	games int64
	shown string
}

func (b *progressBar) show(played int64) {
	done := float64(played) / float64(b.games)
	filled := strings.Repeat("#", int(done*progressBarWidth))
	if line := fmt.Sprintf("[%-*s] %2d%% of %d games", progressBarWidth, filled, int(100*done), b.games); line != b.shown {
		b.shown = line
		fmt.Fprint(b.out, "\r", line)
	}
}

func (b *progressBar) erase() { fmt.Fprint(b.out, "\r", strings.Repeat(" ", len(b.shown)), "\r") }
