import { codeBlock } from "../chat/code.js";
import { button, byId, icon, make } from "../chat/dom.js";
import { strings } from "../chat/host.js";
import { showMarkdown } from "../chat/markdown.js";
import { call } from "./api.js";
import { emptyState, entry, go, showHeader, whenText, withVisibleControls } from "./frame.js";

/**
 * @param {string} id
 * @param {string} name
 */
export function download(id, name) {
  Object.assign(make("a", ""), { href: `/api/results/${id}/content`, download: name }).click();
}

/** @param {import("./types.js").DeliveredFile} file */
function resultEntry({ id, name, mimeType, agentName, createdAt }) {
  const iconName = mimeType.startsWith("image/") ? "image" : "file-text";
  return entry(iconName, withVisibleControls(name), `${agentName} · ${whenText(createdAt)}`, () => go("results", id));
}

/** @returns {import("./types.js").Screen} */
export function resultsScreen() {
  showHeader(strings.results, null);
  const list = byId("screen").appendChild(make("div", "list"));
  let drawn = "";
  return {
    async update() {
      const { items } = await call("GET", "/results?limit=500");
      if (drawn === JSON.stringify(items)) return;
      drawn = JSON.stringify(items);
      list.replaceChildren(...(items.length ? items.map(resultEntry) : [emptyState("package", strings.noResults)]));
    },
  };
}

/**
 * An Agent's HTML is shown as its source.
 * @param {{file: {name: string}, text: string | null, html?: string, image: {mimeType: string, data: string} | null}} preview
 */
function previewOf({ file, text, html, image }) {
  if (image)
    return Object.assign(make("img", ""), { src: `data:${image.mimeType};base64,${image.data}`, alt: file.name });
  if (text === null) return emptyState("file", strings.noPreview);
  const body = make("div", "markdown");
  if (html === undefined) body.append(codeBlock(text, file.name.split(".").pop() ?? ""));
  else showMarkdown(body, html);
  return body;
}

/**
 * @param {string} id A result's, or that of the approval that holds it.
 * @returns {import("./types.js").Screen}
 */
export function previewScreen(id) {
  showHeader(strings.results, "results");
  const body = byId("screen").appendChild(make("div", "document"));
  return {
    async update() {
      if (body.hasChildNodes()) return;
      const preview = await call("GET", `/phone/results/${id}`);
      if (!body.isConnected) return;
      const save = button("", () => download(id, preview.file.name), icon("download"), strings.download);
      showHeader(withVisibleControls(preview.file.name), preview.file.id === id ? "results" : "attention", save);
      body.replaceChildren(previewOf(preview), preview.truncated ? make("p", "time", strings.onlyStart) : "");
    },
  };
}
