import { chromium } from "playwright-core";
import { actions } from "./actions.mjs";
import { Refusal, within } from "./refusal.mjs";
import { Visit } from "./visit.mjs";

const actionLimitMs = 60_000;

/** One Chromium with a context for each Agent. It is launched again after a crash. */
export class Browser {
  /** @type {Promise<import("playwright-core").Browser> | undefined} */
  #launched;
  /** @type {Map<string, Promise<Visit>>} */
  #visits = new Map();
  #executable;
  #proxy;

  /**
   * @param {string} executable
   * @param {number} proxyPort
   */
  constructor(executable, proxyPort) {
    this.#executable = executable;
    // Without that rule, Chromium reaches loopback and link-local addresses past any proxy.
    this.#proxy = { server: `socks5://127.0.0.1:${proxyPort}`, bypass: "<-loopback>" };
  }

  async version() {
    return (await this.#chromium()).version();
  }

  /**
   * @param {string} stateFile
   * @param {keyof typeof actions} action
   * @param {any} parameters
   * @param {AbortSignal} signal
   */
  async act(stateFile, action, parameters, signal) {
    const visit = await this.#visitOf(stateFile);
    try {
      return await within(actionLimitMs, actions[action](visit, parameters, signal), () => visit.abandonPage());
    } catch (error) {
      if (!visit.context.browser()?.isConnected()) {
        throw new Refusal("The browser crashed, and its tabs are gone. Call browser_navigate to go on.");
      }
      throw error;
    } finally {
      await visit.save();
    }
  }

  /** Closes a context without saving it. @param {string} stateFile */
  async forget(stateFile) {
    const visit = this.#visits.get(stateFile);
    this.#visits.delete(stateFile);
    await visit?.then(({ context }) => context.close());
    return {};
  }

  async close() {
    await Promise.allSettled([...this.#visits.values()].map(async (visit) => (await visit).saveAll()));
    await this.#launched?.then((browser) => browser.close()).catch(() => {});
  }

  /** @param {string} stateFile */
  #visitOf(stateFile) {
    const visit =
      this.#visits.get(stateFile) ?? this.#chromium().then((browser) => Visit.open(browser, this.#proxy, stateFile));
    this.#visits.set(stateFile, visit);
    visit.catch(() => this.#visits.delete(stateFile));
    return visit;
  }

  #chromium() {
    const forget = () => {
      this.#launched = undefined;
      this.#visits.clear();
    };
    this.#launched ??= chromium
      .launch({
        executablePath: this.#executable,
        // Chromium refuses to run its sandbox as root.
        chromiumSandbox: process.getuid?.() !== 0,
        timeout: 90_000,
        args: [
          // Chromium's own traffic, which belongs to no Agent, goes to a proxy that cannot be found.
          "--proxy-server=socks5://nowhere.invalid:1",
          "--proxy-bypass-list=<-loopback>",
          "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
          // Else each form is described to Google. `--disable-features` would undo Playwright's own list.
          "--autofill-server-url=data:,",
          // UDP would pass the proxy by.
          "--disable-quic",
          "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
          "--webrtc-ip-handling-policy=disable_non_proxied_udp",
        ],
      })
      .then(
        (browser) => browser.on("disconnected", forget),
        (error) => {
          forget();
          const remedy =
            /sandbox/i.test(Refusal.of(error).message) || /No usable sandbox|sandboxing failed/.test(error.message)
              ? "Its sandbox does not work here: install chromium-sandbox, or allow user namespaces."
              : `Check that it starts with: ${this.#executable} --headless --dump-dom about:blank`;
          throw new Refusal(`Chromium did not start: ${Refusal.of(error).message} ${remedy}`);
        },
      );
    return this.#launched;
  }
}
