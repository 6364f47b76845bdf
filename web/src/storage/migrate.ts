/**
 * Moves what version 1 of the page kept in `localStorage` into documents.
 *
 * It had two forms. The first kept each screen as one link, under `puzzles.SCREEN`. The second kept the fields of a
 * puzzle and of its layout apart, each under `puzzles.PART`, and up to 20 earlier ones under `puzzles.PART.earlier`.
 */
import { readLink } from "../links";
import { upgraded } from "../version-1";
import { decode, type Kind, kindsOf, type Screen, type Work } from "../work";
import { add } from "./documents";
import { prefer, preferences } from "./preferences";

/** The part that held each kind of work, and the part that held its layout. */
const PARTS: Record<string, string[] | undefined> = {
  game: ["rastros.game"],
  problem: ["rastros.problem"],
  problems: ["rastros.printed", "rastros.layout"],
  wordsearch: ["wordsearch.puzzle", "wordsearch.layout"],
  pasted: ["wordsearch.pasted"],
  maze: ["maze.puzzle", "maze.layout"],
  "maze-file": ["maze.file"],
  book: ["book.manifest"],
};

/** The text that is stored under `name`. */
function read(name: string): string {
  return localStorage.getItem(`puzzles.${name}`) ?? "";
}

/** The fields that are stored under `name`. */
function fieldsOf(name: string): URLSearchParams {
  return new URLSearchParams(read(name).replace(/^\w*\?/, ""));
}

/** The texts of the earlier work of `part`, the oldest first. */
function earlier(part: string): string[] {
  return read(`${part}.earlier`).split("\n").filter(Boolean).reverse();
}

/**
 * Stores the work that `makers` give, in order, and then removes the items with these `names`. If any of it cannot be
 * read, or the browser refuses it, the items stay for the next visit.
 */
async function move(names: string[], makers: (() => [Kind, Work][])[]): Promise<void> {
  const writes = makers.flatMap((make) => {
    try {
      return make().map(([kind, work]) => add(kind, work));
    } catch {
      return [Promise.resolve(false)];
    }
  });
  if ((await Promise.all(writes)).every(Boolean)) for (const name of names) localStorage.removeItem(`puzzles.${name}`);
}

/** Moves the link that held the whole of `screen`. */
function moveScreen(screen: Screen): Promise<void> {
  const make = () => {
    const { view, brought } = readLink(screen, read(screen.name));
    prefer({ views: { ...preferences().views, [screen.name]: view.name } });
    const isUntouched = [...fieldsOf(screen.name).keys()].every((field) => field === "v" || field === "view");
    return isUntouched ? [] : [...brought];
  };
  return move([screen.name], read(screen.name) ? [make] : []);
}

/**
 * Moves the parts that held work of `kind`. Each layout gets the last puzzle. Each puzzle gets the last layout, but
 * only the last puzzle gets its title.
 */
function moveParts(kind: Kind): Promise<void> {
  const parts = PARTS[kind.name] ?? [];
  const [puzzle = "", layout = ""] = parts;
  const untitled = fieldsOf(layout);
  untitled.delete("title");
  const texts = [
    ...earlier(layout).map((old) => `${read(puzzle)}&${old}`),
    ...earlier(puzzle).map((old) => `${old}&${untitled.toString()}`),
    ...(parts.some(read) ? [`${read(puzzle)}&${read(layout)}`] : []),
  ];
  return move(
    parts.flatMap((part) => [part, `${part}.earlier`]),
    texts.map((text) => () => [[kind, decode(kind, upgraded(kind, new URLSearchParams(text)))]]),
  );
}

/** Moves the language, the theme, and the places that were last on show. */
function movePreferences(): void {
  const names = ["page", "views", "rastros.study"];
  if (!names.some(read)) return;
  const page = fieldsOf("page");
  prefer({
    language: page.get("language") ?? "",
    theme: page.get("theme") ?? "",
    screen: page.get("screen") ?? "rastros",
    views: Object.fromEntries([...fieldsOf("views")].filter(([name]) => name !== "v")),
    analysis: ["rastros.study", "rastros"].some((name) => fieldsOf(name).get("analysis") === "true"),
  });
  for (const name of names) localStorage.removeItem(`puzzles.${name}`);
}

/** Moves all that version 1 stored for `screens`. */
export async function migrate(screens: Screen[]): Promise<void> {
  try {
    movePreferences();
    await Promise.all([...screens.map(moveScreen), ...kindsOf(...screens).map(moveParts)]);
  } catch {
    // The browser gives this page no `localStorage`, so there is nothing to move.
  }
}
