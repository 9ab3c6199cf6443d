import { button, byId, make } from "../chat/dom.js";
import { fill, strings } from "../chat/host.js";
import { call } from "./api.js";
import { composer } from "./composer.js";
import { directory } from "./directory.js";
import { attempt, emptyState, go, iconButton, showHeader } from "./frame.js";
import { draw, showConversation } from "./transcript.js";

/** @param {import("./types.js").Input} input */
function queueLine(input) {
  const words = make("span", "queued-words", make("strong", "", strings[`input_${input.state}`]), " ");
  words.append(input.parkedReason ?? input.text.slice(0, 200));
  const line = make("div", `queued ${input.state}`, words);
  if (input.state === "held") line.append(button("link", () => go("attention"), strings.attention));
  if (input.state === "parked") {
    line.append(button("link", () => attempt(call("POST", `/queue/${input.id}/retry`)), strings.retry));
  }
  line.append(iconButton("x", strings.remove, () => attempt(call("DELETE", `/queue/${input.id}`))));
  return line;
}

/**
 * @param {import("./types.js").Agent} agent
 * @param {string} conversationId
 * @returns {import("../chat/types.js").Status}
 */
function statusOf(agent, conversationId) {
  return {
    working: agent.status === "running" && agent.workingConversationId === conversationId,
    canContinue: agent.canContinue && conversationId === agent.conversationId,
    connected: directory.connected,
    emptyTitle: fill(strings.emptyChat, agent.name),
    emptyText: "",
    offersTeams: false,
    pendingApprovals: directory.cards.filter((card) => card.approval).map((card) => card.sourceId),
    opener: "",
  };
}

/**
 * @param {string} agentId
 * @param {string} [chosen] A conversation, in place of the active one.
 * @returns {import("./types.js").Screen}
 */
export function chatScreen(agentId, chosen) {
  const badge = make("span", "badge");
  // A message always goes to the active conversation.
  const writing = composer(agentId, () => (chosen ? go("agents", agentId) : draw({ type: "end" })));
  let following = "";
  let closed = false;
  let stop = () => {};
  byId("composer").replaceChildren(writing.element);
  byId("queue").replaceChildren();
  return {
    async update() {
      const agent = directory.agents.find((each) => each.id === agentId);
      byId("chat").hidden = !agent;
      if (!agent) {
        stop();
        following = "";
        showHeader(strings.chats, "");
        return byId("screen").replaceChildren(emptyState("archive", strings.noSuchAgent));
      }
      const conversation = chosen ?? agent.conversationId;
      if (conversation !== following) {
        stop();
        following = conversation;
        byId("screen").replaceChildren();
        showHeader(agent.name, "", badge);
        stop = showConversation(agentId, conversation, (kind) => {
          badge.className = `badge ${kind}`;
          badge.textContent = strings[`turn_${kind}`];
        });
      }
      draw({ type: "status", status: statusOf(agent, conversation) });
      writing.update(agent);
      if (!directory.connected) return;
      if (agent.unreadConversationId === conversation) await call("POST", `/agents/${agentId}/read`, { conversation });
      /** @type {{items: import("./types.js").Input[]}} */
      const { items } = await call("GET", `/agents/${agentId}/queue`);
      if (!closed) byId("queue").replaceChildren(...items.filter((input) => input.source === "chat").map(queueLine));
    },
    close() {
      closed = true;
      stop();
      byId("chat").hidden = true;
    },
  };
}
