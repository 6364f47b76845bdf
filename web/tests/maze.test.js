import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  arrive,
  assertAccessible,
  button,
  copiedLink,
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
  field,
  unfoldAll,
  upload,
  visit,
} from "./browser.js";

const browser = await launch();
after(() => browser.close());

const generate = (flags, options) => tool(["maze", "generate", ...flags], options);
const KEYS = { N: "ArrowUp", E: "ArrowRight", S: "ArrowDown", W: "ArrowLeft" };
const BUTTONS = { N: "Step up", E: "Step right", S: "Step down", W: "Step left" };
const MOVES = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/** The letters of the shortest path through the maze that the tests walk. */
const shortestPath = () =>
  String(generate(["--size", "6x5", "--seed", "9"]))
    .trim()
    .split("\n")
    .at(-1);

for (const [name, device] of Object.entries({ DESKTOP, PHONE })) {
  test(`the walker follows a finger along whole corridors on a ${name}`, () =>
    visit(browser, device, link("maze", { size: "6x5", seed: 9 }), async (page) => {
      const cell = (await page.locator(".walls").boundingBox()).width / 6;
      let [from, steps] = [await middle(page.locator(".end").first()), 0];
      for (const run of shortestPath().match(/(.)\1*/g)) {
        const [right, down] = MOVES[run[0]].map((unit) => unit * run.length * cell);
        const to = { x: from.x + right, y: from.y + down };
        await drag(page, device, from, to);
        [from, steps] = [to, steps + run.length];
        await see(page, `${steps} step`);
      }
      await see(page, "You are out");
    }));

  test(`a maze is walked to its exit, across a reload, on a ${name}`, () =>
    visit(browser, device, link("maze", { size: "6x5", seed: 9 }), async (page) => {
      const path = shortestPath();
      await see(page, "Walk from A to B");
      for (const [index, letter] of [...path].entries()) {
        if (device.hasTouch) await button(page, BUTTONS[letter]).tap();
        else await page.keyboard.press(KEYS[letter]);
        if (index === 2) {
          await see(page, "3 steps.");
          await page.reload();
          await see(page, "3 steps.");
        }
      }
      await see(page, `You are out, in ${path.length} steps. The shortest path takes ${path.length}.`);
      await assertAccessible(page);
    }));
}

test("a maze grows, and shows its path", () =>
  visit(browser, DESKTOP, link("maze", { size: 12 }), async (page) => {
    const walls = await page.locator(".walls").getAttribute("d");
    await press(page, "Watch it grow");
    await see(page, "The maze is growing.");
    await see(page, "Walk from A to B");
    assert.equal(await page.locator(".walls").getAttribute("d"), walls);
    assert.equal(await page.locator(".path").getAttribute("d"), "");
    await press(page, "Show the path");
    await page.locator('.path[d^="M"]').waitFor({ state: "attached" });
  }));

test("every algorithm gives the command line's file", () =>
  visit(browser, DESKTOP, link("maze", { shape: "star", level: 4 }), async (page) => {
    await unfoldAll(page);
    for (const algorithm of ["backtracker", "prim", "kruskal", "wilson", "hunt-and-kill", "growing-tree"]) {
      await page.getByLabel("Algorithm").selectOption(algorithm);
      const flags = ["--seed", "1", "--shape", "star", "--level", "4", "--algorithm", algorithm];
      assert.equal(String(await downloaded(page, "Download the hex file")), String(generate(flags)));
    }
    const shape = "#####\n#####\n##...\n#####\n#####\n";
    await page.getByLabel("Algorithm").selectOption("");
    await page.getByLabel("Arcade").check();
    await upload(page, "Shape from a file", shape);
    await page.getByRole("application", { name: "A maze of 22 cells" }).waitFor();
    const wanted = generate(["--seed", "1", "--shape", "mine", "--arcade"], { files: { mine: shape } });
    assert.equal(String(await downloaded(page, "Download the hex file")), String(wanted));
  }));

test("a booklet is the command line's", () =>
  visit(
    browser,
    PHONE,
    link("maze", { view: "sheet", count: 5, per_page: 4, lang: "es", name_line: true }),
    async (page) => {
      await press(page, "Next page");
      await see(page, "Page 2 of");
      await assertAccessible(page);
      const flags = [
        "--seed",
        "1",
        "--count",
        "5",
        "--per-page",
        "4",
        "--lang",
        "es",
        "--name-line",
        "--export",
        "a.pdf",
      ];
      assert.ok((await downloaded(page, "Download PDF")).equals(generate(flags, { wanted: "a.pdf" })));
    },
  ));

test("long work can be cancelled, and the page answers meanwhile", () =>
  visit(browser, DESKTOP, link("maze", { view: "sheet" }), async (page) => {
    await unfoldAll(page);
    await page.getByLabel("Size").fill("200");
    await page.getByLabel("Puzzles", { exact: true }).last().fill("1000");
    await press(page, "Cancel");
    await button(page, "Try again").waitFor();
    await page.getByLabel("Size").fill("5");
    await page.getByLabel("Puzzles", { exact: true }).last().fill("1");
    await page.locator(":not(.stale) > .sheet").waitFor();
  }));

test("a file is checked, with its faults named and drawn", () =>
  visit(browser, DESKTOP, link("maze", { view: "check" }), async (page) => {
    const config = "WIDTH=20\nHEIGHT=15\nENTRY=0,0\nEXIT=19,14\nOUTPUT_FILE=maze.txt\nPERFECT=True\nSEED=1\n";
    const file = String(tool(["maze", "config", "--quiet"], { files: { config }, wanted: "maze.txt" }));
    await upload(page, "Open a maze file", file);
    await see(page, "A valid perfect maze.");
    const clean = await page.locator(".sheet").innerHTML();
    await upload(page, "Open a maze file", file.replace("19,14", "14,19"));
    await see(page, "It would be valid but for one mistake.");
    await upload(page, "Open a maze file", `0${file.slice(1)}`);
    await see(page, "Cell 0,0: the north border is open.");
    assert.notEqual(await page.locator(".sheet").innerHTML(), clean);
    await see(page, "Faults are purple.");
    await press(page, "Português");
    await see(page, "Célula 0,0: a borda norte está aberta.");
    await assertAccessible(page);
  }));

test("every other grid is walked along its path, by the keys that point there", () =>
  visit(browser, DESKTOP, "", async (page) => {
    // Clockwise from the right.
    const keys = ["ArrowRight", "KeyS", "ArrowDown", "KeyA", "ArrowLeft", "KeyQ", "ArrowUp", "KeyW"];
    for (const grid of ["hex", "triangle", "round", "weave"]) {
      const { cells, path } = JSON.parse(generate(["--grid", grid, "--level", "2", "--seed", "1", "--json"])).puzzles[0]
        .graph;
      await arrive(page, link("maze", { grid, level: 2 }));
      await page.getByRole("application", { name: `A maze of ${cells.length} cells` }).waitFor();
      for (const [index, cell] of path.slice(1).entries()) {
        const [right, down] = cells[cell].map((place, axis) => place - cells[path[index]][axis]);
        await page.keyboard.press(keys.at(Math.round(Math.atan2(down, right) / (Math.PI / 4))));
      }
      await see(page, `You are out, in ${path.length - 1} steps.`);
    }
  }));

test("the default level is 3", () =>
  visit(browser, DESKTOP, "#maze", async (page) => {
    await unfoldAll(page);
    assert.equal(await page.getByLabel("Level").inputValue(), "3");
    assert.equal(String(await downloaded(page, "Download the hex file")), String(generate(["--seed", "1"])));
    assert.equal(await copiedLink(page), link("maze", {}));
  }));

test("free form is a choice, as on the command line", () =>
  visit(browser, DESKTOP, link("maze", { view: "check" }), async (page) => {
    await upload(page, "Open a maze file", generate(["--seed", "1", "--shape", "star", "--arcade"]), "star.txt");
    await see(page, "star.txt: ✗ Not valid.");
    await see(page, "this corner is fully closed");
    await press(page, "Check as free form");
    await see(page, "star.txt: ✓ A valid Pac-Man board");
    await page.getByLabel("Free form").uncheck();
    await upload(page, "Open a maze file", generate(["--seed", "1", "--size", "20"]), "no-42.txt");
    await see(page, "no-42.txt: ✗ Not valid.");
  }));

test("a hidden picture is picked from the drawings, and walking it colours it in", () =>
  visit(browser, DESKTOP, link("maze", { level: 1 }), async (page) => {
    await field(page, "Hidden picture").selectOption("Pick a drawing…");
    await page.getByLabel("Find a drawing").fill("rock");
    await button(page, "rocket").waitFor();
    await assertAccessible(page);
    await press(page, "rocket");
    const file = String(generate(["--reveal", "rocket", "--level", "1", "--seed", "1"]));
    const rows = file.split("\n\n")[0].split("\n");
    await page.getByRole("application", { name: `A maze of ${rows.length * rows[0].length} cells` }).focus();
    const path = file.trim().split("\n").at(-1);
    const colouredCells = () =>
      page
        .locator(".walked")
        .evaluate((trail) => trail.getTotalLength() * parseFloat(getComputedStyle(trail).strokeWidth));
    assert.equal(await colouredCells(), 0);
    await page.evaluate(
      async (codes) => {
        for (const code of codes) document.body.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
      },
      [...path].map((letter) => KEYS[letter]),
    );
    await see(page, "You are out");
    assert.ok((await colouredCells()) >= path.length);
  }));
