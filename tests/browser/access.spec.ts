import AxeBuilder from "@axe-core/playwright";
import { PNG } from "pngjs";
import { linkTo, rightProgram } from "./programs.ts";
import { expect, phone, test } from "./support.ts";

async function expectNoViolation(app, page) {
  await app.settle();
  // Its usual mode opens a second page, to join the results of frames. This page has none.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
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
  await app.click("learn", "lesson-proof");
  await expectNoViolation(app, page);
  await app.press("a");
  await expectNoViolation(app, page);
  await app.open("mode=check&source=");
  await expectNoViolation(app, page);
});

for (const theme of ["light", "dark"]) {
  test(`axe finds nothing in a program's run, in the ${theme} theme`, async ({ app, page }) => {
    await app.open(`theme=${theme}&k=0&${linkTo(`${rightProgram}# So far so good.\nhanio()`)}`);
    await app.shows({ program: { error: { kind: "NameError" } } });
    await app.click("next", "next");
    await expectNoViolation(app, page);
  });
}

test("a dialog that leads to another is gone before the other shows", async ({ app, page }) => {
  await app.open("");
  await app.forTeachers("set-homework");
  await page.evaluate(() => {
    window.dialogCounts = new Set();
    const count = () => window.dialogCounts.add(document.querySelectorAll("dialog").length);
    new MutationObserver(count).observe(document.body, { childList: true });
    // A busy browser sends this event late, and here it never arrives.
    addEventListener("close", (event) => event.stopPropagation(), { capture: true });
  });
  await page.locator("[data-teachers=mark-homework]").click();
  await expect(page.locator("#marking-results")).toBeVisible();
  expect(await page.evaluate(() => [...window.dialogCounts])).toEqual([1]);
});

test("axe finds nothing in pasted output, in homework and in its dialogs", async ({ app, page }) => {
  await app.open("mode=check");
  await page.evaluate(() => window.hanoi.check("Disks? 2\nA C\nA C"));
  await expectNoViolation(app, page);
  const homework = "homework=move-when-program&n=3&seed=1&name=Ann";
  for (const task of [1, 2, 3]) {
    await page.evaluate((query) => window.hanoi.open(query), `${homework}&number=${task}`);
    await expectNoViolation(app, page);
  }
  await page.evaluate(() => window.hanoi.answer("A C"));
  const result = await app.link();
  await app.open("");
  for (const dialog of ["set-homework", "mark-homework"]) {
    await page.evaluate((command) => window.hanoi.command(command), dialog);
    if (dialog === "mark-homework") await page.locator("#marking-results").fill(result);
    await expect(page.locator("dialog :is(ol, table)")).toBeVisible();
    await expectNoViolation(app, page);
    await app.press("Escape");
  }
});

test("a sheet is modal, and each of its controls has a name of its own", async ({ app, page }) => {
  await app.open("");
  for (const sheet of ["settings", "puzzle"]) {
    await app.click(sheet);
    await expect(page.getByRole("dialog")).toHaveAttribute("aria-modal", "true");
    const names = await page
      .locator("#mirror button")
      .evaluateAll((buttons) => buttons.map((button) => `${button.ariaLabel} ${button.getAttribute("tabindex")}`));
    expect(names).toEqual([...new Set(names)]);
    expect(names).toContain(sheet === "settings" ? "Numbering: A, B, C 0" : "Goal: C 0");
    await expect(page.getByRole("dialog")).toContainText(sheet === "settings" ? /Speed: 2.moves/ : "Disks: 5");
    await app.press("Escape");
  }
});

test("a lesson, a check and a homework are finished by keyboard alone", async ({ app, page }) => {
  const use = async (name, key = "Enter") => {
    await expect(app.control(name)).toBeAttached();
    for (let stop = 0; !(await app.control(name).evaluate((control) => control === document.activeElement)); stop++) {
      expect(stop, name).toBeLessThan(60);
      await app.press("Tab");
    }
    if (key) await app.press(key);
    await app.settle();
  };
  await app.open("");
  await use("learn");
  await use("lesson-circle");
  await app.press(...Array(13).fill("PageDown"));
  await app.shows({ lesson: { step: 12, steps: 12 } });

  await use("leave-lesson");
  await use("code");
  await use("panel-output");
  await use("paste", "");
  await page.keyboard.type("A C\nA B\nC B");
  await use("make-goal");
  await app.shows({ review: { verdict: "shortest" } });

  await app.open("homework=move-position-when&n=6&seed=1");
  await use("name", "");
  await page.keyboard.type("ann\n");
  for (const control of ["answer-disk-4", "answer-from-C", "answer-to-B", "answer"]) await use(control);
  await app.press(..."123113");
  await use("answer");
  await use("entry", "");
  await page.keyboard.type("29\n");
  await use("hand-in");
  const link = await page.locator("#share-link").inputValue();
  expect(await page.evaluate(async (text) => (await window.hanoi.mark(text)).text(), link)).toContain("ann,3,3,");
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

test("a scene that moves its own disks is not described by the timeline's position", async ({ app, page }) => {
  await app.open("n=2&scene=stack&reveal=5");
  await expect(page.getByText("Disk 1 from A to B")).toHaveCount(1);
  await expect(page.locator("[data-position]")).toHaveText("");
  await expect(app.status).toHaveText("");
});
