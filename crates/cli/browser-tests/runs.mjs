// Several runs side by side, a run from a paste, and a run's file.

import assert from "node:assert/strict";
import { answered, assertAccessible, download, drop, editor, pageTest, pasteOf, press } from "./harness.mjs";
import { redSave } from "./red-save.mjs";
import { COO, card, dead, FERN, menu, openRunFile, planQuickly, runIs, SHELLY, saveIs, tile } from "./run-steps.mjs";

pageTest("another player's save joins no run unasked, and no other mode changes a run", async (page) => {
  const [mine, yours] = [redSave([SHELLY, COO], [], { id: 7 }), redSave([FERN, COO], [], { id: 8 })];
  await planQuickly(page);
  await drop(page, 0, "mine.sav", mine);
  await tile(page, "COO").click();
  await drop(page, 0, "yours.sav", yours);
  await page.getByText("yours.sav has another trainer id").waitFor();
  await answered(page);
  await assertAccessible(page, "whose save");
  await press(page, "Cancel");
  assert.equal(await page.locator(".attachment p").innerText(), "mine.sav");
  await drop(page, 0, "yours.sav", yours);
  await press(page, "Start a new run");
  await runIs(page, "Red (2) 0 badges, none dead");

  await drop(page, 0, "later.sav", redSave([SHELLY, COO], [], { id: 7, badges: 1 }));
  await press(page, "Go on with “Red”");
  await runIs(page, "Red 1 badge, 1 dead");
  await answered(page);
  assert.equal(await menu(page, "Boss").inputValue(), "red/misty");
  // A new game may draw the same id.
  await drop(page, 0, "again.sav", redSave([{ ...FERN, dv: 9 }], [], { id: 7 }));
  await page.getByText("again.sav has none of this run’s Pokémon").waitFor();
  await press(page, "Cancel");

  await press(page, "Two rosters");
  await editor(page, "Their side").waitFor();
  await drop(page, 0, "club.csv", Buffer.from("name,rating\nAda,1900\n"));
  await editor(page, "Our side").waitFor();
  await press(page, "Boss fight");
  await saveIs(page, "later.sav");
  assert.deepEqual(await dead(page), ["COO"]);
  await press(page, "Runs");
  await page.getByRole("button", { name: /^Red \(2\)/ }).click();
  await saveIs(page, "yours.sav");
});

pageTest("a paste's run moves on by its wins, and a bad run file is refused by its cause", async (page) => {
  await planQuickly(page);
  await editor(page, "Your Pokémon").fill(pasteOf("Mew;Level: 70;- Psychic"));
  await menu(page, "Game").selectOption("red");
  await page.getByRole("button", { name: "Next boss: Brock level cap 14" }).waitFor();
  await menu(page, "Boss").selectOption("red/giovanni");
  await press(page, "Mark as won");
  await press(page, "Next boss: Elite Four level cap 65");
  // Against a player who took Squirtle, the champion has Venusaur.
  await menu(page, "Your starter").selectOption("squirtle");
  await page.locator(".fight-card summary", { hasText: "Champion" }).click();
  assert.match(await card(page), /Lorelei.*Bruno.*Agatha.*Lance.*Champion.*Venusaur 65/);
  await menu(page, "Boss").selectOption("red/lorelei");
  await press(page, "Mark as won");
  await press(page, "Next boss: Elite Four level cap 65");
  await page.getByText("Beaten: Lorelei.").waitFor();
  await tile(page, "Mew").click();
  await page.locator("#problem", { hasText: "All your Pokémon are dead" }).waitFor();
  await drop(page, 0, "first.sav", redSave([SHELLY]));
  await page.getByText("has had no save yet").waitFor();
  await press(page, "Cancel");
  await menu(page, "Boss").selectOption("");

  await press(page, "Runs");
  const { text } = await download(page, "Export this run");
  const stored = JSON.parse(text);
  const changed = (/** @type {object} */ fields) => JSON.stringify({ ...stored, work: { ...stored.work, ...fields } });
  for (const [contents, cause] of [
    [text.slice(0, 400), "cut short"],
    ["name,rating\n", "not a run"],
    [JSON.stringify({ ...stored, version: 2 }), "newer counterpick"],
    [changed({ absent: [null] }), "“absent” is missing or damaged"],
    [changed({ run: { id: "1" } }), "“run” is missing or damaged"],
    [changed({ game: "chartreuse" }), "“chartreuse”"],
  ]) {
    await openRunFile(page, "bad.json", contents);
    await page.locator("dialog .is-error", { hasText: cause }).waitFor();
  }
  // An older copy of a run does not replace it unasked.
  await openRunFile(page, "old.json", `\ufeff${changed({ run: { ...stored.work.run, won: [] } })}`);
  await press(page, "Keep both");
  await runIs(page, "Red, from a file");
  await press(page, "Runs");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Red 2 fights won/ })
    .waitFor();
});

pageTest("Undo is not offered once it would take back a later death", async (page) => {
  await planQuickly(page);
  await drop(page, 0, "first.sav", redSave([SHELLY, COO]));
  await saveIs(page, "first.sav");
  await drop(page, 0, "second.sav", redSave([SHELLY, COO], [], { badges: 1 }));
  // Turning to the next boss is the page's own doing.
  await saveIs(page, "second.sav");
  assert.equal(await page.locator(".undo-bar").count(), 1);
  await tile(page, "COO").click();
  await runIs(page, "1 dead");
  assert.equal(await page.locator(".undo-bar").count(), 0);
});

pageTest("another game clears a run's wins, unless its save may be of either", async (page) => {
  await planQuickly(page);
  await editor(page, "Your Pokémon").fill(pasteOf("Mew;Level: 70;- Psychic"));
  await menu(page, "Game").selectOption("red");
  await menu(page, "Boss").selectOption("red/brock");
  await press(page, "Mark as won");
  await runIs(page, "Red 1 fight won");
  // Gold has a Brock too, after its League.
  await menu(page, "Game").selectOption("gold");
  await page.getByRole("button", { name: /^Next boss: Falkner/ }).waitFor();
  await runIs(page, "Gold 0 fights won");
  await press(page, "Undo");
  await runIs(page, "Red 1 fight won");

  await drop(page, 0, "red.sav", redSave([SHELLY]));
  await press(page, "Use it in “Red”");
  await saveIs(page, "red.sav");
  await menu(page, "Game").selectOption("blue");
  await runIs(page, "Blue");
  await press(page, "Runs");
  await page.getByRole("button", { name: "Brock: not won" }).waitFor();
});
