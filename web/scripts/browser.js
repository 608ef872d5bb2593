// The built page, and the system's Chromium to open it in. Playwright downloads no browser.
import { URL } from "node:url";

export const CHROMIUM = "/usr/bin/chromium";
export const PAGE = new URL("../../build/web/index.html", import.meta.url);
