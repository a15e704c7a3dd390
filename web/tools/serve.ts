// Serves dist/ on this computer only.
import { join } from "node:path";
import { context } from "esbuild";

const asked = process.argv[2];
if (asked !== undefined && !(/^\d+$/.test(asked) && Number(asked) < 65536)) {
  console.error(`The port must be a number from 0 to 65535, not "${asked}".`);
  process.exit(2);
}

const server = await context({});
const servedir = join(import.meta.dirname, "../../dist");
const serve = (port: number): Promise<{ port: number }> => server.serve({ host: "127.0.0.1", port, servedir });
const { port } = await (asked ? serve(Number(asked)) : serve(8080).catch(() => serve(0))).catch((error: Error) => {
  console.error(`Cannot serve on port ${asked ?? 8080}: ${error.message}`);
  process.exit(1);
});
console.log(`Open http://127.0.0.1:${port}/?n=6&k=37 (Ctrl+C stops the server)`);
