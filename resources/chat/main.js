import { showUndone } from "./changes.js";
import { button, byId, icon, linkButton, make } from "./dom.js";
import { forgetImages, showImage } from "./files.js";
import { host, strings } from "./host.js";
import { showPending } from "./rows.js";
import { followEnd, keepingPlace, stopAt, whileFollowing } from "./scroll.js";
import * as timeline from "./timeline.js";

/** @type {import("./types.js").Status} */
let status = {
  working: false,
  canContinue: false,
  connected: false,
  emptyTitle: "",
  emptyText: "",
  offersTeams: false,
  pendingApprovals: [],
  opener: "",
};
let loading = true;
let failed = false;

function showTail() {
  const tail = [];
  if (status.connected && status.working) tail.push(make("div", "working", make("span", "dot"), strings.working));
  if (status.connected && status.canContinue) {
    tail.push(button("resume", () => host.resume(), icon("arrow-right"), strings.resume));
  }
  byId("tail").replaceChildren(...tail);
  document.body.classList.toggle("offline", !status.connected);
}

function showPlaceholder() {
  const placeholder = byId("placeholder");
  placeholder.hidden = !timeline.isEmpty() || (loading && (failed || !status.connected));
  placeholder.className = loading ? "loading" : "";
  if (loading) placeholder.replaceChildren(strings.loading);
  else placeholder.replaceChildren(icon("message-square"), make("h1", "", status.emptyTitle), status.emptyText);
  if (!loading && status.offersTeams) placeholder.append(linkButton({ label: strings.teams, to: "teams", id: "" }));
}

const opener = make("span", "opener");

/** Labels the message that began the conversation, if the person did not send it. */
function showOpener() {
  const first = byId("older").hidden ? byId("rows").firstElementChild?.firstElementChild : null;
  if (!status.opener || !first?.classList.contains("user")) return opener.remove();
  opener.replaceChildren(icon("calendar-clock"), status.opener);
  if (opener.parentNode !== first) first.prepend(opener);
}

function showStrings() {
  document.documentElement.lang = strings.language;
  byId("scroller").ariaLabel = strings.transcript;
  byId("older").textContent = strings.older;
  byId("latest").replaceChildren(icon("arrow-down"), strings.latest);
}

/** @param {import("./types.js").Change} change */
function apply(change) {
  switch (change.type) {
    case "strings":
      Object.assign(strings, change.strings);
      return showStrings();
    case "theme":
      for (const [name, value] of Object.entries(change.variables)) {
        document.documentElement.style.setProperty(`--${name}`, value);
      }
      return;
    case "failed":
      failed = true;
      return;
    case "clear":
    case "history":
      failed = false;
      loading = change.type === "clear";
      timeline.clear();
      forgetImages();
      byId("older").hidden = change.type !== "history" || !change.hasOlder;
      if (change.type === "history") change.rows.forEach(timeline.put);
      return followEnd();
    case "older":
      return keepingPlace(() => {
        byId("older").hidden = !change.hasOlder;
        timeline.prepend(change.rows);
      });
    case "put":
      return timeline.put(change.row);
    case "image":
      return showImage(change);
    case "remove":
      return timeline.remove(change.id);
    case "reveal":
      return stopAt(timeline.mark(change.id));
    case "status":
      status = change.status;
      showPending(status.pendingApprovals);
      if (status.undoneCheckpoints) showUndone(status.undoneCheckpoints);
      return showTail();
    case "end":
      return followEnd();
  }
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
  if (link) {
    event.preventDefault();
    host.openLink(link.getAttribute("href") ?? "");
  }
});

host.changes.connect((json) => {
  whileFollowing(() => JSON.parse(json).forEach(apply));
  showPlaceholder();
  showOpener();
});
host.ready();
