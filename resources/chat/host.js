import { globals } from "./types.js";

/**
 * The desktop app. In a browser it starts empty, and the phone page fills it in before it loads `main.js`.
 * @type {import("./types.js").Host}
 */
export const host = await new Promise((resolve) => {
  if (!globals.qt) return resolve(/** @type {import("./types.js").Host} */ ({}));
  new globals.QWebChannel(globals.qt.webChannelTransport, (channel) => resolve(channel.objects.host));
});

/**
 * The page's words, which the app translates and sends before any row.
 * @type {Record<string, string>}
 */
export const strings = {};

/**
 * @param {string} template One of `strings`, with `%1` in it.
 * @param {string} value
 */
export function fill(template, value) {
  return template.replace("%1", () => value);
}
