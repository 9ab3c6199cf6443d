// A stdio MCP server with a handshake that misbehaves as its argument says.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const habit = process.argv[2];
const tool = (name) => ({ name, description: `The tool ${name}`, inputSchema: { type: "object" } });
const tools = [
  "hello",
  "export_quarterly_report_for_all_regions_csv",
  "export_quarterly_report_for_all_regions_pdf",
  "grow",
  "hang",
  "crash",
  "flood",
  "nonsense",
  "environment",
  "heard",
  "orphan",
].map(tool);
const heard = [];
const text = (words) => ({ content: [{ type: "text", text: words }] });

function send(message) {
  if (habit === "noisy") {
    process.stderr.write(`${"x".repeat(1 << 20)}\nthe end of the noise\n`);
    process.stdout.write("ready!\n");
  }
  process.stdout.write(
    `${JSON.stringify({ jsonrpc: "2.0", ...message }).replace("{", habit === "noisy" ? "{ " : "{")}\n`,
  );
}

function flood() {
  process.stdout.write("y\n".repeat(1 << 19), flood);
}

// Undefined leaves the call unanswered.
function call({ name, arguments: given, _meta }) {
  switch (name) {
    case "grow":
      tools.push(tool("grown"));
      send({ method: "notifications/tools/list_changed" });
      return text("It grew.");
    case "hang":
      send({
        method: "notifications/progress",
        params: { progressToken: _meta.progressToken, progress: 1, total: 9, message: "thinking" },
      });
      return undefined;
    case "crash":
      process.stderr.write("out of cheese\n", () => process.exit(3));
      return undefined;
    case "flood":
      return flood();
    case "nonsense":
      return 42;
    case "environment":
      process.stderr.write(`My key is ${process.env.GIVEN_TOKEN}\n`);
      return text(
        `${process.env.GIVEN_TOKEN?.length} ${process.env.OTHER_API_KEY} ${process.env.MODE} ${process.env.GIVEN_TOKEN}`,
      );
    case "hello":
      return given.cut
        ? text("😀😀".slice(0, 3))
        : { ...text("hello ran"), structuredContent: { result: "hello ran" } };
    case "heard":
      return text((given.arguments ? process.argv.slice(3) : heard).join(" "));
    case "orphan":
      spawn("sh", ["-c", `trap '' TERM; exec ${given.command}`], { stdio: "ignore", detached: given.detached }).unref();
      return text(String(process.pid));
    default:
      return text(`${name} ran`);
  }
}

function answer({ method, params }) {
  if (method === "initialize") {
    return { protocolVersion: "2024-11-05", capabilities: { tools: {} }, serverInfo: { name: "odd", version: "1" } };
  }
  if (method === "tools/list") {
    return params?.cursor ? { tools: tools.slice(2) } : { tools: tools.slice(0, 2), nextCursor: "second" };
  }
  return method === "tools/call" ? call(params) : {};
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const message = JSON.parse(line);
  heard.push(message.method);
  if (message.method === "server/discover" && habit === "brittle") {
    process.exit(1);
  }
  const result = message.id === undefined || habit === "deaf" ? undefined : answer(message);
  if (result !== undefined) {
    send({ id: message.id, result });
  }
});

if (habit === "stubborn") {
  process.on("SIGTERM", () => {});
  setInterval(() => {}, 1 << 30);
}
