// Every option of the three `generate` commands has a field, and gives the command line's PDF.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  button,
  DESKTOP,
  downloaded,
  field,
  launch,
  link,
  press,
  see,
  tool,
  unfoldAll,
  upload,
  visit,
} from "./browser.js";

const browser = await launch();
after(() => browser.close());

/** The label of the field of each flag. */
const FIELDS = {
  ...{ level: "Level", size: "Size", shape: "Shape", seed: "Seed", count: "Puzzles", title: "Title", paper: "Paper" },
  ...{ instruction: "Instruction", orientation: "Orientation", "per-page": "Per page", answers: "Answers" },
  ...{ lang: "Sheet's language", "name-line": "A line for name and date", "no-seeds": "Leave the seeds out" },
  ...{ grey: "Black and grey only", "large-print": "Large print", bare: "Each puzzle alone, with no page round it" },
  ...{ theme: "Theme", list: "Under the grid", "keep-order": "Keep the list's order", directions: "Directions" },
  ...{ message: "Hidden message", pick: "Words per puzzle", avoid: "Other words to keep out" },
  ...{ lowercase: "Small letters", "ignore-accents": "No accents in the grid", "no-filter": "Keep rude words out" },
  ...{ grid: "Cells", reveal: "Hidden picture", icons: "At the ends", entry: "Entry", exit: "Exit" },
  ...{ wall: "Walls on paper", algorithm: "Algorithm", arcade: "Arcade board, with many ways round" },
};

/** Flags that are buttons or clicks on the list's table, and those that only a terminal needs. */
const OTHER_FLAGS = "export font column clues literal take leave-out headings win-in encoding json help".split(" ");

const generate = (screen, flags, options) =>
  tool([screen, "generate", "--seed", "1", ...flags, "--export", "a.pdf"], { ...options, wanted: "a.pdf" });

/** Gives the fields of `options` their values, and returns the same as flags. */
async function choose(page, options) {
  await unfoldAll(page);
  for (const [flag, value] of Object.entries(options)) {
    const control = field(page, FIELDS[flag]);
    if (value === true) await control.check();
    else if (await control.evaluate(({ tagName }) => tagName === "SELECT")) await control.selectOption(value);
    else await control.fill(value);
  }
  return Object.entries(options).flatMap(([flag, value]) => (value === true ? [`--${flag}`] : [`--${flag}`, value]));
}

for (const screen of ["wordsearch", "maze", "rastros"]) {
  test(`every flag of ${screen} generate has a field`, () =>
    visit(browser, DESKTOP, link(screen, { view: "sheet" }), async (page) => {
      const flags = String(tool([screen, "generate", "--help"])).match(/(?<=^ +(-\w, )?--)[\w-]+/gm);
      assert.ok(flags.length > 10);
      await unfoldAll(page);
      for (const flag of flags.filter((flag) => !OTHER_FLAGS.includes(flag))) {
        const label = screen === "rastros" && flag === "size" ? "Board" : FIELDS[flag];
        assert.ok(label && (await field(page, label).isVisible()), flag);
      }
    }));
}

test("a theme, its pictures and its directions give the command line's PDF, in either language", () =>
  visit(browser, DESKTOP, "#wordsearch", async (page) => {
    const flags = await choose(page, {
      theme: "pets",
      level: "2",
      list: "pictures",
      "keep-order": true,
      orientation: "landscape",
    });
    for (const direction of ["right", "up"]) await press(page, direction);
    flags.push("--directions", "E,N");
    assert.ok((await downloaded(page, "Download PDF")).equals(generate("wordsearch", flags)));
    await press(page, "Português");
    assert.ok((await downloaded(page, "Baixar PDF")).equals(generate("wordsearch", [...flags, "--lang", "pt"])));
  }));

test("a maze's ends, walls, drawings and hidden picture give the command line's PDF", () =>
  visit(browser, DESKTOP, link("maze", { view: "sheet" }), async (page) => {
    const woven = await choose(page, { grid: "weave", level: "2", entry: "left", exit: "centre", wall: "0.8mm" });
    await field(page, "At the ends").selectOption("cat,fish");
    await field(page, "At the entry").selectOption("Pick a drawing…");
    await page.getByLabel("Find a drawing").fill("turtle");
    await press(page, "turtle");
    const picture = readFileSync(new URL("../../docs/pictures/maze-levels.png", import.meta.url));
    await upload(page, "Picture for the exit", picture);
    await page.locator("option", { hasText: "exit.png" }).waitFor({ state: "attached" });
    const wanted = generate("maze", [...woven, "--icons", "turtle,own.png"], { files: { "own.png": picture } });
    assert.ok((await downloaded(page, "Download PDF")).equals(wanted));

    await choose(page, { grid: "", entry: "", exit: "", wall: "" });
    const hidden = await choose(page, { level: "1", reveal: "heart", icons: "auto", bare: true });
    assert.ok((await downloaded(page, "Download PDF")).equals(generate("maze", [...hidden, "--answers", "end"])));
  }));

test("a spreadsheet and a document are lists", () =>
  visit(browser, DESKTOP, "#wordsearch", async (page) => {
    for (const name of ["animals.xlsx", "fruit.docx"]) {
      const file = readFileSync(new URL(name, import.meta.url));
      const before = await page.getByLabel("One a line").inputValue();
      await upload(page, "Open a list", file, name);
      await page.waitForFunction((before) => document.querySelector("textarea").value !== before, before);
      await see(page, "Read: ");
      const wanted = generate("wordsearch", [name], { files: { [name]: file } });
      assert.ok((await downloaded(page, "Download PDF")).equals(wanted), name);
    }
    await upload(page, "Open a list", "%PDF-1.7\n", "words.pdf");
    await see(page, "This is a PDF file, not a text file");
    assert.ok(await button(page, "Download PDF").isEnabled());
  }));
