// Voice and stage channels. The member who joined stays there while the page plays as another.
import { canPlay, openLoudspeaker } from "./audio.js";
import { avatar, byId, el, whenChanged } from "./dom.js";
import { seat } from "./server.js";

const QUIET_MILLIS = 400;
const KINDS = { 2: "voice", 13: "stage" };

let call; // { member, channel, socket, loudspeaker }
let latest = { presences: [], people: [] };
let problem = "";
let quiet;

function showSound() {
  document.body.toggleAttribute("data-speaking", true);
  clearTimeout(quiet);
  quiet = setTimeout(() => document.body.removeAttribute("data-speaking"), QUIET_MILLIS);
}

function join(channel) {
  const { member } = seat();
  if (call?.channel === channel && call.member === member) return;
  leave();
  if (canPlay()) {
    const socket = new WebSocket(`ws://${location.host}/page/voice?${new URLSearchParams({ member, channel })}`);
    const loudspeaker = openLoudspeaker(showSound);
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => (typeof data === "string" ? leave(`You cannot join: ${JSON.parse(data).problem}.`) : loudspeaker.play(data));
    socket.onclose = () => leave();
    call = { member, channel, socket, loudspeaker };
  } else {
    problem = "This browser cannot decode the audio. Try a current Chrome, Firefox or Safari.";
  }
  showVoice(latest);
}

function leave(why = "") {
  if (call) {
    call.socket.onclose = call.socket.onmessage = null;
    call.socket.close();
    call.loudspeaker.close();
  }
  [call, problem] = [undefined, why];
  showVoice(latest);
}

const standing = ({ asking, suppressed }) => (asking ? "asks to speak" : suppressed ? "in the audience" : "");

export const hasVoice = ({ type }) => type in KINDS;

// A channel in the sidebar, with those who are in it.
export function voiceChannel({ name, title, type }, { presences, people }) {
  const row = (presence) => {
    const person = people.find(({ handle }) => handle === presence.handle);
    const heard = person.bot && !presence.suppressed;
    return el("li", { "data-occupant": person.handle, class: heard && "heard" }, avatar(person), el("span", {}, person.name), el("small", {}, standing(presence)));
  };
  return [
    el(`button.${KINDS[type]}`, { type: "button", "data-channel": name, title: "Join and listen", click: () => join(name) }, title),
    el("ul.occupants", {}, presences.filter(({ channel }) => channel === name).map(row)),
  ];
}

const draw = whenChanged(({ channel, bot, presence, problem }) => {
  const bar = byId("call");
  bar.hidden = !channel && !problem;
  const state = !presence ? "is not here. /narrator join calls it." : presence.suppressed ? "cannot be heard yet." : "";
  bar.replaceChildren(
    problem
      ? el("p", {}, problem)
      : el("p", {}, el("span.bars", {}, el("i"), el("i"), el("i")), el("strong", {}, `Listening in ${channel}`),
          state ? el("span", {}, `${bot} ${state}`) : [el("span.quiet", {}, `${bot} is quiet`), el("span.speaking", {}, `${bot} is speaking`)]),
    el("button", { type: "button", click: () => leave() }, problem ? "Close" : "Leave"),
  );
});

export function showVoice(view) {
  latest = view;
  const [bot] = view.people;
  const presence = view.presences.find(({ handle, channel }) => handle === bot.handle && channel === call?.channel);
  draw({ channel: call?.channel, bot: bot.name, presence, problem });
}
