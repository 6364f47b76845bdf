// Work is a list of documents, and none of it is lost: not to a link, a reload, another tab or a full disk.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  arrive,
  assertAccessible,
  assertInView,
  button,
  cell,
  copiedLink,
  DESKTOP,
  doubleClick,
  downloaded,
  field,
  follow,
  launch,
  link,
  myWork,
  openWork,
  PAGE,
  PHONE,
  press,
  see,
  unfoldAll,
  upload,
  visit,
  wordEnds,
} from "./browser.js";

const browser = await launch();
after(() => browser.close());

const WORDS = "sun\nmoon\nstar\n";
const PLAY = link("wordsearch", { view: "play", words: WORDS });
const list = (page) => page.getByLabel("One a line");

/** Marks the first two words of the puzzle that `PLAY` opens. */
async function findTwo(page) {
  for (const end of wordEnds(page, WORDS, ["--seed", "1"]).slice(0, 2).flat()) await end.click();
  await see(page, "Found 2 of 3.");
}

/** Plays `moves` for both sides. */
async function play(page, moves) {
  await page.bringToFront();
  for (const move of moves.split(" ")) {
    await cell(page, `${move},.* legal move`).click();
    await cell(page, `${move},.* the piece`).waitFor();
  }
}

test("a large book outlives any number of links, and the tab", () =>
  visit(browser, DESKTOP, "#work", async (page) => {
    const book = (title, word_list) =>
      JSON.stringify({ title, chapter: [{ puzzle: "wordsearch", count: 1, word_list }] });
    const themes = Array.from({ length: 3500 }, (_, number) => `Theme ${number}:\nsun\nmoon\nstar\n\n`).join("");
    assert.ok(themes.length > 80_000);
    for (const [title, words] of [
      ["Mine", themes],
      ["Second", WORDS],
      ["Third", WORDS],
    ]) {
      await follow(page, link("book", { manifest: book(title, words) }));
      await page.waitForFunction((title) => document.querySelector(".panel input")?.value === title, title);
    }
    const other = await page.context().newPage();
    await other.goto(PAGE + "#work");
    assert.deepEqual(
      await myWork(other),
      ["Third", "Second", "Mine"].map((title) => `${title} · 1 chapter`),
    );
    await openWork(other, "Mine");
    assert.ok(String(await downloaded(other, "Save the book's file")).includes(themes));
  }));

test("two tabs keep a game each, through many moves and a reload", () =>
  visit(browser, DESKTOP, link("rastros", { computer: 0, moves: "d4" }), async (page) => {
    await cell(page, "d4, the piece").waitFor();
    // The second tab starts from the very same document.
    const other = await page.context().newPage();
    await other.goto(`${PAGE}#rastros`);
    const [mine, theirs] = ["c4 b4 a4 a5 b5 c5 c6 b6 a6 a7 b7", "e4 f4 g4 h4 h5 g5 f5 f6 g6 h6 h7"];
    for (const [index, move] of mine.split(" ").entries()) {
      await play(other, theirs.split(" ")[index]);
      await play(page, move);
    }
    await page.reload();
    await cell(page, "b7, the piece").waitFor();
    assert.deepEqual(await myWork(page), [`8×8: d4 ${mine}`, `8×8: d4 ${theirs}`]);
  }));

test("a tab that was away gets its own work back, not what another tab made of it", () =>
  visit(browser, DESKTOP, link("rastros", { computer: 0, moves: "d4" }), async (page) => {
    await cell(page, "d4, the piece").waitFor();
    await page.goto("about:blank");
    const other = await page.context().newPage();
    await other.goto(`${PAGE}#rastros`);
    await play(other, "c3");
    await page.bringToFront();
    await arrive(page, "#rastros");
    await cell(page, "d4, the piece").waitFor();
    assert.deepEqual(await myWork(page), ["8×8: d4 c3", "8×8: d4"]);
  }));

test("a link, a stray key, a pasted list and a new game leave the old work in the list", () =>
  visit(browser, DESKTOP, PLAY, async (page) => {
    await findTwo(page);
    await unfoldAll(page);
    await field(page, "Seed").fill("1x");
    await see(page, "Found 0 of 3.");
    await field(page, "Seed").fill("1");
    await see(page, "Found 2 of 3.");
    await follow(page, link("wordsearch", { words: "elephant\ngiraffe\nzebra\n" }));
    await see(page, "Read: 3 words");
    await list(page).fill("pear\nplum");
    await openWork(page, "elephant, giraffe");
    assert.equal(await list(page).inputValue(), "elephant\ngiraffe\nzebra\n");
    await follow(page, PLAY);
    await see(page, "Found 2 of 3.");

    await follow(page, link("rastros", { moves: "d4 c3" }));
    await cell(page, "c3, the piece").waitFor();
    await press(page, "New game");
    await cell(page, "e5, the piece").waitFor();
    await page.reload();
    await openWork(page, "8×8: d4 c3");
    await cell(page, "c3, the piece").waitFor();
  }));

test("a document is named, deleted, brought back and erased", () =>
  visit(browser, PHONE, link("rastros", { computer: 0, moves: "d4" }), async (page) => {
    await cell(page, "d4, the piece").waitFor();
    await follow(page, link("rastros", { computer: 0, moves: "f5" }));
    await cell(page, "f5, the piece").waitFor();
    await myWork(page);
    await button(page, "Rename").first().click();
    await field(page, "Name").fill("<b>Final</b>");
    await page.keyboard.press("Enter");
    await doubleClick(page, button(page, "Delete").first());
    assert.deepEqual(await myWork(page), ["8×8: d4"]);
    await assertAccessible(page);
    await press(page, "Undo");
    assert.deepEqual(await myWork(page), ["<b>Final</b>", "8×8: d4"]);

    await button(page, "Delete").first().click();
    await page.reload();
    await unfoldAll(page);
    await press(page, "Restore");
    await button(page, "Delete").last().click();
    await unfoldAll(page);
    await page.evaluate(() => (globalThis.confirm = () => true));
    await press(page, "Erase these for good");
    await page.reload();
    assert.deepEqual(await myWork(page), ["<b>Final</b>"]);
    assert.equal(await page.getByText("Deleted").count(), 0);
  }));

test("a half-solved puzzle stays the same when its seed makes another", () =>
  visit(browser, DESKTOP, PLAY, async (page) => {
    await findTwo(page);
    const letters = await page.getByRole("gridcell").allTextContents();
    await myWork(page);
    // Another seed in the stored document stands for a version of the page that has another generator.
    const work = String(await downloaded(page, "Download all my work")).replace('"seed":"1"', '"seed":"2"');
    await visit(browser, DESKTOP, "#work", async (other) => {
      await upload(other, "Open downloaded work", work.slice(0, -9));
      await see(other, "This is not a whole file of downloaded work");
      await upload(other, "Open downloaded work", work);
      await openWork(other, "sun, moon");
      await press(other, "Play");
      await other.reload();
      await see(other, "This is the puzzle that you began.");
      await see(other, "Found 2 of 3.");
      assert.deepEqual(await other.getByRole("gridcell").allTextContents(), letters);
      await press(other, "Show the new one");
      await see(other, "Found 0 of 3.");
      assert.notDeepEqual(await other.getByRole("gridcell").allTextContents(), letters);
    });
  }));

test("when the browser refuses to store, the page says so at once and offers the work", () =>
  visit(browser, PHONE, "#wordsearch", async (page) => {
    await list(page).waitFor();
    await page.evaluate(() => {
      globalThis.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await list(page).fill("heron\nstork");
    await assertInView(page, "This browser is not saving your work");
    assert.equal(JSON.parse(await downloaded(page, "Download all my work")).documents[0].work.words, "heron\nstork");

    await page.evaluate(() => void (IDBObjectStore.prototype.put = globalThis.put));
    await press(page, "Maze");
    await press(page, "New maze");
    await page.getByRole("alert").waitFor({ state: "detached" });
    const other = await page.context().newPage();
    await other.goto(PAGE);
    assert.ok((await myWork(other)).includes("heron, stork"));
  }));

test("the language and the theme are shared between tabs, and the screen is not", () =>
  visit(browser, DESKTOP, "#rastros", async (page) => {
    await see(page, "Your move");
    const other = await page.context().newPage();
    await other.goto(`${PAGE}#maze`);
    for (const name of ["Dark", "Português"]) await press(other, name);
    await page.bringToFront();
    await see(page, "Sua vez");
    assert.equal(await page.evaluate(() => document.documentElement.dataset.theme), "dark");
  }));

test("a link holds what is on show, and leaves the other views' work alone", () =>
  visit(browser, DESKTOP, link("wordsearch", { words: WORDS }), async (page) => {
    await unfoldAll(page);
    await field(page, "Paper").fill("a99");
    await follow(page, link("wordsearch", { view: "solve", puzzle: "SOL\nXXX\n\nWords: sol" }));
    await see(page, "Found 1 of 1.");
    await press(page, "Play");
    await findTwo(page);
    assert.equal(await copiedLink(page), PLAY);

    await follow(page, link("rastros", { moves: "d4 c3" }));
    await cell(page, "c3, the piece").waitFor();
    await follow(page, link("rastros", { seed: 5, problem: 2 }));
    await see(page, "The problem is won in 2 moves.");
    await press(page, "Play");
    await cell(page, "c3, the piece").waitFor();
  }));

test("playing on from an earlier move keeps the whole game too", () =>
  visit(browser, DESKTOP, link("rastros", { computer: 0, moves: "d4 c3 b2", back: 2 }), async (page) => {
    await play(page, "e4");
    assert.deepEqual(await myWork(page), ["8×8: d4 e4", "8×8: d4 c3 b2"]);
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
