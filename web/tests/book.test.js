import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import {
  assertAccessible,
  assertInView,
  button,
  DESKTOP,
  downloaded,
  field,
  launch,
  PHONE,
  press,
  see,
  tool,
  settled,
  unfoldAll,
  upload,
  visit,
} from "./browser.js";

const browser = await launch();
after(() => browser.close());

const EXAMPLE = fileURLToPath(new URL("../../fixtures/book/", import.meta.url));
const bound = (file, files) => tool(["book", file, "--export", "a.pdf"], { files, wanted: "a.pdf" });

test("a book is made on a phone, and its file gives the command line the same PDF", () =>
  visit(browser, PHONE, "#book", async (page) => {
    await field(page, "Start another book from").selectOption("An empty book");
    await field(page, "Title").fill('Rainy "Day"');
    await press(page, "+ Word search");
    await page.getByLabel("My own themes: ").fill("Pets:\ncat\n1+1\n\nFruit:\npear\nplum\n");
    await assertInView(page, /cannot go in a grid.*1\+1/);
    await page.getByLabel("My own themes: ").fill("Pets:\ncat\ndog\n\nFruit:\npear\nplum\n");
    await upload(page, "Open themes", "sun: it shines\nmoon: it wanes\n", "Night_sky.txt");
    await field(page, "List").waitFor();
    await press(page, "+ Mazes");
    await field(page, "Cells").selectOption("Each in turn");
    await field(page, "Puzzles").last().fill("many");
    await assertInView(page, /count/i);
    await field(page, "Puzzles").last().fill("2");
    await button(page, "Move up").last().click();
    await press(page, "Next page");
    await settled(page);
    await press(page, "Last page");
    await assertAccessible(page);

    await page.reload();
    await unfoldAll(page);
    const file = await downloaded(page, "Save the book's file");
    assert.match(String(file), /puzzle = "maze"[^]*Title: Night sky/);
    assert.ok((await downloaded(page, "Download PDF")).equals(bound("book.toml", { "book.toml": file })));
  }));

test("the example's file opens, asks for its themes, and gives the command line's PDF", () =>
  visit(browser, DESKTOP, "#book", async (page) => {
    await upload(page, "Open a book's file", 'title = "a"\nseed = = 3\n');
    await page
      .getByRole("alert")
      .filter({ hasText: /Line 2: this is not a book's TOML.*seed = = 3/ })
      .waitFor();
    await upload(page, "Open a book's file", `colour = true\n${readFileSync(`${EXAMPLE}book.toml`)}`);
    await press(page, "Do without “colour”");
    await see(page, "The book names “themes”");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open themes")]);
    await chooser.setFiles(
      readdirSync(`${EXAMPLE}themes`)
        .map((name) => `${EXAMPLE}themes/${name}`)
        .reverse(),
    );
    await field(page, "List").selectOption("11");
    assert.ok((await downloaded(page, "Download PDF")).equals(bound(`${EXAMPLE}book.toml`)));
  }));

test("the Book starts from an example, whose pages and cover are the command line's", () =>
  visit(browser, DESKTOP, "#book", async (page) => {
    await settled(page);
    assert.equal(await field(page, "Start another book from").locator("option").count(), 5);
    assert.deepEqual(await downloaded(page, "Save the book's file"), readFileSync(`${EXAMPLE}large-print.toml`));
    await press(page, "Cover");
    await field(page, "Colour").fill("teal");
    await settled(page);
    await assertAccessible(page);
    const files = { "book.toml": await downloaded(page, "Save the book's file") };
    const shop = (wanted) => tool(["book", "book.toml", "--export", "a.pdf", "--cover", "c.pdf"], { files, wanted });
    assert.ok((await downloaded(page, "Download the cover")).equals(shop("c.pdf")));
    assert.ok((await downloaded(page, "Download the pages for a print shop")).equals(shop("a.pdf")));
    await upload(page, "My own picture", readFileSync(`${EXAMPLE}../../docs/pictures/web.png`), "me.png");
    await see(page, "a cover needs 300");
    await page.reload();
    await press(page, "Cover");
    await assertInView(page, "a cover needs 300");
  }));
