/** The page's two languages. Each text stands beside its translation, where it is used. */

export type Language = "en" | "pt";

/** The first of our languages that the browser asks for. */
export function browserLanguage(): Language {
  const asked = navigator.languages.find((tag) => /^(en|pt)\b/i.test(tag));
  return asked?.toLowerCase().startsWith("pt") ? "pt" : "en";
}

/** The language on show. */
export function language(): Language {
  return document.documentElement.lang === "pt" ? "pt" : "en";
}

/** Whichever of the two texts is in the language on show. */
export function t(english: string, portuguese: string): string {
  return language() === "pt" ? portuguese : english;
}

/** A count with its noun, such as `1 step` or `2 steps`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}
