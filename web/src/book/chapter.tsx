/** The chapters of a book: their keys, and the buttons that add, move and remove them. */
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Button, Fold, once, Select, Text } from "../controls";
import { t } from "../language";
import { GridField, IconFields, MoreMazeFields, RevealField } from "../maze/fields";
import { DrawingField, LevelField, OutlineField } from "../options";
import { PER_PAGE } from "../printing";
import { edit, workOf } from "../storage/documents";
import type { Message } from "../types";
import { MoreSearchFields } from "../wordsearch/fields";
import { AttachFile, KeyAlert } from "./keys";
import { Lists } from "./lists";
import { BOOK, editBook, formOf, keepCopy, type Keys, type KeysForm, type Manifest, typed } from "./manifest";

/** Each kind of chapter: its name, and the keys with which a new one starts. */
function kinds(): [string, Keys][] {
  return [
    [t("Word search", "Caça-palavras"), { puzzle: "wordsearch" }],
    [t("Mazes", "Labirintos"), { puzzle: "maze", count: 6 }],
    ["Rastros", { puzzle: "rastros", count: 8 }],
    [t("Page of text", "Página de texto"), { text: t("This book belongs to", "Este livro pertence a") }],
  ];
}

/** What the chapter with these `keys` is called. */
function nameOf(keys: Keys): string {
  const [kind = ""] = kinds().find(([, { puzzle }]) => puzzle === keys.puzzle) ?? [];
  return typed(keys.title).slice(0, 60) || kind;
}

/** The chapters of `book`. `error` stands in the one that it names. */
export function Chapters({ book, error }: { book: Manifest; error?: Message }) {
  const chapters = book.chapter ?? [];
  /** The chapter that was last added or moved, which is unfolded. */
  const [active, setActive] = useState<number>();
  /** The last removal, which can be undone for as long as the book is as it left it. */
  const [removal, setRemoval] = useState<{ index: number; before: string; after: string }>();
  const remove = (index: number) => {
    const before = workOf(BOOK).manifest;
    keepCopy();
    editBook((_, chapters) => chapters.splice(index, 1));
    setRemoval({ index, before, after: workOf(BOOK).manifest });
    setActive(undefined);
  };
  const moveUp = (index: number) => {
    editBook((_, chapters) => chapters.splice(index - 1, 0, ...chapters.splice(index, 1)));
    setActive(index - 1);
  };
  const undoAt = (index: number) =>
    removal?.index === index &&
    removal.after === workOf(BOOK).manifest && (
      <div class="notice" role="status">
        <p>{t("The chapter was removed.", "O capítulo foi removido.")}</p>
        <button onClick={once(() => edit(BOOK, { manifest: removal.before }))}>{t("Undo", "Desfazer")}</button>
      </div>
    );

  return (
    <>
      {chapters.map((keys, index) => {
        const own = error?.chapter === index + 1 ? error : undefined;
        const form = formOf(keys, index, own);
        const isOpen = index === active || own !== undefined || chapters.length === 1;
        return (
          <Fragment key={index}>
            {undoAt(index)}
            <Fold title={`${index + 1}. ${nameOf(keys)}`} open={isOpen} isLazy>
              <Chapter keys={keys} form={form} index={index} lang={typed(book.lang) || "en"} />
              <KeyAlert form={form} />
              <div class="buttons">
                <Button
                  obstacle={index === 0 && t("This is the first chapter.", "Este é o primeiro capítulo.")}
                  onClick={once(() => moveUp(index))}
                >
                  {t("Move up", "Subir")}
                </Button>
                <button onClick={once(() => remove(index))}>{t("Remove", "Remover")}</button>
              </div>
            </Fold>
          </Fragment>
        );
      })}
      {undoAt(chapters.length)}
      <div class="buttons" role="group" aria-label={t("Add a chapter", "Acrescentar um capítulo")}>
        {kinds().map(([name, keys]) => (
          <button
            key={name}
            onClick={once(() => {
              editBook((_, chapters) => chapters.push(keys));
              setActive(chapters.length);
            })}
          >
            + {name}
          </button>
        ))}
      </div>
    </>
  );
}

/** The fields of the chapter at `index`, in a book whose language is `lang`. */
function Chapter({ keys, form, index, lang }: { keys: Keys; form: KeysForm; index: number; lang: string }) {
  const { puzzle } = keys;
  const title = <Text label={t("Chapter's title", "Título do capítulo")} {...form.text("title")} />;
  if (puzzle === undefined) {
    return (
      <div class="fields">
        {title}
        <DrawingField label={t("Drawing", "Desenho")} {...form.text("drawing")} options={[["", t("None", "Nenhum")]]} />
        <Text label={t("Text", "Texto")} rows={4} {...form.text("text")} />
      </div>
    );
  }
  const eachGrid = ["square, hex, triangle, round, weave", t("Each in turn", "Uma de cada vez")] as const;
  return (
    <>
      <div class="fields">
        {title}
        <Text
          label={t("Puzzles", "Quantidade")}
          hint={puzzle === "wordsearch" ? t("one a theme", "um por tema") : "1"}
          {...form.text("count")}
        />
        <LevelField form={form} mayRise />
        <Select
          label={t("Per page", "Por página")}
          {...form.text("per_page")}
          options={[["", t("The usual", "O habitual")], ...PER_PAGE]}
        />
        {puzzle !== "rastros" && <OutlineField form={form} />}
        {puzzle === "maze" && <GridField form={form} more={[eachGrid]} />}
        {puzzle === "maze" && <RevealField form={form} />}
        {puzzle === "maze" && <IconFields form={form} />}
        {puzzle === "wordsearch" && <Lists keys={keys} form={form} index={index} lang={lang} />}
      </div>
      <Fold title={t("More options", "Mais opções")}>
        <div class="fields">
          <Text
            label={t("Instruction", "Instrução")}
            hint={t("the usual", "a habitual")}
            {...form.text("instruction")}
          />
          {puzzle === "maze" && <MoreMazeFields form={form} />}
          {puzzle === "wordsearch" && <MoreSearchFields form={form} />}
          {puzzle === "rastros" && <Text label={t("Board", "Tabuleiro")} hint="auto" {...form.text("size")} />}
        </div>
        {puzzle !== "rastros" && (
          <div class="buttons">
            <AttachFile form={form} name="shape" label={t("Shape from a file", "Forma de um arquivo")} />
          </div>
        )}
      </Fold>
    </>
  );
}
