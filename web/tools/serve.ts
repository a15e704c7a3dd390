// Serves dist/index.html on this computer only.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";

const page = join(import.meta.dirname, "../../dist/index.html");
const asked = process.argv[2];
if (asked !== undefined && !(/^\d+$/.test(asked) && Number(asked) < 65536)) {
  console.error(`The port must be a number from 0 to 65535, not "${asked}".`);
  process.exit(2);
}

const server = createServer((request, response) => {
  if (/^\/(index\.html)?(\?|$)/.test(request.url ?? "")) {
    response
      .writeHead(200, { "content-type": "text/html; charset=utf-8", "cache-control": "no-cache" })
      .end(readFileSync(page));
  } else {
    response.writeHead(404).end("Not found");
  }
});
server.on("listening", () => {
  console.log(`Open http://127.0.0.1:${(server.address() as AddressInfo).port}/?n=6&k=37 (Ctrl+C stops the server)`);
});
server.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EADDRINUSE" && asked === undefined) {
    server.listen(0, "127.0.0.1");
    return;
  }
  console.error(`Cannot serve on port ${asked ?? 8080}: ${error.message}`);
  process.exit(1);
});
server.listen(Number(asked ?? 8080), "127.0.0.1");
