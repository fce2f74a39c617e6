// A leaderboard's rows.

import { element, keyedList, setText } from "./dom.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

// Returns a function that shows a board's rows in the section's list.
export function boardRows(section) {
  return keyedList(section.querySelector("ol"), { key: (row) => row.user_id, create: createRow, update: updateRow });
}

function createRow() {
  return element("li", {},
    element("span", { className: "rank" }),
    element("bdi", { className: "name" }),
    element("span", { className: "score" }));
}

function updateRow(node, row) {
  const [rank, name, score] = node.children;
  if (node.isConnected && score.textContent !== row.text && !calm.matches) {
    node.animate({ backgroundColor: ["#ffc53d55", "transparent"] }, 1200);
  }
  setText(rank, String(row.rank));
  setText(name, row.name);
  setText(score, row.text);
}
