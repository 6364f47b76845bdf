/** The settings of the page itself, which all its tabs share. */
import { redraw } from "../redraw";

const KEY = "puzzles.preferences";

const DEFAULTS = {
  /** `en` or `pt`. An empty one follows the browser. */
  language: "",
  /** `light` or `dark`. An empty one follows the browser. */
  theme: "",
  /** Whether each position of Rastros is analyzed. */
  analysis: false,
  /** The screen on which a new tab starts. */
  screen: "wordsearch",
  /** The view in which a new tab shows each screen, by the screen's name. */
  views: {} as Record<string, string | undefined>,
};

type Preferences = typeof DEFAULTS;

/** The stored settings. */
function read(): Preferences {
  try {
    return { ...DEFAULTS, ...(JSON.parse(localStorage.getItem(KEY) ?? "{}") as Partial<Preferences>) };
  } catch {
    return DEFAULTS;
  }
}

let present = read();

addEventListener("storage", ({ key }) => {
  if (key !== KEY) return;
  present = read();
  redraw();
});

/** The present settings. */
export function preferences(): Preferences {
  return present;
}

/** Changes some of the settings. */
export function prefer(change: Partial<Preferences>): void {
  present = { ...present, ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify(present));
  } catch {
    // The setting then lasts as long as the tab.
  }
  redraw();
}
