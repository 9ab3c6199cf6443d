import { diffView } from "../chat/code.js";
import { button, byId, make } from "../chat/dom.js";
import { strings } from "../chat/host.js";
import { makeRow } from "../chat/rows.js";
import { call } from "./api.js";
import { directory } from "./directory.js";
import { attempt, emptyState, go, showHeader, whenText, withVisibleControls } from "./frame.js";

/** @typedef {import("./types.js").Card} Card */

/**
 * A button that posts. It rests for a moment at first, since its card may appear under a finger.
 * @param {string} className
 * @param {string} label
 * @param {string} path
 * @param {object} [body]
 */
function decision(className, label, path, body) {
  const element = button(
    `needs-service ${className}`,
    async () => {
      element.disabled = true;
      element.disabled = await attempt(call("POST", path, body));
    },
    label,
  );
  element.disabled = true;
  setTimeout(() => (element.disabled = false), 700);
  return element;
}

/** @param {string} text */
function payload(text) {
  const element = make("div", "payload", withVisibleControls(text));
  element.dir = "auto";
  return element;
}

/**
 * Approve is offered only under the whole text.
 * @param {import("./types.js").Approval} approval
 * @returns {HTMLElement}
 */
function approvalBody({ id, kind, text, truncated, attachments }) {
  const showAll = async () => element.replaceWith(approvalBody(await call("GET", `/approvals/${id}`)));
  const actions = make(
    "div",
    "actions",
    truncated
      ? button("", () => attempt(showAll()), strings.showAll)
      : decision("primary", strings.approve, `/approvals/${id}/approve`),
    decision("", strings.deny, `/approvals/${id}/deny`),
  );
  if (kind === "file") actions.append(button("", () => go("results", id), strings.preview));
  const element = make(
    "div",
    "",
    payload([text, ...attachments.map((name) => `📎 ${name}`)].join("\n").trim() || strings.continueTurn),
    actions,
  );
  return element;
}

/** @param {Card} card */
function lessonFacts({ lesson }) {
  if (!lesson) return [];
  const evidence = lesson.evidence.flatMap(({ title, text }) => [make("div", "item-caption", title), payload(text)]);
  return [make("div", "item-caption", lesson.destination), ...evidence];
}

/** @param {Card} card */
function bodyOf(card) {
  if (card.approval) return approvalBody(card.approval);
  if (card.row) {
    const view = makeRow(card.row);
    view.update(card.row);
    return view.element;
  }
  const actions = make("div", "actions");
  if (card.kind === "chain") {
    actions.append(decision("primary", strings.extend, `/chains/${card.sourceId}/extend`));
    actions.append(decision("", strings.stop, `/chains/${card.sourceId}/stop`));
  }
  if (card.kind === "lesson") {
    actions.append(decision("primary", strings.approve, `/lessons/${card.sourceId}/approve`));
    actions.append(decision("", strings.deny, `/lessons/${card.sourceId}/reject`));
  }
  if (card.canRetry) actions.append(decision("", strings.retry, `/attention/${encodeURIComponent(card.id)}/retry`));
  if (!card.needsDecision) actions.append(decision("", strings.dismiss, "/attention/ack", { id: card.id }));
  const diff = card.diff ? [diffView(withVisibleControls(card.diff), card.text)] : [];
  return make("div", "", payload(card.text), ...diff, ...lessonFacts(card), actions);
}

/** @param {Card} card */
function cardView(card) {
  const team = directory.teams.find((each) => each.id === card.agent.teamId)?.name;
  const caption = make("div", "item-caption", [team, whenText(card.time)].filter(Boolean).join(" · "));
  const agentId = card.agent.node.id;
  if (agentId) caption.append(button("link", () => go("agents", agentId, card.conversationId), strings.openChat));
  return make("article", "item", make("strong", "", card.title), caption, bodyOf(card));
}

/** @returns {import("./types.js").Screen} */
export function attentionScreen() {
  showHeader(strings.attention, null);
  const screen = byId("screen");
  const nothing = emptyState("circle-check", strings.allClear);
  /** @type {Map<string, HTMLElement>} */
  let views = new Map();
  screen.replaceChildren(nothing);
  return {
    // A card stays where it is, with what has been typed in it, and a new one goes under the others.
    update() {
      const before = views;
      views = new Map();
      for (const card of directory.cards) {
        const key = JSON.stringify(card);
        views.set(key, before.get(key) ?? screen.appendChild(cardView(card)));
      }
      for (const [key, view] of before) if (!views.has(key)) view.remove();
      nothing.hidden = views.size > 0;
    },
  };
}
