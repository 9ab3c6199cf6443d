import { button, countdown, icon, linkButton, make } from "./dom.js";
import { host, strings } from "./host.js";

/** @typedef {import("./types.js").Question} Question */

/**
 * What has been typed for each question, which outlives a reconnection and a look at another chat.
 * @type {Map<string, string>}
 */
const typed = new Map();

/** @param {Question["choices"][number]} choice */
function choiceParts(choice) {
  const label = make("span", "choice-label", choice.label);
  if (choice.recommended) label.append(make("span", "recommended", strings.recommended));
  return [label, make("span", "choice-description", choice.description)];
}

/** @param {Question} question */
function ownWords(question) {
  const field = make("input", "needs-service");
  const submit = () => field.value.trim() && host.answer(question.id, -1, field.value);
  const send = button("needs-service answer", submit, strings.answer);
  const follow = () => {
    typed.set(question.id, field.value);
    send.disabled = !field.value.trim();
  };
  field.placeholder = field.ariaLabel = strings.other;
  field.dir = "auto";
  field.value = typed.get(question.id) ?? "";
  field.addEventListener("input", follow);
  field.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && submit());
  follow();
  const skip = button("needs-service skip", () => host.answer(question.id, -1, ""), strings.skip);
  return make("div", "question-actions", field, send, skip);
}

/** @param {Question} question */
function openBody(question) {
  const choices = question.choices.map((choice, index) =>
    button("needs-service choice", () => host.answer(question.id, index, ""), ...choiceParts(choice)),
  );
  // The card appears under the pointer, where a click meant for something else may be on its way.
  for (const choice of choices) {
    choice.disabled = true;
    setTimeout(() => (choice.disabled = false), 700);
  }
  return [...choices, ownWords(question)];
}

/** @param {Question} question */
function endedBody(question) {
  const given = question.choices.find((choice) => choice.chosen)?.label ?? question.text;
  const answered = question.state === "answered";
  const outcome = make("div", "outcome", icon(answered ? "check" : question.link ? "hand" : "minus"));
  outcome.append(make("span", "", question.outcome), make("strong", "", given));
  if (question.link) outcome.append(linkButton(question.link));
  // Words that came too late can still be copied into a message.
  const unsent = given ? "" : (typed.get(question.id) ?? "");
  return unsent.trim() ? [outcome, make("div", "unsent", unsent)] : [outcome];
}

/** @param {Question} question */
export function questionCard(question) {
  const open = question.state === "open";
  const prompt = make("strong", "", question.prompt);
  prompt.dir = "auto";
  const head = make("div", "question-head", icon("message-circle-question"), prompt);
  if (open) head.append(countdown(question.deadline, strings.expiresIn, strings.expired));
  const card = make("div", "question", head, make("div", "question-body", ...(open ? openBody : endedBody)(question)));
  card.dataset.state = question.state;
  card.setAttribute("role", open ? "alert" : "group");
  return card;
}
