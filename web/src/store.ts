/** The present work of each part, and the earlier work that it replaced. Both outlive a reload. */
import { useLayoutEffect, useState } from "preact/hooks";
import { decode, encode, fieldsIn, type Part, partsOf, readLink, type Screen, type Work } from "./work";

/** The most pieces of earlier work that a part keeps: more than anyone looks through. */
const MOST_EARLIER = 20;
/** The characters that they may take beyond the newest. A browser stores about five million in all. */
const MOST_EARLIER_LENGTH = 200_000;

/** Each part's work in this tab, and the stored text that this tab last saw. */
const held = new Map<Part, { work: Work; stored: string | null }>();
/** What the browser refused to store. It lasts until the tab is closed. */
const unstored = new Map<string, string>();
let changes = 0;
let redraw: ((anything: object) => void) | undefined;

/** The text under `key`. */
function read(key: string): string | null {
  try {
    return unstored.get(key) ?? localStorage.getItem(`puzzles.${key}`);
  } catch {
    return null;
  }
}

/** Puts `text` under `key`. */
function write(key: string, text: string): void {
  try {
    localStorage.setItem(`puzzles.${key}`, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

/** The work in the stored `text`, if it can be read. */
function parse<W extends Work>(part: Part<W>, text: string | null): W | undefined {
  try {
    return text ? decode(part, fieldsIn(text)) : undefined;
  } catch {
    return undefined;
  }
}

/** Whether two pieces of work are the same puzzle, however far each is solved. */
export function isSame(part: Part, one: Work, other: Work): boolean {
  return Object.keys(part.defaults).every((key) => one[key] === other[key] || part.progress?.includes(key));
}

/** Whether some of the puzzle in `work` is solved. */
function isBegun(part: Part, work: Work): boolean {
  return (part.progress ?? []).some((key) => work[key] !== part.defaults[key]);
}

/** The work that a newcomer starts with. */
function startOf<W extends Work>(part: Part<W>): W {
  return { ...part.defaults, ...part.fresh };
}

/** The present work of `part`. */
export function workOf<W extends Work>(part: Part<W>): W {
  if (!held.has(part)) {
    const stored = read(part.name);
    held.set(part, { work: parse(part, stored) ?? startOf(part), stored });
  }
  return held.get(part)?.work as W;
}

/** The work that `part` held before, newest first. */
export function earlierWork<W extends Work>(part: Part<W>): W[] {
  return (read(`${part.name}.earlier`) ?? "")
    .split("\n")
    .map((text) => parse(part, text))
    .filter((work) => work !== undefined);
}

/** Makes `work` the present work, and puts `aside` among the earlier. Returns whether any was worth it. */
function keep(part: Part, work: Work, aside: Work[]): boolean {
  const [text, stored] = [encode(part, work), read(part.name)];
  // What another tab has stored meanwhile is about to be overwritten.
  const foreign = stored === held.get(part)?.stored ? undefined : parse(part, stored);
  const dull = [text, encode(part, startOf(part))];
  const worthy = [...aside, ...(foreign ? [foreign] : [])].filter(
    (old) => part.summary?.(old) && !dull.includes(encode(part, old)),
  );
  write(part.name, text);
  held.set(part, { work, stored: text });
  if (worthy.length > 0) {
    const texts = new Set([...worthy, ...earlierWork(part)].map((old) => encode(part, old)));
    texts.delete(text);
    let room = MOST_EARLIER_LENGTH;
    const kept = [...texts].filter((old, index) => index === 0 || (room -= old.length) >= 0);
    write(`${part.name}.earlier`, kept.slice(0, MOST_EARLIER).join("\n"));
  }
  if (part.summary) changes++;
  redraw?.({});
  return worthy.length > 0;
}

/** `work`, solved as far as it was when it was last on show. */
function resumed(part: Part, work: Work): Work {
  const known = [workOf(part), parse(part, read(part.name)) ?? part.defaults, ...earlierWork(part)];
  const last = known.find((old) => isSame(part, old, work) && isBegun(part, old));
  return (
    last ?? { ...work, ...Object.fromEntries((part.progress ?? []).map((key) => [key, part.defaults[key] ?? ""])) }
  );
}

/** Edits the work of `part`. If that makes another puzzle, one that was begun is put aside. */
export function update<W extends Work>(part: Part<W>, change: Partial<W>): void {
  const old = workOf(part);
  const work = { ...old, ...change };
  if (!part.progress || isSame(part, old, work)) keep(part, work, []);
  else keep(part, resumed(part, work), isBegun(part, old) ? [old] : []);
}

/** Like `update`, but always puts the old work aside. Returns whether there was any to speak of. */
export function replace<W extends Work>(part: Part<W>, change: Partial<W>): boolean {
  const old = workOf(part);
  const work = { ...old, ...change };
  const setsProgress = isSame(part, old, work) || isBegun(part, { ...part.defaults, ...change });
  return keep(part, setsProgress || !part.progress ? work : resumed(part, work), [old]);
}

/** Shares out what release 1.0 stored for `screen` as one link. Returns the view that it was in. */
export function migrate(screen: Screen): string | undefined {
  const text = read(screen.name);
  if (!text) return undefined;
  try {
    const { view, brought } = readLink(screen, text);
    for (const part of partsOf(screen)) {
      // A part that the link leaves out had the defaults, which may not be what a newcomer gets.
      const work = brought.get(part) ?? (part.fresh && part.defaults);
      if (work) replace(part, work);
    }
    if (unstored.size === 0) localStorage.removeItem(`puzzles.${screen.name}`);
    return view.name;
  } catch {
    return undefined;
  }
}

/** A number that grows with each change of any work, but not of a preference such as the language. */
export function revision(): number {
  return changes;
}

/** Draws the page again at each change. Two tabs that show one puzzle share its progress. */
export function useStore(): void {
  redraw = useState({})[1];
  useLayoutEffect(() => {
    addEventListener("storage", ({ key, newValue: stored }) => {
      for (const [part, { work }] of held) {
        const theirs = key === `puzzles.${part.name}` && parse(part, stored);
        if (theirs && isSame(part, work, theirs)) held.set(part, { work: theirs, stored });
      }
      redraw?.({});
    });
  }, []);
}
