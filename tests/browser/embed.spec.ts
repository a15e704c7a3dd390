import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { root } from "./site.ts";
import { expect, framed, hotPixels, hotPixelsOf, phone, test } from "./support.ts";

const iframe = (site, query, attributes = 'width="480" height="270"') =>
  `<iframe src="${site.url}?embed=1&${query}" style="border:0" ${attributes}></iframe>`;
const tallPage = (content) =>
  `<meta name="viewport" content="width=device-width"><body style="margin:0;height:3000px">${content}`;

function deck(site, slides, options = {}) {
  const asset = (name) => readFileSync(join(root, "node_modules/reveal.js/dist", name));
  return site.serve(`<!doctype html><link rel="stylesheet" href="${site.serve(asset("reveal.css"), "text/css", "/reveal.css")}">
    <div class="reveal"><div class="slides">${slides.map((slide) => `<section>${slide}</section>`).join("")}</div></div>
    <script src="${site.serve(asset("reveal.js"), "text/javascript", "/reveal.js")}"></script>
    <script>Reveal.initialize(${JSON.stringify(options)})</script>`);
}

const call = (page, method, ...args) =>
  page.evaluate(
    (message) =>
      new Promise((resolve) => {
        addEventListener("message", ({ data }) => data.id === message.id && resolve(data));
        frames[0].postMessage(message, "*");
      }),
    { type: "hanoi:call", id: Math.random(), method, args },
  );

async function expectStill(page, embed) {
  const { k } = await embed.state();
  await page.evaluate(async () => {
    for (let i = 0; i < 60; i++) await new Promise(requestAnimationFrame);
  });
  expect((await embed.state()).k).toBe(k);
}

test("in a reveal.js deck it plays only on its slide, and the clicker survives a click", async ({ page, site }) => {
  await page.goto(deck(site, ["One", iframe(site, "n=12&play=1&speed=8"), "Three"]));
  const embed = await framed(page);
  const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
  await expectStill(page, embed);
  await page.keyboard.press("PageDown");
  await expect.poll(async () => Number((await embed.state()).k)).toBeGreaterThan(3);
  // The deck scales the frame unseen, so it is drawn at twice its size.
  expect(await embed.frame.locator("canvas").evaluate((canvas) => canvas.width)).toBe(960);

  await page.locator("iframe").click({ position: { x: 300, y: 100 } });
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("IFRAME");
  await page.keyboard.press("PageDown");
  await expect.poll(slide).toBe(2);
  await embed.shows({ playing: false });
  await expectStill(page, embed);
  await page.keyboard.press("PageUp");
  await expect.poll(slide).toBe(1);
  await embed.shows({ playing: true });
});

test("in a deck the clicker runs a lesson, and passes to the deck after its last step", async ({ page, site }) => {
  await page.goto(deck(site, ["One", iframe(site, "lesson=cycle&step=17", 'width="800" height="450"'), "Three"]));
  const embed = await framed(page);
  const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
  await page.keyboard.press("PageDown");
  await expect(page.locator("iframe")).toBeFocused();
  await page.keyboard.press("PageDown");
  await embed.shows({ lesson: { step: 18 } });
  expect(await slide()).toBe(1);
  await page.keyboard.press("PageDown");
  await expect.poll(slide).toBe(2);
  // Messages come in order, so by the answer the frame has heard that its slide is gone.
  await call(page, "state");
  await page.keyboard.press("PageUp");
  await expect.poll(slide).toBe(1);
  await embed.shows({ lesson: { step: 18 } });
});

for (const attribute of ["src", "data-src"]) {
  test(`in a fading deck a frame with ${attribute} begins at its move, and stops with its slide`, async ({
    page,
    site,
  }) => {
    const frame = iframe(site, "n=12&k=100&play=1&speed=8").replace("src", attribute);
    await page.goto(deck(site, ["One", frame, "Three"], { transition: "fade" }));
    // A loaded frame cannot see that its slide is transparent, so it has played on by the time it is shown.
    if (attribute === "src") {
      const unseen = await framed(page);
      await expect.poll(async () => Number((await unseen.state()).k)).toBeGreaterThan(105);
    }
    await page.evaluate(() => {
      window.heard = [];
      addEventListener("message", ({ data }) => data.state && window.heard.push(data.state.k));
    });
    await page.keyboard.press("PageDown");
    await expect.poll(() => page.evaluate(() => window.heard)).toContain("100");
    const embed = await framed(page);
    await embed.shows({ playing: true });
    await page.keyboard.press("PageDown");
    if (attribute === "src") await embed.shows({ playing: false });
    else await expect(page.locator("iframe")).not.toHaveAttribute("src");
  });
}

test("a frame that starts with no size, and is told to stop before it is ready, obeys", { tag: "@pixels" }, async ({
  page,
  site,
}) => {
  const { url, finish } = site.serveInTwoParts();
  await page.goto(site.serve(`<iframe src="${url}?n=6&k=37&embed=1&play=1" width="0" height="0"></iframe>`), {
    waitUntil: "commit",
  });
  await page.waitForFunction(() => frames[0]?.hanoi);
  await page.evaluate(() => frames[0].postMessage("slide:stop", "*"));
  finish();
  const embed = await framed(page);
  await page.locator("iframe").evaluate((frame) => Object.assign(frame, { width: 480, height: 270 }));
  await expect.poll(async () => hotPixels(await page.screenshot())).toBeGreaterThan(200);
  await embed.shows({ k: "37", playing: false });
});

test("twenty embeds in view at once all show their move", { tag: "@pixels" }, async ({ page, site }) => {
  await page.setViewportSize({ width: 1950, height: 1400 });
  await page.goto(
    site.serve(
      `<body style="margin:0">${Array.from({ length: 20 }, (_, i) => iframe(site, `n=6&k=${2 * i + 1}`)).join("")}`,
    ),
  );
  for (let index = 0; index < 20; index++) await (await framed(page, index)).shows({ k: `${2 * index + 1}` });
  const boxes = await Promise.all((await page.locator("iframe").all()).map((frame) => frame.boundingBox()));
  const fewestHotPixels = async () => {
    const screen = PNG.sync.read(await page.screenshot());
    return Math.min(
      ...boxes.map(({ x, y, width }) => {
        const stage = new PNG({ width, height: 200 });
        PNG.bitblt(screen, stage, x, y, width, 200);
        return hotPixelsOf(stage);
      }),
    );
  };
  expect(boxes).toHaveLength(20);
  await expect.poll(fewestHotPixels).toBeGreaterThan(200);
});

test("it works in a sandbox, where copying and fullscreen are refused", async ({ page, site, errors }) => {
  await page.goto(site.serve(iframe(site, "n=6&k=36", 'width="640" height="360" sandbox="allow-scripts"')));
  const embed = await framed(page);
  await embed.click("next");
  expect((await call(page, "state")).result.position).toBe("BACBBC");
  expect(await embed.frame.evaluate(async () => (await window.hanoi.export("png")).size)).toBeGreaterThan(10_000);
  await embed.press("f", "Escape", "c");
  await expect(embed.frame.locator("#share-link")).toBeFocused();
  expect(
    await embed.frame
      .locator("#share-link")
      .evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd)),
  ).toBe(`${site.url}?n=6&k=37`);
  // Chromium itself reports each refusal.
  errors.splice(0, errors.length, ...errors.filter((error) => !/permissions policy/i.test(error)));
});

test("messages answer the embedding page alone, and report changes", async ({ page, site }) => {
  await page.goto(
    site.serve(
      `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>${iframe(site, "n=6")}<iframe srcdoc="Another frame"></iframe>`,
    ),
  );
  const embed = await framed(page);
  await page
    .frames()[2]
    .evaluate(() =>
      parent.frames[0].postMessage({ type: "hanoi:call", id: "stranger", method: "open", args: ["n=9"] }, "*"),
    );
  expect((await call(page, "command", "last")).result).toMatchObject({ n: 6, k: "63" });
  await embed.click("previous");
  await expect
    .poll(() => page.evaluate(() => window.heard.map((data) => `${data.type} ${data.state?.k ?? ""}`)))
    .toEqual(["hanoi:ready 0", "hanoi:change 63", "hanoi:result ", "hanoi:change 62"]);

  expect((await call(page, "constructor")).error).toContain("must be open");
  expect((await call(page, "open", { n: 3 })).error).toContain("must be a string");
  expect((await call(page, "command", "<b>%s".repeat(1e5))).error.length).toBeLessThan(80);
  expect((await call(page, "open", 'k="><script>%s')).result.notices).toEqual([
    'k: “"><script>%s” cannot be read. Using 0. Accepted: 0–31.',
  ]);
});

test("the wheel over an embed scrolls the host page", async ({ page, site }) => {
  await page.goto(site.serve(tallPage(iframe(site, "n=20"))));
  const embed = await framed(page);
  await embed.control("timeline").hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  await embed.shows({ window: ["0", "1048575"] });
});

test.describe("on a phone", () => {
  test.use(phone);
  test("an embed's panel takes the swipes that it can follow, and leaves the others", async ({ page, site }) => {
    await page.goto(site.serve(tallPage(iframe(site, "n=3&k=7&panel=moves", 'width="390" height="800"'))));
    const embed = await framed(page);
    const [low, high] = [await embed.point("panel", 0.5, 0.9), await embed.point("panel", 0.5, 0.1)];
    await embed.swipe([
      [
        { ...low, y: low.y - 100 },
        { ...low, y: low.y + 40 },
      ],
    ]);
    await expect(embed.control("move-2")).toBeVisible();
    await embed.frame.evaluate(() => window.hanoi.open("n=1&embed=1&panel=moves"));
    await expect(embed.control("move-2")).toHaveCount(0);
    await embed.swipe([[low, high]]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });

  test("a swipe over an embed scrolls the host page and moves nothing", async ({ page, site }) => {
    await page.goto(site.serve(tallPage(iframe(site, "n=6&k=5", 'width="390" height="400"'))));
    const embed = await framed(page);
    const from = await embed.point("timeline");
    await embed.swipe([[from, { x: from.x, y: from.y - 150 }]]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await embed.shows({ k: "5" });
  });
});
