/**
 * The documents: all that are stored, and the one of each kind that this tab works on.
 *
 * A tab's work never changes under it. If another tab edits the same document, this tab's version becomes a document
 * of its own. The tab also keeps its documents in `sessionStorage`, because a reload can come before IndexedDB has
 * finished writing, and must not bring what another tab has made of them.
 */
import { redraw } from "../redraw";
import { isSame, isSamePuzzle, type Kind, unsolved, type Work } from "../work";
import { DOCUMENTS, newKey, type Saved } from "./database";
import { dropFile, fileKeysIn } from "./files";

/** Every stored document, by its id. */
const stored = new Map<string, Saved>();
/** This tab's document of each kind, by the kind's name. */
const current = new Map<string, Saved>();
/** Carries each change to the other tabs: an id, and its document unless that is erased. */
const otherTabs = new BroadcastChannel("puzzles.documents");
let changes = 0;

/** The key in `sessionStorage` of this tab's document of a kind. */
const tabKey = (kind: string) => `puzzles.current.${kind}`;

/** Makes `saved` this tab's document of its kind, or leaves the tab without one. */
function setCurrent(kind: string, saved?: Saved): void {
  if (saved) current.set(kind, saved);
  else current.delete(kind);
  try {
    sessionStorage.removeItem(tabKey(kind));
    if (saved) sessionStorage.setItem(tabKey(kind), JSON.stringify(saved));
  } catch {
    // After a reload, the tab then takes the newest document of this kind.
  }
}

/** Stores `saved`, and tells whether the browser took it. */
function store(saved: Saved): Promise<boolean> {
  stored.set(saved.id, saved);
  otherTabs.postMessage([saved.id, saved]);
  return DOCUMENTS.put(saved.id, saved);
}

/** Turns this tab to `saved`. */
export function show(saved: Saved): void {
  setCurrent(saved.kind, saved);
  changes++;
  redraw();
}

/** A time that is later than every document's, even if the clock has been set back. */
function now(): number {
  return [...stored.values()].reduce((latest, { changed }) => Math.max(latest, changed + 1), Date.now());
}

/** Settles any difference between this tab's documents and the stored ones. */
function reconcile(): void {
  for (const [kind, mine] of [...current].filter(([, { changed }]) => changed > 0)) {
    const theirs = stored.get(mine.id);
    if (theirs?.changed === mine.changed) {
      // The work is the same, but another tab may have renamed it or deleted it.
      if (theirs !== mine) setCurrent(kind, theirs.isDeleted ? undefined : theirs);
    } else {
      const kept = theirs && theirs.changed > mine.changed ? { ...mine, id: newKey() } : mine;
      setCurrent(kind, kept);
      void store(kept);
    }
  }
}

/** Reads the stored documents, and those of `kinds` that this tab had before a reload. */
export async function loadDocuments(kinds: Kind[]): Promise<void> {
  const completed = (saved: Saved): Saved => {
    const defaults = kinds.find(({ name }) => name === saved.kind)?.defaults;
    return { ...saved, work: { ...defaults, ...saved.work } };
  };
  for (const saved of await DOCUMENTS.all()) stored.set(saved.id, completed(saved));
  try {
    for (const { name } of kinds) {
      const text = sessionStorage.getItem(tabKey(name));
      if (text) current.set(name, completed(JSON.parse(text) as Saved));
    }
  } catch {
    // The browser keeps nothing for this tab.
  }
  reconcile();
  otherTabs.onmessage = ({ data: [id, saved] }: MessageEvent<[string, Saved?]>) => {
    if (saved) stored.set(id, saved);
    else stored.delete(id);
    reconcile();
    redraw();
  };
}

/** Every stored document, the newest first. Those that are deleted but not yet erased are among them. */
export function allDocuments(): Saved[] {
  return [...stored.values()].sort((one, other) => other.changed - one.changed);
}

/** The newest document of `kind` whose work passes `test`. */
function newest<W extends Work>(kind: Kind<W>, test: (work: W) => unknown): Saved | undefined {
  return allDocuments().find((saved) => saved.kind === kind.name && !saved.isDeleted && test(saved.work as W));
}

/** A new document of `kind`, which is stored once it is edited. */
function blank<W extends Work>(kind: Kind<W>, work: W = { ...kind.defaults, ...kind.fresh?.() }): Saved {
  return { id: newKey(), kind: kind.name, name: "", work, changed: 0 };
}

/** This tab's document of `kind`. At first that is the newest. */
export function documentOf(kind: Kind): Saved {
  const saved = current.get(kind.name) ?? newest(kind, () => true) ?? blank(kind);
  if (!current.has(kind.name)) setCurrent(kind.name, saved);
  return saved;
}

/** The work in this tab's document of `kind`. */
export function workOf<W extends Work>(kind: Kind<W>): W {
  return documentOf(kind).work as W;
}

/** Turns this tab to a new document, which is stored once it is edited. */
export function begin<W extends Work>(kind: Kind<W>, work?: W): void {
  show(blank(kind, work));
}

/** The stored document in which the puzzle of `work` is half solved, if there is one. */
function begunLike<W extends Work>(kind: Kind<W>, work: W): Saved | undefined {
  return newest(kind, (other) => kind.isBegun?.(other) && isSamePuzzle(kind, work, other));
}

/** Turns this tab to a new document that holds `work`. It is stored at once, unless another document equals it. */
export function open<W extends Work>(kind: Kind<W>, work: W, name = ""): void {
  const isKnown = newest(kind, (other) => isSame(kind, work, other)) !== undefined;
  const saved = { ...blank(kind, work), name, changed: isKnown ? 0 : now() };
  if (!isKnown) void store(saved);
  show(saved);
}

/** Like `open`, but a puzzle that is already half solved goes on from there. A link to its pages `isPrinted`. */
export function openLinked(kind: Kind, work: Work, isPrinted: boolean): void {
  const begun = begunLike(kind, work);
  if (begun && (!isPrinted || isSame(kind, work, begun.work, kind.progress))) show(begun);
  else open(kind, work);
}

/** Changes some fields of this tab's document. A half-solved puzzle is never changed into another: it is left as it is. */
export function edit<W extends Work>(kind: Kind<W>, change: Partial<W>): void {
  const old = workOf(kind);
  let work = { ...old, ...change };
  if (isSame(kind, old, work)) return;
  if (kind.progress && !isSamePuzzle(kind, old, work)) {
    work = unsolved(kind, work);
    const begun = begunLike(kind, work);
    if (begun) {
      show(begun);
      return;
    }
    if (kind.isBegun?.(old)) {
      open(kind, work);
      return;
    }
  }
  const saved = { ...documentOf(kind), work, changed: now() };
  void store(saved);
  show(saved);
}

/** Stores a document that this tab does not turn to, unless there is one like it. Tells whether it is stored. */
export function add(kind: Kind, work: Work, more: Partial<Saved> = {}): Promise<boolean> {
  const known = newest(kind, (other) => isSame(kind, work, other));
  const taken = store(known ?? { ...blank(kind, work), changed: now(), ...more });
  redraw();
  return taken;
}

/** Stores `work` as a deleted document, which can be brought back. */
export function addDeleted(kind: Kind, work: Work, name: string): void {
  void store({ ...blank(kind, work), name, changed: now(), isDeleted: true });
}

/** Names a document, deletes it, or brings it back. Its work stays as it is. */
export function relabel(saved: Saved, change: Pick<Partial<Saved>, "name" | "isDeleted">): void {
  const relabelled = { ...saved, ...change, changed: saved.changed || now() };
  void store(relabelled);
  if (current.get(saved.kind)?.id === saved.id) setCurrent(saved.kind, relabelled.isDeleted ? undefined : relabelled);
  redraw();
}

/** Erases a deleted document for good, with the files that no other document names. */
export function erase({ id, work }: Saved): void {
  stored.delete(id);
  otherTabs.postMessage([id]);
  void DOCUMENTS.remove(id);
  const needed = [...stored.values(), ...current.values()].flatMap((other) => fileKeysIn(other.work));
  for (const key of fileKeysIn(work)) if (!needed.includes(key)) dropFile(key);
  redraw();
}

/** A number that grows whenever the work in this tab changes. */
export function revision(): number {
  return changes;
}
