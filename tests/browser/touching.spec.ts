// Each lesson has a picture that the reader drives. Touching it never turns the slide.
import { expect, phone, test } from "./support.ts";

const pressed = [
  ["function", 5, "run-on", /reveal=3/],
  ["proof", 5, "twin-move-3", /k=3/],
  ["circle", 4, "move-11", /k=11/],
  ["binary", 3, "bit-1", /k=13/],
];

const dragged = [
  ["legend", 9, /k=\d+/],
  ["binary", 10, /k=13/],
  ["descent", 2, /k=\d+/],
  ["four-pegs", 6, /split=[45]/],
];

/** The block is on B, and C is to the right of it. */
async function pointsOfFlight(app, page) {
  const from = await app.point("carry");
  return [from, { x: page.viewportSize().width * 0.85, y: from.y }];
}

async function expectDriven(app, step, link) {
  await expect.poll(app.link).toMatch(link);
  await app.shows({ lesson: { step } });
}

async function pointsAcross(page) {
  const { x, y, width, height } = await page.getByRole("slider").first().boundingBox();
  return [0.5, 0.8].map((share) => ({ x: x + width * share, y: y + height / 2 }));
}

test("a picture is pressed with the mouse and with a key", async ({ app }) => {
  for (const [lesson, step, id, link] of pressed) {
    await app.open(`lesson=${lesson}&step=${step}`);
    await app.control(id).click();
    await expectDriven(app, step, link);
    await app.open(`lesson=${lesson}&step=${step}`);
    await app.control(id).press("Enter");
    await expectDriven(app, step, link);
  }
});

test("a picture is dragged with the mouse, and moved with the arrows", async ({ app, page }) => {
  for (const [lesson, step, link] of dragged) {
    await app.open(`lesson=${lesson}&step=${step}`);
    await app.drag(...(await pointsAcross(page)));
    await expectDriven(app, step, link);
    await app.open(`lesson=${lesson}&step=${step}`);
    await page.getByRole("slider").first().focus();
    await app.settle();
    await app.press("ArrowRight");
    await expectDriven(app, step, link);
  }
});

test("a click on a picture neither turns the slide nor answers it, and one on the sentence does", async ({
  app,
  page,
}) => {
  for (const [lesson, step, asks] of [
    ["induction", 11, false],
    ["circle", 7, false],
    ["four-pegs", 8, false],
    ["binary", 2, true],
    ["four-pegs", 7, true],
  ]) {
    await app.open(`lesson=${lesson}&step=${step}&present=1`);
    await page.mouse.click(900, 350);
    await app.settle();
    await app.shows({ lesson: { step, asks } });
    await page.mouse.click(600, 50);
    await app.shows({ lesson: { step: asks ? step : step + 1, asks: lesson === "circle" } });
  }
});

test("the block is dragged to the goal", async ({ app, page }) => {
  await app.open("lesson=induction&step=9");
  await app.drag(...(await pointsOfFlight(app, page)));
  await app.shows({ position: "CCCC", lesson: { step: 9 } });
});

test("a position is set out by dragging, on the board and on a scene's flat tower", async ({ app }) => {
  // The drag begins near the foot of the peg, on the largest disk.
  for (const [link, position, share] of [
    ["lesson=induction&step=7", "AAAB", 0.95],
    ["lesson=descent&step=8", "AAAAB", 0.8],
  ]) {
    await app.open(link);
    const { x, y, width, height } = await app.control("peg-A").boundingBox();
    await app.drag({ x: x + width / 2, y: y + height * share }, await app.point("peg-B"));
    await app.shows({ position, lesson: { asks: true } });
  }
});

test("a wrong answer is mended in its field, and not replaced", async ({ app, page }) => {
  await app.open("lesson=legend&step=4");
  await app.control("entry").click();
  await page.keyboard.type("2^64");
  await app.click("give-answer");
  await app.control("entry").click();
  await page.keyboard.type("-1");
  await expect(app.control("entry")).toHaveValue("2^64-1");
});

test("a game is played on a scene's board", async ({ app }) => {
  await app.open("lesson=four-pegs&step=1");
  for (const [from, to] of ["AB", "AC", "AD", "CD", "BD"])
    await app.drag(await app.point(`peg-${from}`), await app.point(`peg-${to}`));
  await app.shows({ position: "DDD", scene: "parking", lesson: { step: 1, asks: false } });
});

test.describe("on a phone", () => {
  test.use({ ...phone, viewport: { width: 390, height: 664 } });

  test("a finger presses and drags the pictures", async ({ app, page }) => {
    for (const [lesson, step, id, link] of pressed) {
      await app.open(`lesson=${lesson}&step=${step}`);
      await app.control(id).tap();
      await expectDriven(app, step, link);
    }
    for (const [lesson, step, link] of dragged) {
      await app.open(`lesson=${lesson}&step=${step}`);
      await app.swipe([await pointsAcross(page)]);
      await expectDriven(app, step, link);
    }
    await app.open("lesson=induction&step=9");
    await app.swipe([await pointsOfFlight(app, page)]);
    await app.shows({ position: "CCCC", lesson: { step: 9 } });
  });
});
