// A player's taps in the coach.

import { advised, answered, download, editor, press, set } from "./harness.mjs";

/** @import {Locator, Page} from "playwright-core" */

/** @param {Page} page @param {"Our" | "Their"} side @param {string} name */
export const tap = (page, side, name) =>
  page
    .getByRole("region", { name: `${side} choices` })
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .click();

/** Says what one Pokémon of a double battle did, wherever that is folded away. @param {Page} page @param {string} who @param {RegExp} name */
export async function tell(page, who, name) {
  const seat = page.locator(".turn").getByRole("group", { name: who, exact: true });
  const offer = seat.getByRole("button", { name, includeHidden: true }).first();
  await offer.waitFor({ state: "attached" });
  while (!(await offer.isVisible())) await seat.locator("details:not([open]) > summary:visible").first().click();
  await offer.click();
}

/** @param {Page} page */
export async function position(page) {
  const { coach, ...position } = JSON.parse((await download(page, "Download the position")).text);
  return position;
}

/** Plans a fight quickly, and opens the coach on it. @param {Page} page @param {{box: string, game: string, boss: string, rival?: string, settings?: string[][], mustCome?: string}} fight */
export async function startFight(page, { box, game, boss, rival, settings = [], mustCome }) {
  for (const [label, value] of [["Battles to play", "300"], ["Effort", "0.01"], ...settings])
    await set(page, label, value);
  await editor(page, "Your Pokémon").fill(box);
  await page.getByRole("combobox", { name: "Game" }).selectOption(game);
  await page.getByRole("combobox", { name: "Boss" }).selectOption(boss);
  if (rival) await page.locator(".pane textarea").nth(1).fill(rival);
  if (mustCome) {
    await press(page, "Must come");
    await page.locator(".tile", { hasText: mustCome }).click();
  }
  await answered(page);
  await press(page, "Start the battle");
  await advised(page);
}

/** Waits until `act` has led to another moment, and that has its advice. @param {Page} page @param {() => Promise<unknown>} act */
export async function stepping(page, act) {
  const shown = () => page.locator(".coach-head h2, .recap").allInnerTexts().then(String);
  const before = await shown();
  await act();
  while ((await shown()) === before) await page.waitForTimeout(20);
  return advised(page);
}

/** Enters one step as advised, with the likeliest doings of the others. Gives the number of taps. @param {Page} page */
export async function followAdvice(page) {
  let taps = 0;
  const touch = (/** @type {Locator} */ it) => it.click().then(() => taps++);
  const isTurn = (await advised(page)).startsWith("Turn");
  await stepping(page, async () => {
    const before = await page.locator(".coach-head h2, .recap").allInnerTexts().then(String);
    const [own, others] = [await page.locator(".ours .seat").all(), await page.locator(".theirs .seat").all()];
    for (const seat of isTurn ? [] : own)
      await touch(seat.locator(".is-best").or(seat.locator(".offer").first()).last());
    const likeliest = (/** @type {Locator} */ seat) =>
      seat.locator(".is-likeliest").or(seat.locator(".offer").first()).last();
    for (const seat of others) await touch(likeliest(seat));
    // Sending somebody in may leave nothing to enter.
    while ((await page.locator(".confirm").count()) === 0) {
      if ((await page.locator(".coach-head h2, .recap").allInnerTexts().then(String)) !== before) return;
      await page.waitForTimeout(20);
    }
    for (const row of await page.locator(".hp-row").all()) {
      const picks = row.locator(".picks .pick");
      const count = await picks.count();
      if (count > 0) await touch(picks.nth(count >> 1));
    }
    await touch(page.locator(".confirm"));
  });
  return taps;
}

/** Follows the advice to the end. Gives the most taps that a step took. @param {Page} page */
export async function playOut(page) {
  let most = 0;
  for (let steps = 0; (await page.locator(".ending").count()) === 0; steps++) {
    if (steps > 60) throw new Error("the battle does not end");
    most = Math.max(most, await followAdvice(page));
  }
  return most;
}
