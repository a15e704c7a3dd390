// The first picture, while the rest of the file is still on its way.
import { expect, positionAfter, test } from "./support.ts";

// The lit walls of disks and pegs, and their labels.
const boardParts = '[fill="url(#wall)"], text';

async function halfLoaded(page, site, query) {
  const { url, finish } = site.serveInTwoParts();
  await page.goto(`${url}?${query}`, { waitUntil: "commit" });
  const picture = page.locator("[data-poster] svg");
  await expect(picture).toBeVisible();
  return { picture, finish };
}

test("keys move through the solution, and the page takes over at that move", async ({ app, page, site }) => {
  const { picture, finish } = await halfLoaded(page, site, "n=6&k=36");
  for (const [key, caption] of [
    ["ArrowRight", "Move 37 of 63. Disk 1 from A to B"],
    ["End", "Move 63 of 63"],
    ["Home", "Move 0 of 63"],
    ["End", "Move 63 of 63"],
    ["ArrowLeft", "Move 62 of 63. Disk 2 from A to C"],
  ]) {
    await app.press(key);
    await expect(picture).toContainText(caption);
  }
  // The first picture knows no other key, but keeps it.
  await app.press("v");
  finish();
  await app.ready();
  await app.shows({ k: "62", position: positionAfter(6, 62) });
  await expect(page).toHaveURL(/k=62&view=top$/);
});

test("a drag that began on the first picture goes on in the page", async ({ app, page, site }) => {
  const { picture, finish } = await halfLoaded(page, site, "n=64");
  await page.mouse.move(300, 640);
  await page.mouse.down();
  await page.mouse.move(640, 640, { steps: 3 });
  await expect(picture).toContainText("Move 9,223,372,036,854,775,808");
  finish();
  await app.ready();
  await app.settle();
  await app.shows({ k: "9223372036854775808" });
  await page.mouse.move(1279, 640, { steps: 3 });
  await app.shows({ position: "C".repeat(64) });
});

test("for any link, it shows the caption that the page then shows", async ({ app, page, site }) => {
  for (const query of [
    "n=5&k=7&pegs=4",
    "start=CABBA&k=3&lang=ru",
    "n=3&mode=try&moves=ACABCB&k=2",
    "n=4&detour=1&at=11",
    "n=6&k=31&block=5",
    "n=6&k=999",
  ]) {
    const { picture, finish } = await halfLoaded(page, site, query);
    await app.press("ArrowRight");
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const caption = await picture.locator("title").textContent();
    expect(await picture.locator(boardParts).count(), query).toBeGreaterThan(3);
    finish();
    await app.ready();
    await expect(app.status, query).toContainText(caption);
  }
});

test("for a scene or a lesson it draws no position, and keeps the clicker's presses", async ({ app, page, site }) => {
  for (const [query, expected] of [
    ["n=6&k=37&scene=tree", { k: "38" }],
    ["lesson=minimum&step=3", { lesson: { step: 4 } }],
  ]) {
    const { picture, finish } = await halfLoaded(page, site, query);
    await app.press("PageDown");
    await expect(picture.locator(boardParts)).toHaveCount(0);
    finish();
    await app.ready();
    await app.shows(expected);
  }
});
