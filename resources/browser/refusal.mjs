import { stripVTControlCharacters } from "node:util";

/** A failure whose message is fit for the model. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string} [unreachedHost] The proxy knows why this host was not reached.
   */
  constructor(message, unreachedHost) {
    super(message);
    this.unreachedHost = unreachedHost;
  }

  /**
   * Playwright's errors are a line and a long log, whose last lines say what an action was waiting for.
   * @param {unknown} error
   */
  static of(error) {
    if (error instanceof Refusal) {
      return error;
    }
    const lines = stripVTControlCharacters(error instanceof Error ? error.message : String(error)).split("\n");
    const obstacle = lines.findLast((line) =>
      /intercepts pointer|is not (visible|enabled|editable|stable)|did not find/.test(line),
    );
    const first = lines[0].replace(/^\w+\.\w+: (Error: )?/, "");
    return new Refusal(obstacle && obstacle !== lines[0] ? `${first} ${obstacle.replace(/^[\s-]+/, "")}` : first);
  }

  toRpcError() {
    return { code: -32000, message: this.message, data: { unreachedHost: this.unreachedHost } };
  }
}

/**
 * Settles as `work` does, or fails once the time is up. The work itself goes on.
 * @template T
 * @param {number} milliseconds
 * @param {Promise<T>} work
 * @param {() => Error} late
 * @returns {Promise<T>}
 */
export function within(milliseconds, work, late) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(late()), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
