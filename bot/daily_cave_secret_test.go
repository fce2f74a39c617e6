package bot

import (
	"bufio"
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/playground"
	"arbalest/games/wumpus"
	"arbalest/games/wumpus/logic"
)

var twinCaves = flag.Int("twin-caves", 2, "how many pairs of daily caves must look the same in public")

// Two bots draw different caves of one par. In each, members make attempts that have the same marks, by whatever moves give them there.
// All that a bystander can see, and the players' own exports, must then be equal until the day ends, and differ afterwards.
func TestNothingPublicDependsOnTheDailyCaveBeyondItsMarks(t *testing.T) {
	t.Parallel()
	for pair := range uint32(*twinCaves) {
		t.Run(fmt.Sprint(pair), func(t *testing.T) {
			seeds := [2]uint32{1000 * (pair + 1), 1000*(pair+1) + 1}
			for dailyReplay(seeded(seeds[1])).History().Par() != dailyReplay(seeded(seeds[0])).History().Par() {
				seeds[1]++
			}
			dice := rand.New(rand.NewPCG(uint64(pair), 0))
			attempts := [2]map[string][]wumpus.Move{attemptsByMarks(seeds[0], dice), attemptsByMarks(seeds[1], dice)}
			shared := slices.DeleteFunc(slices.Sorted(maps.Keys(attempts[0])), func(marks string) bool { return attempts[1][marks] == nil || marks == "perfect" })
			dice.Shuffle(len(shared), func(i, j int) { shared[i], shared[j] = shared[j], shared[i] })
			shared = append(shared[:min(len(shared), 5)], "perfect")
			t.Log("the attempts:", shared)
			var open, closed [2]string
			for twin, seed := range seeds {
				var moves [][]wumpus.Move
				for _, marks := range shared {
					moves = append(moves, attempts[twin][marks])
				}
				open[twin], closed[twin] = playInPublic(t, seed, moves)
			}
			if difference := cmp.Diff(open[0], open[1]); difference != "" || !strings.Contains(open[0], "🎯") {
				t.Errorf("while the caves were open:\n%s\nof:\n%s", difference, open[0])
			}
			if closed[0] == closed[1] {
				t.Errorf("the two caves were never revealed:\n%s", closed[0])
			}
		})
	}
}

// attemptsByMarks is the sure line and some random attempts, finished or not.
func attemptsByMarks(seed uint32, dice *rand.Rand) map[string][]wumpus.Move {
	start := dailyReplay(seeded(seed))
	attempts := map[string][]wumpus.Move{"perfect": logic.SureLine(start.Start)}
	for range 100 {
		replay, moves := *start, []wumpus.Move{}
		for length := 1 + dice.IntN(6); len(moves) < length && !replay.Now().Over(); {
			move := wumpus.Move{Walk: replay.Now().Hunter.Tunnels()[dice.IntN(3)]}
			if dice.IntN(8) == 0 {
				move = wumpus.Move{Shoot: wumpus.Path{move.Walk}}
			}
			if replay.Play(move) == nil {
				moves = append(moves, move)
			}
		}
		marks := "unfinished"
		if replay.Now().Over() {
			marks = map[bool]string{true: "won:", false: "lost:"}[replay.Now().Ending == wumpus.Won]
			for i, move := range replay.History().Review().Moves {
				switch {
				case move.Sure:
					marks += "s"
				case len(replay.Turns[i].Outcome.Drops) > 0 && i+1 < len(moves):
					marks += "b"
				default:
					marks += "g"
				}
			}
		}
		attempts[marks] = moves
	}
	return attempts
}

var exportedTime = regexp.MustCompile(`"\d{4}-\d\d-\d\dT[^"]*"|interaction:\d+|</[a-z ]+:\d+>`)

// playInPublic has one member play each attempt, and returns what can be seen while the cave is open and once it has closed.
func playInPublic(t *testing.T, seed uint32, attempts [][]wumpus.Move) (open, closed string) {
	t.Helper()
	r := dailyRig(t)
	defer r.stop()
	var seen strings.Builder
	answer := func(reply playground.Reply, err error) playground.Message {
		t.Helper()
		r.must(err)
		r.must(eventually(r.service.discord.Idle))
		return reply.Message
	}
	bystander := r.chat.As("owner", "casino")
	page := regexp.MustCompile(`Page: <(.*)>`).FindStringSubmatch(answer(bystander.Run(t.Context(), "/admin web")).Text())[1]
	var named atomic.Bool // the narrator, the page and the crossbows learn of a game only from a notice
	r.service.host.Listen(func(n host.Notice) { named.CompareAndSwap(false, n.Match != "" || n.BigWin != 0) })

	r.entropy.set(seeded(seed))
	for i, moves := range attempts {
		handle := fmt.Sprint("hunter", i)
		r.must(r.chat.AddMember(handle, handle))
		seat := r.chat.As(handle, "casino")
		card := answer(seat.Run(t.Context(), "/wumpus daily"))
		for turn, move := range moves {
			button := fmt.Sprintf("cave-walk/1/%d/%d", turn, move.Walk)
			if len(move.Shoot) > 0 {
				button = fmt.Sprintf("cave-shoot/1/%d/%s", turn, move.Shoot)
			}
			r.clock.ahead.Add(int64(time.Second)) // so that ties fall alike
			answer(seat.Send(t.Context(), card, button))
		}
		fmt.Fprintf(&seen, "%s\n", answer(seat.Run(t.Context(), "/mydata export")).Attachments[0].Data)
	}
	for _, command := range []string{"/leaderboard show board:daily", "/wumpus show", "/admin end", "/profile @hunter0", "/mydata export"} {
		answer(bystander.Run(t.Context(), command))
	}
	for _, path := range []string{"", "/overlay?board=daily", "/leaderboard.json?board=daily", "/games/" + string(originFrom(seeded(seed)).ID), "/events"} {
		fmt.Fprintln(&seen, readPage(t, page+path))
	}
	chat := func() (text string) {
		messages, err := bystander.Messages()
		r.must(err)
		for _, m := range messages[1:] { // the first has the page's address
			text += m.Text() + "\n"
			for _, file := range m.Attachments {
				text += fmt.Sprintf("%x\n", sha256.Sum256(exportedTime.ReplaceAll(file.Data, nil)))
			}
		}
		return text
	}
	open = exportedTime.ReplaceAllString(seen.String()+chat(), "")
	if secret := originFrom(seeded(seed)).Seed.Reveal(); named.Load() || strings.Contains(r.log.String(), secret) {
		t.Error("a notice named a game, or the log has the seed")
	}
	r.clock.ahead.Add(int64(12 * time.Hour))
	r.must(r.shardOf("casino").Bot.SweepGames(t.Context()))
	return open, exportedTime.ReplaceAllString(chat(), "")
}

// readPage is a page's status and body. Of a stream it is the events of the games and of the daily board.
func readPage(t *testing.T, url string) (text string) {
	t.Helper()
	err := within(func(ctx context.Context) error {
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
		if err != nil {
			return err
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		if !strings.HasSuffix(url, "/events") {
			body, err := io.ReadAll(response.Body)
			text = response.Status + string(body)
			return err
		}
		var games, board string
		lines := bufio.NewScanner(response.Body)
		for (games == "" || board == "") && lines.Scan() {
			if line := lines.Text(); strings.Contains(line, `"running":`) {
				games = line
			} else if strings.Contains(line, `"board":"daily"`) {
				board = line
			}
		}
		text = games + board
		return lines.Err()
	})
	if err != nil {
		t.Fatal(err)
	}
	return text
}
