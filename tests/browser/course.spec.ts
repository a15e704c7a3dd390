import { pathToFileURL } from "node:url";
import { pagesOf, unspaced } from "./pdf.ts";
import { expect, phone, test } from "./support.ts";

const sentence = (page) => page.locator("[data-sentence]");
const notes = (page) => page.locator("#app [data-notes]");

test("the first screen offers four ways in, and a link to a move opens as ever", async ({ app, page }) => {
  for (const [choice, expected] of [
    ["watch", { playing: true }],
    ["solve", { mode: "try" }],
    ["write", { mode: "check" }],
  ]) {
    await app.open("");
    await expect(app.control("timeline")).toBeVisible();
    await app.click(`invite-${choice}`);
    await app.shows(expected);
    await expect(app.control("invite-learn")).toHaveCount(0);
  }
  await app.open("n=5&k=0");
  await expect(app.control("panel-cycle")).toBeVisible();
  await expect(app.control("invite-watch")).toHaveCount(0);
  await app.click("share");
  await expect(page.getByLabel("Markdown", { exact: true })).toBeHidden();
  await page.locator("[data-share=more]").click();
  await expect(page.getByLabel("Markdown", { exact: true })).toBeVisible();
});

test("a student answers on the board and in a field, and Learn remembers the lesson", async ({ app, page }) => {
  await app.open("");
  await app.click("invite-learn", "lesson-induction");
  await expect(notes(page)).toContainText("disk 1 is the smallest");
  await app.press("ArrowRight", "Space");
  await app.shows({ lesson: { step: 3, asks: true } });
  for (const peg of "ACABCBACBABCAC") await app.click(`peg-${peg}`);
  await expect(app.panel).toContainText("Right: 7 moves");
  await app.press("PageDown", "PageDown", "PageDown", "PageDown");
  await app.click("peg-A", "peg-C", "peg-C", "peg-C", "give-answer");
  await expect(app.panel).toContainText("disk 3 does not belong on C");
  await app.click("show-answer");
  await app.shows({ position: "BBBA", lesson: { step: 7, asks: false } });
  for (let step = 7; step < 14; step++) await app.click("next-step");
  await app.click("go-on");
  await expect(page).toHaveURL(/lesson=function&step=1/);

  await app.open("");
  await app.click("learn");
  await expect(app.control("lesson-induction")).toHaveAccessibleName(/Done/);
  await expect(app.control("lesson-function")).toHaveAccessibleName(/Go on here/);
  await app.click("lesson-legend");
  await page.getByLabel("Your answer").fill("2^20");
  await app.press("Enter");
  await expect(app.panel).toContainText("one too many");
  await page.getByLabel("Your answer").fill("1 048 575");
  await app.press("Enter");
  await app.shows({ lesson: { step: 1, asks: false } });
});

test("the lesson on the function ends with the student's own code running", async ({ app, page }) => {
  await app.open("lesson=function&step=16");
  await app.shows({ lesson: { asks: true } });
  await app.control("editor").click();
  await app.press("Control+a");
  await page.keyboard.insertText(
    "def h(n, a, b, c):\n  if n:\n    h(n-1, a, c, b); move(a, b); h(n-1, c, b, a)\nh(int(input()), 'A', 'C', 'B')",
  );
  await app.press("Control+Enter");
  await app.shows({ position: "CCC", lesson: { asks: false }, program: { failsFor: null } });
});

test("the presenter's window drives the room's, from a file with no network", async ({ app, page, context }) => {
  await context.setOffline(true);
  await page.goto(`${pathToFileURL("dist/index.html")}?lesson=proof&step=6`);
  await app.ready();
  const [presenter] = await Promise.all([page.waitForEvent("popup"), app.press("p")]);
  await expect(presenter.locator("[data-notes]")).toContainText("Count by the three stages");
  await expect(presenter.locator("[data-next]")).toContainText("each 7 is");
  await expect(presenter.locator("[data-next] svg")).toBeVisible();
  await expect(presenter.locator("[data-clock]")).toContainText("0:0");
  await expect(notes(page)).toBeHidden();
  await expect(sentence(page)).not.toContainText("15");

  await presenter.keyboard.press("ArrowRight");
  await expect(sentence(page)).toHaveText("The answer: 15 moves.");
  await presenter.locator("[data-presenter=next-step]").click();
  await expect(presenter.locator("h1")).toContainText("Step 7 of 16");
  await presenter.keyboard.press("b");
  await expect(page.locator("#curtain")).toBeVisible();
  await page.mouse.click(600, 300);
  await expect(page.locator("#curtain")).toBeHidden();
  await app.shows({ lesson: { step: 7 } });
});

test("the browser prints a lesson as a handout, with vector figures and real text", async ({ app, page }) => {
  await app.open("lesson=induction&step=5&lang=ru&theme=dark");
  const explanation = await notes(page).textContent();
  const pages = await pagesOf(await page.pdf());
  const text = pages.map((each) => each.text).join("");
  expect(text).toContain(unspaced("Три этапа для любой башни"));
  expect(text).toContain(unspaced(explanation));
  expect(text).toContain(unspaced("14. Итог"));
  expect(text).not.toContain("Поделиться");
  expect(pages.length).toBeLessThan(8);
  expect(pages.filter(({ bitmaps, isWide }) => bitmaps > 0 || isWide)).toEqual([]);
  expect(pages[0].hot).toBeGreaterThan(100);
  await app.press("ArrowRight");
  await app.shows({ lesson: { step: 6 } });
});

test("slides stand alone, and print one step to a page", async ({ app, page }) => {
  await app.open("lesson=four-pegs");
  await app.click("print");
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("[data-save=slides]").click()]);
  const path = test.info().outputPath("slides.html");
  await download.saveAs(path);
  await page.goto(`${pathToFileURL(path)}`);
  const pages = await pagesOf(await page.pdf({ preferCSSPageSize: true }));
  // Disk 1 is in every picture, but pale while it is parked in the fourth.
  expect(pages.map(({ hot }) => hot > 20)).toEqual(Array(9).fill(true).with(3, false));
  expect(pages[3].text).toContain("taken");
  expect(pages.every(({ isWide, bitmaps }) => isWide && bitmaps === 0)).toBe(true);
  expect(pages[2].text).toContain(unspaced("Park the three smallest disks"));
  expect(pages[2].text).not.toContain(unspaced("They may use all four pegs"));
});

test("an own lesson has explanations, questions, text and TeX, and its HTML stays text", async ({ app, page }) => {
  await app.open("n=3");
  expect(await page.evaluate(() => "hanoiTex" in window)).toBe(false);
  const file = String.raw`# Week <i>3</i>
1. [Find $T_4$ <img src=x onerror=alert(1)>](?n=4&ask=count)

   Use $\frac{2^n-1}{1}$ and $\href{https://example.org}{x}$, for $5 or $6. <b>Bold</b>

2. [Only words](?scene=text)`;
  await page.evaluate((text) => window.hanoi.lesson(text), file);
  await expect(sentence(page).locator("msub")).toHaveCount(1);
  await expect(notes(page).locator("mfrac")).toHaveCount(1);
  await expect(notes(page)).toContainText("for $5 or $6. <b>Bold</b>");
  await expect(app.control("lesson-title")).toHaveText("Week <i>3</i>");
  await expect(page.locator("#app :is(img, b, i, [href])")).toHaveCount(0);
  await page.evaluate(() => window.hanoi.answer("15"));
  await app.shows({ lesson: { step: 1, asks: false } });
  const handout = await page.evaluate(async () => (await window.hanoi.export("handout")).text());
  expect(handout).toContain("<mfrac");
  expect(handout).toContain("&lt;b&gt;Bold");
  expect(handout).not.toContain("<img");
});

test("the editor shows thumbnails, replaces a view, and reaches the running lesson at once", async ({ app, page }) => {
  const editor = (name) => page.locator(`[data-editor=${name}]`);
  await app.open("n=3&view=row");
  await app.press("a");
  await page.keyboard.type("First");
  await expect(editor("show").locator("img")).toBeVisible();
  await editor("start").click();
  await app.click("more-disks");
  await app.forTeachers("edit-lesson");
  await editor("sentence").fill("Changed");
  await editor("notes").fill("Because.");
  await expect(sentence(page)).toHaveText("Changed");
  await expect(notes(page)).toHaveText("Because.");
  await editor("replace").click();
  await editor("ask").selectOption("count");
  await app.press("Escape");
  await page.goto(await app.link());
  await app.ready();
  await app.shows({ n: 4, lesson: { asks: true } });
  await expect(notes(page)).toHaveText("Because.");
});

test("the first PNG of a visit is the same as the next", async ({ app, page }) => {
  await app.open("n=4&k=6&scene=binary");
  const size = () => page.evaluate(async () => (await window.hanoi.export("png")).size);
  expect(await size()).toBe(await size());
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a student who is stuck in the editor can see the answer, and get their own text back", async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await app.open("lesson=function&step=16");
    await app.control("editor").tap();
    await page.keyboard.insertText("# My attempt");
    await app.press("Escape");
    await app.control("show-answer").tap();
    await app.shows({ position: "CCC" });
    await page.getByRole("button", { name: "Bring it back" }).tap();
    await expect(app.control("editor")).toContainText("# My attempt");
  });

  test("a long sentence is whole, and an explanation with no room is one press away", async ({ app, page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await app.open("lesson=binary&step=7");
    await app.control("explain").tap();
    await expect(notes(page)).toBeInViewport({ ratio: 0.9 });
    await page.evaluate((text) => window.hanoi.lesson(`1. [${text}](?n=3)`), "Very long words. ".repeat(17));
    await app.press("Escape");
    await expect(sentence(page)).toContainText("Very long");
    await app.settle();
    expect(await sentence(page).evaluate((words) => words.offsetHeight <= words.parentElement.offsetHeight)).toBe(true);
  });
});
