import { button, icon, make } from "./dom.js";
import { fill, host, strings } from "./host.js";

/** @typedef {import("./types.js").Row} Row */

/**
 * The frames whose image has been asked for, by row and index.
 * @type {Map<string, HTMLElement>}
 */
const awaited = new Map();

// An image is asked for only once it is nearly in view.
const nearness = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      const frame = /** @type {HTMLElement} */ (target);
      const { row = "", index } = frame.dataset;
      nearness.unobserve(frame);
      awaited.set(`${row}/${index}`, frame);
      host.loadImage(row, Number(index));
    }
  },
  { root: document.getElementById("scroller"), rootMargin: "400px" },
);

/**
 * @param {string} rowId
 * @param {number} index
 */
function imageFrame(rowId, index) {
  const frame = button("picture", () => frame.classList.toggle("enlarged"), icon("image"));
  frame.ariaLabel = fill(strings.picture, String(index + 1));
  Object.assign(frame.dataset, { row: rowId, index });
  nearness.observe(frame);
  return frame;
}

/** @param {import("./types.js").Picture} picture */
export function showImage({ id, index, address, problem }) {
  const frame = awaited.get(`${id}/${index}`);
  awaited.delete(`${id}/${index}`);
  if (!frame) return;
  const giveUp = () => frame.replaceWith(make("div", "no-picture", fill(strings.noPicture, problem)));
  if (!address) return giveUp();
  const image = make("img", "");
  image.alt = frame.ariaLabel ?? "";
  image.draggable = false;
  image.addEventListener("load", () => frame.replaceChildren(image));
  image.addEventListener("error", giveUp);
  image.src = address;
}

export function forgetImages() {
  nearness.disconnect();
  awaited.clear();
}

/** @param {import("./types.js").FileCard} file */
function fileParts(file) {
  return [icon(file.icon), make("span", "file-name", file.name), make("span", "time", file.size)];
}

/** @param {import("./types.js").ResultCard} result */
function resultCard(result) {
  const preview = button("preview", () => host.follow("result", `${result.teamId}/${result.id}`), strings.preview);
  const save = () => host.download(result.id, result.fileName);
  const download = button("download needs-service", save, icon("download"), strings.download);
  preview.ariaLabel = `${strings.preview} ${result.name}`;
  download.ariaLabel = `${strings.download} ${result.name}`;
  return make("div", "card plain result", ...fileParts(result), preview, download);
}

/**
 * What a row has under its text: images, attached files and delivered ones.
 * @returns {import("./types.js").RowView}
 */
export function fileStrip() {
  const element = make("div", "files");
  let drawn = "";
  return {
    element,
    update(row) {
      const wanted = JSON.stringify([row.imageCount, row.attachments, row.results]);
      if (wanted === drawn) return;
      drawn = wanted;
      const images = Array.from({ length: row.imageCount ?? 0 }, (_, index) => imageFrame(row.id, index));
      const chips = (row.attachments ?? []).map((file) => make("span", "attachment", ...fileParts(file)));
      const lines = [images, chips].filter((line) => line.length).map((line) => make("div", "file-line", ...line));
      element.replaceChildren(...lines, ...(row.results ?? []).map(resultCard));
    },
  };
}
