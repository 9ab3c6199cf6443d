import { codeBlock } from "./code.js";
import { make } from "./dom.js";
import { fill, strings } from "./host.js";

/**
 * The markup that each top-level element was made from.
 * @type {WeakMap<Element, string>}
 */
const sources = new WeakMap();

/**
 * Makes images into links, disarms links that the app would not open, and colours code.
 * @param {DocumentFragment} content Inert, so nothing in it has loaded.
 */
function finish(content) {
  for (const image of content.querySelectorAll("img")) {
    const address = image.getAttribute("src") ?? "";
    const link = make("a", "", fill(strings.image, image.alt || address.slice(0, 80)));
    link.setAttribute("href", address);
    image.replaceWith(link);
  }
  for (const link of content.querySelectorAll("a")) {
    const address = link.getAttribute("href") ?? "";
    link.title = address;
    link.draggable = false;
    if (!/^(https?:\/\/|mailto:)/i.test(address)) link.removeAttribute("href");
  }
  for (const pre of content.querySelectorAll("pre")) {
    const language = pre.firstElementChild?.className.replace(/^language-/, "") ?? "";
    pre.replaceWith(codeBlock((pre.textContent ?? "").replace(/\n$/, ""), language));
  }
  for (const table of content.querySelectorAll("table")) {
    const frame = make("div", "table");
    table.replaceWith(frame);
    frame.append(table);
  }
}

/**
 * Shows md4c's HTML in `target`. Elements that have not changed stay, so that streaming costs only the last paragraph
 * and keeps a selection in the others.
 * @param {HTMLElement} target
 * @param {string} html
 */
export function showMarkdown(target, html) {
  const parsed = document.createElement("template");
  parsed.innerHTML = html;
  const wanted = [...parsed.content.children].map((element) => element.outerHTML);
  const shown = [...target.children];
  let kept = 0;
  while (kept < shown.length && sources.get(shown[kept]) === wanted[kept]) {
    parsed.content.firstElementChild?.remove();
    kept++;
  }
  for (const stale of shown.slice(kept)) stale.remove();
  finish(parsed.content);
  [...parsed.content.children].forEach((element, index) => {
    sources.set(element, wanted[kept + index]);
    target.append(element);
  });
}
