import { copyButton, countdown, icon, make, setText } from "./dom.js";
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
      const head = make("div", "notice-head", icon(row.icon ?? "info"), make("strong", "", row.title ?? ""));
      if (row.deadline) head.append(countdown(row.deadline, strings.retryIn, strings.retrying));
      const detail = row.tone === "quiet" ? "" : row.text;
      element.replaceChildren(make("div", `card ${row.tone}`, head, make("div", "notice-text", detail)));
    },
  };
}

const makers = { user: userRow, text: replyRow, reasoning: reasoningRow, tool: toolRow, notice: noticeRow };

/**
 * @param {Row} first
 * @returns {RowView}
 */
export function makeRow(first) {
  const { element, update } = makers[first.kind]();
  element.classList.add("row", first.kind);
  element.dataset.id = first.id;
  return {
    element,
    update(row) {
      element.dataset.state = row.state;
      update(row);
    },
  };
}
