// What each of the browser's tools does. Those that change the page answer with its new snapshot.

import { setTimeout as pause } from "node:timers/promises";
import { errors } from "playwright-core";
import { Refusal } from "./refusal.mjs";

/** @import { Locator, Page } from "playwright-core" */
/** @import { Visit } from "./visit.mjs" */
/** @typedef {(visit: Visit, parameters: any, signal: AbortSignal) => Promise<{text: string, image?: string}>} Action */

const maxSnapshotBytes = 40_000;
const maxScreenshotHeight = 6000;

/**
 * @param {Visit} visit
 * @param {number} offset The first line to give.
 */
async function describe(visit, offset = 0) {
  const page = await visit.page();
  const snapshot = await page.ariaSnapshot({ mode: "ai", timeout: 20_000 }).catch((error) => {
    throw error instanceof errors.TimeoutError ? visit.abandonPage() : error;
  });
  const lines = snapshot.match(/[^\n]{1,2000}/gu) ?? [];
  const tabs = visit.context.pages();
  const text = [
    `Page: ${(await page.title().catch(() => "")).slice(0, 300)}`,
    `Address: ${page.url().slice(0, 2000)}`,
    ...(tabs.length > 1 ? [`Tab ${tabs.indexOf(page)} of 0 to ${tabs.length - 1}`] : []),
    ...visit.notes.splice(0).slice(-10),
    "",
  ];
  let next = Math.max(offset, 0);
  for (let bytes = 0; next < lines.length && bytes < maxSnapshotBytes; next++) {
    text.push(lines[next]);
    bytes += Buffer.byteLength(text[text.length - 1]) + 1;
  }
  if (next < lines.length) {
    text.push(`[${lines.length - next} more lines. Call browser_snapshot with offset ${next}.]`);
  }
  return { text: text.join("\n") };
}

/**
 * Does something to the page, waits a little for the requests that it caused, and describes the outcome.
 * @param {Visit} visit
 * @param {AbortSignal} signal
 * @param {(page: Page) => Promise<unknown>} change
 */
async function afterChange(visit, signal, change) {
  visit.requests.clear();
  visit.unreachedHost = undefined;
  const failure = await change(await visit.page()).then(
    () => undefined,
    (error) => Refusal.of(error),
  );
  const latest = Date.now() + 3000;
  do {
    await pause(100, undefined, { signal });
  } while (visit.requests.size > 0 && Date.now() < latest);
  const page = await visit.page();
  await page.waitForLoadState("domcontentloaded", { timeout: failure ? 1000 : 10_000 }).catch(() => {});
  if (visit.unreachedHost && (failure || page.url().startsWith("chrome-error:"))) {
    throw new Refusal(`${visit.unreachedHost} was not reached.`, visit.unreachedHost);
  }
  if (failure) {
    throw new Refusal([failure.message, ...visit.notes.splice(0).slice(-10)].join("\n"));
  }
  return describe(visit);
}

/**
 * @param {Page} page
 * @param {string} given
 */
async function element(page, given) {
  const ref = /^\[?(?:ref=)?((?:f\d+)?e\d+)\]?$/.exec(given.trim())?.[1];
  const locator = page.locator(`aria-ref=${ref}`);
  if (!ref || (await locator.count().catch(() => 0)) === 0) {
    throw new Refusal(
      `The reference "${given.slice(0, 80)}" is not on the page. Take a new snapshot with browser_snapshot.`,
    );
  }
  return locator;
}

/**
 * @param {Locator} field
 * @param {string} value
 * @param {AbortSignal} signal
 */
async function fill(field, value, signal) {
  const kind = await field.evaluate((node) => node.getAttribute("role") ?? node.getAttribute("type") ?? "");
  if (/^(checkbox|radio|switch)$/i.test(kind)) {
    if (!/^(true|false)$/i.test(value)) {
      throw new Refusal(`A ${kind} takes "true" or "false".`);
    }
    await field.setChecked(value.toLowerCase() === "true", { signal });
  } else if (await field.evaluate((node) => node.tagName === "SELECT")) {
    await field.selectOption(value, { signal });
  } else {
    await field.fill(value, { signal });
  }
}

/** @type {Action} */
const navigate = (visit, { url }, signal) =>
  afterChange(visit, signal, (page) => page.goto(url, { waitUntil: "domcontentloaded", signal }));

/** @type {Action} */
async function tabs(visit, { op, index, url }, signal) {
  if (op === "new") {
    await visit.context.newPage();
    return url ? navigate(visit, { url }, signal) : describe(visit);
  }
  if (op !== "list") {
    const page = index == null && op === "close" ? await visit.page() : visit.context.pages()[index];
    if (!page) {
      throw new Refusal('Give the index of a tab. The op "list" shows them.');
    }
    if (op === "select") {
      visit.current = page;
      await page.bringToFront();
      return describe(visit);
    }
    await page.close();
  }
  const current = await visit.page();
  const lines = visit.context
    .pages()
    .map((page, number) => `${number}${page === current ? " (current)" : ""}: ${page.url().slice(0, 500)}`);
  return { text: lines.join("\n") };
}

/** @type {Action} */
async function takeScreenshot(visit, { full_page: fullPage }, signal) {
  const page = await visit.page();
  const clip = fullPage ? { x: 0, y: 0, width: 4000, height: maxScreenshotHeight } : undefined;
  const image = await page.screenshot({ type: "jpeg", quality: 85, fullPage, clip, timeout: 30_000, signal });
  return { text: `A screenshot of ${page.url().slice(0, 2000)}`, image: image.toString("base64") };
}

/** @satisfies {Record<string, Action>} */
export const actions = {
  navigate,
  tabs,
  take_screenshot: takeScreenshot,
  snapshot: (visit, { offset }) => describe(visit, offset ?? 0),
  click: async (visit, { ref, accept_dialog: acceptsDialog }, signal) => {
    visit.acceptsDialog = acceptsDialog;
    return afterChange(visit, signal, async (page) => (await element(page, ref)).click({ signal })).finally(() => {
      visit.acceptsDialog = false;
    });
  },
  type: (visit, { ref, text, submit }, signal) =>
    afterChange(visit, signal, async (page) => {
      const field = await element(page, ref);
      await field.fill(text, { signal });
      if (submit) {
        await field.press("Enter", { signal });
      }
    }),
  fill_form: (visit, { fields }, signal) =>
    afterChange(visit, signal, async (page) => {
      for (const { ref, value } of fields) {
        await fill(await element(page, ref), value, signal);
      }
    }),
  select: (visit, { ref, values }, signal) =>
    afterChange(visit, signal, async (page) => (await element(page, ref)).selectOption(values, { signal })),
  hover: (visit, { ref }, signal) =>
    afterChange(visit, signal, async (page) => (await element(page, ref)).hover({ signal })),
  press_key: (visit, { key }, signal) => afterChange(visit, signal, (page) => page.keyboard.press(key)),
  go_back: (visit, _, signal) => afterChange(visit, signal, (page) => page.goBack({ waitUntil: "commit", signal })),
  console: async (visit) => ({ text: visit.console.slice(-80).join("\n") || "The console is empty." }),
  network: async (visit) => ({ text: visit.network.slice(-80).join("\n") || "There was no request." }),
};
