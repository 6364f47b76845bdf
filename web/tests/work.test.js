// A link holds just what is on show, each view keeps its own work, and what is replaced can be brought back.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  button,
  copiedLink,
  DESKTOP,
  downloaded,
  field,
  follow,
  launch,
  link,
  PAGE,
  press,
  see,
  tool,
  unfold,
  visit,
} from "./browser.js";

const browser = await launch();
after(() => browser.close());

const WORDS = "sun\nmoon\nstar\n";
const PLAY = link("wordsearch", { view: "play", words: WORDS });
const cell = (page, facts) => page.getByRole("gridcell", { name: new RegExp(`^${facts}`) });
const list = (page) => page.getByLabel("One a line");

/** Marks the first two words of the puzzle that `PLAY` opens. */
async function findTwo(page) {
  const input = tool(["wordsearch", "generate", "-", "--seed", "1"], { input: WORDS });
  const { width, words } = JSON.parse(tool(["wordsearch", "--json"], { input }));
  for (const { row, column } of words.slice(0, 2).flatMap(({ occurrences: [{ first, last }] }) => [first, last])) {
    await page
      .getByRole("gridcell")
      .nth((row - 1) * width + column - 1)
      .click();
  }
  await see(page, "Found 2 of 3.");
}

/** Takes one step in the maze on show, whichever way is open. */
async function step(page) {
  await see(page, "Walk from A to B");
  for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  return page.getByText(/^\d steps?\./).evaluate((status) => status.firstChild.textContent);
}

test("a second tab takes nothing from the first", () =>
  visit(browser, DESKTOP, PLAY, async (page) => {
    const other = await page.context().newPage();
    for (const [hash, solve] of [
      [PLAY, () => findTwo(page).then(() => "Found 2 of 3.")],
      [link("maze", { size: 6 }), () => step(page)],
    ]) {
      for (const tab of [other, page]) {
        await tab.bringToFront();
        await tab.goto(PAGE + hash);
        await tab.locator(".playable, .walls").waitFor();
      }
      const progress = await solve();
      await other.bringToFront();
      await press(other, "Print");
      await field(other, "Seed").fill("another");
      await page.bringToFront();
      await page.reload();
      await see(page, progress);
    }
  }));

test("a link leaves the other views' work alone, and holds none of it", () =>
  visit(browser, DESKTOP, link("wordsearch", { words: WORDS }), async (page) => {
    await unfold(page, "Booklet");
    await field(page, "Paper").fill("a99");
    await field(page, "Puzzles").fill("");
    await follow(page, link("wordsearch", { view: "solve", puzzle: "SOL\nXXX\n\nWords: sol" }));
    await see(page, "Found 1 of 1.");
    await page.getByLabel("Ignore accents").check();
    await press(page, "Play");
    await see(page, "Found 0 of 3.");
    assert.equal(await copiedLink(page), PLAY);

    await follow(page, link("maze", { view: "check", file: "secret" }));
    await see(page, "Not valid.");
    await follow(page, link("maze", { seed: 7 }));
    await see(page, "Walk from A to B");
    assert.equal(await copiedLink(page), link("maze", { seed: 7 }));
    await press(page, "Check a file");
    assert.equal(await field(page, "The file").inputValue(), "secret");

    await follow(page, link("rastros", { moves: "d4 c3" }));
    await cell(page, "c3, the piece").waitFor();
    await follow(page, link("rastros", { seed: 5, problem: 2 }));
    await see(page, "The problem is won in 2 moves.");
    await press(page, "Play");
    await cell(page, "c3, the piece").waitFor();
  }));

test("what a link, a stray key or a new game replaces can be brought back", () =>
  visit(browser, DESKTOP, PLAY, async (page) => {
    await findTwo(page);
    await field(page, "Seed").fill("1x");
    await see(page, "Found 0 of 3.");
    await field(page, "Seed").fill("1");
    await see(page, "Found 2 of 3.");
    await follow(page, link("wordsearch", { view: "play", words: "cat" }));
    await see(page, "Found 0 of 1.");
    await press(page, "Bring it back");
    await see(page, "Found 2 of 3.");

    await follow(page, link("rastros", { moves: "d4 c3" }));
    await cell(page, "c3, the piece").waitFor();
    await press(page, "New game");
    await cell(page, "e5, the piece").waitFor();
    await page.reload();
    await unfold(page, "Earlier work");
    await press(page, "8×8: d4 c3");
    await cell(page, "c3, the piece").waitFor();
  }));

test("looking at the way, or at an earlier move, loses nothing", () =>
  visit(browser, DESKTOP, link("maze", { size: 6 }), async (page) => {
    const steps = await step(page);
    await press(page, "Show the way");
    await page.locator('.way[d^="M"]').waitFor({ state: "attached" });
    await see(page, steps);

    await follow(page, link("rastros", { seed: 5, problem: 2 }));
    await see(page, "The problem is won in 2 moves.");
    await press(page, "One move back");
    await see(page, "These moves lead up to the problem.");
    await button(page, "Undo").click({ force: true });
    await press(page, "To the last move");
    await see(page, "The problem is won in 2 moves.");

    await follow(page, link("rastros", { computer: 0, moves: "d4 c3 b2", back: 2 }));
    await cell(page, "d4, the piece").waitFor();
    await unfold(page, "Save and share");
    assert.match(String(await downloaded(page, "Download")), /01: d4 c3\n02: b2/);
  }));

test("an edit outlives a reload while the browser refuses to change the address", () =>
  visit(browser, DESKTOP, link("wordsearch", { words: WORDS }), async (page) => {
    await see(page, "Page 1 of");
    await page.evaluate(() => {
      history.replaceState = () => {
        throw new DOMException("too often", "SecurityError");
      };
    });
    await list(page).fill("sun");
    assert.equal(await copiedLink(page), link("wordsearch", { words: "sun" }));
    await page.reload();
    assert.equal(await list(page).inputValue(), "sun");
    await page.waitForFunction(() => location.hash.endsWith("words=sun"));
  }));
