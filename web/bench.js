// How long the page takes from opening until it shows a board that can be played.
import { statSync } from "node:fs";
import { DESKTOP, launch, visit } from "./tests/browser.js";

const RUNS = 5;
const browser = await launch();

for (const [hash, ready] of [
  ["#rastros", ".legal"],
  ["#maze", ".walls"],
  ["#wordsearch?v=1&words=sun%0Amoon", ".sheet svg"],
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
await browser.close();
