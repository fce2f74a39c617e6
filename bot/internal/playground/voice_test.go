package playground_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"arbalest/bot/internal/playground"
	"arbalest/bot/internal/playground/voiceserver"
	"arbalest/bot/internal/voice"
	"arbalest/persistence/id"
)

// voiceRig is a bare gateway session with the voice intent.
type voiceRig struct {
	*rig
	socket *websocket.Conn
}

func newVoiceRig(t *testing.T) voiceRig {
	t.Helper()
	r := newRig(t, playground.Options{})
	v := voiceRig{r, r.dial("10", identify(`"intents":128`))}
	r.read(v.socket, 2) // hello and ready
	return v
}

// join sends opcode 4, and returns the events that it causes.
func (v voiceRig) join(channel string) (names []string, events []discordgo.Event) {
	v.t.Helper()
	request := fmt.Sprintf(`{"op":4,"d":{"guild_id":%q,"channel_id":%q,"self_mute":false,"self_deaf":true}}`, v.GuildID("stage"), v.ChannelID(channel))
	for _, frame := range []string{request, `{"op":1,"d":null}`} {
		check(v.t, v.socket.WriteMessage(websocket.TextMessage, []byte(frame)))
	}
	for {
		event := v.read(v.socket, 1)[0]
		if event.Operation != 0 { // the heartbeat's acknowledgement
			return names, events
		}
		names, events = append(names, event.Type), append(events, event)
	}
}

func (v voiceRig) patch(fields string) error {
	_, err := v.rest(http.MethodPatch, "guilds/"+v.GuildID("stage")+"/voice-states/@me", "{"+fields+"}")
	return err
}

func TestAJoinGetsItsEventsOrNoAnswerAtAll(t *testing.T) {
	v := newVoiceRig(t)
	causes := func(channel string, want ...string) {
		t.Helper()
		got, _ := v.join(channel)
		equal(t, got, want)
	}
	check(t, v.As("bob", "lounge").JoinVoice())
	causes("general", "VOICE_STATE_UPDATE") // which is Bob's
	check(t, v.SetUserLimit("lounge", 1))
	check(t, v.DenyBot("stage", playground.Connect))
	causes("lounge")
	causes("stage")
	equal(t, len(v.Refusals()), 3)
	equal(t, v.As("carol", "lounge").JoinVoice().Error(), "not sent: lounge is full")

	check(t, v.AllowBot("lounge", playground.MoveMembers))
	causes("lounge", "VOICE_STATE_UPDATE", "VOICE_SERVER_UPDATE")
	causes("lounge", "VOICE_STATE_UPDATE")

	v.DropGateway(4009)
	equal(t, v.Presences(), []playground.Presence{{Handle: "bob", Channel: "lounge"}})
	equal(t, readToClose(v.dial("10", identify(`"intents":128`), `{"op":4,"d":{"guild_id":"1","channel_id":null}}`)), 4002)
}

func TestOnlyAStageLetsTheBotSpeakOrAskAndOnlyWithPermission(t *testing.T) {
	v := newVoiceRig(t)
	refused := func(fields string, code int) {
		t.Helper()
		if v.patch(fields) == nil {
			t.Fatalf("%s was accepted", fields)
		}
		equal(t, v.Refusals()[len(v.Refusals())-1].Code, code)
	}
	asking := func(from time.Duration) string {
		return fmt.Sprintf(`"request_to_speak_timestamp":%q`, time.Now().Add(from).Format(time.RFC3339))
	}
	refused(`"suppress":false`, 10065)
	v.join("lounge")
	refused(`"suppress":false`, 50024)
	v.join("stage")
	refused(`"suppress":false,"channel_id":"`+v.ChannelID("lounge")+`"`, 10065)
	refused(asking(-time.Hour), 50035)
	check(t, v.patch(asking(time.Hour)))
	equal(t, v.Presences(), []playground.Presence{{Handle: "arbalest", Channel: "stage", Suppressed: true, Asking: true, Deafened: true}})
	check(t, v.DenyBot("stage", playground.MuteMembers|playground.RequestToSpeak))
	refused(`"suppress":false`, 50013)
	refused(asking(time.Hour), 50013)
	check(t, v.patch(`"suppress":true,"request_to_speak_timestamp":null`))
}

func TestAMemberHearsTheBotOnlyOnceItIsASpeaker(t *testing.T) {
	v := newVoiceRig(t)
	_, events := v.join("stage")
	var (
		state  discordgo.VoiceState
		server discordgo.VoiceServerUpdate
	)
	check(t, errors.Join(json.Unmarshal(events[0].RawData, &state), json.Unmarshal(events[1].RawData, &server)))
	conn := must(voice.Dial(v.ctx, voice.Config{
		Guild: must(id.Parse[id.Guild](state.GuildID)), Channel: must(id.Parse[id.Channel](state.ChannelID)), User: must(id.Parse[id.User](state.UserID)),
		SessionID: voice.Secret(state.SessionID), Token: voice.Secret(server.Token), Endpoint: server.Endpoint, Stage: true,
	}))
	defer conn.Close()
	check(t, v.As("alice", "stage").JoinVoice())
	arrived, heard := v.VoiceServer().Subscribe(v.ctx), v.Hear(v.ctx, "alice")

	check(t, <-conn.Play(v.ctx, [][]byte{[]byte("from the audience")}))
	for range 1 + 5 { // and its closing silence
		<-arrived
	}
	check(t, v.SetSpeaker("arbalest", true))
	check(t, <-conn.Play(v.ctx, [][]byte{[]byte("from the stage")}))
	equal(t, firstSound(heard), "from the stage")

	check(t, v.Disconnect("arbalest"))
	<-conn.Done()
	equal(t, conn.Err().Reason, voice.Kicked)
}

func firstSound(heard <-chan voiceserver.Packet) string {
	for p := range heard {
		if !p.Silence() {
			return string(p.Opus)
		}
	}
	return ""
}
