/** Word searches: make a sheet, solve it on screen, or see the answers to another puzzle. */
import { type Chosen, OpenFile } from "../actions";
import { Button, Fold, type Form, Text, useForm } from "../controls";
import { constant, useAnswer } from "../core";
import { language, t } from "../language";
import { Result, showStage } from "../notices";
import { LevelField, OpenShape, OutlineField, SHAPED } from "../options";
import { BookletFields, LAYOUT, layoutOf, MainDownloads, MoreFiles, optionsOf, Preview, useBooklet } from "../printing";
import { SOLVING, useSolving } from "../solving";
import { edit, open, workOf } from "../storage/documents";
import { beginning, editText } from "../texts";
import { freshSeed, type Kind, type Screen, unsolved } from "../work";
import { MoreSearchFields, ThemeField } from "./fields";
import { ListView } from "./list";
import { Play } from "./play";
import { afterEdit, MAX_LIST_BYTES, READING, readingIn } from "./reading";
import { PASTED, Solve } from "./solve";

/** The options of `tool wordsearch generate`, with the text of its files in place of their names. */
const OPTIONS = {
  ...SHAPED,
  ...READING,
  ...{ theme: "", words: "", message: "", pick: "", list: "", directions: "", avoid: "" },
  ...{ keep_order: false, lowercase: false, ignore_accents: false, no_filter: false },
};

/** The indices of the words that have been found on screen, with spaces between them. */
const PROGRESS = { ...SOLVING, found: "" };

/** The theme that a newcomer sees. */
const FIRST_THEME = "farm";

const SEARCH: Kind<typeof OPTIONS & typeof PROGRESS & typeof LAYOUT> = {
  name: "wordsearch",
  title: () => t("Word search", "Caça-palavras"),
  defaults: { ...OPTIONS, ...LAYOUT, ...PROGRESS },
  fresh: () => ({ theme: FIRST_THEME }),
  // The language is part of the puzzle here, since it chooses a theme's words.
  layout: Object.keys(LAYOUT).filter((field) => field !== "lang"),
  progress: Object.keys(PROGRESS),
  isBegun: ({ found }) => found !== "",
  summary: (work) =>
    (work.title || beginning(work.words) || (themeOf(work)?.title ?? work.theme)) +
    (work.found && ` · ✓${work.found.split(" ").length}`),
  check: (work, call) =>
    call("check_booklet", { puzzles: { wordsearch: optionsOf(SEARCH, work) }, layout: layoutOf(work) }),
};

export const wordsearch: Screen = {
  name: "wordsearch",
  title: () => t("Word search", "Caça-palavras"),
  views: [
    {
      name: "sheet",
      title: () => t("Print", "Imprimir"),
      kind: SEARCH,
      isPrinted: true,
      Body: () => <Maker isPrinted />,
    },
    { name: "play", title: () => t("Play", "Jogar"), kind: SEARCH, Body: () => <Maker isPrinted={false} /> },
    { name: "solve", title: () => t("Find answers", "Achar respostas"), kind: PASTED, Body: Solve },
  ],
};

/** The built-in theme that `work` uses, once the core has listed the themes. */
function themeOf({ theme, lang }: { theme: string; lang: string }) {
  return theme ? constant("themes", lang || language())?.find(({ name }) => name === theme) : undefined;
}

/** A puzzle on paper or on screen, beside its words and options. */
function Maker({ isPrinted }: { isPrinted: boolean }) {
  const work = workOf(SEARCH);
  const hasWords = work.words.trim() !== "" || work.theme !== "";
  const options = hasWords ? { ...optionsOf(SEARCH, work), lang: work.lang || language() } : undefined;
  const made = useAnswer("wordsearch_make", isPrinted ? undefined : options);
  const { answer, notice, record } = useSolving(SEARCH, made, ({ rows }) => rows.join());
  const { offer, preview, turnTo } = useBooklet(SEARCH, options && { wordsearch: options }, isPrinted);
  const form = useForm(SEARCH, isPrinted ? preview : made, "words");
  const obstacle = t("Choose a theme, or type some words.", "Escolha um tema, ou digite algumas palavras.");
  const shuffle = () => {
    edit(SEARCH, { seed: freshSeed() });
    showStage();
  };

  return (
    <>
      <section class="stage">
        {notice}
        {!hasWords && <p class="empty">{obstacle}</p>}
        <Preview preview={preview} turnTo={turnTo} />
        <Result answer={answer}>
          {(puzzle) => (
            <Play
              isRuled={work.level.startsWith("1")}
              puzzle={puzzle}
              found={work.found}
              setFound={record && ((found) => record({ found }))}
            />
          )}
        </Result>
      </section>
      <section class="panel">
        <MainDownloads {...offer} obstacle={obstacle} />
        <div class="fields">
          <ThemeField
            {...form.text("theme")}
            set={(theme) =>
              editText(SEARCH, "words", theme ? { ...READING, theme, words: "" } : { theme, words: work.words })
            }
            lang={work.lang || language()}
            others={[["", t("My own words", "As minhas palavras")]]}
          />
          <LevelField form={form} mayRise={isPrinted} />
          <OutlineField form={form} />
          <div class="buttons wide">
            <Button obstacle={!hasWords && obstacle} onClick={shuffle}>
              {t("Shuffle", "Embaralhar")}
            </Button>
          </div>
        </div>
        {/* In Play the list is folded, since it would give away the answers to the clues. */}
        <Fold title={t("My own words", "As minhas palavras")} open={isPrinted || !hasWords}>
          <OwnWords form={form} />
        </Fold>
        <Fold title={t("More options", "Mais opções")}>
          <div class="fields">
            <MoreSearchFields form={form} />
            <Text label={t("Other words to keep out", "Outras palavras a evitar")} rows={2} {...form.text("avoid")} />
          </div>
        </Fold>
        {isPrinted && <BookletFields form={form} />}
        <MoreFiles {...offer} obstacle={obstacle} textLabel={t("Download as text", "Baixar como texto")}>
          <OpenShape form={form} />
        </MoreFiles>
      </section>
    </>
  );
}

/** The box for a person's own list, and what was read of it. Words that are typed there take the place of a theme. */
function OwnWords({ form }: { form: Form }) {
  const work = workOf(SEARCH);
  const setWords = (words: string) => {
    editText(SEARCH, "words", { ...afterEdit(readingIn(form), work.words, words), words, theme: "" });
  };
  const openList = async ({ name, text }: Chosen) => {
    const words = await text("list");
    open(SEARCH, unsolved(SEARCH, { ...workOf(SEARCH), ...READING, words, theme: "" }), name);
  };
  const theme = themeOf(work);
  return (
    <>
      <Text
        label={t("One a line, or word: clue", "Uma por linha, ou palavra: pista")}
        hint={t("Type or paste a list, or a table", "Digite ou cole uma lista, ou uma tabela")}
        rows={work.words ? 6 : 3}
        {...form.text("words")}
        set={setWords}
      />
      <ListView words={work.words} form={form} />
      <div class="buttons">
        <OpenFile label={t("Open a list", "Abrir uma lista")} open={openList} maxBytes={MAX_LIST_BYTES} />
        {theme && (
          <button onClick={() => setWords(`${t("Title", "Título")}: ${theme.title}\n\n${theme.words}\n`)}>
            {t("Start from the theme's words", "Partir das palavras do tema")}
          </button>
        )}
      </div>
      <p class="muted">
        {t(
          "A list may be a text, a spreadsheet or a Word document.",
          "A lista pode ser um texto, uma planilha ou um documento do Word.",
        )}
      </p>
    </>
  );
}
