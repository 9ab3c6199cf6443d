import { button, icon, make } from "./dom.js";
import { host } from "./host.js";

let undone = new Set();

/** @param {string[]} ids The checkpoints that have been undone. A block only says what changed. */
export function showUndone(ids) {
  document.body.classList.add("can-undo");
  if (ids.length === undone.size && ids.every((id) => undone.has(id))) return;
  undone = new Set(ids);
  for (const card of document.querySelectorAll("[data-checkpoint]")) {
    card.classList.toggle("undone", undone.has(card.getAttribute("data-checkpoint")));
  }
}

/** @param {import("./types.js").Changes} changes */
export function changesCard({ id, title, files, caveats, words }) {
  const names = files.map(({ path, facts }) =>
    make("span", "changed", make("span", "path", path), ...facts.map((fact) => make("span", fact.tone, fact.text))),
  );
  const head = make("div", "changes-head", icon("file-diff"), make("strong", "", title));
  if (files.length) {
    const undo = () => host.follow("undo", id);
    head.append(
      make("span", "if-undone time", words.undone),
      make("div", "changed-files", ...names),
      button("view-diff", () => host.follow("changes", id), words.diff),
      button("undo unless-undone needs-service", undo, icon("undo-2"), words.undo),
      button("redo if-undone needs-service", undo, icon("redo-2"), words.redo),
    );
  }
  const card = make("div", "card plain changes", head, ...caveats.map((caveat) => make("div", "caveat", caveat)));
  card.dataset.checkpoint = id;
  card.classList.toggle("undone", undone.has(id));
  return card;
}
