// The overlay links that the watch page offers.

import { address, byId, element, keyedList, setText } from "./dom.js";

const words = byId("overlays").dataset;
const fixed = [...byId("overlay-choices").options].map(({ value, label }) => ({ query: value, label }));

const show = keyedList(byId("overlay-links"), {
  key: (link) => link.query,
  create: createLink,
  update: (node, link) => setText(node.querySelector("bdi"), link.label),
});

// Offers each board, and each channel that one of these cards is from.
export function offerOverlays(cards) {
  const labels = new Map(cards.map(({ channel }) => [channel.id, channel.label]));
  const channels = [...labels].map(([id, label]) => ({ query: `?channel=${id}`, label }));
  show([...fixed, ...channels.sort((a, b) => a.label.localeCompare(b.label))]);
}

function createLink({ query }) {
  const field = element("input", { readOnly: true, value: address(`overlay${query}`) });
  const button = element("button", { onclick: () => copy(field, button), onblur: () => setText(button, words.copy) }, words.copy);
  return element("div", { className: "link" }, element("label", {}, element("bdi"), field), button);
}

async function copy(field, button) {
  try {
    await navigator.clipboard.writeText(field.value);
    setText(button, words.copied);
  } catch {
    // Plain http has no clipboard, so the last step is the visitor's.
    field.focus();
    field.select();
    setText(button, words.selected);
  }
}
