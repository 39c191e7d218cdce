// Every view agrees with the answer: a cell with its dialog, a download with the screen.

import assert from "node:assert/strict";
import { answered, download, example, openWork, pageTest, paste, pasteOf, source, turnTo } from "./harness.mjs";

/** @import {Locator, Page} from "playwright-core" */

/** Opens a duel, and gives its figure and its text. @param {Page} page @param {Locator} opener */
async function duel(page, opener) {
  await opener.click();
  await page.getByText("Won by then").or(page.locator("dialog .notice")).waitFor();
  const [figure, text] = [
    await page.locator(".sheet-head .figure").innerText(),
    await page.locator("dialog").innerText(),
  ];
  await page.keyboard.press("Escape");
  return { figure, text };
}

const OURS = pasteOf("Staraptor;Level: 50;- Return", "Machamp;Level: 50;- Fake Out;- Vital Throw");
const THEIRS = pasteOf("Pidgeot;Level: 56;- Return", "Raticate;Level: 60;- Double-Edge");

for (const style of ["free", "hit"]) {
  pageTest(`a cell equals its dialog under each tab, with entering ${style}`, async (page) => {
    const sides = { ours: source("Our side", OURS), theirs: [source("Rival", THEIRS)] };
    await openWork(page, { ...sides, command: "pick", settings: { gen: "4", switch: style } });
    for (const tab of ["Line-up", "Balance"]) {
      await turnTo(page, tab);
      await answered(page);
      for (const [at, cell] of (await page.locator(".cell").all()).entries()) {
        const { figure, text } = await duel(page, cell);
        assert.equal(figure, await cell.innerText(), `${tab} ${at}`);
        assert.equal(/Takes .* as it switches in/.test(text), style === "hit", `${tab} ${at}`);
      }
    }
  });
}

pageTest("a dialog shows the Pokémon that really fight, and says no more than it knows", async (page) => {
  const ours = pasteOf("Charizard @ Charizardite X;Level: 50;HP: 100;Status: psn;- Dragon Claw;- Counter;- Magnitude");
  const theirs = ["Onix;Level: 30;- Tackle", "Onix;Level: 45;- Rock Throw"].map((it, at) =>
    source(`T${at}`, pasteOf(it)),
  );
  await openWork(page, { ours: source("Our side", ours), theirs, command: "pick", settings: { gen: "7" } });
  await answered(page);
  const { text } = await duel(page, page.locator(".cell").last());
  for (const words of [
    /Onix #2.*level 45/,
    /Moves first/,
    /starts on 100 HP, Poison/i,
    /Fights as Charizard-Mega-X/,
    /Counter\s+varies/,
    /Magnitude\s+varies/,
  ]) {
    assert.match(text, words);
  }
});

pageTest("attackers come best first, counting misses, and without the banned", async (page) => {
  const ours = pasteOf("Magikarp;- Splash", "Lapras;- Sheer Cold", "Garchomp;- Earthquake", "Mewtwo;- Psystrike");
  await openWork(page, {
    ours: source("Our side", ours),
    theirs: [source("Rival", pasteOf("Muk;Level: 60;- Pound"))],
    command: "attack",
    ban: ["Mewtwo"],
  });
  await answered(page);
  const headings = await page.locator(".findings h2").allTextContents();
  assert.deepEqual(
    headings.map((it) => it.split(/[: ]/)[0]),
    ["Garchomp", "Lapras", "Magikarp"],
  );
  assert.match(headings.join("\n"), /Lapras.*if none misses\nMagikarp can fell nobody/);
});

pageTest("a forfeit keeps its board, on the page and in the CSV", async (page) => {
  await paste(page, "name,rating\nAda,1500\n", "name,rating\nTop,2400\nLow,1400\n");
  for (const tab of ["Plan", "Line-up"]) {
    await turnTo(page, tab);
    await answered(page);
    assert.match(await page.locator(".listing tbody").first().innerText(), /^nobody\s+Top\s+Ada\s+Low/);
    assert.match((await download(page, "CSV")).text, /\n,+Top,+\n.*Ada,Low/);
  }
});

pageTest("an even match reads as even, and names with commas stay apart", async (page) => {
  const players = 'name,rating\n"Carlsen, Magnus",2830\n"So, Wesley",2757\n"Giri, Anish",2745\n';
  const sides = { ours: source("Our side", players), theirs: [source("Rival", players)] };
  await openWork(page, { ...sides, command: "lineup", settings: { order_tolerance: "0", draw_rate: "0.3" } });
  await answered(page);
  assert.equal(await page.locator(".verdict-value").innerText(), "0");
  await turnTo(page, "Plan");
  await answered(page);
  assert.equal(await page.locator(".bring h2").innerText(), "Bring Carlsen, Magnus; Giri, Anish; So, Wesley");
  await turnTo(page, "Team");
  await paste(page, pasteOf("Gengar;- Lick"), pasteOf("Snorlax;- Tackle"));
  assert.match(String(await page.locator(".cell").getAttribute("class")), /shade-0/);
});

const TABLE = { mode: "table", table: source("Table", example("cards/win-rates.csv")) };
const POKEMON = { ours: source("Our side", OURS), theirs: [source("Rival", THEIRS)] };
const HARD = Array.from({ length: 90 }, (_, row) =>
  Array.from({ length: 90 }, (_, at) => ((row + 7) * (at + 3) * 48271) % 997),
).join("\n");
const KINDS = [
  ["plan", TABLE],
  ["playbook", { ...POKEMON, lock: ["Machamp"], settings: { game: "platinum", battles: "300", effort: "0.01" } }],
  ["attack", { ...POKEMON, command: "attack" }],
  [
    "pick",
    {
      mode: "table",
      table: source("Table", HARD),
      command: "pick",
      objectives: { pick: "cover" },
      settings: { size: "12", time_limit: "0.01" },
    },
  ],
  ["lineup", { ...TABLE, command: "lineup" }],
  ["hidden_pick", { ...TABLE, command: "pick", settings: { size: "1", hidden: "on", seed: "5" } }],
  ["hidden_lineup", { ...TABLE, command: "lineup", settings: { size: "3", hidden: "on" } }],
  ["draft", { mode: "table", table: source("Table", example("wargame/sheet.csv")), command: "draft" }],
  ["balance", { ...TABLE, command: "balance" }],
];

pageTest("each download holds the answer on screen, for every kind of answer", async (page) => {
  const bare = (/** @type {string} */ text) => text.replace(/<[^>]*>|&#?\w+;|[^\p{L}\p{N}.%]/gu, "");
  for (const [kind, work] of /** @type {[string, Record<string, unknown>][]} */ (KINDS)) {
    await openWork(page, work);
    await answered(page);
    // Nothing is solved again, so the engine may as well be gone.
    await page.evaluate(
      () => Object.assign(Worker.prototype, { postMessage: undefined }) && Object.assign(window, { fetch: undefined }),
    );
    assert.equal(JSON.parse((await download(page, "JSON")).text).kind, kind);
    const headline = await page
      .locator("#answer :is(.bring h2, .verdict-value .figure, .findings h2)")
      .first()
      .innerText();
    const cells = await page
      .locator(".findings .listing :is(td:not(:has(.deed)), .deed > *), .rules .why")
      .allInnerTexts();
    // A download names the one who left in a column of its own.
    const facts = cells.flatMap((it) => it.split(/(?:^|, )in place of /)).map((it) => it.slice(0, 25));
    for (const label of ["Web page", "Markdown", "Picture"]) {
      const text = bare((await download(page, label)).text);
      const isWhole = label !== "Picture" || /hidden|draft|playbook|balance|attack/.test(kind);
      for (const part of [headline, ...(isWhole ? facts : [])])
        assert.ok(text.includes(bare(part)), `${kind}, ${label}: ${part}`);
      assert.equal(text.includes("LockedMachamp"), kind === "playbook");
    }
    assert.ok((await download(page, "CSV")).text.split("\n").length > 1);
  }
});
