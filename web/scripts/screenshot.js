// Draws docs/page.png from the Civilization IV example.
import { fileURLToPath, URL } from "node:url";
import { chromium } from "@playwright/test";
import { CHROMIUM, PAGE } from "./browser.js";

const browser = await chromium.launch({
  executablePath: CHROMIUM,
  args: ["--disable-lcd-text"],
});
const page = await browser.newPage({ viewport: { width: 1320, height: 1010 } });
await page.goto(PAGE.href);
await page.getByRole("button", { name: "Example: Civilization IV" }).click();
await page.getByRole("button", { name: "Forecast" }).click();
await page.getByLabel("Population growth").fill("2.5");
await page.getByText("Without your changes").waitFor();
await page.screenshot({
  path: fileURLToPath(new URL("../../docs/page.png", import.meta.url)),
  animations: "disabled",
});
await browser.close();
