/** The address bar, which follows the work on show as fast as browsers let it. */

/** The least time between two changes, in milliseconds. Safari refuses more than 100 in 30 seconds. */
const PAUSE = 350;
/** Under this key the tab keeps the address that it shows, and the link that the address stands for. */
const KEY = "puzzles.address";

let wanted = "";
let written = location.hash;
let pause: number | undefined;

/** Notes what the address stands for, since a reload may come before it has caught up. */
function note(): void {
  try {
    sessionStorage.setItem(KEY, `${location.hash}\n${wanted}`);
  } catch {
    // The browser keeps nothing for this page.
  }
}

/** Brings the address up to date, and tries again after a pause. A link that has just been typed there stays. */
function catchUp(): void {
  pause = undefined;
  if (location.hash === `#${wanted}` || location.hash !== written) return;
  try {
    history.replaceState(null, "", `#${wanted}`);
  } catch {
    // The browser's limit is reached.
  }
  written = location.hash;
  note();
  pause = setTimeout(catchUp, PAUSE);
}

/** Makes `link` the text that follows `#`. */
export function showLink(link: string): void {
  [wanted, written] = [link, location.hash];
  note();
  if (pause === undefined) catchUp();
}

/** The whole link to what is on show. */
export function currentLink(): string {
  return `${location.href.replace(/#.*/, "")}#${wanted}`;
}

/** What was on show in this tab, if the address is the page's own from before a reload. */
export function linkBeforeReload(): string | undefined {
  try {
    const [address, link] = sessionStorage.getItem(KEY)?.split("\n") ?? [];
    return address === location.hash ? link : undefined;
  } catch {
    return undefined;
  }
}
