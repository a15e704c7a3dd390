// The two promises, in the built page.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { replay } from "../released/replay.ts";
import { root } from "./site.ts";
import { expect, test } from "./support.ts";

test("links and commands do what they did in release 1.0", async ({ app, page }) => {
  await app.open("");
  const rows = readFileSync(join(root, "tests/released/1.0.tsv"), "utf8").trimEnd().split("\n").slice(1);
  for (const [link, steps, ...recorded] of rows.map((row) => row.split("\t")))
    expect(await page.evaluate(replay, [link, steps]), `${link} ${steps}`).toEqual(recorded);
});
