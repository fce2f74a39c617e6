package simulation

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"arbalest/bot/internal/rig/simulation/model"
	"arbalest/games/wumpus"
)

// leftOut has the host's actions that the simulation does not drive, by the reason why.
var leftOut = map[string][]string{
	"it only reads what another action's reply shows": {
		"Board", "MatchAt", "slots.BigWins", "slots.BigWin", "slots.Prove", "WithFirstSpin", "GamesOff", "Season", "Settings", "GameSwitches", "Registry.Status", "Import.Preview",
	},
	"it keeps track of Discord's messages, and touches no credit or game": {
		"Applied", "NoteMessage", "NoteRedrawn", "ChangedSince", "StaleMessages", "MatchToRedraw",
		"LiveBoards", "ShardHost.LiveBoardGuilds", "StartLiveBoard", "NoteLiveBoard", "EndLiveBoard",
	},
	"it decides who is pinged, and touches no credit or game": {
		"PingsOn", "SetPings", "ShardHost.DueReminders", "ClaimReminder", "NoteReminderPosted", "PostponeReminder", "FinishReminder",
	},
	"the narrator and the watch page touch no credit or game": {
		"Narrator", "ShardHost.NarratedGuilds", "CallNarrator", "DismissNarrator", "NoteNarratorMoved", "EndNarrator", "Page", "PageByKey", "ChangePage",
	},
	"each game's own actions are made of it":                       {"Act", "ActWithPrefetch", "Apply", "Read", "Rules.Play"},
	"it is about the process or its files, and changes no row":     {"Ping", "ForViewers", "ForStrangers", "ForLongRead", "Scrub", "Own"},
	"only streaks and slow duels read it, which other tests cover": {"ShardHost.NoteUptime"},
	"it is ShardHost.NoteServers for a single server":              {"ShardHost.NoteServer"},
	"it only reads a ban, for a press that stores nothing":         {"CheckMayPlay"},
}

// mustMeet is what a full run has to meet, beside each action, each ending of a hunt and each kind of fault.
var mustMeet = []string{
	"wumpus quit", "wumpus idle", "wumpus stopped", "wumpus orphaned", "wumpus restored", "party finished",
	"ballot won", "ballot tied", "advice given", "hunt passed", "refused as by_ballot", "refused as no_voting",
	"refused as betting_off",
	"logic won", "logic out_of_arrows", "refused as one_room",
	"daily streak extended", "refused as cave_closed", "refused as attempt_moved_on", "refused as attempt_erased", "refused as cave_still_open",
	"battle first", "battle second", "battle draw", "battle finished",
	"battle idle", "battle stopped", "battle orphaned", "battle imported", "battle restored", "bets returned", "bets played out", "round played by itself",
	"duel first", "duel second", "duel draw", "salvo finished", "classic finished", "quick finished", "computer finished",
	"open challenge accepted", "slow finished", "slow idle",
	"duel quit", "duel idle", "duel declined", "duel withdrawn", "duel stopped", "duel orphaned", "duel imported", "duel restored",
	"clipped spin", "clipped daily", "clipped prize", "clipped winnings",
	"win past the day's prizes", "duel past the day's rated ones", "spin verified", "keys forgotten", "server wiped",
	"redelivery at once", "redelivery later", "redelivery after a restart", "commit that nobody waited for", "season interrupted by a restart",
	"role charged", "role refunded", "role expired", "role given again", "purchase cancelled by a reset", "purchase cancelled by an import",
	"duel lost to a ban", "refused as banned", "refused as member_banned", "refused as too_new_to_give", "refused as too_new_to_stake",
	"refused as offer_changed", "refused as role_pending", "refused as purchase_unsettled",
	"erasure left unfinished", "refused as being_erased", "refused as no_wallet", "refused as bad_time_zone",
	"refused as stale", "refused as ended", "refused as repeated", "refused as season_turning", "refused as game_off",
	"refused as not_your_hunt", "refused as bets_closed", "refused as starter_first", "refused as still_playing",
	"refused as cannot_pay", "refused as daily_claimed", "refused as over_gift_limit", "refused as over_max_stake", "refused as gift_over_cap",
}

func actionOf(what string) string {
	name, _, _ := strings.Cut(what, " ")
	return strings.TrimSuffix(name, ":")
}

func (w *world) succeeded(what string) { w.met[actionOf(what)]++ }

func (w *world) meetEnding(m *model.Match) {
	w.met[m.Kind+" "+m.Closing]++
	w.met[m.Kind+" "+m.Result]++
	w.met[m.Terms.Pace+" "+m.Closing]++
	if m.Hunter.Logic {
		w.met["logic "+m.Result]++
	}
	switch bets := m.Kind == model.Battle && len(m.Stakes) > 0 && m.Closing != "finished"; {
	case m.Hunter.Party:
		w.met["party "+m.Closing]++
	case m.Kind == model.Duel && m.Sides[1].User == 0:
		w.met["computer "+m.Closing]++
	case m.Kind == model.Duel:
		w.met[m.Terms.Mode+" "+m.Closing]++
	case bets && m.Result == "":
		w.met["bets returned"]++
	case bets:
		w.met["bets played out"]++
	}
}

// playUntilAllIsMet plays on if it has to, so that a change to the product that merely shifts the dice fails nothing.
func (w *world) playUntilAllIsMet() {
	missing := slices.Concat(mustMeet, w.drivenActions())
	for _, ending := range wumpus.Endings() {
		missing = append(missing, model.Hunt+" "+string(ending))
	}
	for _, kind := range []faultKind{failedWrite, lostTransaction, failedCommit, hungUp} {
		missing = append(missing, string(kind))
	}
	for limit := w.step + 5*fullRun; ; w.play(50) {
		if missing = slices.DeleteFunc(missing, func(what string) bool { return w.met[what] > 0 }); len(missing) == 0 {
			return
		}
		w.t.Logf("step %d has yet to meet %q", w.step, missing)
		if w.step >= limit {
			w.t.Fatalf("the run never met %q; a new action of the host needs a scene, or a reason in leftOut", missing)
		}
	}
}

// drivenActions reads the source of the host and the games for every exported function that takes a context, and is not left out.
func (w *world) drivenActions() []string {
	actions := map[string]bool{}
	var files []string
	for _, pattern := range []string{"../../host/*.go", "../../play/*/*.go", "../../crossbow/pairing/*.go"} {
		found, err := filepath.Glob(pattern)
		w.must(err)
		files = append(files, found...)
	}
	for _, name := range slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		w.must(err)
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && isAction(f) {
				actions[actionName(file.Name.Name, f)] = true
			}
		}
	}
	for _, name := range slices.Concat(slices.Collect(maps.Values(leftOut))...) {
		if !actions[name] {
			w.t.Errorf("%s is left out, but the host has no such action", name)
		}
		delete(actions, name)
	}
	return slices.Sorted(maps.Keys(actions))
}

func isAction(f *ast.FuncDecl) bool {
	params := f.Type.Params.List
	exported := f.Name.IsExported() && (f.Recv == nil || ast.IsExported(receiver(f)))
	return exported && len(params) > 0 && types.ExprString(params[0].Type) == "context.Context"
}

// actionName is how a scene names what it calls: "Daily" on the host, "Rules.Show" on another type, "battle.Fire" in a game.
func actionName(pkg string, f *ast.FuncDecl) string {
	if f.Recv != nil {
		return strings.TrimPrefix(receiver(f)+"."+f.Name.Name, "Host.")
	}
	return strings.TrimPrefix(pkg+"."+f.Name.Name, "host.")
}

func receiver(f *ast.FuncDecl) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*"), "[")
	return name
}
