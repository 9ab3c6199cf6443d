// The service's browser helper. It answers JSON-RPC on its standard streams, a message a line, and ends with its input.

import { createInterface } from "node:readline";
import { Refusal } from "./refusal.mjs";

const oldestNode = 20;

/** @type {import("./browser.mjs").Browser | undefined} */
let browser;
/** @type {Map<number, AbortController>} */
const running = new Map();

/**
 * @param {string} method
 * @param {any} params
 * @param {AbortSignal} signal
 */
async function answer(method, params, signal) {
  if (method === "act" && browser) {
    return browser.act(params.stateFile, params.action, params.arguments, signal);
  }
  if (method === "forget" && browser) {
    return browser.forget(params.stateFile);
  }
  if (parseInt(process.versions.node) < oldestNode) {
    throw new Refusal(
      `The browser needs Node ${oldestNode} or later, and the service's PATH has ${process.versions.node}. ` +
        "Install a newer one from https://nodejs.org, then restart the service.",
    );
  }
  // Imported this late because an older Node cannot load Playwright.
  const { Browser } = await import("./browser.mjs");
  browser = new Browser(params.chromium, params.proxyPort);
  return { node: process.versions.node, chromium: await browser.version() };
}

/** @param {{id?: number, method: string, params: any}} message */
async function receive({ id, method, params }) {
  if (id === undefined) {
    running.get(params.requestId)?.abort();
    return;
  }
  const controller = new AbortController();
  running.set(id, controller);
  const outcome = await answer(method, params, controller.signal).then(
    (result) => ({ result }),
    (error) => ({ error: Refusal.of(error).toRpcError() }),
  );
  running.delete(id);
  process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, ...outcome })}\n`);
}

createInterface({ input: process.stdin })
  .on("line", (line) => void receive(JSON.parse(line)))
  .on("close", async () => {
    await browser?.close();
    process.exit(0);
  });
