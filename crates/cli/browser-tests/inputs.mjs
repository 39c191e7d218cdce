// What users put in: faults, files and odd names. None of it may be lost or misread.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { answered, download, editor, fights, openExample, pageTest, paste, press, team } from "./harness.mjs";

const OURS = "name,rating\nAda,1900\nBo,1500\n";
const THEIRS = "name,rating\nCy,1700\n";
const STORED = "counterpick.work";

pageTest("an error marks its line and keeps the input", async (page) => {
  const faulty = "Mew\n- Psychic\n\nGarchomp\n- Earthquak\n";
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
  assert.equal(await page.locator("#duel-title").textContent(), `${name} vs ${name}`);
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
  const bytes = [...readFileSync(new URL("club.xlsx", import.meta.url))];
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(contents)], "club.xlsx"));
    return transfer;
  }, bytes);
  await page.locator(".pane").first().dispatchEvent("drop", { dataTransfer });
  await editor(page, "Sheet or team").fill("Juniors");
  await editor(page, "Their side").fill(THEIRS);
  await answered(page);
  await page.reload();
  await answered(page);
  assert.deepEqual(await team(page), ["Zoë"]);
});

pageTest("the work survives a reload, and a look at the examples", async (page) => {
  await paste(page, OURS, THEIRS);
  await press(page, "Ban Ada");
  await page.reload();
  await answered(page);
  assert.deepEqual(await team(page), ["Bo"]);
  await openExample(page, "Club match: ratings");
  await editor(page, "Their side").fill(THEIRS);
  await openExample(page, "Draft: a spreadsheet");
  await openExample(page, "Club match: ratings");
  assert.equal(await page.locator(".marker:visible").count(), 0);
  await page.reload();
  await press(page, "Back to my work (2)");
  assert.equal(await editor(page, "Their side").inputValue(), THEIRS);
  await press(page, "Back to my work");
  await answered(page);
  assert.equal(await editor(page, "Our side").inputValue(), OURS);
  assert.deepEqual(await team(page), ["Bo"]);
});

pageTest("work stored in version 1 opens whole", async (page) => {
  const stored = readFileSync(new URL("work-version-1.json", import.meta.url), "utf8");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [STORED, stored]);
  await page.reload();
  await answered(page);
  assert.deepEqual(await fights(page), ["Cy vs Eli", "Bo vs Fay"]);
  assert.equal(await page.getByLabel("Aim for").inputValue(), "sweep");
  assert.equal(await editor(page, "Name of Their side").inputValue(), "Visitors");
  await press(page, "More settings (1)");
  assert.equal(await page.getByLabel("Draw rate").inputValue(), "0.2");
});

pageTest("every setting of version 1 reaches the engine as it did", async (page) => {
  const work = JSON.parse(readFileSync(new URL("work-version-1.json", import.meta.url), "utf8"));
  work.ours.text = "name,Might,type1,cost,group\nA,10,Fire,1,x\nB,12,Ice,1,x\nC,11,Ice,1,x\nD,50,Ice,9,y\n";
  work.theirs = [{ name: "Rival", text: "name,Might,type1\nZ,1,Grass\n", part: "", file: null }];
  work.chart.text = "winner,loser\nFire,Grass\n";
  const lists = { bonus: "90, 0, 0, 0", limit: "x=2, y=1", column: "strength=Might" };
  const settings = { rules: "strength", size: "2", budget: "2.5", decimal: "point", time_limit: "20", ...lists };
  Object.assign(work, { command: "pick", objectives: {}, lock: [], ban: [], pair: [], settings });
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [STORED, JSON.stringify(work)]);
  await page.reload();
  await answered(page);
  // D is over the budget. A's bonus makes it 19, so the total is 18 + 11.
  assert.deepEqual([await team(page), await page.locator(".verdict-value").innerText()], [["A", "B"], "29"]);
});

pageTest("work from a later version is left untouched", async (page) => {
  const later = '{"version":99}';
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [STORED, later]);
  await page.reload();
  await paste(page, OURS, THEIRS);
  assert.equal(await page.evaluate((key) => localStorage.getItem(key), STORED), later);
  assert.equal((await download(page, "Download it and start afresh")).text, later);
});

pageTest("a server that has gone is reported, and the question can be asked again", async (page) => {
  await paste(page, OURS, THEIRS);
  await page.route("**/api/**", (route) => route.abort(), { times: 1 });
  await press(page, "Ban Ada");
  assert.match(await page.locator("#problem .notice").innerText(), /not answering/);
  await press(page, "Try again");
  await answered(page);
  assert.deepEqual(await team(page), ["Bo"]);
});
