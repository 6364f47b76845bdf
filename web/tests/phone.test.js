// On a phone, whatever answers an action is in the viewport, and a finger can reach everything.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  assertAccessible,
  assertInView,
  button,
  cell,
  drag,
  IS_FIREFOX,
  isInView,
  tool,
  field,
  follow,
  launch,
  link,
  PHONE,
  press,
  see,
  unfoldAll,
  upload,
  visit,
} from "./browser.js";

const browser = await launch();
after(() => browser.close());

test("a try, the solution, a new problem and a new game are all answered in view", () =>
  visit(browser, PHONE, "#rastros?v=1&seed=4815587578&problem=2", async (page) => {
    await see(page, "The problem is won in 2 moves.");
    await press(page, "Hint");
    await assertInView(page, "Hint: ");
    const right = (await cell(page, ".*hint").getAttribute("aria-label")).slice(0, 2);
    await cell(page, `(?!${right})..,.* legal move`).first().click();
    await assertInView(page, "Try again.");
    await cell(page, right).click();
    await assertInView(page, "Right. The computer played");
    assert.ok(await isInView(page.getByRole("grid")));
    await press(page, "Hint");
    await cell(page, ".*hint").waitFor();
    await page.evaluate(() => scrollBy(0, document.querySelector("[role=grid]").getBoundingClientRect().top));
    await cell(page, ".*hint").click();
    await assertInView(page, "Solved");

    await press(page, "New problem");
    await assertInView(page, "The problem is won in 2 moves.");
    assert.ok(await isInView(page.getByRole("grid")));
    await press(page, "Play");
    await button(page, "New game").evaluate((button) => button.scrollIntoView());
    await press(page, "New game");
    await assertInView(page, "Your move");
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
    await unfoldAll(page);
    await refuses(field(page, "Size"), "big", "“big” is not a size");
    await refuses(field(page, "Size"), "1", "one cell");
    await refuses(field(page, "Paper"), "a99", "“a99” is not a paper");
    await refuses(field(page, "Puzzles"), "0", "is not a number of puzzles");
    await upload(page, "Shape from a file", "##\n#?\n", "cat.txt");
    await assertInView(page, /^cat.txt: Line 2.*#\?/);

    await follow(page, link("wordsearch", { words: "sun\nmoon", size: 5 }));
    await refuses(page.getByLabel("One a line"), "sun\nbutterflies", "butterflies");
    await unfoldAll(page);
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

test("the largest maze grows in view, as one canvas", () =>
  visit(browser, PHONE, link("maze", { size: 200, level: 1 }), async (page) => {
    await see(page, "Walk from A to B");
    await button(page, "Watch it grow").evaluate((button) => button.scrollIntoView());
    await press(page, "Watch it grow");
    await assertInView(page, "The maze is growing.");
    assert.ok(await isInView(page.locator("canvas")));
    assert.equal(await page.locator(".stage svg").count(), 0);
    await press(page, "Cancel");
    await see(page, "Walk from A to B");
  }));

test("the blank space beside a maze scrolls the page, and the maze itself does not", async () => {
  for (const fields of [{ size: "4x20" }, { grid: "round" }]) {
    await visit(browser, PHONE, link("maze", fields), async (page) => {
      const { x, y, width, height } = await page.locator(".maze").boundingBox();
      const onMaze = { x: x + width / 2, y: y + height / 2 };
      const beside = { x: 30, y: y + height - 15 };
      const scrolls = async (from) => {
        if (!IS_FIREFOX) {
          await drag(page, PHONE, from, { x: from.x, y: from.y - 60 }, { x: from.x, y: from.y - 120 });
          return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => resolve(scrollY > 0))));
        }
        // Without a touch screen, the page is sent the events of one. It scrolls unless the page prevents that.
        return page.evaluate(({ x, y }) => {
          const under = document.elementFromPoint(x, y);
          under.dispatchEvent(
            new PointerEvent("pointerdown", { clientX: x, clientY: y, pointerType: "touch", bubbles: true }),
          );
          const move = Object.assign(new Event("touchmove", { bubbles: true, cancelable: true }), { touches: [{}] });
          return under.dispatchEvent(move);
        }, from);
      };
      assert.deepEqual([await scrolls(onMaze), await scrolls(beside)], [false, true]);
    });
  }
});

test("a large maze and a checked file can be zoomed", () =>
  visit(browser, PHONE, link("maze", { size: 40 }), async (page) => {
    await press(page, "Zoom");
    assert.ok((await page.locator(".walls").boundingBox()).width >= 40 * 20);
    assert.ok(await isInView(page.locator(".end").first()));
    await assertAccessible(page);
    await press(page, "Check a file");
    await upload(page, "Open a maze file", tool(["maze", "generate", "--size", "40", "--seed", "1"]));
    await press(page, "Zoom");
    assert.ok((await page.locator(".sheet svg").boundingBox()).width >= 40 * 20);
    await assertAccessible(page);
  }));
