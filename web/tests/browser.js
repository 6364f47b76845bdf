// Opens the built page from the disk in Chromium or Firefox, and runs the binary beside it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

export const PAGE = new URL("../dist/puzzles.html", import.meta.url).href;
const TOOL = process.env.TOOL ?? fileURLToPath(new URL("../../target/release/tool", import.meta.url));

export const DESKTOP = { viewport: { width: 1280, height: 860 }, locale: "en-GB" };
/** Firefox is driven over WebDriver BiDi, which has no touch screen: there a phone is only a small window. */
export const IS_FIREFOX = process.env.BROWSER === "firefox";
export const PHONE = {
  viewport: { width: 390, height: 720 },
  locale: "en-GB",
  ...(!IS_FIREFOX && { hasTouch: true, isMobile: true }),
};

/** Starts the browser. playwright-core is held at 1.64, since 1.66 sends a command that Firefox 153 lacks. */
export function launch() {
  const found = (names) => execFileSync("sh", ["-c", names], { encoding: "utf8" }).trim();
  if (IS_FIREFOX) {
    const executablePath = process.env.FIREFOX ?? found("command -v firefox-esr || command -v firefox");
    return firefox.launch({ channel: "moz-firefox", executablePath });
  }
  const executablePath = process.env.CHROMIUM ?? found("command -v chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Runs `flow` on a fresh visit, which must log no error and ask the network for nothing. */
export async function visit(browser, device, hash, flow) {
  const context = await browser.newContext(device);
  const faults = [];
  context.on("request", (request) => {
    const address = request.url();
    if (!address.startsWith(PAGE) && !/^(blob|data):/.test(address)) faults.push(address);
  });
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  // This only turns a hang into a failure.
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 120_000));
  try {
    const page = await context.newPage();
    await page.goto(PAGE + hash);
    await flow(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** Fails on a serious finding by axe, or if the page is wider than the screen. */
export async function assertAccessible(page) {
  await page.locator(".stale").first().waitFor({ state: "detached" });
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewportSize().width);
}

/** Unfolds every fold that is on show. */
export async function unfoldAll(page) {
  await page.locator(".panel").waitFor();
  await page.evaluate(() => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const unfold = (page, title) => page.locator("summary", { hasText: title }).click();
export const see = (page, text) => page.getByText(text).first().waitFor();

export const field = (page, label) => page.locator("main").getByLabel(label, { exact: true });

/** The cell of a Rastros board whose label begins with `facts`. */
export const cell = (page, facts) => page.getByRole("gridcell", { name: new RegExp(`^${facts}`) });

/** Waits for the page of a booklet or a book that follows the present options. */
export const settled = (page) => page.locator(":not(.stale) > .sheet").waitFor();

/** Whether all of `locator` lies in the viewport. */
export const isInView = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  });

/** The names in "My work", the newest first. It leaves that list on show. */
export async function myWork(page) {
  await press(page, "My work");
  await button(page, "Download all my work").last().waitFor();
  return page.locator("button.document strong").allTextContents();
}

/** Opens the document in "My work" whose name has `text`. */
export async function openWork(page, text) {
  await press(page, "My work");
  await page.locator("button.document", { hasText: text }).first().click();
}

/** The two end cells on `page` of each word of the puzzle that the binary makes from the list `input` and `flags`. */
export function wordEnds(page, input, flags) {
  const [{ width, words }] = JSON.parse(tool(["wordsearch", "generate", "-", "--json", ...flags], { input })).puzzles;
  const at = ({ row, column }) => page.getByRole("gridcell").nth((row - 1) * width + column - 1);
  return words.map(({ occurrences: [{ first, last }] }) => [at(first), at(last)]);
}

/** Waits for `text` in an alert or a status, and fails unless all of that lies in the viewport, uncovered. */
export async function assertInView(page, text) {
  const message = page.locator("[role=alert], [role=status]").filter({ hasText: text }).first();
  await message.waitFor();
  const isSeen = await message.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const isInside = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
    return isInside && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  });
  assert.ok(isSeen, `“${text}” is out of view`);
}

/** Follows a link while the page is open, as by pasting it into the address bar. */
export const follow = (page, hash) => page.evaluate((hash) => (location.hash = hash), hash);

/** Opens a link as from another site, and waits until the page has taken it. */
export async function arrive(page, hash) {
  await page.goto("about:blank");
  await page.goto(PAGE + hash);
  await page.locator(".panel").waitFor();
}

/** The link that Copy link hands out. */
export async function copiedLink(page) {
  await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (globalThis.copied = text)));
  await press(page, "Copy link");
  return new URL(await page.evaluate(() => globalThis.copied)).hash;
}

export async function downloaded(page, name) {
  if (IS_FIREFOX) {
    // Firefox does not report the download of a blob, so the file is taken as the page offers it.
    await page.evaluate(() => {
      const offer = URL.createObjectURL;
      HTMLAnchorElement.prototype.click = () => undefined;
      globalThis.offered = new Promise((resolve) => (URL.createObjectURL = (blob) => (resolve(blob), offer(blob))));
    });
    await press(page, name);
    return Buffer.from(
      await page.evaluate(async () => (await (await globalThis.offered).bytes()).toBase64()),
      "base64",
    );
  }
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path());
}

export async function upload(page, name, content, fileName = "file") {
  const file = { name: fileName, mimeType: "text/plain", buffer: Buffer.from(content) };
  if (IS_FIREFOX) {
    // Firefox does not always report its dialog, so the button only gets the focus that a click would give it.
    await button(page, name).focus();
    return button(page, name).locator("xpath=following-sibling::input[1]").setInputFiles(file);
  }
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, name)]);
  await chooser.setFiles(file);
}

export async function middle(element) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Clicks twice where `element` is. The second click lands on whatever the first has put there. */
export async function doubleClick(page, element) {
  if (!IS_FIREFOX) return element.dblclick();
  // Firefox's driver counts each click as a first one, so the second is made in the page.
  await element.hover();
  const point = await middle(element);
  await element.click();
  await page.evaluate(({ x, y }) => {
    document.elementFromPoint(x, y).dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 2 }));
  }, point);
}

/** Moves a finger or the mouse from one point through some others. */
export async function drag(page, device, from, ...through) {
  if (device.hasTouch) {
    const session = await page.context().newCDPSession(page);
    for (const [type, touchPoints] of [
      ["touchStart", [from]],
      ...through.map((to) => ["touchMove", [to]]),
      ["touchEnd", []],
    ]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    return;
  }
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  for (const to of through) await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

/** What the binary prints, or else the file `wanted` that it writes. */
export function tool(words, { input = "", files = {}, wanted } = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "puzzles-"));
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
    const printed = execFileSync(TOOL, words, { cwd, input, stdio: "pipe" });
    return wanted ? readFileSync(join(cwd, wanted)) : printed;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** The end of a link to `screen`. */
export const link = (screen, fields) => `#${screen}?${new URLSearchParams({ v: 2, ...fields })}`;
