// A result is shown only for as long as its input is.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  button,
  DESKTOP,
  field,
  follow,
  launch,
  link,
  press,
  see,
  tool,
  unfold,
  unfoldAll,
  upload,
  visit,
} from "./browser.js";

const browser = await launch();
after(() => browser.close());

const gone = (locator) => locator.first().waitFor({ state: "detached" });

test("each file has its own verdict, under its name", () =>
  visit(browser, DESKTOP, link("maze", { view: "check", free_form: true }), async (page) => {
    const file = String(tool(["maze", "generate", "--size", "5", "--seed", "1"]));
    await upload(page, "Open a maze file", file, "good.txt");
    await see(page, "good.txt: ✓ A valid perfect maze.");
    await upload(page, "Open a maze file", file.replace(/\n./, "\n"), "short.txt");
    await see(page, "short.txt: ✗ Not valid.");
    assert.equal(await page.getByText("A valid perfect maze").count(), 0);
    assert.equal(await page.locator("samp").textContent(), file.split("\n")[1].slice(1));
  }));

test("a hint ends with its game, and an error when the work changes", () =>
  visit(browser, DESKTOP, link("rastros", { computer: 0, moves: "d4 c3 b2" }), async (page) => {
    await page.getByRole("gridcell", { name: "b1, legal move" }).waitFor();
    await press(page, "Hint");
    await see(page, "Hint: ");
    await follow(page, link("rastros", { computer: 0, moves: "f5" }));
    await page.getByRole("gridcell", { name: "f5, the piece" }).waitFor();
    assert.equal(await page.locator(".hint").or(page.getByText("Hint: ")).count(), 0);

    await follow(page, link("maze", { view: "sheet", size: 5 }));
    await see(page, "Page 1 of");
    await unfoldAll(page);
    await field(page, "Paper").fill("a99");
    await press(page, "Download PDF");
    await page.getByRole("alert").nth(1).waitFor();
    assert.equal(await page.locator(".sheet").count(), 0);
    await field(page, "Paper").fill("a5");
    await see(page, "Page 1 of");
    await gone(page.getByRole("alert"));
  }));

test("after Cancel, nothing is left to play on", () =>
  visit(browser, DESKTOP, link("maze", { size: 5 }), async (page) => {
    await see(page, "Walk from A to B");
    // The core is made to hang, so that there is time to cancel on any machine.
    await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
    await press(page, "New maze");
    await press(page, "Cancel");
    await button(page, "Try again").waitFor();
    assert.equal(await page.getByRole("application").count(), 0);

    await page.reload();
    await press(page, "Rastros");
    await see(page, "Your move");
    await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
    await press(page, "New game");
    await press(page, "Cancel");
    await button(page, "Try again").waitFor();
    assert.equal(await page.getByRole("grid").count(), 0);
  }));

test("a list of moves is played on the board in play", () =>
  visit(browser, DESKTOP, link("rastros", { size: 7 }), async (page) => {
    await unfold(page, "Save and share");
    await upload(page, "Open a save", "01: d4 c3\n");
    await page.getByRole("gridcell", { name: "c3, the piece" }).waitFor();
    assert.equal(await page.getByRole("gridcell").count(), 49);
  }));

test("what is too large to show is refused from its size, and its link still opens", () =>
  visit(browser, DESKTOP, link("maze", { view: "sheet", size: 2000, count: 1000 }), async (page) => {
    await see(page, "This is too large to show");
    assert.equal(await field(page, "Size").inputValue(), "2000");
    await follow(page, link("wordsearch", { words: "sun", size: 2000 }));
    await page.getByLabel("One a line").waitFor();
    await see(page, "This is too large to show");
  }));
