// Starts the binary's server and Chromium once, and gives each test a fresh browser profile.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

/** @import {BrowserContextOptions, Page} from "playwright-core" */

/** @param {string} path From the repository's root. */
export const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
/** @param {string} name */
export const example = (name) => readFileSync(inRepository(`examples/${name}`), "utf8");

const BINARY = process.env.COUNTERPICK ?? inRepository("target/debug/counterpick");

const server = spawn(BINARY, ["serve", "--port", "0", "--max-solves", "1"], { stdio: ["ignore", "pipe", "ignore"] });
process.on("exit", () => server.kill());
const [address] = await once(createInterface(server.stdout), "line");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
after(async () => {
  await browser.close();
  server.kill();
});

/** What the command line prints, run in `examples/`. @param {string[]} words */
export const commandLine = (...words) =>
  execFileSync(BINARY, words, { cwd: inRepository("examples"), encoding: "utf8" });

/**
 * A test of the page, which also fails on any script error, breach of the content policy or outside request.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} steps
 * @param {BrowserContextOptions} options
 */
export function pageTest(name, steps, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 1366, height: 900 }, ...options });
    context.setDefaultTimeout(60_000);
    /** @type {string[]} */
    const faults = [];
    context.on("weberror", (event) => faults.push(String(event.error())));
    context.on("console", (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => request.url().includes(address) || faults.push(request.url()));
    try {
      const page = await context.newPage();
      await page.goto(address);
      await steps(page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

/** Waits until the answer on show is the answer to the work as it stands. @param {Page} page */
export async function answered(page) {
  await page.locator('#answer[aria-busy="false"]:not(.is-stale) .downloads').waitFor();
}

/** @param {Page} page @param {string} name */
export const editor = (page, name) => page.getByRole("textbox", { name, exact: true });

/** @param {Page} page @param {string} name */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

/** @param {Page} page @param {string} ours @param {string} theirs */
export async function paste(page, ours, theirs) {
  await editor(page, "Our side").fill(ours);
  await editor(page, "Their side").fill(theirs);
  await answered(page);
}

/** @param {Page} page @param {string} label */
export async function openExample(page, label) {
  await page.locator("#answer").evaluate((answer) => answer.replaceChildren());
  await page.getByLabel("Load an example").selectOption({ label });
  await answered(page);
}

/** @param {Page} page @param {string} label */
export async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

/** @param {Page} page */
export const team = (page) => page.locator(".team .name").allTextContents();

/** Fails on any breach of axe-core's rules, and on a page wider than its window. @param {Page} page @param {string} view */
export async function assertAccessible(page, view) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const { violations, passes } = await page.evaluate("axe.run({ preload: false })");
  assert.ok(passes.length > 0);
  const found = violations.map((it) => `${it.impact} ${it.id}: ${it.nodes.slice(0, 3).map((node) => node.html)}`);
  assert.deepEqual(found, [], view);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${view} overflows`);
}

/** The fights that a table lists, as "Ours vs Theirs". @param {Page} page */
export const fights = (page) =>
  page
    .locator(".listing tr:has(.opener)")
    .evaluateAll((rows) => rows.map(({ children }) => `${children[0].textContent} vs ${children[1].textContent}`));
