/** What the word search screen and the core say to each other. */
import type { Page, Printing, Sent } from "../printing";
import type { Problem } from "../problem";

/** The options of `tool wordsearch generate`, with the text of its files. */
export type WordOptions = Printing & {
  words: string;
  level: string;
  message: string;
  pick: string;
  avoid: string;
  lowercase: boolean;
  ignore_accents: boolean;
  filter: boolean;
};

/** The first and last cell of a word, as `x1, y1, x2, y2`. */
export type Line = [number, number, number, number];

/** A puzzle with its answers. */
export interface Solved {
  /** A cell outside the shape is empty. */
  rows: string[][];
  words: { word: string; clue: string | null; count: number; lines: Line[] }[];
  warnings: Problem[];
}

export interface WordsearchCalls {
  wordsearch_make: [Sent<WordOptions>, Solved];
  wordsearch_page: [Sent<WordOptions> & { page: number }, Page];
  wordsearch_pdf: [Sent<WordOptions>, Uint8Array];
  wordsearch_file: [Sent<WordOptions>, Uint8Array];
  /** Fails if the text is not a list of words. */
  wordsearch_words: [string, null];
  check_font: [null, null];
  wordsearch_solve: [{ puzzle: string; ignore_accents: boolean }, Solved];
}
