// Uses the phone page in Chromium as a person would. tests/e2e/remote_test.cpp scripts the model.
// Given a folder as its last argument, it leaves a picture of each screen there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

const [executablePath, link, token, bazilion, folder] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath, args: ["--no-proxy-server"] });
const page = await browser.newPage({
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
});
/** @type {string[]} */
const faults = [];
page.on("pageerror", (error) => faults.push(error.message));
page.on("console", (message) => /Content Security Policy|404/.test(message.text()) && faults.push(message.text()));
page.on("request", (request) => request.url().startsWith(new URL(link).origin) || faults.push(request.url()));

/** @param {string | RegExp} name */
const tap = (name) => page.getByRole("button", { name }).tap();
/** @param {string} text */
const see = (text) => page.getByText(text).locator("visible=true").first().waitFor();

/** @param {string} name */
async function look(name) {
  const overflowing = await page.$$eval("button, input, textarea, .bubble, .payload", (elements) =>
    elements.filter((each) => each.getBoundingClientRect().right > 390).map((each) => each.outerHTML),
  );
  assert.deepEqual(overflowing, []);
  if (folder) await page.screenshot({ path: `${folder}/${name}.png` });
}

/** @param {string} text */
async function send(text) {
  await page.getByLabel("Message coder").fill(text);
  await tap("Send");
}

await page.goto(link);
await see("reviewer");
assert.ok(!page.url().includes("code"));
await look("chats");

await tap(/^Attention/);
await see("Keep <i>reports</i> short.");
await see("Shared: into the Team's memory");
await see("Evidence: You");
await see("That was too long.");
await look("lesson");
await tap("Approve");
await see("Nothing needs you.");
await tap("Chats");

await tap(/^coder/);
await see("Start a conversation with coder");
await send("Show me <b>markup</b>");
await see("print(1)");
await see("Show me <b>markup</b>");
await see("<script>document.title=1</script>");
assert.equal(await page.locator("#rows strong").textContent(), "bold");
assert.equal(await page.locator("#rows :is(img, script, b, a[href])").count(), 0);

await page.setInputFiles("[type=file]", { name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("Hi") });
let uploads = 0;
page.on("request", (request) => request.url().endsWith("/api/uploads") && uploads++);
await page.route("**/chat", (route) => route.abort(), { times: 1 });
await send("Now work");
await see("did not answer");
await tap("Send");
await see("Which drink?");
assert.equal(uploads, 1);
await look("question");
await tap(/^Attention/);
// The chat has this button too, until the screen has changed.
await page.locator("#screen").getByRole("button", { name: "Coffee" }).tap();
await see("git reset --hard");
await look("command");
await tap("Deny");

await see("Please review <img src=x");
assert.equal(await page.locator("#screen :is(img, script)").count(), 0);
await look("approval");
await tap("Approve");
await page.getByRole("button", { name: "Approve" }).waitFor({ state: "detached" });

await tap("Results");
await tap(/^report.md/);
await page.getByRole("heading", { name: "Findings" }).waitFor();
await see("All <u>good</u>.");
await look("result");
const [download] = await Promise.all([page.waitForEvent("download"), tap("Download")]);
assert.equal(download.suggestedFilename(), "report.md");
assert.match(readFileSync(await download.path(), "utf8"), /^# Findings/);

await tap("Chats");
await tap(/^coder/);
await see("All done.");
await send("One more");
await see("Thinking aloud");
await send("And this");
await see("Queued");
await page.emulateMedia({ colorScheme: "dark" });
await look("chat");
await tap("Remove");
await page.getByText("Queued").waitFor({ state: "detached" });
await tap("Stop");
await see("Stopped");

// More than a page of history. The model has no answers left, so each of these turns fails at once.
for (let number = 1; number <= 30; number++) {
  execFileSync(bazilion, ["agent", "chat", "reviewer", "--no-wait", "--message", `Note ${number}.`], {
    stdio: "ignore",
  });
}
await tap("Back");
await tap(/^reviewer/);
await page.setInputFiles("[type=file]", { name: "me.png", mimeType: "image/png", buffer: await page.screenshot() });
await tap("Send");
await page.locator(".picture img").waitFor();
await page.reload();
await see("Note 30.");
assert.equal(await page.getByText("Note 1.").count(), 0);
await page.$eval("#scroller", (scroller) => (scroller.scrollTop = 0));
await page.getByText("Note 1.").waitFor({ state: "attached" });
await tap("Back");
await tap(/^coder/);

execFileSync(bazilion, ["service", "stop"]);
await see("Not connected");
await send("Kept");
await see("did not answer");
await look("offline");
execFileSync(bazilion, ["service", "start"], { stdio: "ignore" });
await page.getByText("Not connected").waitFor({ state: "hidden" });
await page.reload();
assert.equal(await page.getByLabel("Message coder").inputValue(), "Kept");

execFileSync(bazilion, ["token", "revoke", "Phone"]);
await page.getByLabel("Token").fill("wrong");
await tap("Sign in");
await see("wrong, used up, expired or revoked");
await look("sign-in");
await page.getByLabel("Token").fill(token);
await tap("Sign in");
await see("All done.");
await tap("Back");
await tap("Sign out");
await see("Or paste a token");

assert.deepEqual(faults, []);
await browser.close();
