// The main path in the Firefox that is installed. Playwright drives only its own patched build, so Puppeteer does.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { launch } from "puppeteer-core";
import { findProgram } from "./browsers.ts";
import { expect, hotPixels, positionAfter, test } from "./support.ts";

/** Firefox has WebGL2 only with a display. */
async function startDisplay() {
  const program = findProgram("HANOI_XVFB", "Xvfb");
  if (!program) return { env: process.env, stop() {} };
  const server = spawn(program, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24"]);
  const [number] = await once(server.stdout, "data");
  return { env: { ...process.env, DISPLAY: `:${String(number).trim()}` }, stop: () => server.kill() };
}

for (const webgl of [true, false]) {
  test(`Firefox ${webgl ? "with" : "without"} WebGL2`, async ({ site, errors }) => {
    const display = await startDisplay();
    const browser = await launch({
      browser: "firefox",
      executablePath: findProgram("HANOI_FIREFOX", "firefox-esr", "firefox"),
      headless: false,
      env: display.env,
      defaultViewport: { width: 1280, height: 720 },
      extraPrefsFirefox: { "webgl.disabled": !webgl },
    });
    try {
      const page = await browser.newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      const state = () => page.evaluate(() => window.hanoi.ready.then(() => window.hanoi.state()));
      await page.goto(`${site.url}?n=6&k=37`);
      expect((await state()).position).toBe("BACBBC");
      expect((await page.$("canvas")) !== null).toBe(webgl);
      await expect
        .poll(async () => hotPixels(await page.screenshot({ clip: { x: 370, y: 160, width: 100, height: 90 } })))
        .toBeGreaterThan(1500);
      await page.click("[data-control=next]");
      await page.keyboard.press("ArrowRight");
      expect((await state()).k).toBe("39");

      await page.goto(`${site.url}?n=64`);
      await state();
      const box = await (await page.$("[data-control=timeline]")).boundingBox();
      await page.mouse.move(100, box.y + 60);
      await page.mouse.down();
      await page.mouse.move(901, box.y + 60, { steps: 4 });
      await page.mouse.up();
      const { k, position } = await state();
      expect(Number(k) / 2 ** 64).toBeCloseTo((901 - box.x) / box.width, 2);
      expect(position).toBe(positionAfter(64, k));
      await expect.poll(() => page.evaluate(() => location.search)).toBe(`?n=64&k=${k}`);
      await page.click("[data-control=goto]");
      await page.keyboard.type("2^63\n");
      expect((await state()).move).toEqual({ disk: 64, from: "A", to: "C" });
      expect(await page.evaluate(async () => (await window.hanoi.export("png")).size)).toBeGreaterThan(50_000);
    } finally {
      await browser.close();
      display.stop();
    }
  });
}
