/** A whole book: its chapters, its pages, its cover, and the file that `tool book` reads. */
import { useLayoutEffect, useState } from "preact/hooks";
import { type Chosen, CopyLink, Download, OpenFile } from "../actions";
import { Check, Fold, Select, Switch, Text } from "../controls";
import { type Call, constant, useAnswer } from "../core";
import { FontButtons, fontFiles } from "../font";
import { language, t } from "../language";
import { Alert } from "../notices";
import { languages, OrientationField, PAPERS, Preview, usePageNumber } from "../printing";
import { begin, documentOf, open, workOf } from "../storage/documents";
import type { BookPart } from "../types";
import { freshSeed, type Screen } from "../work";
import { Chapters } from "./chapter";
import { AttachFile, KeyAlert, MissingFile } from "./keys";
import { listsIn } from "./lists";
import { attachedFiles, BOOK, editKeys, formOf, type Keys, type KeysForm, parse, typed } from "./manifest";

export const book: Screen = {
  name: "book",
  title: () => t("Book", "Livro"),
  views: [{ name: "book", title: () => t("Book", "Livro"), kind: BOOK, Body: Maker }],
};

/** The colours of a cover that have names. */
const COLOURS = "blue navy sky teal green yellow orange red pink purple brown grey black white".split(" ");

/** The example books, each as the work of a document, once the core has sent them. */
function examples() {
  return (constant("book_examples", null) ?? []).map(([manifest, source]) => ({ ...BOOK.defaults, manifest, source }));
}

/** Why a book with these `chapters` cannot be made yet, if it cannot. */
function obstacleTo(chapters: Keys[]): string | false {
  const lacksWords = (keys: Keys) =>
    keys.puzzle === "wordsearch" && !keys.theme && !keys.words && !listsIn(keys).some((list) => list.trim());
  if (chapters.length === 0)
    return t("Add a chapter to begin a book.", "Acrescente um capítulo para começar um livro.");
  return chapters.some(lacksWords) && t("Give each word search its themes.", "Dê temas a cada capítulo de palavras.");
}

/** The book's pages beside its chapters. */
function Maker() {
  const { id, changed } = documentOf(BOOK);
  const { manifest, source } = workOf(BOOK);
  const [firstExample] = examples();
  const isUntouched = changed === 0 && manifest === BOOK.defaults.manifest;
  useLayoutEffect(() => {
    if (isUntouched && firstExample) begin(BOOK, firstExample);
  }, [isUntouched, firstExample?.manifest]);

  const book = parse(manifest);
  const obstacle = obstacleTo(book.chapter ?? []);
  const attached = attachedFiles();
  const files = { ...attached, ...fontFiles() };
  const [part, setPart] = useState<"pages" | "cover">("pages");
  const [page, turnTo] = usePageNumber(id);
  const preview = useAnswer("book_page", attached && !obstacle ? [manifest, part, page] : undefined, files);
  const { error } = preview;
  const form = formOf(book, "book", error?.chapter || error?.is_in_cover ? undefined : error);
  const cover = formOf(book.cover ?? {}, "cover", error?.is_in_cover ? error : undefined);
  const download = (label: string, name: string, part: BookPart) => (
    <Download
      label={label}
      name={name}
      make={(call) => call("book_pdf", [manifest, part], files)}
      obstacle={obstacle}
      isMain={part !== "shop-pages"}
    />
  );
  const openFile = async ({ text }: Chosen, call: Call) => {
    const source = await text();
    open(BOOK, { ...BOOK.defaults, manifest: await call("book_read", source), source });
  };

  // The example is on its way, and would take the place of anything that was begun here.
  if (isUntouched) return <section class="stage" />;
  return (
    <>
      <section class="stage">
        <Switch
          label={t("What to show", "O que mostrar")}
          value={part}
          set={setPart}
          options={[
            ["pages", t("Pages", "Páginas")],
            ["cover", t("Cover", "Capa")],
          ]}
        />
        {obstacle && <p class="empty">{obstacle}</p>}
        <Preview preview={preview} turnTo={turnTo} />
        {error?.kind === "needs-file" && error.field !== "words" && <MissingFile path={typed(error.path)} />}
      </section>
      <section class="panel" key={id}>
        <div class="buttons">
          {part === "pages" && download(t("Download PDF", "Baixar PDF"), "book.pdf", "pages")}
          {part === "cover" && download(t("Download the cover", "Baixar a capa"), "cover.pdf", "cover")}
          {part === "cover" &&
            download(
              t("Download the pages for a print shop", "Baixar as páginas para a gráfica"),
              "book.pdf",
              "shop-pages",
            )}
        </div>
        <StartFrom />
        <div class="fields">
          <Text label={t("Title", "Título")} {...form.text("title")} />
          <Text label={t("Author", "Autor")} {...form.text("author")} />
        </div>
        <Chapters book={book} error={error} />
        <Fold title={t("Paper and first pages", "Papel e primeiras páginas")}>
          <PageFields form={form} book={book} />
        </Fold>
        <Fold title={t("The cover", "A capa")} open={part === "cover"}>
          <CoverFields form={form} cover={cover} />
        </Fold>
        <KeyAlert form={form} />
        <div class="buttons">
          <Download
            label={t("Save the book's file", "Salvar o arquivo do livro")}
            name="book.toml"
            make={(call) => call("book_write", [manifest, source])}
            obstacle={!book.chapter?.length && obstacle}
          />
          <OpenFile label={t("Open a book's file", "Abrir o arquivo de um livro")} open={openFile} />
          <CopyLink />
        </div>
      </section>
    </>
  );
}

/** The choice of an example, or of an empty book, to start another book from. The present one stays in "My work". */
function StartFrom() {
  const all = examples();
  const start = (index: number) => {
    const manifest = JSON.stringify({ seed: freshSeed(), lang: language() });
    begin(BOOK, all[index] ?? { ...BOOK.defaults, manifest });
  };
  return (
    <Select
      label={t("Start another book from", "Começar outro livro a partir de")}
      value={-1}
      set={start}
      options={[
        [-1, "…"],
        ...all.map(({ manifest }, index) => [index, typed(parse(manifest).title)] as const),
        [all.length, t("An empty book", "Um livro vazio")],
      ]}
      isWide
    />
  );
}

/** The keys that hold for all of the pages of `book`. */
function PageFields({ form, book }: { form: KeysForm; book: Keys }) {
  const { text, flag } = form;
  const usual = ["", t("As many as fit", "As que couberem")] as const;
  return (
    <>
      <div class="fields">
        <Text label={t("Subtitle", "Subtítulo")} {...text("subtitle")} />
        <Text label={t("Seed", "Semente")} hint="1" {...text("seed")} />
        <Text label={t("Copyright", "Direitos de autor")} {...text("copyright")} />
        <Text label="ISBN" {...text("isbn")} />
        <Text label={t("Paper", "Papel")} hint="a4" suggestions={PAPERS} {...text("paper")} />
        <OrientationField form={form} />
        <Select
          label={t("Language", "Idioma")}
          {...text("lang")}
          value={typed(book.lang) || "en"}
          options={languages()}
        />
        <Select
          label={t("Answers per page", "Respostas por página")}
          {...text("answers_per_page")}
          options={[usual, ...["1", "2", "4", "6", "9"].map((count) => [count, count] as const)]}
        />
        <Check label={t("Large print", "Letra grande")} {...flag("large_print")} />
        <Check label={t("In colour", "Em cores")} {...flag("color")} />
        <Check label={t("A line for name and date", "Linha para nome e data")} {...flag("name_line")} />
        <Check
          label={t("Answers at the back", "Respostas no final")}
          value={book.answers !== "none"}
          set={(isOn) => text("answers").set(isOn ? "" : "none")}
        />
        <Check
          label={t("A table of contents", "Índice")}
          value={book.contents !== false}
          set={(isOn) => editKeys("book", (keys) => (keys.contents = isOn && undefined))}
        />
      </div>
      <div class="buttons">
        <FontButtons />
      </div>
    </>
  );
}

/** The keys of the `cover`, and those of the book's `form` that set the width of its spine. */
function CoverFields({ form, cover }: { form: KeysForm; cover: KeysForm }) {
  const picture = cover.text("picture");
  return (
    <>
      <div class="fields">
        <Text
          label={t("Colour", "Cor")}
          hint={t("navy, or #1d6fa5", "navy, ou #1d6fa5")}
          suggestions={COLOURS}
          {...cover.text("color")}
        />
        <Text label={t("Spine", "Lombada")} hint={t("such as 12mm", "como 12mm")} {...form.text("spine")} />
        <Select
          label={t("The paper inside", "O papel do miolo")}
          {...form.text("stock")}
          options={[
            ["", t("The usual", "O habitual")],
            ["white", t("White", "Branco")],
            ["cream", t("Cream", "Creme")],
            ["color", t("Premium colour", "Cor premium")],
          ]}
          isWide
        />
        <Text label={t("Text on the back", "Texto da contracapa")} rows={3} {...cover.text("blurb")} />
      </div>
      <div class="buttons">
        <AttachFile form={cover} name="picture" label={t("My own picture", "Imagem própria")} />
        {picture.value && (
          <button onClick={() => picture.set("")}>
            {t("Do without", "Dispensar")} “{picture.value}”
          </button>
        )}
        <Alert error={picture.error} />
      </div>
      <KeyAlert form={cover} />
    </>
  );
}
