/** Puzzles on paper: the options of a booklet, its preview, and its files. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CopyLink, CopyPicture, Download } from "./actions";
import { Check, Fold, type Form, type Options, Select, Steps, Text } from "./controls";
import { type Answer, type Call, useAnswer } from "./core";
import { FontButtons, fontFiles } from "./font";
import { language, t } from "./language";
import { Result, Warnings } from "./notices";
import { Picture } from "./picture";
import { documentOf, workOf } from "./storage/documents";
import type { FileFormat, Page, Pages, Printed, Puzzles } from "./types";
import type { Kind, Work } from "./work";

/** The papers that are suggested. Any size may be typed. */
export const PAPERS = ["a4", "a5", "letter", "6x9in", "8.5x11in", "148x210mm"];

/** The fields that put puzzles on paper. An empty `lang` follows the page. */
export const LAYOUT: Pages = {
  count: "1",
  title: "",
  instruction: "",
  paper: "a4",
  orientation: "",
  per_page: "1",
  answers: "end",
  name_line: false,
  large_print: false,
  grey: false,
  no_seeds: false,
  bare: false,
  lang: "",
};

/** The layout that `work` asks for. */
export function layoutOf(work: Work): Pages {
  const layout = Object.fromEntries(Object.keys(LAYOUT).map((field) => [field, work[field]])) as Pages;
  return { ...layout, lang: layout.lang || language() };
}

/** The options in `work` that make its puzzles. */
export function optionsOf(kind: Kind, work: Work): Record<string, string | boolean> {
  const others = [...(kind.progress ?? []), ...(kind.layout ?? [])];
  const options = Object.entries(work).filter(([field]) => !others.includes(field));
  return Object.fromEntries(options) as Record<string, string | boolean>;
}

/** What a view offers to download. */
export interface Offer {
  /** The start of each file's name. */
  name: string;
  /** What the PDF has. Without it there is nothing to download, because of the `obstacle`. */
  booklet?: Printed;
  /** The booklet and the page that the pictures are of. */
  picture?: [Printed, number];
  obstacle?: string;
}

/** The page on show of a booklet or a book, which is the first again whenever `pagination` changes. */
export function usePageNumber(pagination: string): [number, (page: number) => void] {
  const [turned, setTurned] = useState({ pagination, page: 0 });
  return [turned.pagination === pagination ? turned.page : 0, (page) => setTurned({ pagination, page })];
}

/**
 * The booklet of `puzzles` in this tab's document of `kind`. Only a view that `isPrinted` shows its pages and obeys its
 * layout. Any other view offers just the puzzle that it shows, and as a picture its answer if it `showsAnswer`.
 */
export function useBooklet(kind: Kind, puzzles: Puzzles | undefined, isPrinted: boolean, showsAnswer = false) {
  const layout = layoutOf(isPrinted ? workOf(kind) : LAYOUT);
  const booklet = puzzles && { puzzles, layout };
  const [page, turnTo] = usePageNumber([documentOf(kind).id, layout.count, layout.per_page, layout.answers].join());
  const preview = useAnswer("booklet_page", isPrinted && booklet ? [booklet, page] : undefined, fontFiles());
  const alone = { ...layout, bare: true, answers: showsAnswer ? "only" : "none" };
  const offer: Offer = {
    name: kind.name,
    booklet,
    picture: booklet && (isPrinted ? [booklet, page] : [{ ...booklet, layout: alone }, 0]),
  };
  return { offer, preview, turnTo };
}

/** The buttons that most people want: the PDF and the link. */
export function MainDownloads({ name, booklet, obstacle }: Offer) {
  return (
    // Choosing another font clears the errors about the last one.
    <div class="buttons" key={fontFiles()[":font"]?.length}>
      <Download
        label={t("Download PDF", "Baixar PDF")}
        name={`${name}.pdf`}
        make={(call) => call("booklet_pdf", booklet as Printed, fontFiles())}
        obstacle={!booklet && obstacle}
        isMain
      />
      <CopyLink />
    </div>
  );
}

/** The fold with the other files of what is on show. `children` are the buttons that bring files in. */
export function MoreFiles(props: Offer & { textLabel: string; noText?: string | false; children?: ComponentChildren }) {
  const { name, picture, textLabel, noText, children } = props;
  const obstacle = !picture && props.obstacle;
  const make = (format: FileFormat) => (call: Call) =>
    call("booklet_file", [...(picture as [Printed, number]), format], fontFiles());
  const numbered = picture?.[1] ? `${name}-${picture[1] + 1}` : name;
  return (
    <Fold title={t("Pictures and files", "Imagens e arquivos")}>
      <div class="buttons" key={fontFiles()[":font"]?.length}>
        <Download
          label={t("Download PNG", "Baixar PNG")}
          name={`${numbered}.png`}
          make={make("png")}
          obstacle={obstacle}
        />
        <Download
          label={t("Download SVG", "Baixar SVG")}
          name={`${numbered}.svg`}
          make={make("svg")}
          obstacle={obstacle}
        />
        <CopyPicture make={make("png")} obstacle={obstacle} />
        <Download label={textLabel} name={`${numbered}.txt`} make={make("text")} obstacle={obstacle || noText} />
      </div>
      <div class="buttons">
        {children}
        <FontButtons />
      </div>
    </Fold>
  );
}

/** The languages of a sheet's own words. */
export function languages(): Options<string> {
  return [
    ["en", "English"],
    ["pt", "Português (Brasil)"],
    ["pt-PT", "Português (Portugal)"],
    ["es", "Español"],
  ];
}

/** The numbers of puzzles that may share a page. */
export const PER_PAGE = ["1", "2", "4", "6"].map((count) => [count, count] as const);

/** The choice of how the paper is turned. */
export function OrientationField({ form }: { form: Form }) {
  return (
    <Select
      label={t("Orientation", "Orientação")}
      {...form.text("orientation")}
      options={[
        ["", t("The usual", "A habitual")],
        ["portrait", t("Upright", "Vertical")],
        ["landscape", t("Sideways", "Horizontal")],
        ["auto", t("As fits best", "A que couber melhor")],
      ]}
    />
  );
}

/** The fold with the fields that put puzzles on paper. */
export function BookletFields({ form: { text, flag }, form }: { form: Form }) {
  return (
    <Fold title={t("Booklet", "Caderno")}>
      <div class="fields">
        <Text label={t("Title", "Título")} {...text("title")} />
        <Text label={t("Puzzles", "Quantidade")} {...text("count")} />
        <Text label={t("Paper", "Papel")} {...text("paper")} suggestions={PAPERS} />
        <OrientationField form={form} />
        <Select label={t("Per page", "Por página")} {...text("per_page")} options={PER_PAGE} />
        <Select
          label={t("Answers", "Respostas")}
          {...text("answers")}
          options={[
            ["end", t("At the end", "No final")],
            ["none", t("None", "Nenhuma")],
            ["only", t("Answers only", "Só as respostas")],
          ]}
        />
        <Select
          label={t("Sheet's language", "Idioma da folha")}
          {...text("lang")}
          options={[["", t("As the page", "O da página")], ...languages()]}
        />
        <Text label={t("Instruction", "Instrução")} hint={t("the usual", "a habitual")} {...text("instruction")} />
        <Check label={t("A line for name and date", "Linha para nome e data")} {...flag("name_line")} />
        <Check label={t("Large print", "Letra grande")} {...flag("large_print")} />
        <Check label={t("Black and grey only", "Só preto e cinza")} {...flag("grey")} />
        <Check label={t("Leave the seeds out", "Omitir as sementes")} {...flag("no_seeds")} />
        <Check
          label={t("Each puzzle alone, with no page round it", "Cada passatempo sozinho, sem a página")}
          {...flag("bare")}
        />
      </div>
    </Fold>
  );
}

/** A page as it will print, with buttons to turn it. */
export function Preview({ preview, turnTo }: { preview: Answer<Page>; turnTo: (index: number) => void }) {
  const show = ({ svg, index, pages, warnings }: Page) => {
    const label = t(`Page ${index + 1} of ${pages}`, `Página ${index + 1} de ${pages}`);
    return (
      <>
        <Warnings warnings={warnings} />
        {svg ? (
          <Picture svg={svg} label={label} />
        ) : (
          <p class="empty">{t("This page is too large to show.", "Esta página é grande demais para a tela.")}</p>
        )}
        {pages > 1 && (
          <Steps
            at={index}
            last={pages - 1}
            goTo={turnTo}
            names={[
              t("First page", "Primeira página"),
              t("Previous page", "Página anterior"),
              t("Next page", "Próxima página"),
              t("Last page", "Última página"),
            ]}
          >
            <span role="status">{label}</span>
          </Steps>
        )}
      </>
    );
  };
  return <Result answer={preview}>{show}</Result>;
}
