import { changesCard } from "./changes.js";
import { copyButton, countdown, icon, linkButton, make, setText } from "./dom.js";
import { fileStrip } from "./files.js";
import { strings } from "./host.js";
import { showMarkdown } from "./markdown.js";
import { reasoningRow, toolRow } from "./tool.js";

/** @typedef {import("./types.js").Row} Row */
/** @typedef {import("./types.js").RowView} RowView */

/** @returns {RowView} */
function userRow() {
  const time = make("span", "time");
  const bubble = make("div", "bubble");
  bubble.dir = "auto";
  return {
    element: make("div", "", time, bubble),
    update(row) {
      setText(time, row.title ?? "");
      setText(bubble, row.text);
    },
  };
}

/** @returns {RowView} */
function replyRow() {
  const body = make("div", "markdown");
  body.dir = "auto";
  let source = "";
  const element = make(
    "div",
    "",
    body,
    copyButton(strings.copyReply, () => source),
  );
  return {
    element,
    update(row) {
      source = row.text;
      element.hidden = !source.trim();
      showMarkdown(body, row.html ?? "");
    },
  };
}

/** @returns {RowView} */
function noticeRow() {
  const element = make("div", "");
  return {
    element,
    update(row) {
      if (row.changes) return element.replaceChildren(changesCard(row.changes));
      const head = make("div", "notice-head", icon(row.icon ?? "info"), make("strong", "", row.title ?? ""));
      if (row.deadline) head.append(countdown(row.deadline, strings.retryIn, strings.retrying));
      if (row.link) head.append(linkButton(row.link));
      const detail = row.tone === "quiet" ? "" : row.text;
      element.replaceChildren(make("div", `card ${row.tone}`, head, make("div", "notice-text", detail)));
    },
  };
}

/** @returns {RowView} */
function mailRow() {
  const head = make("div", "notice-head");
  const text = make("div", "notice-text");
  text.dir = "auto";
  return {
    element: make("div", "", make("div", "card plain", head, text)),
    update(row) {
      head.replaceChildren(icon("mail"), make("strong", "", row.title ?? ""), make("span", "time", row.subject ?? ""));
      if (row.link) head.append(linkButton(row.link));
      setText(text, row.text);
    },
  };
}

const makers = {
  user: userRow,
  text: replyRow,
  reasoning: reasoningRow,
  tool: toolRow,
  notice: noticeRow,
  mail: mailRow,
};

let pending = new Set();

/** @param {string[]} ids The approvals that still wait. A block only says that it was held. */
export function showPending(ids) {
  if (ids.length === pending.size && ids.every((id) => pending.has(id))) return;
  pending = new Set(ids);
  for (const row of document.querySelectorAll("[data-approval]")) {
    row.classList.toggle("pending", pending.has(row.getAttribute("data-approval")));
  }
}

/**
 * @param {Row} first
 * @returns {RowView}
 */
export function makeRow(first) {
  const { element, update } = makers[first.kind]();
  element.classList.add("row", first.kind);
  element.dataset.id = first.id;
  /** @type {RowView | undefined} */
  let files;
  return {
    element,
    update(row) {
      element.dataset.state = row.state;
      if (row.link?.to === "approval") {
        element.dataset.approval = row.link.id;
        element.classList.toggle("pending", pending.has(row.link.id));
      }
      update(row);
      if (row.imageCount || row.attachments || row.results) files ??= fileStrip();
      files?.update(row);
      if (files && files.element.parentNode !== element) element.append(files.element);
    },
  };
}
