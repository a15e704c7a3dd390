import { expect, phone, positionAfter, test } from "./support.ts";

for (const [way, viewport] of [
  ["upright", phone.viewport],
  ["on its side", { width: 844, height: 390 }],
]) {
  test.describe(`a phone ${way}`, () => {
    test.use({ ...phone, viewport });

    test("scrubs and pinches by finger", async ({ app }) => {
      await app.open("n=20");
      const at = (x) => app.point("timeline", x, 0.7);
      await app.swipe([[await at(0.1), await at(0.6)]]);
      const { k, position } = await app.state();
      expect(Number(k) / 2 ** 20).toBeCloseTo(0.6, 1);
      expect(position).toBe(positionAfter(20, k));
      await app.swipe([
        [await at(0.4), await at(0.1)],
        [await at(0.6), await at(0.9)],
      ]);
      const zoomed = await app.state();
      expect(zoomed.k).toBe(k);
      expect((zoomed.window[1] - zoomed.window[0]) / 2 ** 20).toBeCloseTo(0.25, 1);
    });

    test("scrolls panels by finger without pressing their rows", async ({ app, page }) => {
      await app.open("n=64&k=2^63&panel=moves");
      const firstRow = async () =>
        BigInt((await page.locator('[data-control^="move-"]').first().getAttribute("data-control")).slice(5));
      const swipeUp = async () => app.swipe([[await app.point("panel", 0.4, 0.9), await app.point("panel", 0.4, 0.1)]]);
      const start = await firstRow();
      await swipeUp();
      await expect.poll(firstRow).toBeGreaterThan(start + 2n);
      await app.shows({ k: "9223372036854775808" });
      await app.open("n=20&k=1");
      await expect(app.control("panel-0-0-disk-1")).toBeVisible();
      await swipeUp();
      await expect(app.control("panel-0-0-disk-1")).toHaveCount(0);
      expect(await app.link()).toMatch(/n=20&k=1$/);
    });

    test("takes one tap, and types in a real field", async ({ app, page }) => {
      await app.open("n=64&k=36");
      await app.control("next").tap();
      await expect(app.control("timeline")).toHaveAttribute("aria-valuenow", "37");
      await app.control("goto").tap();
      await expect(page.locator("input:focus")).toBeInViewport({ ratio: 1 });
      await page.keyboard.type("2^63\n");
      await app.shows({ move: { disk: 64 } });
    });

    test("does not take a cancelled touch for a click", async ({ app }) => {
      await app.open("n=6&k=5");
      for (const name of ["timeline", "next"])
        await app.swipe([[await app.point(name), await app.point(name)]], "touchCancel");
      await app.shows({ k: "5" });
    });
  });
}
