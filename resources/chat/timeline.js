import { byId, make } from "./dom.js";
import { makeRow } from "./rows.js";

/** @typedef {import("./types.js").Row} Row */

// Rows sit in sheets. The browser skips a sheet that is out of view, so a long chat costs about as much as a short one.
const rowsPerSheet = 100;

const list = byId("rows");
/** @type {Map<string, import("./types.js").RowView>} */
const views = new Map();

/**
 * Lets the browser skip a sheet, at the height that it has now.
 * @param {HTMLElement} sheet
 */
function settle(sheet) {
  sheet.style.setProperty("contain-intrinsic-height", `auto ${sheet.getBoundingClientRect().height}px`);
  sheet.style.setProperty("content-visibility", "auto");
}

/** @param {Row} row */
function shown(row) {
  const known = views.get(row.id);
  // A held reply turns from a notice into text once it is approved.
  const view = known?.element.classList.contains(row.kind) ? known : makeRow(row);
  if (view !== known) known?.element.replaceWith(view.element);
  views.set(row.id, view);
  view.update(row);
  return view.element;
}

export function isEmpty() {
  return views.size === 0;
}

/** @param {Row} row Replaces the row with its id, or goes at the end. */
export function put(row) {
  const element = shown(row);
  if (element.isConnected) return;
  let sheet = /** @type {HTMLElement | null} */ (list.lastElementChild);
  if (!sheet || sheet.childElementCount >= rowsPerSheet) {
    if (sheet) settle(sheet);
    sheet = list.appendChild(make("section", ""));
  }
  sheet.append(element);
}

/** @param {Row[]} rows */
export function prepend(rows) {
  const sheet = make("section", "", ...rows.map(shown));
  const previous = /** @type {HTMLElement | null} */ (list.firstElementChild);
  list.prepend(sheet);
  if (previous && previous !== list.lastElementChild) settle(previous);
}

/** @param {string} id */
export function remove(id) {
  views.get(id)?.element.remove();
  views.delete(id);
}

/**
 * Sets a row off from the others, and returns it.
 * @param {string} id
 */
export function mark(id) {
  const element = views.get(id)?.element;
  element?.classList.add("sought");
  return element;
}

export function clear() {
  views.clear();
  list.replaceChildren();
}
