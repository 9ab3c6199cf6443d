import { button, byId, icon, make } from "../chat/dom.js";
import { strings } from "../chat/host.js";

/** @param {...(string | null)} parts Those of a route, such as "agents" and an id. */
export function go(...parts) {
  location.hash = `/${parts.filter(Boolean).join("/")}`;
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => void} action
 */
export function iconButton(name, label, action) {
  const element = button("bare", action, icon(name));
  element.title = element.ariaLabel = label;
  return element;
}

/**
 * @param {string} title
 * @param {string | null} parent The route that the back button leads to.
 * @param {...HTMLElement} extras
 */
export function showHeader(title, parent, ...extras) {
  const back = parent === null ? [] : [iconButton("arrow-left", strings.back, () => go(parent))];
  byId("header").replaceChildren(...back, make("h1", "", title), ...extras);
}

/** @param {string} text Empty for none. */
export function showProblem(text) {
  const problem = byId("problem");
  problem.hidden = !text;
  problem.replaceChildren(
    make("span", "", text),
    iconButton("x", strings.dismiss, () => showProblem("")),
  );
}

/**
 * Waits for something that the person asked for, and shows why if it fails.
 * @param {Promise<unknown> | void} work
 * @returns {Promise<boolean>} Whether it was done.
 */
export async function attempt(work) {
  try {
    await work;
    return true;
  } catch (error) {
    const text = error instanceof Error ? error.message : String(error);
    if (text) showProblem(text);
    return false;
  }
}

/**
 * @param {string} iconName
 * @param {string} text
 */
export function emptyState(iconName, text) {
  return make("div", "empty", icon(iconName), text);
}

/**
 * A line of a list.
 * @param {string} iconName
 * @param {string} title
 * @param {string} detail
 * @param {() => void} action
 */
export function entry(iconName, title, detail, action) {
  const words = make("span", "entry-words", make("strong", "", title), make("span", "", detail));
  return button("entry", action, icon(iconName), words);
}

/** @param {string} time As the API writes it. */
export function whenText(time) {
  const date = new Date(time);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString([], { dateStyle: today ? undefined : "medium", timeStyle: "short" });
}

/**
 * Spells out the characters that would hide or reorder a part of something that the person decides on.
 * @param {string} text
 */
export function withVisibleControls(text) {
  return text.replace(/(?![\n\t])[\p{Cc}\p{Cf}]/gu, (character) => {
    return `‹U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}›`;
  });
}
