import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  assertAccessible,
  cell,
  DESKTOP,
  downloaded,
  launch,
  link,
  PHONE,
  press,
  see,
  tool,
  unfold,
  upload,
  visit,
} from "./browser.js";

const browser = await launch();
after(() => browser.close());

const play = async (page, name) => {
  await cell(page, `${name},.* legal move`).click();
  await cell(page, `${name},.* (the piece|visited)`).waitFor();
};
const saveOf = (moves) => tool(["rastros"], { input: `${moves.join("\n")}\ngr game\n`, wanted: "game" });

for (const [name, device] of Object.entries({ DESKTOP, PHONE })) {
  test(`two friends play, step back, review and reload on a ${name}`, () =>
    visit(browser, device, link("rastros", { computer: 0 }), async (page) => {
      for (const move of ["d4", "e4"]) await play(page, move);
      await cell(page, "e4, the piece").waitFor();
      await press(page, "Undo");
      await cell(page, "d4, the piece").waitFor();
      for (const move of ["c3", "b2", "a1"]) await play(page, move);
      await see(page, "Player 1 wins: the piece reached a1.");
      await press(page, "Review");
      await see(page, "Moves that gave away a win");
      await assertAccessible(page);
      await press(page, "One move back");
      await cell(page, "b2, the piece").waitFor();
      await page.reload();
      await cell(page, "b2, the piece").waitFor();
      await press(page, "To the last move");
      await see(page, "Player 1 wins");
      await unfold(page, "Save and share");
      assert.deepEqual(await downloaded(page, "Download"), saveOf(["d4", "c3", "b2", "a1"]));
    }));
}

test("each level answers as the command line does", async () => {
  for (const level of ["1", "2", "3", "4", "5"]) {
    await visit(browser, DESKTOP, link("rastros", { level, seed: 7 }), async (page) => {
      await play(page, "d4");
      await see(page, "The computer played");
      await unfold(page, "Save and share");
      const bot = ["rastros-bot", "in", "out", "--level", level, "--seed", "7"];
      assert.deepEqual(await downloaded(page, "Download"), tool(bot, { files: { in: saveOf(["d4"]) }, wanted: "out" }));
    });
  }
});

test("the computer opens on 7x7, and the keyboard alone answers", () =>
  visit(browser, DESKTOP, link("rastros", { size: 7, computer: 1, moves: "d4" }), async (page) => {
    await cell(page, "c3, legal move").waitFor();
    while (!(await page.evaluate(() => document.activeElement.role === "gridcell"))) await page.keyboard.press("Tab");
    for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
    await cell(page, "e4, visited").waitFor();
    assert.equal(await page.getByRole("gridcell").count(), 49);
  }));

test("the analysis and the hint mark the board", () =>
  visit(browser, DESKTOP, link("rastros", { computer: 0, moves: "d4 c3 b2" }), async (page) => {
    await page.getByLabel("Analysis").check();
    await cell(page, "a1,.* loses").waitFor();
    await play(page, "b1");
    await cell(page, "a1,.* wins in 1").waitFor();
    await press(page, "Hint");
    await see(page, "Hint: a1, which is proved to win.");
    await assertAccessible(page);
  }));

test("a problem is the command line's, and judges each try", () =>
  visit(browser, DESKTOP, link("rastros", { problem: 2, seed: 5 }), async (page) => {
    await see(page, "The problem is won in 2 moves.");
    await unfold(page, "Save and share");
    assert.deepEqual(
      await downloaded(page, "Download"),
      tool(["rastros", "generate", "--win-in", "2", "--size", "8", "--seed", "5"]),
    );
    for (const left of ["The problem is won in 1 move.", "Solved"]) {
      await press(page, "Hint");
      const right = (await cell(page, ".*hint").getAttribute("aria-label")).slice(0, 2);
      if (left !== "Solved") {
        await cell(page, `(?!${right})..,.* legal move`).first().click();
        await see(page, "Try again.");
      }
      await play(page, right);
      await see(page, left);
    }
  }));

test("a save opens, and a faulty one leaves the game as it was", () =>
  visit(browser, DESKTOP, "#rastros", async (page) => {
    await unfold(page, "Save and share");
    await upload(page, "Open a save", saveOf(["f5", "f4"]));
    await cell(page, "f4, the piece").waitFor();
    await upload(page, "Open a save", String(saveOf(["d4"])).replace("01: d4", "01: a7"));
    await see(page, "Line 10: the move to a7 is not legal");
    await page.getByRole("alert").getByText("01: a7").waitFor();
    await press(page, "Português");
    await see(page, "Linha 10: a jogada para a7 não é válida: a7 não é vizinha da peça, que está em e5.");
    await cell(page, "f4, a peça").waitFor();
  }));

test("the winner is named as you or the computer", () =>
  visit(browser, DESKTOP, link("rastros", { moves: "d4 c3 b2 a1" }), async (page) => {
    await see(page, "You win: the piece reached a1.");
    await page.getByLabel("Opponent").selectOption("1");
    await see(page, "The computer wins: the piece reached a1.");
  }));
