// A student's work outlasts the tab, and is offered but never forced.
import { blockStorage, fillStorage, openKeptWork, reload, secondTab, storedKeys } from "./keeping.ts";
import { rightProgram } from "./programs.ts";
import { expect, phone, test } from "./support.ts";

const homework = "homework=count-count-program&n=3&seed=1";
const offer = (page) => page.locator("#offer:not(:empty)");

async function type(app, page, field, text) {
  await app.click(field);
  await page.keyboard.type(`${text}\n`);
}

test.describe("on a phone", () => {
  test.use(phone);
  test("a student who closed the tab is offered their answers, and another is not", async ({
    app,
    page,
    context,
    site,
  }) => {
    await app.open(homework);
    await type(app, page, "name", "Ann Lee");
    await type(app, page, "entry", "5");
    await app.click("entry");
    await page.keyboard.type("6");
    await page.close();

    const bob = await secondTab(context, `${site.url}?${homework}`);
    await type(bob.app, bob.page, "name", "Bob");
    await bob.app.shows({ task: { number: 1 } });
    await expect(offer(bob.page)).toHaveCount(0);

    const ann = await secondTab(context, `${site.url}?${homework}`);
    await type(ann.app, ann.page, "name", "ann lee");
    await expect(offer(ann.page)).toContainText("Homework, Ann Lee. Tasks answered: 1 of 3.");
    expect(await ann.app.link()).not.toContain("answers=");
    await offer(ann.page).getByRole("button", { name: "Continue" }).tap();
    await expect(ann.app.control("entry")).toHaveValue("6");
    expect(await ann.app.link()).toContain("answers=5&");
  });
});

test("the offer leads to the work that it does not name", async ({ app, page }) => {
  for (const moves of [
    ["1", "2"],
    ["1", "3", "1", "2"],
  ]) {
    await app.open("n=3&mode=try");
    await app.press(...moves);
  }
  await app.open("n=3&mode=try");
  await expect(offer(page)).toContainText("2 moves");
  await offer(page).getByRole("button", { name: "See all" }).click();
  await page.locator('[data-earlier="open"]').filter({ hasText: "1 move." }).click();
  await app.shows({ k: "1" });
});

test("rows that were deleted can be brought back, with all that they held", async ({ app, page }) => {
  await app.open("n=2&mode=try");
  await app.press("1", "2");
  await app.open("lesson=induction&step=3");
  await app.press("1", "3", "PageDown");
  await app.open("n=4");
  await openKeptWork(app);
  const rows = page.locator('[data-earlier="open"] span');
  await expect(rows).toHaveText([/at step 4 of 14\.\nStep 3\. A game: 3\sdisks, 1\smove\./, /^A game: 2/]);
  const words = await rows.allTextContents();
  for (const left of [1, 0]) {
    await page.locator('[data-earlier="delete"]').first().press("Enter");
    await expect(rows).toHaveCount(left);
  }
  await page.getByRole("button", { name: "Bring it back" }).click();
  await expect(rows).toHaveText(words);
  await expect(page.getByRole("button", { name: "Bring it back" })).toHaveCount(0);
  await reload(page, app);
  await openKeptWork(app);
  await expect(rows).toHaveText(words);
});

test("a tab that is open offers an answer that was corrected in another", async ({ app, page, context, site }) => {
  await app.open(`${homework}&name=Ann`);
  await type(app, page, "entry", "5");
  const other = await secondTab(context, `${site.url}?${homework}&name=Ann`);
  await type(other.app, other.page, "entry", "7");
  await offer(page).getByRole("button", { name: "Continue" }).click();
  await expect.poll(app.link).toContain("answers=7");
});

test("two tabs keep their own games, and forgetting empties the store for both", async ({
  app,
  page,
  context,
  site,
}) => {
  await app.open("n=3&mode=try");
  const other = await secondTab(context, `${site.url}?n=3&mode=try`);
  await app.press("1", "2");
  await other.app.press("1", "3", "1", "2");
  await app.press("1", "3", "2", "3");
  await openKeptWork(app);
  await expect(page.locator('[data-earlier="open"] span')).toHaveText([
    "A game: 3 disks, 3 moves.",
    "A game: 3 disks, 2 moves.",
  ]);

  await page.getByRole("button", { name: "Forget it all" }).dblclick();
  expect((await storedKeys(page)).filter((key) => key !== "probe")).toHaveLength(2);
  await reload(page, app);
  await openKeptWork(app);
  await page.getByRole("button", { name: "Forget it all" }).click();
  await page.getByRole("button", { name: "Yes, forget it all" }).click();
  await expect(page.locator("dialog")).toContainText("There are no kept");
  await other.app.settle();
  await expect.poll(() => storedKeys(other.page)).toEqual([]);
  await other.app.shows({ position: "CBA" });
});

test("the first screen offers a place in a lesson, and a link to a move does not", async ({ app, page }) => {
  await app.open("lesson=cycle");
  await app.press("PageDown", "PageDown");
  await app.open("n=6&k=37");
  await expect(offer(page)).toHaveCount(0);
  await app.open("");
  await page.getByRole("button", { name: "Not now" }).click();
  await expect(offer(page)).toHaveCount(0);
  await app.open("");
  await app.shows({ lesson: null });
  await offer(page).getByRole("button", { name: "Continue" }).click();
  await app.shows({ lesson: { step: 3 } });
});

test("each task's box shows its own text", async ({ app, page }) => {
  await app.open("homework=program-program&n=2&seed=1&name=Ann");
  await app.click("check", "paste");
  await page.keyboard.type("A B\nA C");
  await app.click("next-step", "check");
  await expect(app.control("paste")).toHaveValue("");
  await app.click("previous-step");
  await expect(app.control("paste")).toHaveValue("A B\nA C");
});

for (const [problem, words] of [
  ["blocked", "does not let the page keep your work"],
  ["full", "storage is full"],
]) {
  test(`${problem} storage gets a warning, and the link still holds the work`, async ({ app, page }) => {
    if (problem === "blocked") await blockStorage(page);
    await app.open(`${homework}&name=Ann`);
    if (problem === "full") await fillStorage(page);
    await expect(app.notices).toBeEmpty();
    await type(app, page, "entry", "5");
    await expect(app.notices).toContainText(words);
    await expect.poll(() => page.url()).toContain("answers=5");
    await reload(page, app);
    await app.shows({ task: { number: 2 } });
  });
}

test.describe("a program", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });
  const editor = (page) => page.locator("[data-control=editor] textarea");
  const rows = (page) => page.locator('[data-earlier="open"] span');

  async function paste(app, page, text) {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await app.press("ControlOrMeta+v");
  }

  test("that is replaced by a paste outside the editor comes back in one press", async ({ app, page }) => {
    await app.open("mode=check&source=");
    await editor(page).fill("print('mine')");
    await app.press("Escape");
    await paste(app, page, rightProgram);
    await expect(editor(page)).toHaveValue(rightProgram);
    await offer(page).getByRole("button", { name: "Bring it back" }).click();
    await expect(editor(page)).toHaveValue("print('mine')");
    await paste(
      app,
      page,
      'Traceback (most recent call last):\n  File "a.py", line 3\n    for m in f(3):\nTypeError: no',
    );
    await expect(app.notices).toContainText("This is an error message");
  });

  test("is one piece however it is edited, and each one that is typed over stays", async ({ app, page }) => {
    await app.open("mode=check&source=");
    await editor(page).fill("first = 1\nb = 2");
    for (let times = 0; times < 4; times++) await app.press("ControlOrMeta+a", "ControlOrMeta+/", "End", "3");
    for (let number = 0; number < 35; number++) await editor(page).fill(`print(${number})`);
    await app.open("");
    await openKeptWork(app);
    await expect(rows(page)).toHaveCount(36);
    await expect(rows(page).last()).toHaveText("A Python program of 2 lines: first = 1");
  });

  test("has its chosen reading after a reload", async ({ app, page }) => {
    await app.open("n=2&mode=check&source=");
    await editor(page).fill('print("Oslo -> Rome\\nOslo -> Lima\\nRome -> Lima")');
    await app.press("ControlOrMeta+Enter");
    await page.getByRole("button", { name: /^It ends on B/ }).click();
    const { position, review } = await app.state();
    expect(review.moves).toBe("3");
    await reload(page, app);
    await app.shows({ position, review });
  });
});

test("pasted output has its lines after a reload", async ({ app, page }) => {
  const output = "Disk 1: A to B\nDisk 2: A to C\nDisk 1: B to C";
  await app.open("mode=check");
  await app.control("paste").fill(output);
  await app.shows({ review: { verdict: "shortest" } });
  await app.click("previous");
  await reload(page, app);
  await expect(app.control("paste")).toHaveValue(output);
  await app.shows({ k: "2", review: { verdict: "shortest" } });
  await expect(offer(page)).toHaveCount(0);
});

test("work outlives a host that clears localStorage", async ({ app, page }) => {
  await app.open("n=3&mode=try");
  await app.press("1", "3", "a");
  await page.locator("[data-editor=sentence]").fill("My step");
  await page.evaluate(() => localStorage.clear());
  await app.open("");
  await expect(offer(page)).toContainText("A game: 3 disks, 1 move.");
  await app.forTeachers("edit-lesson");
  await expect(page.locator("[data-editor=sentence]")).toHaveValue("My step");
});
