import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  assertAccessible,
  DESKTOP,
  downloaded,
  drag,
  launch,
  link,
  middle,
  PHONE,
  press,
  see,
  tool,
  unfoldAll,
  wordEnds,
  upload,
  visit,
} from "./browser.js";

const browser = await launch();
after(() => browser.close());

const WORDS = "onça\narara\nbeija-flor\ntatu\nрека\n";
const generate = (flags, wanted) => tool(["wordsearch", "generate", "-", ...flags], { input: WORDS, wanted });

test("typed words and options give the command line's puzzle and PDF", () =>
  visit(browser, DESKTOP, "#wordsearch", async (page) => {
    await unfoldAll(page);
    await page.getByLabel("One a line").fill(WORDS);
    await page.getByLabel("Seed", { exact: true }).fill("natal");
    await page.getByLabel("Shape").selectOption("heart");
    await page.getByLabel("Level").selectOption("2");
    await page.getByLabel("Hidden message").fill("Muito bem");
    await page.getByLabel("Words per puzzle").fill("4");
    await page.getByLabel("No accents").check();
    const flags = [
      "--seed",
      "natal",
      "--shape",
      "heart",
      "--level",
      "2",
      "--message",
      "Muito bem",
      "--pick",
      "4",
      "--ignore-accents",
    ];
    assert.equal(String(await downloaded(page, "Download as text")), String(generate(flags)));

    // It is short enough for one line of this paper.
    const title = '<img src onerror="throw 1">&';
    await page.getByLabel("Title").fill(title);
    await page.getByLabel("Puzzles", { exact: true }).last().fill("3");
    await page.getByLabel("Paper").fill("6x9in");
    await page.getByLabel("Per page").selectOption("2");
    await page.getByLabel("Small letters").check();
    await page.locator(":not(.stale) > .sheet text", { hasText: title }).first().waitFor();
    await assertAccessible(page);
    flags.push(
      "--title",
      title,
      "--count",
      "3",
      "--paper",
      "6x9in",
      "--per-page",
      "2",
      "--lowercase",
      "--export",
      "a.pdf",
    );
    assert.ok((await downloaded(page, "Download PDF")).equals(generate(flags, "a.pdf")));
  }));

/** Moves a finger or the mouse from the middle of one element to that of another. */
async function dragBetween(page, device, ...elements) {
  await drag(page, device, ...(await Promise.all(elements.map(middle))));
}

for (const [name, device] of Object.entries({ DESKTOP, PHONE })) {
  test(`a puzzle is solved by dragging, clicks and keys on a ${name}`, () =>
    visit(browser, device, link("wordsearch", { words: WORDS, view: "play", seed: 3 }), async (page) => {
      const [dragged, backwards, clicked, ...typed] = wordEnds(page, WORDS, ["--seed", "3"]);
      await see(page, "Found 0 of 5.");
      await dragBetween(page, device, ...dragged);
      await see(page, "Found 1 of 5.");
      await dragBetween(page, device, ...backwards.reverse());
      await see(page, "Found 2 of 5.");
      await page.reload();
      for (const end of clicked) await (device.hasTouch ? end.tap() : end.click());
      await see(page, "Found 3 of 5.");
      await assertAccessible(page);
      for (const end of typed.flat()) await end.press("Enter");
      await see(page, "You found them all.");
    }));
}

test("someone else's puzzle shows its answers, and a faulty file changes nothing", () =>
  visit(browser, PHONE, link("wordsearch", { view: "solve" }), async (page) => {
    await upload(page, "Open a puzzle", Buffer.from("MA\xc7\xc3\nXSOL\n\nWords: ma\xe7\xe3, sol, lua\n", "latin1"));
    await see(page, "Found 2 of 3.");
    await see(page, "sol row 2, column 2");
    await upload(page, "Open a puzzle", "a b c\nd e\n1\nabc\n");
    await see(page, "Line 2: this row has 2 letters");
    await see(page, "Found 2 of 3.");
    await assertAccessible(page);
  }));

test("a letter that the font lacks, and words that do not fit, are named", () =>
  visit(browser, { ...DESKTOP, locale: "pt-BR" }, link("wordsearch", { words: "नदी\nborboleta\n" }), async (page) => {
    await see(page, "A fonte do PDF não tem");
    await unfoldAll(page);
    await page.getByLabel("Tamanho").fill("3");
    await see(page, "Não há espaço para “borboleta”");
  }));

test("a chosen font prints another script as the command line does, and outlives a reload", () =>
  visit(browser, DESKTOP, link("wordsearch", { words: "नदी\nकमल\n" }), async (page) => {
    const font = execFileSync("fc-match", ["--format=%{file}", "Noto Sans Devanagari"], { encoding: "utf8" });
    const wanted = tool(["wordsearch", "generate", "-", "--seed", "1", "--font", font, "--export", "a.pdf"], {
      input: "नदी\nकमल\n",
      wanted: "a.pdf",
    });
    await unfoldAll(page);
    await upload(page, "Font for another script", "not a font");
    await page.getByRole("alert").waitFor();
    await upload(page, "Font for another script", readFileSync(font));
    await see(page, "Use the built-in font");
    assert.ok((await downloaded(page, "Download PDF")).equals(wanted));
    await page.reload();
    await unfoldAll(page);
    await see(page, "Use the built-in font");
    assert.ok((await downloaded(page, "Download PDF")).equals(wanted));
    await press(page, "Use the built-in font");
    await press(page, "Download PDF");
    await page.getByRole("alert").waitFor();
  }));

test("a word inside another counts only in its own place, and the last word reveals the message", () => {
  const words = "edge\nhedge";
  return visit(
    browser,
    DESKTOP,
    link("wordsearch", { view: "play", words, level: 1, message: "Well done" }),
    async (page) => {
      await see(page, "Found 0 of 2.");
      const cells = page.getByRole("gridcell");
      const letters = (await cells.allTextContents()).join("");
      const [inside, own] = [letters.indexOf("HEDGE") + 1, letters.search(/(?<!H)EDGE/)];
      const mark = async (first, length) => {
        for (const index of [first, first + length - 1]) await cells.nth(index).click();
      };
      await mark(inside, 4);
      await see(page, "Not one of them.");
      await mark(own, 4);
      await see(page, "Found 1 of 2.");
      assert.equal(await page.locator(".letters line").count(), 1);
      assert.equal(await page.locator(".revealed").count(), 0);
      await mark(inside - 1, 5);
      await see(page, /The message: “Well done”/i);
      assert.equal((await page.locator(".revealed").allTextContents()).join(""), "WELLDONE");
    },
  );
});
