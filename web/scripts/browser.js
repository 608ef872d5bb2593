// The built page, and the system's browsers to open it in. No browser is downloaded.
import process from "node:process";
import { URL } from "node:url";

export const CHROMIUM = process.env.CHROMIUM ?? "/usr/bin/chromium";
export const FIREFOX = process.env.FIREFOX ?? "/usr/bin/firefox-esr";
export const PAGE = new URL("../../build/web/index.html", import.meta.url);
