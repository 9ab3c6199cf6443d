import { button, byId, make } from "../chat/dom.js";
import { strings } from "../chat/host.js";
import { call, session } from "./api.js";
import { directory } from "./directory.js";
import { attempt, emptyState, entry, go, showHeader } from "./frame.js";

/** @param {import("./types.js").Agent} agent */
function agentEntry(agent) {
  const elsewhere = agent.unreadConversationId === agent.conversationId ? null : agent.unreadConversationId;
  const element = entry("bot", agent.name, agent.model, () => go("agents", agent.id, elsewhere));
  const state = strings[`agent_${agent.status}`] ?? (agent.unread ? strings.unread : "");
  if (state) element.append(make("span", `badge ${agent.status}`, state));
  return element;
}

async function signOut() {
  if (!(await attempt(call("POST", "/logout")))) return;
  sessionStorage.clear();
  session.dispatchEvent(new Event("signedout"));
}

/** @returns {import("./types.js").Screen} */
export function agentsScreen() {
  showHeader(strings.chats, null, button("link", signOut, strings.signOut));
  let drawn = "";
  return {
    update() {
      // A list that is drawn anew between a finger's touch and its release would lose the tap.
      const wanted = JSON.stringify([directory.teams, directory.agents]);
      if (wanted === drawn) return;
      drawn = wanted;
      const lines = directory.teams.flatMap((team) => {
        const members = directory.agents.filter((agent) => agent.teamId === team.id);
        return members.length ? [make("h2", "", team.name), ...members.map(agentEntry)] : [];
      });
      byId("screen").replaceChildren(...(lines.length ? lines : [emptyState("users", strings.noAgents)]));
    },
  };
}
