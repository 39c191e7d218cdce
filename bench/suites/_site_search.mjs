// Asks a built site's worker for one plan in Chromium, and prints its answer with the CPU time that the tab took.
//
//   node _site_search.mjs SITE QUESTION.json

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "../../crates/cli/browser-tests/node_modules/playwright-core/index.mjs";

const [site, file] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const context = await browser.newContext();
await context.route("**", (route) => {
  const { pathname } = new URL(route.request().url());
  return route.fulfill({ path: join(site, pathname === "/" ? "index.html" : pathname) });
});
const page = await context.newPage();
await page.goto("http://localhost/");
await page.locator(".welcome").waitFor();

const session = await browser.newBrowserCDPSession();
async function cpuSeconds() {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, it) => sum + (it.type === "renderer" ? it.cpuTime : 0), 0);
}
const before = await cpuSeconds();
const { value } = await page.evaluate(
  async (question) => (await import("/page/engine.js")).solve("plan", question, new AbortController().signal),
  JSON.parse(readFileSync(file, "utf8")),
);
console.log(JSON.stringify({ value, seconds: (await cpuSeconds()) - before }));
await browser.close();
