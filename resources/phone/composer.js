import { icon, make } from "../chat/dom.js";
import { fill, strings } from "../chat/host.js";
import { call } from "./api.js";
import { attempt, iconButton, showProblem } from "./frame.js";

const maxUploadBytes = 25 * 1024 * 1024;
const maxFiles = 16;

/**
 * @param {File} file
 * @returns {Promise<{name: string, data: string}>}
 */
function uploadOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () =>
      resolve({ name: file.name, data: String(reader.result).split(",")[1] ?? "" }),
    );
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(file);
  });
}

/**
 * The field stays as it is until the service has the message. A second try has the same id, so it cannot arrive twice.
 * @param {string} agentId
 * @param {() => void} onSent
 */
export function composer(agentId, onSent) {
  const draftKey = `draft ${agentId}`;
  let id = crypto.randomUUID();
  /** @type {File[]} */
  let files = [];
  /** @type {WeakMap<File, object>} Kept for a second try, since only so many uploads may wait. */
  let uploads = new WeakMap();
  const field = make("textarea", "");
  const chips = make("div", "file-line");
  const chooser = Object.assign(make("input", ""), { type: "file", multiple: true, hidden: true });
  const attach = iconButton("paperclip", strings.attach, () => chooser.click());
  const stop = iconButton("circle-stop", strings.stop, () => attempt(call("POST", `/agents/${agentId}/cancel`)));
  const send = iconButton("arrow-up", strings.send, submit);
  const element = make("fieldset", "", chips, make("div", "writing", attach, field, stop, send), chooser);

  function changed() {
    id = crypto.randomUUID();
    sessionStorage.setItem(draftKey, field.value);
    send.disabled = !field.value.trim() && !files.length;
    field.style.height = "";
    if (field.scrollHeight > field.clientHeight) field.style.height = `${field.scrollHeight + 2}px`;
  }

  /** @param {File[]} chosen */
  function setFiles(chosen) {
    files = chosen;
    const chip = (/** @type {File} */ file) => {
      const remove = iconButton("x", strings.remove, () => setFiles(files.filter((each) => each !== file)));
      return make("span", "attachment", icon("file"), make("span", "file-name", file.name), remove);
    };
    chips.replaceChildren(...files.map(chip));
    changed();
  }

  async function post() {
    // One at a time, so that the phone holds a single file in memory.
    for (const file of files) {
      if (!uploads.has(file)) uploads.set(file, await call("POST", "/uploads", await uploadOf(file)));
    }
    const attachments = files.map((file) => uploads.get(file));
    await call("POST", `/agents/${agentId}/chat`, { message: field.value, id, attachments, wait: false }).catch(
      (error) => {
        if (error.cause === "not_found") uploads = new WeakMap();
        throw error;
      },
    );
  }

  async function submit() {
    showProblem("");
    element.disabled = true;
    const sent = await attempt(post());
    element.disabled = false;
    if (!sent) return;
    field.value = "";
    setFiles([]);
    onSent();
  }

  send.className = "primary send";
  field.rows = 1;
  field.dir = "auto";
  field.value = sessionStorage.getItem(draftKey) ?? "";
  field.addEventListener("input", changed);
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) send.click();
  });
  chooser.addEventListener("change", () => {
    const wanted = [...files, ...(chooser.files ?? [])];
    chooser.value = "";
    if (wanted.length > maxFiles || wanted.some((file) => file.size > maxUploadBytes)) showProblem(strings.tooLarge);
    else setFiles(wanted);
  });
  changed();
  return {
    element,
    /** @param {import("./types.js").Agent} agent */
    update(agent) {
      field.placeholder = field.ariaLabel = fill(strings.messageTo, agent.name);
      stop.hidden = !agent.workingConversationId;
    },
  };
}
