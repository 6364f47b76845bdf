/** The page's languages. Each text stands beside its translation, where it is used. */
import { forPortugal } from "./portugal";

/** The first of our languages that the browser asks for. */
export function browserLanguage(): "en" | "pt" {
  const asked = navigator.languages.find((tag) => /^(en|pt)\b/i.test(tag));
  return asked?.toLowerCase().startsWith("pt") ? "pt" : "en";
}

/** The Portuguese that the browser asks for: Brazil's, unless it names another country. */
export function portugueseVariety(): "pt" | "pt-PT" {
  const asked = navigator.languages.find((tag) => /^pt\b/i.test(tag)) ?? "";
  return /^pt-(?!BR)/i.test(asked) ? "pt-PT" : "pt";
}

/** The language on show: `en`, `pt` or `pt-PT`. */
export function language(): string {
  return document.documentElement.lang;
}

/** Whichever of the two texts is in the language on show. Neither may hold a user's words, which could be reworded. */
export function t(english: string, portuguese: string): string {
  if (language() === "en") return english;
  return language() === "pt-PT" ? forPortugal(portuguese) : portuguese;
}

/** A count with its noun, such as `1 step` or `2 steps`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}
