// Links and stored work of the releases c32587d and 54a77ca. `version-1.json` was recorded from their pages.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  arrive,
  button,
  DESKTOP,
  downloaded,
  field,
  launch,
  myWork,
  openWork,
  PAGE,
  press,
  see,
  settled,
  unfoldAll,
  visit,
} from "./browser.js";

const browser = await launch();
after(() => browser.close());

const RECORDED = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url), "utf8"));
const CHANGED = "This puzzle has changed since you began it";

/** The label of the field that shows each option of a link. */
const LABELS = {
  ...{ seed: "Seed", size: "Size", shape: "Shape", algorithm: "Algorithm", words: "One a line, or word: clue" },
  ...{ message: "Hidden message", pick: "Words per puzzle", avoid: "Other words to keep out", file: "The file" },
  ...{ title: "Title", count: "Puzzles", paper: "Paper", per_page: "Per page", answers: "Answers" },
  ...{ lang: "Sheet's language", puzzle: "The grid and the words", lowercase: "Small letters" },
  ...{ arcade: "Arcade board, with many ways round", name_line: "A line for name and date" },
};

/** Fails unless the views of the screen on show have, between them, every option of the old `link`. */
async function assertOptions(page, link) {
  const [screen, query] = link.replace("#", "").split("?");
  const wanted = new URLSearchParams(query);
  const level = wanted.get("level") ?? { maze: "medium", wordsearch: "hard" }[screen];
  const missing = new Map([...wanted].filter(([name]) => LABELS[name]).map(([name, value]) => [LABELS[name], value]));
  if (wanted.get("view") !== "check") missing.set("Level", { easy: "2", medium: "3", hard: "4" }[level]);
  for (const view of ["Print", screen === "maze" ? "Check a file" : "Find answers"]) {
    await press(page, view);
    await unfoldAll(page);
    const values = await page
      .locator("label")
      .evaluateAll((labels) =>
        labels.map(({ textContent, control }) => [
          textContent,
          control.type === "checkbox" ? `${control.checked}` : control.value,
        ]),
      );
    for (const [label, value] of values) if (missing.get(label) === value) missing.delete(label);
  }
  assert.deepEqual([...missing], [], link);
}

/** Fails unless the page shows what the old page did, as far as that does not come from a seed. */
async function assertShows(page, link, { cells, listed, score }) {
  if (score) await see(page, score);
  if (!link.includes("rastros")) return assertOptions(page, link);
  await page.getByRole("grid").waitFor();
  // A problem that nobody has begun is only a seed.
  if (link.includes("problem")) return assert.equal(await page.getByRole("gridcell").count(), cells.split("|").length);
  const labels = await page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  assert.equal(labels.join("|").replaceAll(", legal move", ""), cells);
  assert.equal((await page.locator(".moves button").allTextContents()).join("|"), listed);
}

/** Opens the page in a browser that holds the old `storage` and nothing else, and then again in a new tab. */
function withStorage(storage, flow) {
  return visit(browser, DESKTOP, "#work", async (first) => {
    await button(first, "Download all my work").waitFor();
    await first.evaluate((storage) => void Object.assign(localStorage, storage), storage);
    const page = await first.context().newPage();
    await first.close();
    await page.goto(PAGE);
    await page.locator(".stage").waitFor();
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ["puzzles.preferences"]);
    await page.evaluate(() => sessionStorage.clear());
    await arrive(page, "");
    await flow(page);
  });
}

test("each link of c32587d opens with all its words, options and moves", () =>
  visit(browser, DESKTOP, "", async (page) => {
    for (const { link, shows } of RECORDED.c32587d.links) {
      await arrive(page, link);
      await assertShows(page, link, shows);
    }
  }));

test("what c32587d stored opens whole, and says where a half-solved puzzle has changed", async () => {
  for (const { storage, shows } of RECORDED.c32587d.stored) {
    const link = Object.values(storage).find((text) => !text.startsWith("page"));
    await withStorage(storage, async (page) => {
      if (/walk|found/.test(link)) await see(page, CHANGED);
      // Steps in another maze would mean nothing.
      await assertShows(page, link, link.includes("walk") ? { score: "Walk from A to B" } : shows);
    });
  }
});

test("what 54a77ca stored opens whole, with its earlier work", () => {
  const { storage, maze, search, problem } = RECORDED["54a77ca"];
  return withStorage(storage, async (page) => {
    await see(page, "5 steps.");
    assert.equal(await page.evaluate(() => document.documentElement.dataset.theme), "dark");
    await unfoldAll(page);
    assert.equal(String(await downloaded(page, "Download the hex file")), maze);
    assert.equal(await page.getByText("changed since").count(), 0);
    assert.equal((await myWork(page)).length, 13);

    await openWork(page, "Seed 41");
    await see(page, CHANGED);
    await openWork(page, "mine.txt");
    await see(page, "mine.txt: ");
    await openWork(page, "SOL, XXX");
    await see(page, "Found 1 of 1.");

    await openWork(page, "Planets · ✓2");
    await unfoldAll(page);
    assert.equal(await field(page, "Paper").inputValue(), "a5");
    await press(page, "Play");
    await see(page, "Found 2 of 4.");
    assert.equal((await page.getByRole("gridcell").allTextContents()).join(""), search.letters);
    const found = await page.locator(".words s").allTextContents();
    assert.equal(found.join().toLowerCase(), search.found.join().toLowerCase());
    assert.equal(await page.getByText("changed since").count(), 0);
    await openWork(page, "Mercury, Venus");
    await see(page, CHANGED);
    await openWork(page, "casa;house;1, cão;dog;2, gato;cat;3");
    await see(page, "Found 0 of 3.");
    assert.deepEqual((await page.locator(".words li").allTextContents()).map((clue) => clue.trim()).sort(), [
      "casa",
      "cão",
      "gato",
    ]);

    await openWork(page, "Win in 3");
    await see(page, "The problem is won in 2 moves.");
    assert.equal(await page.locator(".moves button").count(), problem);
    await openWork(page, "Club");
    await settled(page);
    assert.equal(await field(page, "Level").inputValue(), "2");
    for (const game of ["8×8: d4 c3", "7×7: f5 f4 e3"]) {
      await openWork(page, game);
      await page.getByRole("gridcell", { name: `${game.slice(-2)}, the piece` }).waitFor();
    }
    await openWork(page, "First book");
    await settled(page);
    await openWork(page, "Second book");
    await see(page, "Read: 2 themes, 4 words.");
    await settled(page);
  });
});

test("old work stays where it is until the browser has stored it anew", () =>
  visit(browser, DESKTOP, "#work", async (page) => {
    await button(page, "Download all my work").waitFor();
    await page.evaluate(() => localStorage.setItem("puzzles.rastros.game", "v=1&moves=d4+c3"));
    await page.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await page.reload();
    await see(page, "This browser is not saving your work");
    assert.deepEqual(await myWork(page), ["8×8: d4 c3"]);
    assert.equal(await page.evaluate(() => localStorage.getItem("puzzles.rastros.game")), "v=1&moves=d4+c3");
  }));
