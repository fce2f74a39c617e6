// Runs @discordjs/voice connections, whose DAVE is @snazzah/davey, for a Go test.
// Each line on standard input is a request, and gets one line in answer.
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import {
  AudioPlayerStatus,
  StreamType,
  VoiceConnectionStatus,
  createAudioPlayer,
  createAudioResource,
  entersState,
  joinVoiceChannel,
} from "@discordjs/voice";

const LIMIT_MS = 30_000;
const connections = new Map();
const errors = [];

// Stands for the main gateway: it answers a join with the grant that the test obtained.
function adapterFor({ guild, channel, user, sessionID, token, endpoint }) {
  return (library) => ({
    sendPayload({ d }) {
      if (d.channel_id !== null) {
        queueMicrotask(() => {
          library.onVoiceStateUpdate({ guild_id: guild, channel_id: channel, user_id: user, session_id: sessionID });
          library.onVoiceServerUpdate({ guild_id: guild, token, endpoint });
        });
      }
      return true;
    },
    destroy() {},
  });
}

const actions = {
  async join(request) {
    const connection = joinVoiceChannel({
      guildId: request.guild,
      channelId: request.channel,
      group: request.user,
      adapterCreator: adapterFor(request),
    });
    connection.on("error", (error) => errors.push(`${request.user}: ${error.message}`));
    connections.set(request.user, connection);
    await entersState(connection, VoiceConnectionStatus.Ready, LIMIT_MS);
  },

  leave({ user }) {
    connections.get(user).destroy();
    connections.delete(user);
  },

  // Gives what each member makes of one frame, or null.
  decrypt({ user, packets }) {
    const frame = Buffer.from(packets[0], "base64");
    const heard = {};
    for (const [member, connection] of connections) {
      heard[member] = connection.state.networking.state.dave.decrypt(frame, user)?.toString("base64") ?? null;
    }
    return heard;
  },

  async play({ user, packets }) {
    const player = createAudioPlayer();
    const opus = Readable.from(packets.map((packet) => Buffer.from(packet, "base64")));
    connections.get(user).subscribe(player);
    player.play(createAudioResource(opus, { inputType: StreamType.Opus }));
    await entersState(player, AudioPlayerStatus.Idle, LIMIT_MS);
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  let heard;
  try {
    heard = await actions[request.action](request);
  } catch (error) {
    errors.push(error.stack);
  }
  console.log(JSON.stringify({ heard, errors: errors.splice(0) }));
}
process.exit();
