import { call, watch } from "./api.js";

/** What every screen needs, kept up to date from the event stream. */
export const directory = {
  connected: false,
  /** @type {import("./types.js").Team[]} */
  teams: [],
  /** @type {import("./types.js").Agent[]} */
  agents: [],
  /** @type {import("./types.js").Card[]} */
  cards: [],
};

const relevant = ["teams", "attention", "approvals", "questions", "results", "pauses", "settings"];

export async function loadDirectory() {
  const lists = await Promise.all(["/teams", "/agents", "/phone/attention"].map((path) => call("GET", path)));
  [directory.teams, directory.agents, directory.cards] = lists.map((list) => list.items);
}

/**
 * @param {() => void} onChange
 * @returns {() => void} Ends it.
 */
export function followDirectory(onChange) {
  let loading = false;
  let stale = false;
  let ended = false;
  // One load at a time, with a pause, so that a busy Team costs a few requests a second.
  const reload = async () => {
    stale = true;
    if (loading) return;
    loading = true;
    while (stale && !ended) {
      stale = false;
      // The stream reports a lost connection, and loads again once it is back.
      await loadDirectory().catch(() => {});
      if (!ended) onChange();
      await new Promise((resolve) => setTimeout(resolve, 300));
    }
    loading = false;
  };
  const stop = watch(
    "/events?presence=everywhere",
    ({ type, data }) => {
      if (type === "changed" ? relevant.includes(data.resource) : type !== "attempt.decided") reload();
    },
    (connected) => {
      directory.connected = connected;
      reload();
    },
  );
  return () => {
    ended = true;
    stop();
  };
}
