import { host, strings } from "../chat/host.js";
import { call, watch } from "./api.js";
import { attempt, go, showProblem } from "./frame.js";
import { download } from "./results.js";

// Stands in for the desktop app as the host of its transcript page.

/** @type {(json: string) => void} */
let deliver = () => {};
let shown = { agentId: "", conversationId: "", oldestId: "" };

/** @param {...import("../chat/types.js").Change} changes */
export function draw(...changes) {
  deliver(JSON.stringify(changes));
}

async function loadOlder() {
  const asked = shown;
  const { agentId, conversationId, oldestId } = asked;
  if (!oldestId) return;
  asked.oldestId = "";
  const query = new URLSearchParams({ conversation: conversationId, before: oldestId, limit: "50" });
  try {
    const older = await call("GET", `/phone/agents/${agentId}/older?${query}`);
    asked.oldestId = older.rows[0]?.id ?? "";
    if (asked === shown) draw(older);
  } catch (error) {
    asked.oldestId = oldestId;
    throw error;
  }
}

/**
 * @param {string} id
 * @param {number} index
 */
function loadImage(id, index) {
  const query = new URLSearchParams({ conversation: shown.conversationId, blockId: id, index: String(index) });
  call("GET", `/agents/${shown.agentId}/chat/image?${query}`).then(
    (image) => draw({ type: "image", id, index, address: `data:${image.mimeType};base64,${image.data}`, problem: "" }),
    (error) => draw({ type: "image", id, index, address: "", problem: error.message }),
  );
}

export async function startTranscript() {
  /** @type {Partial<import("../chat/types.js").Host>} */
  const ours = {
    changes: { connect: (listener) => (deliver = listener) },
    ready: () => draw({ type: "strings", strings }),
    loadOlder: () => attempt(loadOlder()),
    loadImage,
    download,
    resume: () => attempt(call("POST", `/agents/${shown.agentId}/continue`)),
    decide: (id, decision) => attempt(call("POST", `/commands/${id}/decide`, { decision })),
    answer(id, choice, text) {
      attempt(call("POST", `/questions/${id}/answer`, choice >= 0 ? { choice } : text ? { text } : { skip: true }));
    },
    follow: (to, id) => (to === "result" ? go("results", id.split("/")[1]) : go("attention")),
    copy: (text) => attempt(navigator.clipboard.writeText(text)),
    openLink: (link) => open(link, "_blank", "noopener,noreferrer"),
  };
  Object.assign(host, ours);
  await import("../chat/main.js");
}

/**
 * @param {string} agentId
 * @param {string} conversationId
 * @param {(kind: string) => void} onTurnKind
 * @returns {() => void} Ends it.
 */
export function showConversation(agentId, conversationId, onTurnKind) {
  shown = { agentId, conversationId, oldestId: "" };
  draw({ type: "clear" });
  const query = new URLSearchParams({ conversation: conversationId, limit: "50" });
  const stop = watch(`/phone/agents/${agentId}/rows?${query}`, (changes) => {
    for (const change of changes) {
      if (change.type === "history") shown = { agentId, conversationId, oldestId: change.rows[0]?.id ?? "" };
      if (change.type === "turn") onTurnKind(change.kind);
      if (change.type === "failed") {
        stop();
        showProblem(change.error);
      }
    }
    draw(...changes);
  });
  return stop;
}
