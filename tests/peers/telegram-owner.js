// Runs telegram-test-api on a free loopback port and plays the bot's owner: it sends the pairing code that appears in
// the file given as second argument, then a message, and presses the first button of the question that follows.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import TelegramServer from "telegram-test-api";

const [token, codeFile] = process.argv.slice(2);
const server = new TelegramServer({ host: "127.0.0.1", storeTimeout: 600 });
const listener = server.webServer.listen(0, "127.0.0.1");
await once(listener, "listening");
server.config.apiURL = `http://127.0.0.1:${listener.address().port}`;
console.log(`listening at ${server.config.apiURL}`);
const owner = server.getClient(token);

/**
 * @param {string} part
 * @returns {Promise<object>} The bot's first message that holds it.
 */
async function messageWith(part) {
  for (;;) {
    const found = server.storage.botMessages.find(({ message }) => message.text.includes(part));
    if (found) {
      return found.message;
    }
    await server.waitBotMessage();
  }
}

while (!existsSync(codeFile) || !readFileSync(codeFile, "utf8").endsWith("\n")) {
  await setTimeout(20);
}
await owner.sendCommand(owner.makeCommand(`/start ${readFileSync(codeFile, "utf8").trim()}`));
await messageWith("You talk to");
await owner.sendMessage(owner.makeMessage("Paint the door"));
const question = await messageWith("asks");
await owner.sendCallback(owner.makeCallbackQuery(question.reply_markup.inline_keyboard[0][0].callback_data));
console.log(`reply: ${(await messageWith("Painted")).text}`);
