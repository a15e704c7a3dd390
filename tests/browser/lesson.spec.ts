import { readFileSync } from "node:fs";
import { expect, phone, test } from "./support.ts";

const sentence = (page) => page.locator("[data-sentence]");
const stepIs = (app, step) => app.shows({ lesson: { step } });

test("a lesson runs from the clicker, survives a digression and a reload, and asks before it answers", async ({
  app,
  page,
}) => {
  await app.open("lesson=cycle");
  await expect(sentence(page)).toContainText("watch only the smallest disk");
  await expect(app.status).not.toContainText("of 15");
  await app.press("PageDown");
  await app.shows({ k: "15", lesson: { step: 2, steps: 18 } });
  await app.press("PageDown", "PageDown", "PageDown", "PageUp");
  await stepIs(app, 4);
  await app.click("more-disks", "toggle-timeline");
  await app.drag(await app.point("timeline", 0.2, 0.7), await app.point("timeline", 1, 0.7));
  await expect(page).toHaveURL(/\?lesson=cycle&step=4&n=5&k=31$/);
  await page.reload();
  await app.ready();
  await app.shows({ n: 5, k: "31", scene: "cycle", lesson: { step: 4 } });
  await app.press("PageDown");
  await app.shows({ lesson: { step: 5, asks: true } });
  await app.press("PageDown");
  await app.shows({ n: 4, k: "1", lesson: { step: 6 } });
  await expect(page.locator("[data-scene]")).toContainText(/5\sdisks: disk\s1 goes anticlockwise/);
  await app.click("leave-lesson", "board");
  await app.shows({ lesson: null, scene: "board", k: "1" });
  await expect(sentence(page)).toBeEmpty();
});

test("present=1 goes fullscreen on the first key, and every sentence is whole in 32 px or more", async ({
  app,
  page,
}) => {
  await app.open("lesson=minimum&present=1");
  await expect(app.control("share")).toHaveCount(0);
  await app.press("PageDown");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  const faults = await page.evaluate(async () => {
    const found = [];
    const words = document.querySelector("[data-sentence]");
    await document.fonts.ready;
    for (const lesson of ["recursion", "minimum", "cycle"].flatMap((name) => [`${name}&lang=en`, `${name}&lang=ru`])) {
      window.hanoi.open(`lesson=${lesson}&present=1`);
      for (let step = window.hanoi.state().lesson.steps; step > 0; step--) {
        await new Promise(requestAnimationFrame);
        const size = Number.parseFloat(getComputedStyle(words).fontSize);
        if (size < 32 || words.offsetHeight > words.parentElement.offsetHeight) found.push(words.textContent);
        window.hanoi.command("next-step");
      }
    }
    return found;
  });
  expect(faults).toEqual([]);
});

test("a lecturer writes a lesson, keeps it over a reload, and shares it as a link and a file", async ({
  app,
  page,
}) => {
  const editor = (name) => page.locator(`[data-editor=${name}]`);
  const sentences = () => editor("sentence").evaluateAll((fields) => fields.map((field) => field.value));
  const odd = "<img src=x onerror=alert(1)> [a](b) 塔 & Ёж";
  await app.open("n=3&view=row");
  await app.forTeachers("add-step");
  await page.keyboard.type("First\n");
  await app.press("End", "a");
  await page.keyboard.insertText(odd);
  await editor("add").click();
  await page.keyboard.type("Spare");
  await page.reload();
  await app.ready();
  await app.forTeachers("edit-lesson");
  await editor("delete").nth(0).click();
  await editor("undo").click();
  await editor("delete").nth(2).click();
  await editor("up").nth(1).click();
  await editor("question").nth(1).click();
  expect(await sentences()).toEqual([odd, "First"]);

  const link = await page.locator("#lesson-link").inputValue();
  const [download] = await Promise.all([page.waitForEvent("download"), editor("save").click()]);
  const file = readFileSync(await download.path(), "utf8");
  expect(file).toContain("2. [First](?n=3&k=0&view=row&panel=none&help=0)");
  await editor("clear").click();
  const saved = `\uFEFF${file}3. [Cut short](?n=\n`.replaceAll("\n", "\r\n");
  const chooser = page.waitForEvent("filechooser");
  await page.locator("[data-editor=open]").click();
  await (await chooser).setFiles({ name: "a.md", mimeType: "text/markdown", buffer: Buffer.from(saved) });
  await expect(page.getByRole("dialog")).toContainText("Line 3 was left out");
  expect(await sentences()).toEqual([odd, "First"]);
  await editor("start").click();
  expect(new URL(link).search).toBe("?step=1");
  expect(await app.link()).toBe(link.replace(/step=1#(.*)/, "$1&step=1"));

  await page.goto(link);
  await app.ready();
  await expect(sentence(page)).toHaveText(odd);
  await app.shows({ k: "7", lesson: { step: 1, steps: 2 } });
  await page.evaluate(() => window.hanoi.lesson("No steps here."));
  await expect(app.notices).toContainText("No step was found");
  await expect(sentence(page)).toHaveText(odd);
});

test("a wrong answer is mended in its field, and may be a sum", async ({ app, page }) => {
  await app.open("lesson=proof&step=6");
  await page.getByLabel("Your answer").click();
  await page.keyboard.type("7+7\n");
  await expect(app.panel).toContainText("14 is just one too few");
  await page.keyboard.type("+1\n");
  await expect(app.panel).toContainText("Right: 15");
});

test("the program that a lesson asks for can be shown, and it works", async ({ app }) => {
  await app.open("lesson=function&step=16");
  await app.click("show-answer");
  await app.shows({ position: "CCC", lesson: { asks: false }, program: { failsFor: null } });
});

test("the presenter's window says what the room sees, and outlasts a reload", async ({ app, page }) => {
  await app.open("lesson=proof&step=6");
  const [presenter] = await Promise.all([page.waitForEvent("popup"), app.press("p")]);
  const answer = presenter.locator("[data-answer]");
  const button = (name) => presenter.locator(`[data-presenter=${name}]`);
  await expect(answer).toContainText("does not see the answer");
  await presenter.reload();
  await expect(button("next-step")).toHaveText("Show the answer");
  await button("next-step").click();
  await expect(answer).toContainText("The room sees the answer");
  await button("previous-step").click();
  await expect(answer).toContainText("does not see the answer");
  await presenter.keyboard.press("Space");
  await expect(answer).toContainText("The room sees the answer");
  await button("blank").click();
  await expect(page.locator("#curtain")).toBeVisible();
  await button("next-step").click();
  await expect(page.locator("#curtain")).toBeHidden();
  await stepIs(app, 6);
  await presenter.close();
  await expect(page.locator("#app")).not.toHaveAttribute("data-presenter");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a swipe from the tower of a game that is won turns the step", async ({ app, page }) => {
    await app.open("lesson=induction&step=3");
    const goal = await app.point("peg-C");
    for (const peg of "ACABCBACBABCAC") await page.touchscreen.tap(...Object.values(await app.point(`peg-${peg}`)));
    await app.shows({ position: "CCC", lesson: { asks: false } });
    await app.swipe([[goal, { x: 60, y: goal.y }]]);
    await stepIs(app, 4);
  });

  test("a tap on the sentence and a swipe turn the steps, and a tap on a game plays it", async ({ app, page }) => {
    await app.open("lesson=recursion&lang=ru");
    await page.touchscreen.tap(200, 30);
    await stepIs(app, 2);
    for (const peg of ["peg-A", "peg-C"]) await page.touchscreen.tap(...Object.values(await app.point(peg)));
    await app.shows({ position: "CAA", lesson: { step: 2 } });
    await app.control("next-step").tap();
    const [left, right] = [
      { x: 60, y: 300 },
      { x: 330, y: 310 },
    ];
    await app.swipe([[right, left]]);
    await stepIs(app, 4);
    await app.swipe([[left, right]]);
    await stepIs(app, 3);
  });
});
