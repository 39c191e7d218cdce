// A playbook on screen and on paper, the checklist before it, and the controls that shape it.

import assert from "node:assert/strict";
import {
  answered,
  assertAccessible,
  download,
  drop,
  editor,
  FIREFOX,
  openWork,
  pageTest,
  pasteOf,
  press,
  QUICKLY,
  set,
  source,
} from "./harness.mjs";
import { redSave, SQUIRTLE } from "./red-save.mjs";
import { menu, planQuickly } from "./run-steps.mjs";

/** @import {Page} from "playwright-core" */

const [BAG, CHECKSUM] = [0x25c9, 0x3523];
const [POTION, TM11] = [0x14, 0xd3];

/** A Squirtle that has only Tackle for Brock's rocks, with Bubble Beam and three Potions in the bag. */
function saveWithBag() {
  const save = redSave([{ ...SQUIRTLE, name: "SHELLY", level: 14, moves: SQUIRTLE.moves.slice(0, 1) }]);
  const bag = [2, TM11, 1, POTION, 3, 0xff];
  save.set(bag, BAG);
  save[CHECKSUM] -= bag.reduce((sum, it) => sum + it);
  return save;
}

/** @param {Page} page */
const chance = async (page) => Number((await page.locator(".verdict .figure").innerText()).replace("%", ""));

/** @param {Page} page */
const json = async (page) => JSON.parse((await download(page, "JSON")).text);

/** @param {Page} page @param {string[]} ours @param {string[][]} trainers @param {Record<string, string>} [settings] */
async function openFight(page, ours, trainers, settings) {
  const theirs = trainers.map((it, at) => source(["Ann", "Bob"][at], pasteOf(...it)));
  const all = { ...QUICKLY, game: "platinum", ...settings };
  await openWork(page, { ours: source("Our side", pasteOf(...ours)), theirs, settings: all });
  await answered(page);
}

pageTest("one tap prepares from a save, and a thing is ticked, withheld and given back", async (page) => {
  await planQuickly(page);
  await drop(page, 0, "red.sav", saveWithBag());
  await answered(page);
  assert.ok((await chance(page)) < 30);
  await press(page, "Prepare the team");
  await answered(page);
  assert.ok((await chance(page)) > 90);
  const step = page.getByRole("checkbox", { name: /Teach SHELLY Bubble Beam with TM11/ });
  const { unprepared } = await json(page);
  assert.ok(unprepared.value < 0.3);
  assert.match(await page.locator(".checklist-head").innerText(), /Prepare in 1 step\s+Chance .*%\s+to.*%/s);
  await step.check();
  await assertAccessible(page, "the checklist");

  await press(page, "Withhold TM11");
  await answered(page);
  assert.equal(await step.count(), 0);
  assert.ok((await chance(page)) < 30);
  await assertAccessible(page, "a thing withheld");
  await press(page, "Give back TM11");
  await answered(page);
  assert.ok(await step.isChecked());

  await press(page, "Withhold TM11");
  await page.getByRole("checkbox", { name: "Prepare the team" }).uncheck();
  await answered(page);
  assert.doesNotMatch(await page.locator("#answer").innerText(), /no effect|TM11/);
  await set(page, "Items in battle", "save");
  await answered(page);
  assert.match(await page.locator(".outlook .tags").innerText(), /May use Potion x3/);
  await set(page, "Items in battle", "list");
  assert.equal(await page.getByLabel("Which items").inputValue(), "Potion x3");
});

pageTest("a paste is prepared from a typed stock, and a mark reaches one that has yet to evolve", async (page) => {
  await editor(page, "Your Pokémon").fill(pasteOf("Eevee;Level: 16;- Tackle"));
  await planQuickly(page);
  await menu(page, "Game").selectOption("red");
  await menu(page, "Boss").selectOption("red/brock");
  await answered(page);
  await page.getByRole("checkbox", { name: "Prepare the team" }).check();
  const stock = page.getByRole("textbox", { name: /^Stock/ });
  await stock.fill("TM12\nWater Stoen");
  await press(page, "Use these");
  await page.locator("#problem .notice", { hasText: /Stock, line 2.*Water Stone/ }).waitFor();
  await stock.fill("TM12\nWater Stone");
  await press(page, "Use these");
  await answered(page);
  assert.match(await page.locator(".checklist ol").innerText(), /into Vaporeon with the Water Stone.*Water Gun/s);
  assert.match(await page.locator(".team").innerText(), /Vaporeon\s+Lv\s16\s+Water.*now Eevee/s);
  await page.locator(".team").getByRole("button", { name: "Lock Eevee" }).click();
  await answered(page);
  assert.match(await page.locator("#answer").innerText(), /Locked: Eevee/);
});

pageTest("the bar, the teams and the rules say what the answer says, and the safest plan is one tap", async (page) => {
  const ours = ["Dee (Gyarados);Level: 30;- Bite;- Dragon Dance", "Graveler;Level: 26;- Rock Throw"];
  await openFight(page, ours, [["Slowbro;Level: 28;- Water Gun", "Pikachu;Level: 34;- Thunder Shock"]], {
    switch: "hit",
  });
  const answer = await json(page);
  const shares = answer.faints.filter(Boolean);
  const widths = await page.locator(".faints-bar span").evaluateAll((all) => all.map((it) => it.clientWidth));
  const whole = widths.reduce((sum, it) => sum + it);
  assert.equal(widths.length, shares.length);
  for (const [at, width] of widths.entries()) assert.ok(Math.abs(width / whole - shares[at]) < 0.02);
  assert.match(await page.locator(".team").innerText(), /Dee\s+Gyarados, Lv\s30\s+Water\s+Flying/);
  const rivals = await page.locator(".is-theirs > li").allInnerTexts();
  assert.match(rivals[0], new RegExp(`^Slowbro\\s+Lv\\s28\\s+Water\\s+Psychic\\s+${answer.fights[0].ours}`));
  const rules = answer.playbook.battles[0].pages.flatMap((/** @type {any} */ it) => it.rules);
  const pages = await page.locator(".rival-pages").innerText();
  assert.ok(rules.length > 0 && rules.every((/** @type {any} */ it) => pages.includes(it.why)), pages);
  assert.match(await page.locator(".outlook").innerText(), /Sampled.* 300 battles/);

  await press(page, "Safest plan");
  await answered(page);
  assert.equal((await json(page)).aims_at_losses, true);
  assert.match(await page.locator(".outlook").innerText(), /aims to lose the least/);
});

pageTest("nobody is credited with a rival that wins, and each HP stands by its owner's name", async (page) => {
  const ours = ["Rattata;Level: 5;- Tackle", "Pidgey;Level: 5;- Tackle"];
  const theirs = ["Magikarp;Level: 2;- Splash", "Machamp;Level: 60;- Karate Chop", "Onix;Level: 9;- Tackle"];
  await openFight(page, ours, [theirs], { lead: "Rattata", switch: "hit" });
  const dealers = await page.locator(".is-theirs .detail").allInnerTexts();
  assert.match(dealers[0], /^(Rattata|Pidgey): Tackle$/);
  assert.deepEqual(dealers.slice(1), Array(2).fill("Not beaten in the likeliest course"));
  const deeds = (await page.locator(".deed").allTextContents()).filter((it) => it.includes("Send"));
  assert.match(deeds[0], /^Machamp Send Machamp, in place of Magikarp 100%$/);
  assert.match(deeds[1], /^(\w+) Send \1, in place of \w+ (\d+)\/\2$/);
});

pageTest("a League's trainers have their capitals in the risks, and in the coach's playbook", async (page) => {
  const ours = source("Our side", pasteOf("Mewtwo;Level: 68;- Psychic;- Thunderbolt"));
  const run = { id: "1", name: "", won: [], starter: "squirtle" };
  await openWork(page, { mode: "boss", game: "red", boss: "red/elite-four", run, ours, settings: QUICKLY });
  await answered(page);
  const shown = await page.locator("#answer").textContent();
  await press(page, "Start the battle");
  await press(page, "The playbook");
  for (const text of [shown, await page.getByRole("dialog").textContent()]) {
    assert.match(String(text), /against \w+ \(Lorelei\)/);
    assert.doesNotMatch(String(text), /lorelei|bruno|agatha|\blance|champion-/);
  }
});

pageTest("a playbook offers only the settings that apply, and shows what is in force", async (page) => {
  const ours = source("Our side", pasteOf("Swampert;Level: 70;- Surf", "Absol;Level: 70;- Bite"));
  const settings = { ...QUICKLY, level: "60" };
  await openWork(page, { mode: "boss", game: "emerald", boss: "emerald/tate-and-liza", ours, settings });
  await answered(page);
  await page.getByRole("button", { name: /^More settings/ }).click();
  const labels = async () => (await page.locator("#controls .field").allInnerTexts()).map((it) => it.split("\n")[0]);
  const idle = ["Battle style", "Double battle", "Group limits", "Terrain", "Boxes to leave out", "Do not use"];
  assert.deepEqual(
    (await labels()).filter((it) => idle.includes(it)),
    [],
  );
  assert.equal(await page.getByLabel("The rival uses").locator("option:checked").innerText(), "The game's own AI");
  assert.equal(
    await page.getByLabel("Badges").getAttribute("placeholder"),
    `${(await json(page)).badges.length} (auto)`,
  );
  assert.match(await page.locator(".outlook .tags").innerText(), /Yours at level 60\s+Double battle/);
  assert.equal(await page.locator(".team .lead").count(), 2);
  const { pages } = (await json(page)).playbook.battles[0];
  assert.match(await page.locator(".rival-page").last().innerText(), new RegExp(`^Page 4: against ${pages[3].rival}`));
  await assertAccessible(page, "a double battle");

  await page.getByLabel("Our levels at").check();
  await answered(page);
  assert.ok(!(await labels()).includes("Set our levels to"));
  assert.deepEqual([...new Set((await page.locator("#answer").innerText()).match(/at level \d+/g))], ["at level 42"]);
});

pageTest(
  "each trainer of a run keeps its own team, pages and course, in the downloads and on paper too",
  async (page) => {
    const trainers = [["Onix;Level: 9;- Tackle"], ["Ponyta;Level: 8;- Ember"]];
    await openFight(page, ["Bo (Vaporeon) @ Leftovers;Level: 40;- Surf"], trainers);
    const battles = await page.locator(".battle").allTextContents();
    assert.deepEqual(
      battles.map((it) => [...new Set(it.match(/Ann|Bob|Onix|Ponyta/g))]),
      [
        ["Ann", "Onix"],
        ["Bob", "Ponyta"],
      ],
    );
    await assertAccessible(page, "a run");
    const { text } = await download(page, "Markdown");
    assert.match(
      text,
      /Bo +\| Vaporeon +\| 40 +\| Leftovers.*Onix 9.*course against Ann.*Ponyta 8.*course against Bob/s,
    );
    // Playwright cannot have Firefox lay a page out for paper.
    if (FIREFOX) return;
    await page.emulateMedia({ media: "print" });
    assert.match(
      await page.locator("#answer").innerText(),
      /^Ann, Bob.*Bo\s+Vaporeon, Lv\s40.*course against Ann.*Surf.*2\. Bob/s,
    );
    const points = await page
      .locator(".usual li, .deed, .team .detail")
      .evaluateAll((all) =>
        all.map((it) => it.checkVisibility() && 0.75 * Number.parseFloat(getComputedStyle(it).fontSize)),
      );
    assert.ok(points.length > 0 && points.every((it) => Number(it) >= 8), String(points));
  },
);

pageTest("a cell says what each of its figures assumes, and nothing twice", async (page) => {
  // The recoil of the only hit that wins fells its user, and Mewtwo needs one hit at any roll.
  const ours = source("Our side", pasteOf("Tauros;Level: 50;HP: 1;- Double-Edge"));
  const theirs = [source("Rival", pasteOf("Abra;Level: 5;- Pound", "Mewtwo;- Psychic"))];
  await openWork(page, { ours, theirs, command: "pick", settings: { gen: "4", size: "1", hidden: "on" } });
  await answered(page);
  const texts = [];
  for (const cell of await page.locator(".cell").all()) {
    await cell.click();
    await page.getByText("Won by then").waitFor();
    texts.push(await page.getByRole("dialog").innerText());
    await press(page, "Close");
  }
  assert.match(texts[0], /in secret: Win 0%, draw 100%.*half a win.*If they know our moves: win 0%/s);
  assert.equal(texts[0].match(/both faint/gi)?.length, 1);
  assert.match(texts[1], /Main risk: knocked out first/);
});
