package browsertest

import (
	"fmt"
	"testing"
	"time"
)

// A phone's screen, and the height that Discord leaves there for messages between its header and its keyboard bar, in CSS pixels.
const (
	PhoneWidth  = 390
	PhoneHeight = 720
	ChatHeight  = 560
)

// For is the same tab for a subtest, so that several can share a browser. They must take turns.
func (p *Page) For(tb testing.TB) *Page {
	tb.Helper()
	return &Page{tb: tb, ctx: p.ctx}
}

// CardHeight measures a message of the playground's chat page, from the line that says who asked for it down to its
// last button. It waits until the page shows the message with that time of editing, and scrolls to the message's end.
// It returns 0 if a picture did not load, which happens when a later edit has replaced the file.
func (p *Page) CardHeight(message string, editedAt *time.Time) int {
	p.tb.Helper()
	edited := "never"
	if editedAt != nil {
		edited = editedAt.Format(time.RFC3339Nano)
	}
	// It polls inside the page, because Wait can still have the context of the page before just after a navigation.
	return Eval[int](p, fmt.Sprintf(`(async () => {
		for (;;) {
			const card = document.querySelector(%s);
			if (card && [...card.querySelectorAll("img")].every(image => image.complete)) {
				if ([...card.querySelectorAll(".embed img")].some(image => image.naturalWidth === 0)) return 0;
				card.scrollIntoView({block: "end"});
				return Math.ceil(card.getBoundingClientRect().height);
			}
			await new Promise(resolve => setTimeout(resolve, 10));
		}
	})()`, quote(fmt.Sprintf(`.message[data-id="%s"][data-edited="%s"]`, message, edited))))
}

// HeightAbove is how much of a message lies above the first of its parts that matches a CSS selector.
func (p *Page) HeightAbove(message, part string) int {
	p.tb.Helper()
	card := fmt.Sprintf(`.message[data-id="%s"]`, message)
	top := func(selector string) string {
		return "document.querySelector(" + quote(selector) + ").getBoundingClientRect().top"
	}
	return Eval[int](p, "Math.floor("+top(card+" "+part)+" - "+top(card)+")")
}
