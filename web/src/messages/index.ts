/** Puts a message into words. */
import { language, t } from "../language";
import type { Message } from "../types";
import { OWN } from "./own";
import { PORTUGUESE } from "./portuguese";

/** The most characters of a user's text that a message repeats. */
const MAX_QUOTE = 60;

/** The core's words that stand inside a message, in Portuguese. */
const WORDS: Record<string, string | undefined> = {
  N: "norte",
  E: "leste",
  S: "sul",
  W: "oeste",
  entry: "entrada",
  exit: "saída",
};

/** What the page calls the option `key` of a maze. */
function optionName(key: string): string {
  const names: Record<string, string | undefined> = {
    ...{ grid: t("Cells", "Células"), shape: t("Shape", "Forma"), algorithm: t("Algorithm", "Algoritmo") },
    ...{ entry: t("Entry", "Entrada"), exit: t("Exit", "Saída"), arcade: "Arcade" },
  };
  return names[key] ?? key;
}

/** What the value of `field` must be, worded to follow "is not". */
function advice(field: unknown): string {
  switch (field) {
    case "size":
      return t("a size; write 15 or 15x12", "um tamanho; escreva 15 ou 15x12");
    case "count":
      return t("a number of puzzles; write one from 1 to 1000", "uma quantidade; escreva de 1 a 1000");
    case "pick":
      return t("a number of words; write one, or leave it empty", "um número de palavras; escreva um, ou deixe vazio");
    case "entry":
    case "exit":
      return t(
        "a place; write one such as top or centre, or a cell such as 3,0",
        "um lugar; escreva um como top ou centre, ou uma célula como 3,0",
      );
    case "wall":
    case "spine":
      return t("a width; write one such as 0.8mm or 2pt", "uma espessura; escreva uma como 0.8mm ou 2pt");
    case "paper":
      return t(
        "a paper; write a4, a5, letter, 6x9in or 148x210mm",
        "um papel; escreva a4, a5, letter, 6x9in ou 148x210mm",
      );
    default:
      return t(`a value of “${String(field)}”; choose another`, `um valor de “${String(field)}”; escolha outro`);
  }
}

/** The value of a field, in the `form` that a template asks for after a colon. */
function shown(value: unknown, form = ""): string {
  const text = typeof value === "string" || typeof value === "number" ? String(value) : "";
  switch (form) {
    case "quote":
      return Array.isArray(value)
        ? value
            .slice(0, 5)
            .map((each) => shown(each, form))
            .join(", ") + (value.length > 5 ? "…" : "")
        : `“${text.slice(0, MAX_QUOTE)}${text.length > MAX_QUOTE ? "…" : ""}”`;
    case "size":
      return (value as number[]).join("x");
    case "lines": {
      const { first, last } = value as { first: number; last: number };
      return first === last
        ? t(`line ${first}`, `linha ${first}`)
        : t(`lines ${first}-${last}`, `linhas ${first}-${last}`);
    }
    case "rows":
      return shown(
        (value as [number, string][]).map(([, row]) => row),
        "quote",
      );
    case "option":
      return optionName(text);
    case "decimal":
      return Number(value).toLocaleString(language(), { maximumFractionDigits: 1 });
    case "advice":
      return advice(value);
    case "word":
      return t(text, WORDS[text] ?? text);
    case "message":
      return wording(value as Message);
    default:
      return Array.isArray(value) ? value.join(",") : text;
  }
}

/** What `message` says, without its place. */
function wording(message: Message): string {
  const translation = PORTUGUESE[message.kind];
  const [english, portuguese = ""] = OWN[message.kind] ?? [
    "",
    typeof translation === "function" ? translation(message) : translation,
  ];
  const template = t(english, portuguese);
  if (!template) return message.message ?? message.kind;
  // A part in brackets is left out when its field is.
  const text = template
    .replace(/\[([^\]]*\{(\w+)[^\]]*)\]/g, (_, part: string, field: string) => (message[field] == null ? "" : part))
    .replace(/\{(\w+)(?::(\w+))?\}/g, (_, field: string, form?: string) => shown(message[field], form));
  if (typeof message.line === "number" && !template.includes("{line}"))
    return `${t("line", "linha")} ${message.line}: ${text}`;
  return text;
}

/** `message` as a sentence in the language on show. */
export function describe(message: Message): string {
  const cell = Array.isArray(message.cell) ? `${t("cell", "célula")} ${shown(message.cell)}: ` : "";
  const theme = typeof message.theme === "string" ? `${shown(message.theme, "quote")}: ` : "";
  const text = theme + cell + wording(message);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}
