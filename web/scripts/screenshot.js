// Draws docs/page.png from a made-up Civilization IV save.
import { fileURLToPath, URL } from "node:url";
import { chromium } from "@playwright/test";
import { CHROMIUM, PAGE } from "./browser.js";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-lcd-text"] });
const page = await browser.newPage({ viewport: { width: 1320, height: 1150 } });
await page.goto(PAGE.href);
await page
  .getByLabel("Choose files")
  .setInputFiles(pathOf("../tests/saves/Ada-201.CivBeyondSwordSave"));
await page.getByRole("button", { name: "Victory", exact: true }).click();
await page.locator(".map text").first().waitFor();
await page.locator(".field").first().waitFor();
await page.screenshot({ path: pathOf("../../docs/page.png"), animations: "disabled" });
await browser.close();
