import { defineConfig } from "@playwright/test";
import { chromiumPath, QUIET_FLAGS } from "./scripts/browsers.mjs";

export default defineConfig({
  testDir: "tests/browser",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: "list",
  use: {
    locale: "en-US",
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: chromiumPath(), args: QUIET_FLAGS },
  },
});
