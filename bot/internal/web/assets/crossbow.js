// Connected crossbows: a dial for each, and the arrow's planned path on its hunt's picture.

import { element, keyedList, setText } from "./dom.js";

// Returns a function that shows a list of crossbows in parent.
export const crossbowList = (parent) => keyedList(parent, { key: ({ channel }) => channel.id, create, update });

// A plan belongs to one turn, and the two events may come in either order.
export function withAim(card, crossbows) {
  const path = crossbows.find(({ game, turn }) => game === card.id && turn === card.turn)?.path;
  return path ? { ...card, picture: `${card.picture}&aim=${path.join("-")}` } : card;
}

function create() {
  const part = (tag, className, ...children) => element(tag, { className }, ...children);
  const tunnels = [0, 1, 2].map(() => part("span", "tunnel"));
  return part("article", "crossbow panel",
    element("div", { className: "dial", ariaHidden: "true" }, ...tunnels, part("i", "needle"), part("i", "lamp")),
    part("div", "story", part("p", "place", part("bdi", "channel")), part("h3", "title"), part("p", "status"), part("ul", "lines")));
}

function update(node, { channel, title, status, lines = [], heading, facing, tunnels = [], lamp = "", fault }) {
  const part = (name) => node.querySelector(`.${name}`);
  setText(part("channel"), channel.label);
  setText(part("title"), title);
  setText(part("status"), status);
  if (part("lines").textContent !== lines.join("")) {
    part("lines").replaceChildren(...lines.map((line) => element("li", {}, line)));
  }
  node.querySelectorAll(".tunnel").forEach((tunnel, i) => {
    setText(tunnel, String(tunnels[i] ?? ""));
    tunnel.classList.toggle("faced", Boolean(facing) && tunnels[i] === facing);
  });
  node.classList.toggle("faulty", Boolean(fault));
  node.dataset.lamp = lamp;
  point(part("needle"), heading);
}

// The needle takes the short way round, so from 359 to 1 it does not spin back.
function point(needle, heading) {
  const from = parseFloat(needle.style.rotate) || 0;
  needle.style.rotate = `${heading + 360 * Math.round((from - heading) / 360)}deg`;
}
