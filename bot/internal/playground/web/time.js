// Discord's <t:…> timestamps, in the reader's own language and zone.

import { el } from "./dom.js";

const FORMATS = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

const UNIT_SECONDS = Object.entries({ year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60 });
const relativeFormat = new Intl.RelativeTimeFormat();

function relative(date) {
  const seconds = (date - Date.now()) / 1000;
  const [unit, size] = UNIT_SECONDS.find(([, length]) => Math.abs(seconds) >= length) ?? ["second", 1];
  return relativeFormat.format(Math.round(seconds / size), unit);
}

export function timestamp(millis, style = "f") {
  const date = new Date(millis);
  const attributes = { datetime: date.toISOString(), title: date.toLocaleString([], FORMATS.F) };
  if (style === "R") return el("time.relative", attributes, relative(date));
  return el("time", attributes, date.toLocaleString([], FORMATS[style]));
}

setInterval(() => {
  for (const node of document.querySelectorAll("time.relative")) {
    const text = relative(new Date(node.dateTime));
    if (text !== node.textContent) node.textContent = text;
  }
}, 1000);
