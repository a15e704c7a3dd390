import AxeBuilder from "@axe-core/playwright";
import { PNG } from "pngjs";
import { expect, phone, test } from "./support.ts";

async function expectNoViolation(app, page) {
  await app.settle();
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

for (const panel of ["cycle", "recursion", "formula", "proof", "moves", "graph"]) {
  test(`axe finds nothing in the ${panel} panel`, async ({ app, page }) => {
    await app.open(`n=6&k=37&loop=8-15&panel=${panel}`);
    await expectNoViolation(app, page);
  });
}

test("axe finds nothing in a scene, a lesson and the editor, and each icon has a tooltip", async ({ app, page }) => {
  await app.open("n=4&k=6&scene=table");
  await expectNoViolation(app, page);
  for (const icon of ["first", "previous", "play", "next", "last", "more-disks"])
    await expect(app.control(icon)).toHaveAttribute("title", /./);
  await app.click("learn", "lesson-minimum");
  await expectNoViolation(app, page);
  await app.press("a");
  await expectNoViolation(app, page);
});

test.describe("on a phone", () => {
  test.use(phone);
  for (const look of ["theme=light", "theme=dark&lang=ru"]) {
    test(`axe finds nothing in notices, games and dialogs with ${look}`, async ({ app, page }) => {
      await app.open(`n=0&mode=try&${look}`);
      await expectNoViolation(app, page);
      for (const opener of ["share", "settings"]) {
        await app.control(opener).tap();
        await expectNoViolation(app, page);
        await app.press("Escape");
      }
    });
  }
});

test("the keyboard alone reaches everything, with a visible ring", async ({ app, page }) => {
  await app.open("n=20&k=37");
  const reached = new Set();
  for (let stop = 0; stop < 90 && !reached.has("disk-20"); stop++) {
    await app.press("Tab");
    await app.settle();
    const focused = page.locator(":focus");
    await expect(focused).toHaveCSS("outline-style", "solid");
    await expect(focused).toBeVisible();
    reached.add(await focused.getAttribute("data-control"));
  }
  for (const name of ["share", "next-view", "timeline", "play", "goto", "panel-graph", "panel", "disk-20"])
    expect(reached).toContain(name);
  await app.press("Enter");
  expect(await app.link()).toContain("disk=20");

  await app.control("settings").press("Space");
  await expect(app.control("close")).toBeFocused();
  await app.press("Escape");
  await expect(app.control("settings")).toBeFocused();
});

test("a screen reader hears each move, can read the position, and is not flooded during play", async ({
  app,
  page,
}) => {
  await app.open("n=6&k=36&speed=32");
  await app.press("ArrowRight");
  await expect(app.status).toHaveText("Move 37 of 63. Disk 1 from A to B.");
  await expect(page.locator("[data-position]")).toHaveText(
    "Peg A, from the bottom: 2. Peg B, from the bottom: 5, 4, 1. Peg C, from the bottom: 6, 3.",
  );
  await app.press("Home");
  await app.status.evaluate((status) => {
    window.heard = [];
    new MutationObserver(() => window.heard.push(performance.now())).observe(status, { childList: true });
  });
  await app.press("Space");
  await expect(app.status).toContainText("Move 63 of 63");
  // The last announcement is of the end; any before it keep their distance.
  const heard = (await page.evaluate(() => window.heard)).slice(0, -1);
  for (let i = 1; i < heard.length; i++) expect(heard[i] - heard[i - 1]).toBeGreaterThan(3000);
});

test("present mode fills the screen, fades its controls and steps by clicker", { tag: "@pixels" }, async ({
  app,
  page,
}) => {
  await app.open("n=6&k=37");
  const before = await app.control("next").boundingBox();
  await app.click("present");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await expect(app.control("share")).toHaveCount(0);
  const clip = await app.control("next").boundingBox();
  expect(clip.width).toBeGreaterThan(before.width * 1.2);
  const blank = async () => PNG.sync.read(await page.screenshot({ clip })).data.every((value) => value === 255);
  await expect.poll(blank).toBe(true);
  await app.press("PageDown", "PageDown", "PageUp");
  await app.shows({ k: "38" });
  expect(await blank()).toBe(true);
  await page.mouse.move(300, 300);
  await app.click("stop-presenting");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
});
