// The client that MCP's conformance suite runs: the real `bazilion`, used as a person would. This script is their browser.
import { spawn } from "node:child_process";

const [bazilion, url] = process.argv.slice(2);
const context = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? "{}");

function run(words, input = "") {
  const child = spawn(bazilion, ["mcp", ...words, "--json"]);
  let out = "";
  child.stdin.on("error", () => {}).end(input);
  child.stdout.on("data", (bytes) => (out += bytes));
  child.stderr.on("data", (bytes) => {
    const page = /^http:\/\/localhost:\S+/m.exec(bytes);
    if (page) {
      fetch(page[0]).catch(() => child.kill());
    }
  });
  return new Promise((resolve) => child.on("close", () => resolve(JSON.parse(out || '{"error": "killed"}'))));
}

function login() {
  const words = ["login", "suite", "--no-browser"];
  if (context.client_id) {
    words.push("--client-id", context.client_id, "--client-secret-stdin");
  } else if (process.env.MCP_CONFORMANCE_SCENARIO === "auth/basic-cimd") {
    words.push("--client-id", "https://conformance-test.local/client-metadata.json");
  }
  return run(words, context.client_secret);
}

// Signs in when it is told to, and once more at most.
async function insist(words) {
  let reply = await run(words);
  if (reply.code === "denied") {
    reply = await login();
    reply = reply.error ? reply : await run(words);
  }
  if (reply.error) {
    throw new Error(reply.error);
  }
  return reply;
}

try {
  await insist(["add", "suite", "--url", url, "--replace"]);
  for (const { name } of (await insist(["test", "suite"])).tools) {
    await insist(["call", "suite", name, name === "add_numbers" ? '{"a": 2, "b": 3}' : "{}", "--answers", "{}"]);
  }
} finally {
  await run(["rm", "suite", "--yes"]);
}
