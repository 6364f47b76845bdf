/** A whole book: its chapters, its pages, and the file that `tool book` reads. */
import { useState } from "preact/hooks";
import { type Chosen, CopyLink, Download, Earlier, OpenFile } from "../actions";
import { Check, Fold, Select, Text } from "../controls";
import { type Call, useAnswer } from "../core";
import { useFont } from "../font";
import { language, t } from "../language";
import { Alert } from "../notices";
import { FIRST_LEVEL, grids, levels, shapes } from "../options";
import { languages, PAPERS, PER_PAGE, Preview } from "../printing";
import { replace, update, workOf } from "../store";
import type { Message } from "../types";
import { freshSeed, type Screen } from "../work";
import { BOOK, bindKeys, edited, editKeys, type Keys, type Manifest, parse, typed } from "./manifest";

export const book: Screen = {
  name: "book",
  title: () => t("Book", "Livro"),
  views: [{ name: "book", title: () => t("Book", "Livro"), parts: [BOOK], Body: Maker }],
};

/** The name of each kind of chapter. */
function kinds(): Record<string, string> {
  return { wordsearch: t("Word search", "Caça-palavras"), maze: t("Mazes", "Labirintos"), rastros: "Rastros" };
}

/** Adds a chapter of `puzzle`. The first also settles what would differ from one printing to the next. */
function add(puzzle: string): void {
  const change = (book: Manifest, chapters: Keys[]) => {
    if (chapters.length === 0) Object.assign(book, { seed: freshSeed(), lang: language(), ...book });
    chapters.push({ puzzle, level: Number(FIRST_LEVEL), ...(puzzle !== "wordsearch" && { count: 6 }) });
  };
  update(BOOK, edited(change));
}

/** The book's pages beside its chapters. */
function Maker() {
  const { manifest } = workOf(BOOK);
  const book = parse(manifest);
  const chapters = book.chapter ?? [];
  const isReady =
    chapters.length > 0 && chapters.every((keys) => keys.puzzle !== "wordsearch" || (keys.word_list ?? keys.words));
  const font = useFont();
  const [page, turnTo] = useState(0);
  const preview = useAnswer("book_page", isReady ? [manifest, page] : undefined, font.bytes);
  const errorIn = (chapter?: number) => ((preview.error?.chapter ?? undefined) === chapter ? preview.error : undefined);
  const { text, flag, unbound } = bindKeys(book, undefined, errorIn());
  const open = async ({ text }: Chosen, call: Call) => {
    replace(BOOK, { manifest: await call("book_read", await text()) });
    turnTo(0);
  };

  return (
    <>
      <section class="stage">
        {!isReady && (
          <p class="empty">
            {chapters.length === 0
              ? t("Add a chapter to begin a book.", "Acrescente um capítulo para começar um livro.")
              : t("Give each word search its themes.", "Escreva os temas de cada capítulo de palavras.")}
          </p>
        )}
        <Preview preview={preview} turnTo={turnTo} />
      </section>
      <section class="panel first">
        <div class="fields">
          <Text label={t("Title", "Título")} {...text("title")} />
          <Text label={t("Author", "Autor")} {...text("author")} />
        </div>
        {chapters.map((keys, index) => (
          <Fold key={index} title={`${index + 1}. ${typed(keys.title) || (kinds()[typed(keys.puzzle)] ?? "")}`} open>
            <Chapter keys={keys} index={index} error={errorIn(index + 1)} />
          </Fold>
        ))}
        <div class="buttons" role="group" aria-label={t("Add a chapter", "Acrescentar um capítulo")}>
          {Object.entries(kinds()).map(([puzzle, name]) => (
            <button key={puzzle} onClick={() => add(puzzle)}>
              + {name}
            </button>
          ))}
        </div>
        <Fold title={t("Pages", "Páginas")}>
          <div class="fields">
            <Text label={t("Subtitle", "Subtítulo")} {...text("subtitle")} />
            <Text label={t("Paper", "Papel")} hint="a4" suggestions={PAPERS} {...text("paper")} />
            <Select
              label={t("Language", "Idioma")}
              {...text("lang")}
              value={typed(book.lang) || "en"}
              options={languages()}
            />
            <Text label={t("Seed", "Semente")} hint="1" {...text("seed")} />
            <Check label={t("Large print", "Letra grande")} {...flag("large_print")} />
            <Check label={t("In colour", "Em cores")} {...flag("color")} />
          </div>
          <div class="buttons">{font.buttons}</div>
        </Fold>
        <KeyAlert error={unbound()} />
        <div class="buttons">
          <Download
            label={t("Download PDF", "Baixar PDF")}
            name="book.pdf"
            make={(call) => call("book_pdf", manifest, font.bytes)}
            disabled={!isReady}
            isMain
          />
          <CopyLink />
          <Download
            label={t("Save the book's file", "Salvar o arquivo do livro")}
            name="book.toml"
            make={(call) => call("book_write", manifest)}
            disabled={chapters.length === 0}
          />
          <OpenFile label={t("Open a book's file", "Abrir o arquivo de um livro")} open={open} />
        </div>
        <Earlier parts={[BOOK]} />
      </section>
    </>
  );
}

/** An error about a key that the page has no field for. The way out is to do without that key. */
function KeyAlert({ error, index }: { error?: Message; index?: number }) {
  const name = typed(error?.field);
  return (
    <>
      <Alert error={error} />
      {name && (
        <button onClick={() => editKeys(index, (keys) => (keys[name] = undefined))}>
          {t("Do without", "Dispensar")} “{name}”
        </button>
      )}
    </>
  );
}

/** The lists of words that `keys` hold. */
function listsIn(keys: Keys): string[] {
  return [keys.word_list ?? []].flat().map(typed);
}

/** The lists of words of the chapter at `index`, one at a time. Each opened file is another. */
function Themes({ keys, index, error }: { keys: Keys; index: number; error?: Message }) {
  const lists = listsIn(keys);
  const [chosen, choose] = useState(0);
  const shown = Math.max(0, Math.min(chosen, lists.length - 1));
  const edit = (change: (lists: string[]) => unknown) => {
    editKeys(index, (keys) => {
      const all = listsIn(keys);
      change(all);
      const kept = all.filter(Boolean);
      [keys.word_list, keys.words] = [kept.length > 1 ? kept : kept[0], undefined];
    });
  };
  const open = async ({ name, text }: Chosen, call: Call) => {
    const words = await text();
    const { is_titled } = await call("wordsearch_list", { words });
    const title = name.replace(/\.[^.]*$/, "").replaceAll("_", " ");
    edit((all) => all.push(is_titled ? words : `Title: ${title}\n\n${words}`));
  };
  return (
    <>
      {lists.length > 1 && (
        <Select
          label={t("List", "Lista")}
          value={shown}
          set={choose}
          options={lists.map((list, place) => [
            place,
            `${place + 1}. ${list
              .trim()
              .slice(0, 40)
              .replace(/\n[^]*/, "")}`,
          ])}
          isWide
        />
      )}
      <Text
        label={t("Themes: a heading, then its words", "Temas: um título, e depois as palavras")}
        hint={t("Pets:\ncat\ndog\nFruit:\npear", "Animais:\ngato\ncão\nFrutas:\npera")}
        rows={6}
        value={lists[shown] ?? ""}
        set={(list) => edit((all) => (all[shown] = list))}
        error={error}
      />
      <div class="buttons wide">
        <OpenFile label={t("Open themes", "Abrir temas")} open={open} multiple />
      </div>
    </>
  );
}

/** The `keys` of the chapter at `index`, and the buttons that move and remove it. */
function Chapter({ keys, index, error }: { keys: Keys; index: number; error?: Message }) {
  const { text, errorOf, unbound } = bindKeys(keys, index, error);
  const { puzzle } = keys;
  const auto = ["", t("The usual", "O habitual")] as const;
  return (
    <>
      <div class="fields">
        <Text label={t("Chapter's title", "Título do capítulo")} {...text("title")} />
        <Select label={t("Level", "Nível")} {...text("level")} options={[auto, ...levels(true)]} />
        <Text
          label={t("Puzzles", "Quantidade")}
          hint={puzzle === "wordsearch" ? t("one a theme", "um por tema") : "1"}
          {...text("count")}
        />
        <Select label={t("Per page", "Por página")} {...text("per_page")} options={[auto, ...PER_PAGE]} />
        {puzzle !== "rastros" && <Select label={t("Shape", "Forma")} {...text("shape")} options={shapes()} />}
        {puzzle === "maze" && (
          <Select
            label={t("Cells", "Células")}
            {...text("grid")}
            options={[...grids(), ["square, hex, triangle, round", t("Each in turn", "Uma de cada vez")]]}
          />
        )}
        {puzzle === "wordsearch" && (
          <>
            <Text label={t("Words per puzzle", "Palavras por grade")} hint={t("all", "todas")} {...text("pick")} />
            <Themes keys={keys} index={index} error={errorOf("word_list") ?? errorOf("words")} />
          </>
        )}
      </div>
      <KeyAlert error={unbound()} index={index} />
      <div class="buttons">
        <button
          disabled={index === 0}
          onClick={() =>
            update(
              BOOK,
              edited((_, chapters) => chapters.splice(index - 1, 0, ...chapters.splice(index, 1))),
            )
          }
        >
          {t("Move up", "Subir")}
        </button>
        <button
          onClick={() =>
            replace(
              BOOK,
              edited((_, chapters) => chapters.splice(index, 1)),
            )
          }
        >
          {t("Remove", "Remover")}
        </button>
      </div>
    </>
  );
}
