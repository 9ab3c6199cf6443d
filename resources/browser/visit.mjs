import { readFile, rename, writeFile } from "node:fs/promises";
import { Refusal, within } from "./refusal.mjs";

/** @import { Browser, BrowserContext, Dialog, Page, Request } from "playwright-core" */
/** @typedef {Awaited<ReturnType<BrowserContext["storageState"]>>} State */

const maxTabs = 20;
const maxLogLines = 200;
/** Two reads have to fit in the 10 s that the service gives the browser to stop. */
const readLimitMs = 4000;

/**
 * @param {string[]} log
 * @param {string} line
 */
function remember(log, line) {
  if (log.push(line.slice(0, 500)) > maxLogLines) {
    log.shift();
  }
}

/**
 * @param {State} state Read without IndexedDB.
 * @param {State} earlier
 * @returns {State}
 */
function withDatabasesOf(state, earlier) {
  /** @type {Map<string, State["origins"][number]>} */
  const sites = new Map(earlier.origins.map((site) => [site.origin, { ...site, localStorage: [] }]));
  for (const site of state.origins) {
    sites.set(site.origin, { ...sites.get(site.origin), ...site });
  }
  return { ...state, origins: [...sites.values()] };
}

/** One Agent's tabs and cookies, and what has happened in them. */
export class Visit {
  /** @type {string[]} */
  console = [];
  /** @type {string[]} */
  network = [];
  /** What the Agent has not been told yet. @type {string[]} */
  notes = [];
  /** The requests that have not ended. @type {Set<Request>} */
  requests = new Set();
  /** The host of the last page that the proxy did not reach. @type {string | undefined} */
  unreachedHost;
  acceptsDialog = false;
  /** @type {Page | undefined} */
  current;
  #stateFile;
  #state;

  /**
   * @param {Browser} browser
   * @param {{server: string, bypass: string}} proxy
   * @param {string} stateFile
   */
  static async open(browser, proxy, stateFile) {
    /** @param {State} storageState */
    const begin = async (storageState) =>
      new Visit(await browser.newContext({ proxy, storageState, acceptDownloads: false }), stateFile, storageState);
    // A file that is missing or damaged costs the sign-ins, not the browser.
    return readFile(stateFile, "utf8")
      .then((text) => begin(JSON.parse(text)))
      .catch(() => begin({ cookies: [], origins: [] }));
  }

  /**
   * @param {BrowserContext} context
   * @param {string} stateFile
   * @param {State} state
   */
  constructor(context, stateFile, state) {
    this.context = context;
    this.#stateFile = stateFile;
    this.#state = state;
    context.setDefaultTimeout(10_000);
    context.setDefaultNavigationTimeout(30_000);
    context.on("page", (page) => this.#adopt(page));
    context.on("dialog", (dialog) => this.#answer(dialog));
    context.on("console", (message) => remember(this.console, `[${message.type()}] ${message.text()}`));
    context.on("weberror", (event) => remember(this.console, `[uncaught] ${event.error().message}`));
    context.on("request", (request) => this.requests.add(request));
    context.on("requestfinished", (request) => this.requests.delete(request));
    context.on("response", (response) =>
      remember(this.network, `${response.request().method()} ${response.url()} ${response.status()}`),
    );
    context.on("requestfailed", (request) => this.#noteFailure(request));
  }

  /** The tab that actions go to. */
  async page() {
    if (!this.current || this.current.isClosed()) {
      this.current = this.context.pages().at(-1) ?? (await this.context.newPage());
    }
    return this.current;
  }

  /** Closes a tab that no longer answers, and says so. */
  abandonPage() {
    this.current?.close().catch(() => {});
    this.current = undefined;
    return new Refusal("The page stopped responding, so its tab was closed. Call browser_navigate to go on.");
  }

  /** Before the browser stops. IndexedDB comes last: if it takes too long, what was saved of it before stays. */
  async saveAll() {
    await this.save(async () => withDatabasesOf(await this.context.storageState(), this.#state));
    await this.save(() => this.context.storageState({ indexedDB: true }));
  }

  /**
   * Keeps the cookies, unless it is given more to read. For a site's storage, Playwright visits that site.
   * @param {() => Promise<State>} read
   */
  async save(read = async () => ({ ...this.#state, cookies: await this.context.cookies() })) {
    try {
      const state = await within(readLimitMs, read(), () => new Error("it took too long"));
      if (JSON.stringify(state) !== JSON.stringify(this.#state)) {
        await writeFile(`${this.#stateFile}.new`, JSON.stringify(state), { mode: 0o600, flush: true });
        await rename(`${this.#stateFile}.new`, this.#stateFile);
        this.#state = state;
      }
    } catch (error) {
      remember(this.notes, `The cookies were not saved, so a sign-in may not last: ${Refusal.of(error).message}`);
    }
  }

  /** @param {Page} page */
  #adopt(page) {
    if (this.context.pages().length > maxTabs) {
      remember(this.notes, `A new tab was closed, since ${maxTabs} are open.`);
      page.close().catch(() => {});
      return;
    }
    this.current = page;
    page.on("crash", () => {
      remember(this.notes, "A tab crashed and was closed.");
      page.close().catch(() => {});
    });
    page.on("download", (download) =>
      remember(this.notes, `The browser saves no downloads. web_fetch may read it: ${download.url()}`),
    );
  }

  /** @param {Dialog} dialog */
  #answer(dialog) {
    const asks = dialog.type() === "confirm" || dialog.type() === "prompt";
    const accepts = !asks || this.acceptsDialog;
    const outcome = accepts ? "accepted" : "dismissed (browser_click takes accept_dialog)";
    remember(this.notes, `A dialog (${dialog.type()}) was ${outcome}. It said: ${dialog.message()}`);
    (accepts ? dialog.accept() : dialog.dismiss()).catch(() => {});
  }

  /** @param {Request} request */
  #noteFailure(request) {
    this.requests.delete(request);
    const cause = request.failure()?.errorText ?? "";
    const isProxy = cause.includes("ERR_SOCKS");
    remember(
      this.network,
      `${request.method()} ${request.url()} ${isProxy ? "refused by the guard, or unreachable" : cause}`,
    );
    if (isProxy && request.isNavigationRequest()) {
      this.unreachedHost = new URL(request.url()).hostname.replace(/^\[|\]$/g, "");
    }
  }
}
