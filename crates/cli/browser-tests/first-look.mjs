// A Pokémon plan shows a short search's playbook while its full search goes on.

import assert from "node:assert/strict";
import {
  advised,
  answered,
  assertAccessible,
  download,
  openWork,
  pageTest,
  pasteOf,
  press,
  source,
  team,
  turnTo,
} from "./harness.mjs";

const ours = source("Our side", pasteOf("Squirtle;Level: 12;- Bubble;- Tackle"));
const theirs = [source("Hiker", pasteOf("Geodude;Level: 12;- Tackle"))];
const FIGHT = { mode: "boss", game: "red", boss: "own", ours, theirs };
/** No machine plays so many before the test is over. */
const ENDLESS = { battles: "10000000", effort: "1000" };

pageTest("a first look is said to be one, and Cancel keeps it in use", async (page) => {
  await openWork(page, { ...FIGHT, settings: ENDLESS });
  await page.locator("#first-look", { hasText: "A first look." }).waitFor();
  assert.match(await page.locator(".verdict").innerText(), /first look/);
  assert.deepEqual(await team(page), ["Squirtle"]);
  await press(page, "Cancel");
  await page.getByText("From a short search.").waitFor();
  assert.equal(await page.locator("#problem *, #progress:visible, #answer.is-stale").count(), 0);
  assert.deepEqual(JSON.parse((await download(page, "JSON")).text).team, ["Squirtle"]);
  await assertAccessible(page, "a search that was stopped");

  await turnTo(page, "Coach");
  await turnTo(page, "Playbook");
  await press(page, "Search on");
  await page.locator("#first-look", { hasText: "A first look." }).waitFor();
  await press(page, "Cancel");
});

pageTest("the coach starts from a first look, and the full playbook takes its place later", async (page) => {
  await openWork(page, { ...FIGHT, settings: { battles: ENDLESS.battles, effort: "0.12" } });
  await page.locator("#first-look", { hasText: "A first look." }).waitFor();
  await press(page, "Start the battle");
  await advised(page);
  assert.equal(await page.locator("#progress:visible, #first-look *").count(), 0);

  await openWork(page, { ...FIGHT, mode: "rosters", settings: { gen: "1", battles: "1500", effort: "0.12" } });
  await answered(page);
  assert.doesNotMatch(await page.locator(".outcome").innerText(), /first look|short search/);
  assert.match(await page.locator("#answer").innerText(), /1,?500 battles/);
});

pageTest("a better playbook waits while the first look is in the user's hands", async (page) => {
  // The tap comes as the look is drawn, so that no search can be quicker.
  await page.addInitScript(() => {
    const watcher = new MutationObserver(() => {
      const verdict = document.querySelector(".is-first-look .verdict");
      if (verdict?.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }))) watcher.disconnect();
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
  await openWork(page, { ...FIGHT, settings: { battles: "1500", effort: "0.12" } });
  await page.locator("#stage", { hasText: "The full search is done." }).waitFor();
  assert.match(await page.locator(".verdict").innerText(), /first look/);
  await press(page, "Show the newer plan");
  await answered(page);
  assert.match(await page.locator("#answer").innerText(), /1,?500 battles/);
});

pageTest("only the full search looks for a safer plan", async (page) => {
  // Either of ours falls to Swift after a miss, which Zap Cannon does half the time.
  const gamblers = ["Jolteon", "Raichu"].map((it) => pasteOf(`${it};Level: 100;HP: 1;- Zap Cannon`)).join("\n\n");
  const rival = source("Bird Keeper", pasteOf("Pidgeot;Level: 40;- Swift"));
  const gamble = { ...FIGHT, game: "platinum", ours: source("Our side", gamblers), theirs: [rival] };
  await openWork(page, { ...gamble, settings: ENDLESS });
  await page.locator("#first-look", { hasText: "A first look." }).waitFor();
  await press(page, "Cancel");
  const look = JSON.parse((await download(page, "JSON")).text);
  assert.ok(look.wipe > 0.2 && !look.safer, JSON.stringify([look.wipe, look.safer]));

  await openWork(page, { ...gamble, settings: { effort: "0.04", battles: "1000" } });
  await answered(page);
  assert.ok(JSON.parse((await download(page, "JSON")).text).safer.wipe > 0.2);
});
