// The five levels and the five grids give the same puzzles in WebAssembly as in the binary.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, downloaded, follow, IS_FIREFOX, launch, link, see, tool, unfoldAll, visit } from "./browser.js";

const browser = await launch();
after(() => browser.close());

const WORDS = "Mercury Venus Earth Mars Jupiter Saturn Uranus Neptune comet galaxy orbit rocket".replaceAll(" ", "\n");

/** What the binary writes to `wanted` for the same `fields`. */
function exported(screen, { words, ...fields }, wanted) {
  const flags = Object.entries(fields).flatMap(([key, value]) => [
    `--${key.replaceAll("_", "-")}`,
    ...(value === true ? [] : [`${value}`]),
  ]);
  return tool([screen, "generate", ...(words ? ["-"] : []), ...flags, "--export", wanted], {
    input: words,
    wanted,
  });
}

/** Opens the Print view of `screen`, and waits until it has taken `fields`. */
async function print(page, screen, fields) {
  await follow(page, link(screen, { view: "sheet", ...fields }));
  await page.waitForFunction(
    (seed) => [...document.querySelectorAll("input")].some(({ value }) => value === seed),
    fields.seed,
  );
}

test("a booklet that rises through the levels is the command line's, for every puzzle and grid", () =>
  visit(browser, DESKTOP, "", async (page) => {
    const cases = [
      ...["square", "hex", "triangle", "round", "weave"].map((grid) => ["maze", { grid }]),
      ["maze", { grid: "hex", shape: "heart", grey: true, no_seeds: true, instruction: "Go!", lang: "pt-PT" }],
      ["wordsearch", { words: WORDS, large_print: true }],
      ["rastros", { per_page: 4 }],
    ];
    for (const [index, [screen, own]] of cases.entries()) {
      const fields = { ...own, level: "1-5", count: 5, seed: `seed${index}` };
      await print(page, screen, fields);
      assert.ok(
        (await downloaded(page, "Download PDF")).equals(exported(screen, fields, "a.pdf")),
        JSON.stringify(own),
      );
    }
  }));

/** The most that two PNGs differ in one channel of one pixel, out of 255. */
function greatestDifference(page, ...pictures) {
  return page.evaluate(
    async (pictures) => {
      const pixels = async (base64) => {
        const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt())]));
        const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
        canvas.drawImage(bitmap, 0, 0);
        return canvas.getImageData(0, 0, bitmap.width, bitmap.height).data;
      };
      const [one, other] = await Promise.all(pictures.map(pixels));
      return one.length === other.length
        ? one.reduce((most, each, at) => Math.max(most, Math.abs(each - other[at])), 0)
        : 255;
    },
    pictures.map((picture) => picture.toString("base64")),
  );
}

test(
  "the picture, downloaded or copied, is the command line's bare PNG",
  { skip: IS_FIREFOX && "Firefox's driver reads no picture from the clipboard" },
  () =>
    visit(browser, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] }, "", async (page) => {
      let picture;
      for (const [screen, own] of [
        ["wordsearch", { words: "sun\nmoon" }],
        ["rastros", {}],
        ["maze", { grid: "round" }],
      ]) {
        const fields = { ...own, level: 1, paper: "a6", bare: true, seed: screen };
        await print(page, screen, fields);
        await unfoldAll(page);
        picture = await downloaded(page, "Download PNG");
        // WebAssembly rounds sines differently, so the edge of a curve may be a slightly different grey.
        assert.ok((await greatestDifference(page, picture, exported(screen, fields, "a.png"))) <= 4, screen);
      }
      await page.getByRole("button", { name: "Copy picture" }).click();
      await see(page, "Picture copied");
      const width = await page.evaluate(async () => {
        const [item] = await navigator.clipboard.read();
        return (await createImageBitmap(await item.getType("image/png"))).width;
      });
      assert.equal(width, picture.readUInt32BE(16));
    }),
);
