// Loads the panels that the server names. Panel in panel.go says what each must be.

import { submit } from "./composer.js";
import { byId, el } from "./dom.js";

const loaded = new Set();
const listeners = [];
let latest;

export function showPanels(view) {
  latest = view;
  view.panels.filter((name) => !loaded.has(name)).forEach(load);
  listeners.forEach((listener) => listener(view));
}

function onView(listener) {
  listeners.push(listener);
  listener(latest);
}

async function load(name) {
  loaded.add(name);
  const section = el("section", { "data-panel": name });
  document.head.append(el("link", { rel: "stylesheet", href: `/panels/${name}/panel.css` }));
  byId("panel").append(section);
  const { default: start } = await import(`/panels/${name}/panel.js`);
  await start(section, { submit, onView });
  byId("panel").hidden = false;
}
