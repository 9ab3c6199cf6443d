// A server made with the official 2.x SDK that refuses the handshake. It speaks stdio, or with the argument "http" that.
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { McpServer, acceptedContent, createMcpHandler, inputRequired } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const text = (words) => ({ content: [{ type: "text", text: words }] });

function makeServer() {
  const server = new McpServer({ name: "stateless", version: "1" });
  const place = z.string().meta({ "x-mcp-header": "Place" });
  server.registerTool("greet", { inputSchema: z.object({ place }) }, (given) => text(`Hello, ${given.place}`));
  server.registerTool("order", { inputSchema: z.object({}) }, (_, context) => {
    const form = z.object({ cups: z.number().int().min(1).max(9), milk: z.boolean() });
    const answer = acceptedContent(context.mcpReq.inputResponses, "form", form);
    if (answer || context.mcpReq.inputResponses) {
      return text(answer ? `${answer.cups} cups, milk ${answer.milk}` : "No order");
    }
    return inputRequired({
      inputRequests: { form: inputRequired.elicit({ message: "Your order?", requestedSchema: form }) },
    });
  });
  return server;
}

if (process.argv[2] === "http") {
  const server = createServer(toNodeHandler(createMcpHandler(makeServer, { legacy: "reject" })));
  server.listen(0, "127.0.0.1");
} else {
  serveStdio(makeServer, { legacy: "reject" });
}
