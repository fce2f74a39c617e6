// Follows the event stream for as long as the page is open. It uses fetch because
// EventSource gives up for good at a proxy's 502, and hides both the status and keep-alives.

import { address, byId, setState } from "./dom.js";

const longestSilenceMs = 40_000;
const firstRetryMs = 500;
const slowestRetryMs = 8_000;

// handlers has a function for each event wanted, and gone for a link that stopped working.
export async function follow(handlers) {
  const show = (state) => setState(byId("connection"), state);
  let retryMs = firstRetryMs;
  for (;;) {
    const { state, waitMs = 0 } = await listen((name, data) => {
      retryMs = firstRetryMs;
      show("live");
      handlers[name]?.(data);
    });
    show(state);
    // Trying goes on even then, since some proxies answer 404 while the bot is down.
    if (state === "gone") handlers.gone();
    // Spread out, so that a whole audience does not return at once.
    await new Promise((resume) => setTimeout(resume, waitMs + retryMs * (0.5 + Math.random())));
    retryMs = Math.min(2 * retryMs, slowestRetryMs);
  }
}

// Reads one connection to its end, and says why it ended.
async function listen(deliver) {
  const connection = new AbortController();
  let watchdog;
  const heard = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => connection.abort(), longestSilenceMs);
  };
  try {
    heard();
    const response = await fetch(address("events"), { signal: connection.signal, cache: "no-store" });
    if (!response.ok) return refusal(response);
    await read(response.body, heard, deliver);
  } catch (error) {
    console.warn("The event stream broke.", error);
  } finally {
    clearTimeout(watchdog);
    connection.abort();
  }
  return { state: "lost" };
}

function refusal(response) {
  const seconds = Number(response.headers.get("Retry-After"));
  if (response.status === 404) return { state: "gone" };
  if (seconds > 0) return { state: "full", waitMs: 1000 * Math.min(seconds, 60) };
  return { state: "lost" };
}

async function read(body, heard, deliver) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    heard();
    const blocks = (unfinished + chunk.value).split("\n\n");
    unfinished = blocks.pop();
    for (const block of blocks) {
      const [, name, data] = block.match(/^event: (\w+)\ndata: (.*)$/s) ?? [];
      if (name) deliver(name, JSON.parse(data));
    }
  }
}
