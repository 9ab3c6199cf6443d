import { strings } from "../chat/host.js";

/** Fires "signedout" when the service no longer takes the cookie. */
export const session = new EventTarget();

/**
 * Throws an error whose message is for the person, or empty where the sign-in screen says it. Its cause is the
 * service's code.
 * @param {string} verb
 * @param {string} path Under /api.
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function call(verb, path, body) {
  const headers = body && { "Content-Type": "application/json" };
  const response = await fetch(`/api${path}`, { method: verb, headers, body: JSON.stringify(body) }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (response?.ok && reply) return reply;
  if (response?.status === 401 && path !== "/login") {
    session.dispatchEvent(new Event("signedout"));
    throw new Error("");
  }
  throw new Error(reply?.error ?? strings.unreachable, { cause: reply?.code });
}

/**
 * Follows a stream of server-sent events while the page is in view, which also tells the service that a person is here.
 * @param {string} path Under /api.
 * @param {(message: any) => void} take
 * @param {(connected: boolean) => void} [onState]
 * @returns {() => void} Ends it.
 */
export function watch(path, take, onState) {
  /** @type {EventSource | undefined} */
  let source;
  let retry = 0;
  const close = () => {
    clearTimeout(retry);
    source?.close();
  };
  const open = () => {
    close();
    if (document.hidden) return;
    source = new EventSource(`/api${path}`);
    source.addEventListener("open", () => onState?.(true));
    source.addEventListener("message", (event) => take(JSON.parse(event.data)));
    source.addEventListener("error", () => {
      close();
      retry = setTimeout(open, 2000);
      onState?.(false);
    });
  };
  document.addEventListener("visibilitychange", open);
  open();
  return () => {
    document.removeEventListener("visibilitychange", open);
    close();
  };
}
