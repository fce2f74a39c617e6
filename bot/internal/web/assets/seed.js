// The seed check, made in the browser so that it does not rest on the server's word.

import { address, byId, setState, setText } from "./dom.js";

export async function showProof({ seed = "", seed_hash: hash, record = "" }) {
  const verdict = await check(seed, hash);
  setState(byId("seed-check"), verdict);
  setText(byId("seed-hash"), hash);
  setText(byId("seed"), seed);
  setText(byId("seed-command"), verdict === "unavailable" ? `echo ${seed} | xxd -r -p | sha256sum` : "");
  byId("record").href = address(record);
}

async function check(seed, hash) {
  if (!seed) return "secret";
  if (!crypto.subtle) return "unavailable";
  const bytes = Uint8Array.from(seed.match(/../g), (pair) => parseInt(pair, 16));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === hash ? "match" : "mismatch";
}
