// Package hunt is Hunt the Wumpus.
package hunt

import (
	"context"
	"errors"
	"fmt"

	"arbalest/bot/internal/host"
	"arbalest/bot/internal/record"
	"arbalest/bot/internal/view"
	"arbalest/games/wumpus"
	"arbalest/games/wumpus/logic"
	"arbalest/persistence/id"
)

const (
	Kind  view.Kind      = "wumpus"
	Board view.BoardName = "wumpus"
)

// MaxWalks bounds a hunt's log, which every move replays. Arrows may still be shot after it.
const MaxWalks = 1000

const (
	NoHunt      host.Code = "no_hunt"
	HuntRunning host.Code = "hunt_running"
	NotYourHunt host.Code = "not_your_hunt"
	NotYourQuit host.Code = "not_your_quit"
	NoTunnel    host.Code = "no_tunnel"
	NotARoom    host.Code = "not_a_room"
	PathLength  host.Code = "path_length"
	OneRoom     host.Code = "one_room"
	NotOver     host.Code = "hunt_not_over"
	TooTired    host.Code = "too_tired"

	// While a crossbow is connected, its channel's hunt is reserved for it.
	Reserved         host.Code = "reserved"
	ReservedForYours host.Code = "reserved_for_yours"
	NotPaired        host.Code = "not_paired"
)

var Rules = host.NewRules(host.Info{
	Kind: Kind, Switch: "wumpus", Allowances: []string{prizeAllowance.Kind},
	Boards:       []view.BoardInfo{{Name: Board, Unit: view.Wins}, {Name: DailyBoard, Unit: view.Attempts}},
	DayBoards:    map[view.BoardName]host.DayBoard{DailyBoard: dailyBoardOf},
	RulesVersion: versions.Latest(), NoMatch: NoHunt, AlreadyRunning: HuntRunning, ShowsDeadline: true,
}, load).WithTimeOut((*storedHunt).timeOut).WithBan((*storedHunt).settleBan)

// Start begins a classic hunt in the actor's channel. In a party anyone there may move.
func Start(ctx context.Context, h *host.Host, actor host.Actor, party bool) (View, error) {
	return start(ctx, h, actor, Settings{Party: party}, false)
}

// StartLogic is Start for a logic hunt.
func StartLogic(ctx context.Context, h *host.Host, actor host.Actor, party bool) (View, error) {
	return start(ctx, h, actor, Settings{Party: party}, true)
}

// start searches for a logic hunt's cave before its action, so that no other action waits for the search.
func start(ctx context.Context, h *host.Host, actor host.Actor, settings Settings, isLogic bool) (_ View, err error) {
	var origin record.Origin
	if isLogic {
		if origin, err = h.NewOrigin(); err != nil {
			return View{}, err
		}
		settings.Logic = DrawLogic(origin)
	}
	return host.Act(ctx, h, actor, func(a *host.Action) (_ View, err error) {
		if err := checkReservation(h, actor, 0); err != nil {
			return View{}, err
		}
		if !isLogic {
			if origin, err = a.NewOrigin(); err != nil {
				return View{}, err
			}
		}
		stored, err := addHunt(a, origin, settings)
		if err != nil {
			return View{}, err
		}
		if err := stored.markIfByCrossbow(a); err != nil {
			return View{}, err
		}
		return stored.View(&a.Tx.Reader, 0)
	})
}

// addHunt stores a hunt. If the actor is a crossbow whose pass a guest has accepted, the hunt is the guest's, and the pass is used up.
func addHunt(a *host.Action, origin record.Origin, settings Settings) (*storedHunt, error) {
	hunter, pass, err := nextHunter(a)
	if err != nil {
		return nil, err
	}
	settings.WakePercent = a.Settings.WakePercent
	m, err := a.AddMatch(hunter, Rules.Info, origin, settings)
	if err != nil {
		return nil, err
	}
	if pass != nil {
		pass.Match = m.ID
		if err := a.Tx.SetCrossbowPass(*pass); err != nil {
			return nil, err
		}
	}
	return load(&a.Tx.Reader, m)
}

// ShowOwn is Rules.Show, for an actor who may move or has a ballot in the hunt.
func ShowOwn(ctx context.Context, h *host.Host, actor host.Actor, target host.Target) (View, error) {
	shown, err := Rules.Show(ctx, h, actor, target)
	if err == nil && !shown.Vote {
		err = checkMover(h, actor, shown.Starter, shown.CrossbowOwner, shown.Party)
	}
	if err == nil {
		err = h.CheckMayPlay(ctx, actor)
	}
	return shown, err
}

// Move walks or shoots.
func Move(ctx context.Context, h *host.Host, actor host.Actor, target host.Target, move wumpus.Move) (View, error) {
	shown, err := Rules.Play(ctx, h, actor, target, func(a *host.Action, stored *storedHunt) error {
		if stored.replay.Settings.Vote {
			return &host.Refusal{Code: ByBallot}
		}
		owner, err := crossbowOwner(&a.Tx.Reader, stored.match)
		if err != nil {
			return err
		}
		starter, err := host.MemberOf(&a.Tx.Reader, actor.Guild, stored.match.Starter)
		if err != nil {
			return err
		}
		if err := checkMover(h, actor, starter, owner, stored.replay.Settings.Party); err != nil {
			return err
		}
		if err := stored.markIfByCrossbow(a); err != nil {
			return err
		}
		return stored.play(a, loggedMove{Move: move})
	})
	if shown.EndedBy.ID == actor.Member.ID {
		shown.EndedBy = actor.Member // a passer-by's name is not stored
	}
	return shown, err
}

// Quit gives a hunt up. Only its starter may do so, even in a party.
func Quit(ctx context.Context, h *host.Host, actor host.Actor, target host.Target) (View, error) {
	return Rules.Play(ctx, h, actor, target, func(a *host.Action, stored *storedHunt) error {
		if stored.match.Starter != actor.Member.ID {
			return a.RefuseWithMember(stored.match.Starter, host.Refusal{Code: NotYourQuit})
		}
		return stored.Close(a, view.Quit)
	})
}

// checkMover lets anyone move in a party, except that a crossbow moves only in a hunt of its own.
func checkMover(h *host.Host, actor host.Actor, starter view.Member, crossbowOwner id.User, party bool) error {
	if err := checkReservation(h, actor, crossbowOwner); err != nil {
		return err
	}
	allowed := party || actor.Member.ID == starter.ID
	if actor.Device != nil {
		allowed = actor.Member.ID == crossbowOwner
	}
	if !allowed {
		return &host.Refusal{Code: NotYourHunt, Member: starter}
	}
	return nil
}

func playOrRefuse(replay *Replay, move wumpus.Move) error {
	if len(move.Shoot) == 0 && len(replay.Turns) >= MaxWalks {
		return &host.Refusal{Code: TooTired}
	}
	err := replay.Play(move)
	if errors.Is(err, wumpus.ErrNoTunnel) {
		return refuseTunnel(replay.Now().Hunter)
	}
	return refusePath(err)
}

func (stored *storedHunt) play(a *host.Action, move loggedMove) error {
	if err := playOrRefuse(stored.replay, move.Move); err != nil {
		return err
	}
	stored.log = append(stored.log, move)
	if err := a.AddMove(stored.match, move); err != nil {
		return err
	}
	if stored.replay.Now().Over() {
		return stored.Close(a, view.Finished)
	}
	return a.Save(stored.match)
}

// ParsePath reads an arrow's path as a player types it.
func ParsePath(text string) (wumpus.Path, error) {
	path, err := wumpus.ParsePath(text)
	return path, refusePath(err)
}

func refusePath(err error) error {
	if bad, ok := errors.AsType[*wumpus.RoomError](err); ok {
		return &host.Refusal{Code: NotARoom, Text: bad.Text}
	}
	if errors.Is(err, logic.ErrOneRoom) {
		return &host.Refusal{Code: OneRoom}
	}
	if errors.Is(err, wumpus.ErrPathLength) {
		return &host.Refusal{Code: PathLength}
	}
	return err
}

func refuseTunnel(from wumpus.Room) error {
	to := from.Tunnels()
	return &host.Refusal{Code: NoTunnel, Fields: []string{
		"Room", fmt.Sprint(from), "A", fmt.Sprint(to[0]), "B", fmt.Sprint(to[1]), "C", fmt.Sprint(to[2]),
	}}
}
