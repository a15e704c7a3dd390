import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/browser/browsers.ts";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "build/browser-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Generous, because machines without a GPU draw in software. No test measures time.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    launchOptions: chromiumOptions,
    locale: "en-GB",
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
  },
});
