import { button, byId, icon, make } from "../chat/dom.js";
import { strings } from "../chat/host.js";
import { agentsScreen } from "./agents.js";
import { call, session } from "./api.js";
import { attentionScreen } from "./attention.js";
import { chatScreen } from "./chat.js";
import { directory, followDirectory, loadDirectory } from "./directory.js";
import { attempt, go, showProblem } from "./frame.js";
import { previewScreen, resultsScreen } from "./results.js";
import { showSignIn } from "./sign_in.js";
import { startTranscript } from "./transcript.js";

/** @type {import("./types.js").Screen | undefined} */
let screen;
/** @type {(() => void) | undefined} Set while signed in. */
let stopFollowing;
const count = make("span", "count");

/** Each part goes into a request's path, so a link from elsewhere must not be able to put more than an id there. */
function routeParts() {
  return (/^#\/([\w/-]*)$/.exec(location.hash)?.[1] ?? "").split("/");
}

function update() {
  count.textContent = directory.cards.length ? String(directory.cards.length) : "";
  document.title = directory.cards.length ? `(${directory.cards.length}) Bazilion` : "Bazilion";
  document.body.classList.toggle("offline", !directory.connected);
  const updated = screen?.update();
  // While the connection is down, its banner says all there is to say.
  if (directory.connected) attempt(updated);
  else Promise.resolve(updated).catch(() => {});
}

function closeScreen() {
  screen?.close?.();
  screen = undefined;
  byId("screen").replaceChildren();
}

function showRoute() {
  const [section, id, more] = routeParts();
  closeScreen();
  if (section === "attention") screen = attentionScreen();
  else if (section === "results") screen = id ? previewScreen(id) : resultsScreen();
  else screen = id ? chatScreen(id, more || undefined) : agentsScreen();
  for (const tab of byId("tabs").querySelectorAll("button")) {
    tab.ariaCurrent = tab.value === (section || "agents") ? "page" : null;
  }
  update();
}

function leave() {
  if (!stopFollowing && byId("screen").hasChildNodes()) return;
  stopFollowing?.();
  stopFollowing = undefined;
  closeScreen();
  byId("tabs").hidden = byId("connection").hidden = true;
  showSignIn(async (token) => (await signIn(token)) && enter());
}

/** @param {string} token */
function signIn(token) {
  showProblem("");
  return attempt(call("POST", "/login", { token }));
}

async function enter() {
  // The code of a sign-in link leaves the address, and so the history, before it is used.
  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  if (code) {
    history.replaceState(null, "", "/");
    await signIn(code);
  }
  if (!(await attempt(loadDirectory()))) return leave();
  stopFollowing?.();
  stopFollowing = followDirectory(() => {
    byId("connection").hidden = directory.connected;
    update();
  });
  byId("tabs").hidden = false;
  showRoute();
}

/** @type {(route: string, iconName: string, ...label: (string | Node)[]) => HTMLElement} */
const tab = (route, iconName, ...label) =>
  Object.assign(
    button("", () => go(route), icon(iconName), ...label),
    { value: route },
  );

Object.assign(strings, await (await fetch("/phone/words.json")).json());
await startTranscript();
byId("connection").textContent = strings.offline;
byId("tabs").append(
  tab("agents", "message-square", strings.chats),
  tab("attention", "inbox", strings.attention, count),
  tab("results", "package", strings.results),
);
session.addEventListener("signedout", leave);
addEventListener("hashchange", () => {
  showProblem("");
  if (location.hash.startsWith("#code=")) enter();
  else if (stopFollowing) showRoute();
});
await enter();
