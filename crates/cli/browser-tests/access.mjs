// Every view by keyboard, on a phone, in light and in dark.

import assert from "node:assert/strict";
import { EXAMPLES } from "../page/examples.js";
import { answered, assertAccessible, download, editor, openExample, pageTest, paste, press, team } from "./harness.mjs";

pageTest("the table is worked by keyboard, and keeps the focus", async (page) => {
  await paste(page, "name,strength\nAda,9\nBo,7\nCy,1\n", "name,strength\nDee,6\n");
  const focused = () => page.locator(":focus").getAttribute("aria-label");
  await page.getByRole("button", { name: "Show the next best" }).focus();
  for (const key of ["Tab", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("dialog", { name: "Cy vs Dee" }).waitFor();
  for (const key of ["Escape", "Home", "Space"]) await page.keyboard.press(key);
  await answered(page);
  assert.deepEqual(await team(page), ["Cy"]);
  assert.equal(await focused(), "Lock Cy");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(":focus").textContent(), "Web page");
});

pageTest(
  "a ban from far down the page is answered there",
  async (page) => {
    await openExample(page, "Club match: ratings");
    const ban = page.locator(".heat").getByRole("button", { name: "Ban Ada" });
    await ban.evaluate((it) => it.scrollIntoView({ block: "center" }));
    const before = await ban.boundingBox();
    await ban.click();
    await answered(page);
    assert.equal(
      await page.locator(".toast").innerText(),
      `Chance of winning the match: ${await page.locator(".verdict-value").innerText()}`,
    );
    assert.ok(Math.abs(Number((await ban.boundingBox())?.y) - Number(before?.y)) < 2);
  },
  { viewport: { width: 1366, height: 400 } },
);

const SCREENS = /** @type {const} */ ([
  { colorScheme: "light", viewport: { width: 1366, height: 900 } },
  { colorScheme: "dark", viewport: { width: 360, height: 740 } },
]);

for (const screen of SCREENS) {
  const steps = async (/** @type {import("playwright-core").Page} */ page) => {
    await press(page, "More settings");
    await assertAccessible(page, "the welcome");
    await editor(page, "Our side").fill("name,rating\nAda,high\n");
    await editor(page, "Their side").fill("name,rating\nBo,1500\n");
    await page.locator("#problem .notice").waitFor();
    await assertAccessible(page, "an error");
    for (const { title } of EXAMPLES.toReversed()) {
      await openExample(page, title);
      await assertAccessible(page, title);
    }
    await page.locator(".fight button").first().click();
    await page.getByText("Won by then").waitFor();
    await assertAccessible(page, "a duel");
    await page.keyboard.press("Escape");

    await openExample(page, "Club match: ratings");
    const { text } = await download(page, "Web page");
    const report = await page.context().newPage();
    await report.setContent(text);
    await assertAccessible(report, "the report");
  };
  pageTest(`axe-core passes every view: ${screen.colorScheme}, ${screen.viewport.width} wide`, steps, screen);
}
