import puppeteer from "puppeteer-core";
import { ensureBrowser } from "../../scripts/setup.mjs";

/** Playwright cannot drive a stock Firefox. */
export function launchFirefox(downloads) {
  const extraPrefsFirefox = downloads && {
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
    "browser.download.alwaysOpenPanel": false,
  };
  return puppeteer.launch({
    browser: "firefox",
    executablePath: ensureBrowser("firefox"),
    extraPrefsFirefox,
    timeout: 120_000,
  });
}
