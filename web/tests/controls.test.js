// Each control does what it says, and says why when it cannot.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  assertInView,
  button,
  cell,
  DESKTOP,
  downloaded,
  field,
  follow,
  launch,
  link,
  PHONE,
  press,
  see,
  settled,
  tool,
  unfoldAll,
  visit,
} from "./browser.js";

const browser = await launch();
after(() => browser.close());

test("level 1 rules the rows and the columns, and a chosen first letter can be given up", () =>
  visit(browser, DESKTOP, link("wordsearch", { view: "play", words: "sun\nmoon", level: 1 }), async (page) => {
    const [letter, chosen] = [page.getByRole("gridcell").nth(7), page.locator("[aria-selected=true]")];
    const borders = await letter.evaluate((cell) =>
      ["Top", "Right", "Bottom", "Left"].map((side) => parseFloat(getComputedStyle(cell)[`border${side}Width`]) > 0),
    );
    assert.deepEqual(borders, [true, true, true, true]);
    for (const giveUp of [() => page.keyboard.press("Escape"), () => press(page, "Shuffle")]) {
      await letter.click();
      await chosen.waitFor();
      await giveUp();
      await chosen.waitFor({ state: "detached" });
    }
  }));

test("a linked problem has its own length, and only the pupil's moves are undone or reviewed", () =>
  visit(browser, DESKTOP, link("rastros", { problem: 1, seed: 5 }), async (page) => {
    await see(page, "The problem is won in 1 move.");
    assert.equal(await field(page, "Win in").inputValue(), "1");
    for (const name of ["Undo", "Review"]) assert.ok(await button(page, name).isDisabled(), name);
    await press(page, "Hint");
    await cell(page, ".*hint").click();
    await see(page, "Solved");
    await press(page, "Review");
    await see(page, "Moves that gave away a win: 0.");
    assert.equal(await page.locator(".moves small").count(), 0);

    // The computer has made the only move.
    await follow(page, link("rastros", { computer: 1, moves: "d4" }));
    await see(page, "Your move, player 2");
    assert.ok(await button(page, "Undo").isDisabled());
  }));

test("Size takes its own hints", () =>
  visit(browser, DESKTOP, link("maze", { view: "sheet", grid: "round", level: 2 }), async (page) => {
    const generate = (...flags) =>
      tool(["maze", "generate", "--grid", "round", "--level", "2", "--seed", "1", ...flags, "--export", "a.pdf"], {
        wanted: "a.pdf",
      });
    await unfoldAll(page);
    const hints = (await field(page, "Size").getAttribute("placeholder")).split(", or ");
    assert.deepEqual(hints, ["auto", "8 rings"]);
    for (const [index, flags] of [[], ["--size", "8"]].entries()) {
      await field(page, "Size").fill(hints[index]);
      assert.ok((await downloaded(page, "Download PDF")).equals(generate(...flags)));
    }
    await follow(page, link("wordsearch", { words: "sun", size: "Auto" }));
    await see(page, "Read: 1 word.");
    await settled(page);
    await follow(page, link("book", { manifest: '{"chapter":[{"puzzle":"maze","grid":"round","size":"4 rings"}]}' }));
    await see(page, "1. Mazes");
    await settled(page);
  }));

test("a rising level has its whole name, in Play too", () =>
  visit(browser, PHONE, link("maze", { level: "2-4" }), async (page) => {
    const [name, isWhole] = await field(page, "Level").evaluate((list) => {
      const ruler = new OffscreenCanvas(1, 1).getContext("2d");
      ruler.font = `16px ${getComputedStyle(list).fontFamily}`;
      const { text } = list.selectedOptions[0];
      return [text, ruler.measureText(text).width + 48 < list.clientWidth];
    });
    assert.deepEqual([name, isWhole], ["Rising from 2 to 4", true]);
  }));

test("a control that cannot be used says why", () =>
  visit(browser, PHONE, link("maze", { grid: "hex", level: 1 }), async (page) => {
    await see(page, "Walk from A to B");
    await button(page, "Watch it grow").click({ force: true });
    await assertInView(page, "This needs a maze of plain squares.");
    for (const screen of ["Maze", "Rastros", "Word search"]) {
      await press(page, screen);
      await page.locator(".stage svg").first().waitFor();
      await unfoldAll(page);
      const reasons = await page
        .locator(":disabled, [aria-disabled=true]")
        .evaluateAll((all) => all.map(({ title }) => title));
      assert.ok(reasons.length > 0 && reasons.every((reason) => reason.endsWith(".")), screen);
    }
  }));

test("two progress bars do not cover each other", () =>
  visit(browser, PHONE, link("maze", { view: "sheet", size: 5 }), async (page) => {
    await settled(page);
    // The core is made to hang, so that both jobs last on any machine.
    await page.evaluate(() => void (Worker.prototype.postMessage = () => undefined));
    await press(page, "New maze");
    await press(page, "Download PDF");
    const bars = page.locator(".progress");
    await bars.nth(1).waitFor();
    const [upper, lower] = [await bars.first().boundingBox(), await bars.last().boundingBox()];
    assert.ok(upper.y + upper.height <= lower.y);
  }));
