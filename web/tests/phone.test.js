// On a phone, each message stands in the viewport, by the action that brought it about.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  assertAccessible,
  assertInView,
  field,
  follow,
  launch,
  link,
  PHONE,
  press,
  see,
  unfold,
  upload,
  visit,
} from "./browser.js";

const browser = await launch();
after(() => browser.close());

const isInView = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  });

test("the answer to a try stands by the board until the next move", () =>
  visit(browser, PHONE, "#rastros?v=1&seed=4815587578&problem=2", async (page) => {
    const cell = (facts) => page.getByRole("gridcell", { name: new RegExp(`^${facts}`) });
    await see(page, "The problem is won in 2 moves.");
    await press(page, "Hint");
    await assertInView(page, "Hint: ");
    const right = (await cell(".*hint").getAttribute("aria-label")).slice(0, 2);
    await cell(`(?!${right})..,.* legal move`).first().click();
    await assertInView(page, "Try again.");
    await cell(right).click();
    await assertInView(page, "Right. The computer played");
    assert.ok(await isInView(page.getByRole("grid")));
  }));

test("an error stands by its field or its button, with the line that it names", () =>
  visit(browser, PHONE, link("maze", { view: "sheet", size: 5 }), async (page) => {
    const refuses = async (control, text, message) => {
      const good = await control.inputValue();
      await control.evaluate((control) => control.scrollIntoView({ block: "center" }));
      await control.fill(text);
      await assertInView(page, message);
      assert.equal(await control.getAttribute("aria-invalid"), "true");
      assert.ok(await isInView(control), message);
      await control.fill(good);
      await see(page, "Page 1 of");
    };
    await refuses(field(page, "Size"), "big", "“big” is not a size");
    await refuses(field(page, "Size"), "1", "one cell");
    await refuses(field(page, "Paper"), "a99", "“a99” is not a paper");
    await refuses(field(page, "Puzzles"), "0", "is not a number of puzzles");
    await unfold(page, "Files");
    await upload(page, "Shape from a file", "##\n#?\n", "cat.txt");
    await assertInView(page, /^cat.txt: Line 2.*#\?/);

    await follow(page, link("wordsearch", { words: "sun\nmoon", size: 5 }));
    await refuses(page.getByLabel("One a line"), "sun\nbutterflies", "butterflies");
    await unfold(page, "More options");
    await refuses(field(page, "Hidden message"), "a message that is far too long for it", "message");
    await refuses(field(page, "Words per puzzle"), "9", "9");
    await press(page, "Find answers");
    await page.getByLabel("The grid and the words").fill("a b c\nd e\n1\nabc\n");
    await assertInView(page, /Line 2: this row has 2 letters.*d e/);
    await assertAccessible(page);
  }));

test("a wide grid is seen whole, together with any of its clues, and can be zoomed", () => {
  const words = [..."bcdfghjklmnprstv"].map((letter) => `${letter}azoo: a thing that begins with ${letter}`).join("\n");
  return visit(browser, PHONE, link("wordsearch", { view: "play", words, size: 24 }), async (page) => {
    const cells = page.locator("[role=gridcell]");
    await cells.nth(24 * 24 - 1).waitFor();
    const [grid, clues] = [page.locator("[role=grid]"), page.locator(".words li")];
    assert.ok((await isInView(grid)) && (await isInView(clues.first())));
    await clues.last().evaluate((clue) => clue.scrollIntoView({ block: "end" }));
    await page.evaluate(() => scrollBy(0, 2));
    assert.ok((await isInView(grid)) && (await isInView(clues.last())));
    for (const index of [0, 1]) await cells.nth(index).click();
    await assertInView(page, "Not one of them.");
    await press(page, "Zoom");
    assert.ok((await cells.first().boundingBox()).width >= 24);
    await assertAccessible(page);
  });
});
