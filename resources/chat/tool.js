import { diffView } from "./code.js";
import { button, countdown, icon, linkButton, make, setText } from "./dom.js";
import { host, strings } from "./host.js";
import { showMarkdown } from "./markdown.js";
import { questionCard } from "./question.js";

/** @typedef {import("./types.js").Row} Row */
/** @typedef {import("./types.js").RowView} RowView */

/**
 * One quiet line that opens. What is inside is drawn only while it is open.
 * @param {(row: Row) => void} draw
 * @param {...HTMLElement} body
 * @returns {RowView}
 */
function foldingLine(draw, ...body) {
  const summary = make("summary", "");
  const element = make("details", "", summary, ...body);
  /** @type {Row} */
  let latest;
  let heading = "";
  element.addEventListener("toggle", () => element.open && draw(latest));
  return {
    element,
    update(row) {
      latest = row;
      const wanted = JSON.stringify([row.title, row.subject, row.facts, row.link]);
      if (heading !== wanted) {
        heading = wanted;
        summary.replaceChildren(
          icon("chevron-right"),
          icon(row.icon ?? "wrench"),
          make("span", "verb", row.title ?? ""),
          make("span", "subject", row.subject ?? ""),
          make("span", "facts", ...(row.facts ?? []).map((fact) => make("span", fact.tone, fact.text))),
        );
        if (row.link) summary.append(linkButton(row.link));
      }
      if (element.open) draw(row);
    },
  };
}

/** @returns {RowView} */
export function reasoningRow() {
  const thoughts = make("div", "markdown thoughts");
  return foldingLine((row) => showMarkdown(thoughts, row.html ?? ""), thoughts);
}

/** @param {import("./types.js").Request} request */
function requestCard(request) {
  const start = request.excerpt ? request.command.indexOf(request.excerpt) : -1;
  const command =
    start < 0
      ? [request.command]
      : [
          request.command.slice(0, start),
          make("mark", "", request.excerpt),
          request.command.slice(start + request.excerpt.length),
        ];
  const choices = ["once", "turn", "deny"].map((decision) =>
    button(`needs-service ${decision}`, () => host.decide(request.id, decision), strings[decision]),
  );
  choices[0].classList.add("primary");
  // The card appears under the pointer, where a click meant for something else may be on its way.
  for (const allowing of choices.slice(0, 2)) {
    allowing.disabled = true;
    setTimeout(() => (allowing.disabled = false), 700);
  }
  // A long command can push its dangerous part out of view, so that part is said again beside the buttons.
  const isLong = request.command.length > 600 || request.command.split("\n").length > 6;
  const excerpt = request.excerpt.replace(/\s+/g, " ").slice(0, 300);
  const reminder = isLong ? [make("pre", "reminder", `${request.reason}\n`, make("mark", "", excerpt))] : [];
  const card = make(
    "div",
    "request",
    make(
      "div",
      "request-head",
      icon("triangle-alert"),
      make("strong", "", strings.ask),
      make("span", "reason", request.reason),
      countdown(request.deadline, strings.expiresIn, strings.expired),
    ),
    make("pre", "", ...command),
    ...reminder,
    make("div", "request-actions", ...choices, make("span", "place", request.place)),
  );
  card.setAttribute("role", "alert");
  return card;
}

/** @returns {RowView} */
export function toolRow() {
  const given = make("pre", "arguments");
  const output = make("pre", "output");
  const text = make("div", "panel", given, output);
  const changes = make("div", "");
  let diff = "";
  const line = foldingLine(
    (row) => {
      if (row.diff && row.diff !== diff) changes.replaceChildren(diffView((diff = row.diff), row.path ?? ""));
      const atEnd = output.scrollTop + output.clientHeight >= output.scrollHeight - 4;
      setText(given, row.arguments?.trimEnd() ?? "");
      setText(output, row.diff && row.state === "done" ? "" : row.text.trimEnd());
      text.hidden = !given.textContent && !output.textContent;
      if (atEnd && row.state === "running") output.scrollTop = output.scrollHeight;
    },
    changes,
    text,
  );
  const card = make("div", "");
  let drawn = "";
  return {
    element: make("div", "", line.element, card),
    update(row) {
      line.update(row);
      line.element.hidden = Boolean(row.request ?? row.question);
      const wanted = row.request?.id ?? JSON.stringify(row.question) ?? "";
      if (drawn === wanted) return;
      drawn = wanted;
      card.replaceChildren();
      if (row.request) card.append(requestCard(row.request));
      else if (row.question) card.append(questionCard(row.question));
    },
  };
}
