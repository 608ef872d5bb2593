import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./scripts/browser.js";

export default defineConfig({
  testDir: "tests",
  outputDir: "../build/web-tests",
  reporter: "list",
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: { executablePath: CHROMIUM },
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
