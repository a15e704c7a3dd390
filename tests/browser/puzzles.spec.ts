// Other rules, starts, goals and numbers of pegs.
import { keepMemory } from "./memory.ts";
import { expect, phone, test } from "./support.ts";

const settled = (page) => page.evaluate(() => window.hanoi.settled());

test("the Puzzle sheet sets positions by name, drag, typing and chance, and rules by their arrows", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1100, height: 1300 });
  await app.open("");
  await app.click("puzzle", "puzzle-twice");
  await app.shows({ position: "CCA", goal: "AAC", total: "5" });
  await app.control("goal").fill("b b c");
  await app.press("Enter");
  await app.shows({ goal: "BBC" });
  await app.control("start").fill("CCAB");
  await app.press("Enter");
  await expect(app.notices).toContainText("the start has 4 disks and the goal 3 disks");
  await expect(app.control("start")).toHaveValue("CCAB");
  await app.press("Escape");

  // The picture lies under its field, across the sheet. The largest disk is at the foot of A.
  const { y } = await app.point("start", 0, 1);
  await app.drag({ x: 760, y: y + 88 }, { x: 885, y: y + 60 });
  await app.shows({ position: "CCB", goal: "BBC" });
  await app.click("random-goal");
  expect((await app.state()).goal).not.toBe("BBC");

  await app.click("puzzle-classic", "road-AC", "road-CA");
  await app.shows({ rules: "adjacent", total: "242" });
  await app.click("road-BC");
  await expect(app.notices).toContainText("no way from A to C");
  await app.shows({ rules: "adjacent" });
  await app.click("close");
  await expect(app.panel).toContainText("only to a neighbouring peg");
});

test("a forbidden move is refused with its reason, and a game with a goal is judged", async ({ app }) => {
  await app.open("goal=CB&rules=cyclic&mode=try");
  await app.press("1", "3");
  await expect(app.notices).toContainText("no move from A to C");
  await app.press(..."122312");
  await app.shows({ position: "CB", review: { verdict: "shortest", fewest: "3" } });
});

test("a large search shows progress, can be cancelled, and opens the link's move in the end", async ({ app, page }) => {
  await app.open("n=3");
  await app.settle();
  const { searching } = await page.evaluate(() => {
    // Each slice waits for a message. Slowed down, the search outlasts the click on any machine.
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message) {
      setTimeout(() => postMessage.call(this, message), window.slowed ? 300 : 0);
    };
    window.slowed = true;
    window.hanoi.open("n=6&pegs=16&goal=PONMLK&k=end");
    return window.hanoi.state();
  });
  expect(searching).toBe(true);
  await expect(app.control("search-progress")).toHaveAttribute("aria-valuenow", /\d/);
  await app.click("cancel-search");
  await settled(page);
  await app.shows({ searching: false, position: "AAAAAA" });

  await page.evaluate(() => {
    window.slowed = false;
    window.hanoi.open("n=10&pegs=4&rules=cyclic&k=end");
  });
  const csv = await page.evaluate(async () => (await window.hanoi.export("csv")).text());
  const { k, total, position } = await app.state();
  expect([k, position]).toEqual([total, "D".repeat(10)]);
  const rows = csv.trim().split("\r\n").slice(1);
  expect(rows).toHaveLength(Number(total));
  expect(rows.filter((row) => !/(A,B|B,C|C,D|D,A)$/.test(row))).toEqual([]);
});

test("searches one after another stay within 64 MB", async ({ app, page }) => {
  await page.addInitScript(keepMemory);
  await app.open("n=3");
  const sizes = [];
  for (const rules of ["A", "B", "C"].flatMap((to) => [`cyclic&to=${to}`, `adjacent&to=${to}`])) {
    // A search takes its memory as it goes, so each is run to its end.
    await page.evaluate((query) => void window.hanoi.open(query), `n=12&pegs=4&rules=${rules}`);
    await page.evaluate(() => window.hanoi.settled());
    sizes.push(await page.evaluate(() => window.memory.buffer.byteLength));
  }
  expect(sizes[0]).toBeGreaterThan(2 ** 25);
  expect(sizes.at(-1)).toBeLessThanOrEqual(64e6);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("sixteen pegs are played by tap and by keyboard", async ({ app, page }) => {
    await app.open("n=2&pegs=16&mode=try");
    for (const peg of "AH") await page.touchscreen.tap(...Object.values(await app.point(`peg-${peg}`)));
    await app.press("Shift+A", "Shift+P", "Shift+H", "Shift+P");
    await app.shows({ position: "PP", review: { verdict: "shortest" } });
  });
});
