/** Word searches: make a sheet, solve it on screen, or see the answers to another puzzle. */
import { type Chosen, Download, Earlier, OpenFile } from "../actions";
import { type Bind, Check, Fold, Text, useFields } from "../controls";
import { type Call, useAnswer } from "../core";
import { t } from "../language";
import { Result } from "../notices";
import { FIRST_LEVEL, OpenShape, PuzzleFields, SHAPED } from "../options";
import { BookletFields, Downloads, layoutPart, Preview, useBooklet } from "../printing";
import { replace, update, workOf } from "../store";
import { freshSeed, type Part, type Screen } from "../work";
import { beginning, COLUMNS, WordsRead } from "./list";
import { Play } from "./play";
import { PASTED, Solve } from "./solve";

/** The options of `tool wordsearch generate` with the text of its files, and the words found on screen. */
const DEFAULTS = {
  ...SHAPED,
  ...COLUMNS,
  words: "",
  level: "hard",
  message: "",
  pick: "",
  avoid: "",
  lowercase: false,
  ignore_accents: false,
  filter: true,
  found: "",
};

const SEARCH: Part<typeof DEFAULTS> = {
  name: "wordsearch.puzzle",
  defaults: DEFAULTS,
  fresh: { level: FIRST_LEVEL },
  progress: ["found"],
  summary: ({ words, found }) => words.trim() && `${found && `✓${found.split(" ").length} · `}${beginning(words)}`,
  check: ({ found, ...wordsearch }, call) => call("check_puzzles", { wordsearch }),
};

const LAYOUT = layoutPart("wordsearch");

export const wordsearch: Screen = {
  name: "wordsearch",
  title: () => t("Word search", "Caça-palavras"),
  views: [
    { name: "sheet", title: () => t("Print", "Imprimir"), parts: [SEARCH, LAYOUT], Body: () => <Maker isPrinted /> },
    { name: "play", title: () => t("Play", "Jogar"), parts: [SEARCH], Body: () => <Maker isPrinted={false} /> },
    { name: "solve", title: () => t("Find answers", "Achar respostas"), parts: [PASTED], Body: Solve },
  ],
};

/** A list to try the page with. */
function example(): string {
  const words = t(
    "Mercury Venus Earth Mars Jupiter Saturn Uranus Neptune comet galaxy orbit rocket",
    "Mercúrio Vênus Terra Marte Júpiter Saturno Urano Netuno cometa galáxia órbita foguete",
  );
  return `${words.replaceAll(" ", "\n")}\n`;
}

/** A puzzle on paper or on screen, beside its words and options. */
function Maker({ isPrinted }: { isPrinted: boolean }) {
  const { found, ...options } = workOf(SEARCH);
  const { lang } = workOf(LAYOUT);
  const hasWords = options.words.trim() !== "";
  const made = useAnswer("wordsearch_make", hasWords && !isPrinted ? options : undefined);
  const printing = useBooklet(hasWords ? { wordsearch: { ...options, lang } } : undefined, LAYOUT, isPrinted);
  const bind = useFields(isPrinted ? printing.preview : made, "size");
  const open = async ({ text }: Chosen, call: Call) => {
    const list = { ...COLUMNS, words: await text() };
    await call("wordsearch_list", list);
    replace(SEARCH, list);
  };

  return (
    <>
      <section class="stage">
        {!hasWords && (
          <div class="empty buttons">
            {t(
              "Type or paste some words to make a puzzle.",
              "Digite ou cole algumas palavras para criar o passatempo.",
            )}
            <button onClick={() => update(SEARCH, { words: example() })}>
              {t("Try an example", "Ver um exemplo")}
            </button>
          </div>
        )}
        <Preview {...printing} />
        <Result answer={made}>
          {(puzzle) => (
            <Play
              isRuled={options.level.startsWith("1")}
              puzzle={puzzle}
              found={found}
              setFound={made.value && ((found) => update(SEARCH, { found }))}
            />
          )}
        </Result>
      </section>
      <section class={isPrinted ? "panel first" : "panel"}>
        {/* While playing, the list would give the clues' answers away. */}
        <Fold title={t("Words", "Palavras")} open={isPrinted || !hasWords}>
          <Text
            label={t("One a line, or word: clue", "Uma por linha, ou palavra: pista")}
            rows={6}
            {...bind(SEARCH, "words")}
          />
          <WordsRead part={SEARCH} bind={bind} />
          <div class="buttons">
            <OpenFile label={t("Open a list of words", "Abrir lista de palavras")} open={open} />
          </div>
        </Fold>
        <div class="fields">
          <PuzzleFields part={SEARCH} bind={bind} isPrinted={isPrinted} />
          <button class="wide" disabled={!hasWords} onClick={() => update(SEARCH, { seed: freshSeed() })}>
            {t("Shuffle", "Embaralhar")}
          </button>
        </div>
        <Downloads name="wordsearch" {...printing} />
        {isPrinted && (
          <Fold title={t("Booklet", "Caderno")}>
            <BookletFields part={LAYOUT} bind={bind} />
          </Fold>
        )}
        <Fold title={t("More options", "Mais opções")}>
          <MoreOptions bind={bind} />
        </Fold>
        <Fold title={t("Files", "Arquivos")}>
          <div class="buttons">
            <OpenShape part={SEARCH} />
            {printing.font.buttons}
            <Download
              label={t("Download as text", "Baixar como texto")}
              name="wordsearch.txt"
              make={(call) => call("puzzle_file", { wordsearch: options })}
              disabled={!hasWords}
            />
          </div>
        </Fold>
        <Earlier parts={isPrinted ? [SEARCH, LAYOUT] : [SEARCH]} />
      </section>
    </>
  );
}

/** The options that most sheets do without. */
function MoreOptions({ bind }: { bind: Bind }) {
  return (
    <div class="fields">
      <Text label={t("Hidden message", "Mensagem oculta")} {...bind(SEARCH, "message")} />
      <Text label={t("Words per puzzle", "Palavras por grade")} hint={t("all", "todas")} {...bind(SEARCH, "pick")} />
      <Check label={t("Small letters", "Letras minúsculas")} {...bind(SEARCH, "lowercase")} />
      <Check label={t("No accents in the grid", "Grade sem acentos")} {...bind(SEARCH, "ignore_accents")} />
      <Check label={t("Keep rude words out", "Evitar palavrões")} {...bind(SEARCH, "filter")} />
      {workOf(SEARCH).filter && (
        <Text label={t("Other words to keep out", "Outras palavras a evitar")} rows={2} {...bind(SEARCH, "avoid")} />
      )}
    </div>
  );
}
