// Links and stored work of release 1.0, each with what that release's page showed for it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { DESKTOP, launch, PAGE, press, visit } from "./browser.js";
import { shown } from "./shown.js";

const browser = await launch();
after(() => browser.close());

const { links, stored } = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url), "utf8"));

test("each link opens the same puzzle, whatever was open before it", () =>
  visit(browser, DESKTOP, "", async (page) => {
    for (const { link, shows } of links) {
      await page.goto("about:blank");
      await page.goto(PAGE + link);
      assert.deepEqual(await shown(page), shows, link);
    }
  }));

test("each stored item opens whole, also after it has been stored anew", () =>
  visit(browser, DESKTOP, "", async (page) => {
    for (const { storage, shows, play } of stored) {
      await page.locator(".stage").waitFor();
      await page.evaluate((storage) => {
        localStorage.clear();
        Object.assign(localStorage, storage);
      }, storage);
      await page.goto(PAGE);
      await page.locator(".stage").waitFor();
      await page.goto(PAGE);
      assert.deepEqual(await shown(page), shows);
      if (!play) continue;
      await press(page, "Play");
      assert.deepEqual(await shown(page), play);
    }
  }));
