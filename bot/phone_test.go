package bot

import (
	"context"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"arbalest/bot/internal/playground"
	"arbalest/bot/internal/rig/browsertest"
)

// TestCardsFitAPhone plays each conversation in testdata/phone once for each language, which it finds in $LANGUAGE.
// They take turns at one browser, which shows the playground's chat page at a phone's size.
func TestCardsFitAPhone(t *testing.T) {
	t.Parallel()
	browser := browsertest.Open(t, "about:blank")
	browser.Resize(browsertest.PhoneWidth, browsertest.PhoneHeight)
	commands := scriptCommands(t, phoneVerbs(browser))
	for _, language := range []string{"en", "ru", "mk"} {
		t.Run(language, func(t *testing.T) {
			testscript.RunT(sequential{t}, testscript.Params{
				Dir: filepath.Join("testdata", "phone"), Cmds: commands,
				Setup: func(env *testscript.Env) error {
					env.Setenv("LANGUAGE", language)
					return setUpScript(env, filepath.Join(env.WorkDir, "arbalest.db"))
				},
			})
		})
	}
}

func phoneVerbs(browser *browsertest.Page) map[string]verb {
	var opened string
	// checkHeight checks a message from the top of the part that a CSS selector names, or from its own top, down to its last button.
	checkHeight := func(s *script, args []string, part string) {
		m, args := s.message(args)
		m = s.current(m)
		page := browser.For(s.tb)
		if seat := s.chat.URL() + "#member=" + s.member + "&channel=" + s.channel; seat != opened {
			page.Go("about:blank") // a change of the fragment alone would load nothing
			page.Go(seat)
			opened = seat
		}
		height := page.CardHeight(m.ID, m.EditedAt)
		for height == 0 {
			measured := m
			if m = s.current(m); reflect.DeepEqual(m.EditedAt, measured.EditedAt) {
				s.Fatalf("a picture of %s does not load", args[0])
			}
			height = page.CardHeight(m.ID, m.EditedAt)
		}
		if part != "" {
			height -= page.HeightAbove(m.ID, part)
		}
		page.Screenshot(args[0] + "-" + s.Getenv("LANGUAGE"))
		s.tb.Logf("%s: %d px", args[0], height)
		if height > browsertest.ChatHeight {
			s.tb.Errorf("%s is %d px tall in a chat of %d:\n%s", args[0], height, browsertest.ChatHeight, m.Text())
		}
	}
	return map[string]verb{
		// fits [@KEPT] NAME checks that the last answer's message, as it is now, fits the chat with its buttons. NAME is the screenshot's.
		"fits": func(s *script, _ bool, args []string) { checkHeight(s, args, "") },
		// pages NAME is fits for a page of help, and for each that its More button leads to. Every command on them must be clickable.
		"pages": func(s *script, _ bool, args []string) {
			for page := 1; ; page++ {
				checkHeight(s, []string{fmt.Sprintf("%s-%d", args[0], page)}, "")
				m, _ := s.message(args)
				if strings.Contains(m.Text(), "`/") {
					s.tb.Errorf("a command cannot be tapped in:\n%s", m.Text())
				}
				buttons := m.Components()
				more := buttons[len(buttons)-1].CustomID
				if !strings.HasSuffix(more, fmt.Sprint("/", page)) {
					return
				}
				s.exchange(false, func(ctx context.Context) (playground.Reply, error) { return s.seat().Send(ctx, m, more) })
			}
		},
		// inview [@KEPT] NAME is fits for a taller card, whose first line of text must still be in view along with its last button.
		"inview": func(s *script, _ bool, args []string) { checkHeight(s, args, ".embed > *") },
		// tap [@KEPT] REGEXP presses the first button whose id matches, since labels differ between languages.
		"tap": func(s *script, refused bool, args []string) {
			m, args := s.message(args)
			m = s.current(m)
			buttons := m.Components()
			i := slices.IndexFunc(buttons, func(c playground.Component) bool { return s.pattern(args[0]).MatchString(c.CustomID) })
			if i < 0 {
				s.Fatalf("no button's id matches in:\n%s", m.Text())
			}
			s.exchange(refused, func(ctx context.Context) (playground.Reply, error) { return s.seat().Send(ctx, m, buttons[i].CustomID) })
		},
	}
}

// current is a message after all its edits so far.
func (s *script) current(m playground.Message) playground.Message {
	messages, err := s.seat().Messages()
	s.Check(err)
	i := slices.IndexFunc(messages, func(other playground.Message) bool { return other.ID == m.ID })
	if i < 0 {
		s.Fatalf("%s cannot see this message:\n%s", s.member, m.Text())
	}
	return messages[i]
}

// sequential runs scripts one after another.
type sequential struct{ *testing.T }

func (sequential) Parallel()     {}
func (sequential) Verbose() bool { return false }

func (s sequential) Run(name string, script func(testscript.T)) {
	s.T.Run(name, func(t *testing.T) { script(sequential{t}) })
}
