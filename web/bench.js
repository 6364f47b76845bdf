// How long the page takes to open, and the longest task that then blocks it.
import { statSync } from "node:fs";
import { DESKTOP, field, follow, launch, link, press, see, unfoldAll, visit } from "./tests/browser.js";

const RUNS = 5;
const browser = await launch();

/** Times the page from opening until it shows a puzzle. */
async function opening() {
  for (const [hash, ready] of [
    ["#rastros", ".legal"],
    ["#maze", ".walls"],
    ["#wordsearch", ".sheet svg"],
  ]) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      await visit(browser, DESKTOP, hash, async (page) => {
        const shown = await page.waitForFunction((ready) => document.querySelector(ready) && performance.now(), ready);
        times.push(Math.round(await shown.jsonValue()));
      });
    }
    times.sort((one, other) => one - other);
    console.log(`${hash.split("?")[0]}: median ${times[RUNS >> 1]} ms, worst ${times.at(-1)} ms (target 1000)`);
  }
  console.log(`${(statSync(new URL("dist/puzzles.html", import.meta.url)).size / 1e6).toFixed(1)} MB (target 8)`);
}

/** Prints the CPU time of the longest task on the page's thread, as Chromium's trace has it, during `flow`. */
function longestTask(name, flow) {
  return visit(browser, DESKTOP, "#work", async (page) => {
    await page.locator(".empty").waitFor();
    await browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
    await flow(page);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const thread = ({ pid, tid }) => `${pid} ${tid}`;
    const own = new Set(traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(thread));
    const tasks = traceEvents.filter((event) => event.tdur && own.has(thread(event)));
    const longest = tasks.reduce((most, { tdur }) => Math.max(most, tdur), 0);
    console.log(`${name}: ${Math.round(longest / 1000)} ms (target 100)`);
  });
}

/** The largest that each view shows, and some that it refuses. */
async function tasks() {
  const open = (screen, fields, ready) => async (page) => {
    await follow(page, link(screen, fields));
    await page.locator(ready).first().waitFor({ state: "attached" });
  };
  const word = (number) => [...number.toString(6).padStart(5, "0")].map((digit) => "bdfkmz"[digit]).join("o");
  const words = (count) => Array.from({ length: count }, (_, number) => word(number)).join("\n");
  await longestTask("Opening", (page) => page.reload().then(() => page.locator(".empty").waitFor()));
  await longestTask("Maze, Print, 2000", async (page) => {
    await open("maze", { view: "sheet" }, ".sheet svg")(page);
    await unfoldAll(page);
    await field(page, "Size").fill("2000");
    await see(page, "too large to show");
  });
  await longestTask("Maze, Print, 200", open("maze", { view: "sheet", size: 200 }, ".steps"));
  await longestTask("Maze, Play, 200, walked and searched", async (page) => {
    await open("maze", { size: 200 }, ".walls")(page);
    for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
    await press(page, "Show the path");
    await press(page, "Watch the search");
    await see(page, "Searching");
    await see(page, /^\d+ steps?\./);
  });
  await longestTask("Maze, Play, 200, growing", async (page) => {
    await open("maze", { size: 200 }, ".walls")(page);
    await press(page, "Watch it grow");
    await see(page, "The maze is growing.");
    await see(page, "Walk from A to B");
  });
  await longestTask("The picker of drawings", async (page) => {
    await open("maze", {}, ".walls")(page);
    await field(page, "Shape").selectOption("Pick a drawing…");
    await page.locator(".drawings button").nth(700).waitFor();
  });
  await longestTask("The first example book", (page) =>
    follow(page, "#book").then(() => page.locator(".sheet svg").waitFor()),
  );
  await longestTask("Maze, Play, 200, hexagons", open("maze", { size: 200, grid: "hex" }, ".walls"));
  for (const size of [45, 80]) {
    await longestTask(`Word search, Print, ${size}`, open("wordsearch", { words: words(60), size }, ".steps"));
  }
  await longestTask("Word search, Play, 80", async (page) => {
    const last = "[role=row]:nth-child(80) [role=gridcell]";
    await open("wordsearch", { view: "play", words: words(200), size: 80 }, last)(page);
    for (const index of [0, 1]) await page.locator(last).nth(index).click();
    await page.locator(".pinned button").click();
    await page.locator(last).first().waitFor({ state: "attached" });
  });
  await longestTask("Word search, 7,000 words", open("wordsearch", { words: words(7000), pick: 9 }, ".sheet svg"));
}

const sections = { opening, tasks };
for (const name of process.argv[2] ? [process.argv[2]] : Object.keys(sections)) await sections[name]();
await browser.close();
