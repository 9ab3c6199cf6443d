// An OpenAI-compatible server over TLS and HTTP/1.1, so with a connection for each answer. Every answer gets ten deltas
// a second until SIGUSR2. Arguments: the certificate, its key, and the number of answers that it announces.
import { readFileSync } from "node:fs";
import { createServer } from "node:https";

const [certificate, key, expected] = process.argv.slice(2);
const streams = new Map();
const chunk = (delta, reason = null) =>
  `data: ${JSON.stringify({ object: "chat.completion.chunk", choices: [{ index: 0, delta, finish_reason: reason }] })}\n\n`;
const word = chunk({ content: "word " });

const server = createServer({ cert: readFileSync(certificate), key: readFileSync(key) }, (request, response) => {
  request.resume();
  if (!request.url.endsWith("/chat/completions")) {
    response.end(JSON.stringify({ data: [{ id: "m" }] }));
    return;
  }
  response.writeHead(200, { "content-type": "text/event-stream" });
  streams.set(
    response,
    setInterval(() => response.write(word), 100),
  );
  if (streams.size === Number(expected)) {
    console.log("all are streaming");
  }
});

process.on("SIGUSR2", () => {
  for (const [response, timer] of streams) {
    clearInterval(timer);
    response.end(`${chunk({}, "stop")}data: [DONE]\n\n`);
  }
  streams.clear();
});

server.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () => {
  console.log(`https://127.0.0.1:${server.address().port}/v1`);
});
