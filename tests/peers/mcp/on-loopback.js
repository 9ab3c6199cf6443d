// For `node --import`: a server that would listen on every interface takes a free loopback port, and prints its address.
import { Server } from "node:net";

// Node keeps this hook for wrappers. Unlike `listen` with a host, it binds at once, which some servers rely on.
const bind = Server.prototype._listen2;
Server.prototype._listen2 = function (_address, _port, _family, ...rest) {
  bind.call(this, "127.0.0.1", 0, 4, ...rest);
  if (process.env.PRINT_ADDRESS) {
    console.log(`http://127.0.0.1:${this.address().port}`);
  }
};
