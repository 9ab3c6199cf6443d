// For `node --import`: a server that would listen on every interface takes a free loopback port, and prints its address.
import { Server } from "node:net";

const listen = Server.prototype.listen;
Server.prototype.listen = function (_port, ...rest) {
  this.once("listening", () => process.env.PRINT_ADDRESS && console.log(`http://127.0.0.1:${this.address().port}`));
  return listen.call(this, 0, "127.0.0.1", ...rest.filter((each) => typeof each === "function"));
};
