// What the page is given stays as it is, and a download is what is on show.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  assertAccessible,
  button,
  cell,
  DESKTOP,
  doubleClick,
  downloaded,
  field,
  launch,
  link,
  openWork,
  PHONE,
  press,
  see,
  settled,
  tool,
  unfoldAll,
  upload,
  visit,
} from "./browser.js";

const browser = await launch();
after(() => browser.close());

const list = (page) => page.getByLabel("One a line");
const marked = (page, role) => page.locator(`:not(.stale) > .read td.${role}`).allInnerTexts();
const book = (...chapter) => link("book", { manifest: JSON.stringify({ title: "Mine", chapter }) });

test("a save with player 2 to move opens as a game between two people", () =>
  visit(browser, DESKTOP, "#rastros", async (page) => {
    const save = tool(["rastros"], { input: "d4\nc3\nb2\nb1\nc1\ngr game\n", wanted: "game" });
    await unfoldAll(page);
    await upload(page, "Open a save", save);
    await see(page, "Player 2 to move");
    assert.equal(await field(page, "Opponent").inputValue(), "0");
    await page.getByLabel("Analysis").check();
    const { winner } = JSON.parse(tool(["rastros", "analyze", "game", "--json"], { files: { game: save } }));
    await see(page, `Player ${winner} wins with best play.`);
    await cell(page, "c1, the piece").waitFor();
    assert.deepEqual(await downloaded(page, "Download"), save);
  }));

test("Play's downloads ignore Print's settings, and Print's are the page on show", () =>
  visit(
    browser,
    DESKTOP,
    link("maze", { view: "sheet", level: 1, count: 4, answers: "only", paper: "a6" }),
    async (page) => {
      const generate = (flags, wanted) =>
        tool(["maze", "generate", "--level", "1", "--seed", "1", ...flags], { wanted });
      await settled(page);
      await press(page, "Play");
      await unfoldAll(page);
      assert.ok((await downloaded(page, "Download PDF")).equals(generate(["--export", "a.pdf"], "a.pdf")));
      assert.equal(
        String(await downloaded(page, "Download SVG")),
        String(generate(["--bare", "--export", "a.svg"], "a.svg")),
      );
      await press(page, "Show the path");
      const answer = generate(["--bare", "--answers", "only", "--export", "a.svg"], "a.svg");
      assert.equal(String(await downloaded(page, "Download SVG")), String(answer));

      await press(page, "Print");
      await unfoldAll(page);
      await field(page, "Answers").selectOption("end");
      for (const number of [2, 3]) {
        await settled(page);
        await press(page, "Next page");
        await see(page, `Page ${number} of`);
      }
      const third = JSON.parse(generate(["--count", "4", "--json"])).puzzles[2];
      assert.equal(String(await downloaded(page, "Download the hex file")), third.file);
      const svg = String(await downloaded(page, "Download SVG"));
      assert.ok(svg.includes(third.seed));
      assert.ok(svg.includes(await page.locator(".sheet path").last().getAttribute("d")));
    },
  ));

test("a table is shown as it was read, a click mends it, and the next list starts afresh", () =>
  visit(browser, PHONE, link("wordsearch", { words: "Word;Meaning\ncasa;house\ncão;dog\ngato;cat" }), async (page) => {
    await see(page, "Read: 3 words, 3 clues.");
    assert.deepEqual(await marked(page, "word"), ["casa", "cão", "gato"]);
    await press(page, "Words: column 2");
    await page.locator("td.word", { hasText: "house" }).waitFor();
    assert.deepEqual(await marked(page, "word"), ["house", "dog", "cat"]);
    assert.deepEqual(await marked(page, "clue"), ["casa", "cão", "gato"]);
    await page.getByRole("cell", { name: "dog" }).click();
    await see(page, "Read: 2 words, 2 clues.");
    await list(page).fill("Word;Meaning\nsol;sun\ncasa;house\ncão;dog\ngato;cat");
    await see(page, "Read: 3 words, 3 clues.");
    assert.deepEqual(await marked(page, "word"), ["sun", "house", "cat"]);
    await assertAccessible(page);

    await list(page).fill("pear;a fruit\nleek;a vegetable");
    await see(page, "Read: 2 words, 2 clues.");
    assert.deepEqual(await marked(page, "word"), ["pear", "leek"]);
  }));

test("the reader's question is asked by the table", () =>
  visit(
    browser,
    DESKTOP,
    link("wordsearch", { words: "go,went,gone\nsee,saw,seen\ntake,took,taken\ngive,gave,given" }),
    async (page) => {
      await see(page, "Which column holds the words?");
      assert.equal(await page.locator(".sheet").count(), 0);
      await press(page, "Every cell is a word");
      await see(page, "Read: 12 words.");
      await settled(page);
    },
  ));

test("in a book, a cleared list keeps its place, and a double click removes one chapter", () => {
  const word_list = ["Pets:\ncat\ndog\n\nFruit:\npear\nplum\n", "Sky:\nsun\nmoon\n"];
  const mazes = ["One", "Two"].map((title) => ({ puzzle: "maze", level: 1, title }));
  return visit(browser, DESKTOP, book({ puzzle: "wordsearch", word_list }, ...mazes), async (page) => {
    await unfoldAll(page);
    await see(page, "Read: 2 themes, 4 words.");
    const themes = page.getByLabel("My own themes: ");
    await themes.fill("");
    assert.equal(await themes.inputValue(), "");
    await themes.pressSequentially("Sea:\nfish\ncrab");
    const file = String(await downloaded(page, "Save the book's file"));
    assert.ok(file.includes("Sea:\nfish\ncrab") && file.includes(word_list[1]));

    await doubleClick(page, button(page, "Remove").nth(1));
    await see(page, "The chapter was removed.");
    assert.deepEqual(await page.locator("summary", { hasText: /^\d/ }).allTextContents(), ["1. Word search", "2. Two"]);
    await press(page, "Undo");
    assert.equal(String(await downloaded(page, "Save the book's file")), file);
  });
});

test("a book's file keeps its comments, also when it is edited", () =>
  visit(browser, DESKTOP, book({ puzzle: "maze", level: 1 }), async (page) => {
    const top = "# For class 3B\ntitle = 'Twists'  # not final\nseed = 4\nname-line = true\n";
    const easy = "\n# Warm up\n[[chapter]]\npuzzle = 'maze'\nlevel = 1  # gentle\n";
    const hard = "\n# The real thing\n[[chapter]]\npuzzle = 'maze'\nlevel = 2\n";
    const end = "\n# Print on Friday\n";
    await upload(page, "Open a book's file", top + easy + hard + end);
    await see(page, "2. Mazes");
    assert.equal(String(await downloaded(page, "Save the book's file")), top + easy + hard + end);
    await field(page, "Title").fill("Turns");
    await unfoldAll(page);
    await field(page, "Level").nth(1).waitFor();
    await field(page, "Level").first().selectOption("3");
    await button(page, "Move up").last().click();
    await page.reload();
    const edited = top.replace("'Twists'", '"Turns"') + hard + easy.replace("= 1", "= 3") + end;
    assert.equal(String(await downloaded(page, "Save the book's file")), edited);
    await openWork(page, "Mine");
  }));
