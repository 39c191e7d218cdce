// What users put in: faults, files and odd names. None of it may be lost or misread.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { answered, download, drop, editor, openWork, pageTest, paste, press, QUICKLY, SITE, team } from "./harness.mjs";

const OURS = "name,rating\nAda,1900\nBo,1500\n";
const THEIRS = "name,rating\nCy,1700\n";

pageTest("an error marks its line and keeps the input", async (page) => {
  const faulty = "Mew\n- Psychic\n\nGarchomp\n- Earthquak\n";
  await openWork(page, { settings: QUICKLY });
  await editor(page, "Our side").fill("Mew\n- Psychic\n");
  await editor(page, "Their side").fill(faulty);
  assert.match(await page.locator("#problem .notice").innerText(), /Rival, line 5.*Earthquake/s);
  assert.equal(await editor(page, "Their side").inputValue(), faulty);
  assert.equal(await page.locator(".marker:visible").evaluate((it) => it.style.getPropertyValue("--line")), "5");
  await press(page, "Show me");
  await page.keyboard.type("Earthquake");
  await answered(page);
  assert.equal(await editor(page, "Their side").inputValue(), faulty.replace("Earthquak", "Earthquake"));
  assert.equal(await page.locator(".marker:visible, #problem *").count(), 0);
});

pageTest("a name full of markup stays text, on the page and in its report", async (page) => {
  const name = `<img src=x onerror='document.title=1'></td><b>&amp;`;
  await paste(page, `name,rating\n${name},1900\n`, `name,rating\n${name},1700\n`);
  assert.deepEqual(await team(page), [name]);
  await page.locator(".cell").click();
  assert.equal(await page.locator("#sheet-title").textContent(), `${name} vs ${name}`);
  await press(page, `Lock ${name}`);
  await answered(page);
  assert.equal(await page.locator("main img, main b, dialog img").count(), 0);

  const { text } = await download(page, "Web page");
  const report = await page.context().newPage();
  await report.setContent(text);
  assert.equal(await report.locator("h1").textContent(), `Bring ${name}`);
  assert.equal(await report.locator("img, b").count(), 0);
});

pageTest("a dropped workbook is read, and survives a reload", async (page) => {
  await press(page, "Two rosters");
  await drop(page, 0, "club.xlsx", readFileSync(new URL("club.xlsx", import.meta.url)));
  await editor(page, "Sheet or team").fill("Juniors");
  await editor(page, "Their side").fill(THEIRS);
  await answered(page);
  await page.reload();
  await answered(page);
  assert.deepEqual(await team(page), ["Zoë"]);
});

if (!SITE) {
  pageTest("a server that has gone is reported, and the question can be asked again", async (page) => {
    await paste(page, OURS, THEIRS);
    await page.route("**/page/ask", (route) => route.abort(), { times: 2 });
    await press(page, "Ban Ada");
    assert.match(await page.locator("#problem .notice").innerText(), /not answering/);
    await press(page, "Try again");
    await answered(page);
    assert.deepEqual(await team(page), ["Bo"]);
  });
}

pageTest("a tap counts, though the answer comes between its press and its release", async (page) => {
  await paste(page, "name,rating\nAda,1900\nBo,1500\n", "name,rating\nCy,1700\n");
  // The question is asked after a pause in the typing.
  await editor(page, "Their side").pressSequentially("\n");
  await page.getByRole("button", { name: "Ban Ada", exact: true }).last().hover();
  await page.mouse.down();
  await page.waitForTimeout(2000);
  await page.mouse.up();
  await page.getByRole("button", { name: "Banned Ada: undo" }).waitFor({ timeout: 10_000 });
  await answered(page);
  assert.deepEqual(await team(page), ["Bo"]);
});
