// What the page shows, in a form that every release of it can give.
import { button, downloaded } from "./browser.js";

const labels = (cells) => cells.map((cell) => cell.ariaLabel.replace(/, legal move/, ""));

/** The puzzle on show, how far it is solved, and the fields that a person typed. */
export async function shown(page) {
  await page.locator(".stage :is([role=grid], svg)").first().waitFor();
  await page.evaluate(() => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
  const file = button(page, "Download the hex file").or(button(page, "Download as text"));
  const status = (await page.locator(".status").allTextContents()).join();
  const title = page.getByLabel("Title");
  const isSheet = await page.getByText(/^Page 1 of/).isVisible();
  return {
    cells: (await page.getByRole("gridcell").evaluateAll(labels)).join("|"),
    listed: (await page.locator(".moves button, .words li").allTextContents()).join("|"),
    score: /Found \d+ of \d+|\d+ steps?|won in \d|valid \w+ maze/.exec(status)?.[0] ?? "",
    booklet: isSheet ? `${await title.inputValue()}: ${await page.getByText(/^Page 1 of/).textContent()}` : "",
    file: (await file.count()) > 0 ? String(await downloaded(page, await file.textContent())) : "",
  };
}
