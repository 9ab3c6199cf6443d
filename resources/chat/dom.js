import { fill, host, strings } from "./host.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children Strings become text.
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} name A Lucide icon that the app carries. */
export function icon(name) {
  const element = make("span", "icon");
  element.style.setProperty("-webkit-mask-image", `url(../icons/${name}.svg)`);
  return element;
}

/**
 * @param {string} className
 * @param {() => void} action
 * @param {...(Node | string)} children
 */
export function button(className, action, ...children) {
  const element = make("button", className, ...children);
  element.addEventListener("click", action);
  return element;
}

/** @param {import("./types.js").Link} link */
export function linkButton(link) {
  const element = button("link follow", () => host.follow(link.to, link.id), link.label);
  element.dataset.to = link.to;
  return element;
}

/**
 * Leaves the element alone if it says that already, so that a selection in it survives.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} label
 * @param {() => string} text
 */
export function copyButton(label, text) {
  /** @type {(name: string, words: string) => void} */
  const show = (name, words) => {
    element.replaceChildren(icon(name));
    element.title = element.ariaLabel = words;
  };
  const element = button("copy", () => {
    host.copy(text());
    show("check", strings.copied);
    setTimeout(() => show("copy", label), 1500);
  });
  show("copy", label);
  return element;
}

/**
 * Counts down while it is on the page.
 * @param {number} deadline
 * @param {string} template
 * @param {string} whenOver
 */
export function countdown(deadline, template, whenOver) {
  const element = make("span", "countdown");
  const tick = () => {
    const seconds = Math.ceil((deadline - Date.now()) / 1000);
    const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    element.textContent = seconds > 0 ? fill(template, clock) : whenOver;
    if (seconds > 0) setTimeout(() => element.isConnected && tick(), ((deadline - Date.now()) % 1000) + 1);
  };
  tick();
  return element;
}
