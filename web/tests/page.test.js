import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  arrive,
  assertAccessible,
  downloaded,
  settled,
  tool,
  DESKTOP,
  IS_FIREFOX,
  launch,
  link,
  PAGE,
  PHONE,
  press,
  see,
  visit,
} from "./browser.js";

const browser = await launch();
after(() => browser.close());

test(
  "the language and the theme follow the browser, and then the switches",
  { skip: IS_FIREFOX && "Firefox's driver cannot ask for a dark theme" },
  () =>
    visit(browser, { ...PHONE, locale: "pt-PT", colorScheme: "dark" }, "#rastros", async (page) => {
      await see(page, "É a sua vez, jogador 1");
      await assertAccessible(page);
      await press(page, "Labirinto");
      await see(page, "Vá de A a B");
      await assertAccessible(page);
      await see(page, "Transferir PDF");
      await press(page, "Sopa de letras");
      await see(page, "Imagens e ficheiros");
      await press(page, "Labirinto");
      await press(page, "Claro");
      await press(page, "English");
      await page.goto(PAGE);
      await see(page, "Walk from A to B");
      assert.equal(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme), "light");
    }),
);

test("the address holds the game, for another browser to open", () =>
  visit(browser, DESKTOP, link("rastros", { computer: 0 }), async (page) => {
    await page.getByRole("gridcell", { name: "f5, legal move" }).click();
    await page.waitForURL(/moves=f5/);
    await visit(browser, PHONE, new URL(page.url()).hash, (other) =>
      other.getByRole("gridcell", { name: "f5, the piece" }).waitFor(),
    );
  }));

test("a bad link is refused, and the work stays", () =>
  visit(browser, DESKTOP, link("rastros", { computer: 0, moves: "d4" }), async (page) => {
    const piece = page.getByRole("gridcell", { name: "d4, the piece" });
    await piece.waitFor();
    for (const [hash, message] of [
      ["#sudoku?v=1", "no part of this page"],
      ["#rastros?v=3", "newer version"],
      [link("rastros", { moves: "d4 h8" }), "h8"],
      [link("rastros", { moves: "<b>" }), "“<b>” is not"],
      [link("rastros", { level: 9 }), "“level” is damaged"],
      [link("rastros", { size: 300 }), "out of range"],
      [link("rastros", { constructor: 1 }), "“constructor” is damaged"],
      [link("maze", { size: "0x0" }), /size|side/],
      [link("maze", { shape_file: "%" }), "“shape_file” is damaged"],
      [link("wordsearch", { shape_file: "%" }), "“shape_file” is damaged"],
      [link("wordsearch", { words: "sol", paper: "a99" }), "“a99” is not a paper"],
    ]) {
      await arrive(page, hash);
      await page.getByRole("alert").filter({ hasText: message }).waitFor();
      await piece.waitFor();
    }
  }));

test("a newcomer sees a finished, themed puzzle, and has its PDF in one click", () =>
  visit(browser, PHONE, "", async (page) => {
    await settled(page);
    const flags = ["--theme", "farm", "--seed", "1", "--export", "a.pdf"];
    assert.ok(
      (await downloaded(page, "Download PDF")).equals(tool(["wordsearch", "generate", ...flags], { wanted: "a.pdf" })),
    );
    await assertAccessible(page);
  }));
