/** Puzzles on paper: the options of a booklet, its preview, and its files. */
import { useState } from "preact/hooks";
import { CopyLink, CopyPicture, Download } from "./actions";
import { type Bind, Check, type Options, Select, Text } from "./controls";
import { type Answer, type Call, useAnswer } from "./core";
import { useFont } from "./font";
import { language, t } from "./language";
import { Result, Warnings } from "./notices";
import { Picture } from "./picture";
import { workOf } from "./store";
import type { Page, Pages, Puzzles } from "./types";
import type { Part } from "./work";

/** The papers that are suggested. Any size may be typed. */
export const PAPERS = ["a4", "a5", "letter", "6x9in", "148x210mm"];

/** How the puzzles of the screen `name` are put on paper. An empty `lang` follows the page. */
export function layoutPart(name: string): Part<Pages> {
  return {
    name: `${name}.layout`,
    defaults: {
      count: "1",
      title: "",
      instruction: "",
      paper: "a4",
      per_page: "1",
      answers: "end",
      name_line: false,
      large_print: false,
      grey: false,
      no_seeds: false,
      lang: "",
    },
    summary: ({ title, count, paper }) => `${t("Booklet", "Caderno")}: ${title} ${count} × ${paper}`,
    check: (pages, call) => call("check_layout", { ...pages, lang: pages.lang || language() }),
  };
}

/** The booklet of `puzzles`: its page on show, if any `isShown`, and what its files are made from. */
export function useBooklet(puzzles: Puzzles | undefined, part: Part<Pages>, isShown: boolean) {
  const layout = { ...workOf(part), lang: workOf(part).lang || language() };
  const booklet = puzzles && { puzzles, layout };
  const font = useFont();
  // The first page is shown again when the booklet is laid out anew.
  const pagination = [layout.count, layout.per_page, layout.answers].join();
  const [turned, setTurned] = useState({ pagination, page: 0 });
  const page = turned.pagination === pagination ? turned.page : 0;
  const preview = useAnswer("booklet_page", isShown && booklet ? [booklet, page] : undefined, font.bytes);
  return { booklet, font, preview, turnTo: (page: number) => setTurned({ pagination, page }) };
}

/** The buttons that take a booklet out of the page. Its picture is the first puzzle, bare. */
export function Downloads(props: { name: string } & Pick<ReturnType<typeof useBooklet>, "booklet" | "font">) {
  const { name, booklet, font } = props;
  if (!booklet) return null;
  const picture = (call: Call) => call("booklet_picture", booklet, font.bytes);
  return (
    // Another font ends what was said of the last.
    <div class="buttons" key={font.bytes?.length}>
      <Download
        label={t("Download PDF", "Baixar PDF")}
        name={`${name}.pdf`}
        make={(call) => call("booklet_pdf", booklet, font.bytes)}
        isMain
      />
      <CopyLink />
      <Download label={t("Download picture", "Baixar imagem")} name={`${name}.png`} make={picture} />
      <CopyPicture make={picture} />
    </div>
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

/** How the puzzles are put on paper. */
export function BookletFields({ part, bind }: { part: Part<Pages>; bind: Bind }) {
  return (
    <div class="fields">
      <Text label={t("Title", "Título")} {...bind(part, "title")} />
      <Text label={t("Puzzles", "Quantidade")} {...bind(part, "count")} />
      <Text label={t("Paper", "Papel")} {...bind(part, "paper")} suggestions={PAPERS} />
      <Select label={t("Per page", "Por página")} {...bind(part, "per_page")} options={PER_PAGE} />
      <Select
        label={t("Answers", "Respostas")}
        {...bind(part, "answers")}
        options={[
          ["end", t("At the end", "No final")],
          ["none", t("None", "Nenhuma")],
          ["only", t("Answers only", "Só as respostas")],
        ]}
      />
      <Select
        label={t("Sheet's language", "Idioma da folha")}
        {...bind(part, "lang")}
        options={[["", t("As the page", "O da página")], ...languages()]}
      />
      <Text label={t("Instruction", "Instrução")} hint={t("the usual", "a habitual")} {...bind(part, "instruction")} />
      <Check label={t("A line for name and date", "Linha para nome e data")} {...bind(part, "name_line")} />
      <Check label={t("Large print", "Letra grande")} {...bind(part, "large_print")} />
      <Check label={t("Black and grey only", "Só preto e cinza")} {...bind(part, "grey")} />
      <Check label={t("Leave the seeds out", "Omitir as sementes")} {...bind(part, "no_seeds")} />
    </div>
  );
}

/** A page as it will print, with buttons to turn it. */
export function Preview({ preview, turnTo }: { preview: Answer<Page>; turnTo: (index: number) => void }) {
  const show = ({ svg, index, pages, warnings }: Page) => {
    const label = t(`Page ${index + 1} of ${pages}`, `Página ${index + 1} de ${pages}`);
    const turn = (page: number, sign: string, name: string) => {
      const to = Math.max(0, Math.min(page, pages - 1));
      return (
        <button aria-label={name} aria-disabled={to === index} onClick={() => turnTo(to)}>
          {sign}
        </button>
      );
    };
    return (
      <>
        <Warnings warnings={warnings} />
        {svg ? (
          <Picture svg={svg} label={label} />
        ) : (
          <p class="empty">{t("This page is too large to show.", "Esta página é grande demais para a tela.")}</p>
        )}
        <div class="buttons steps">
          {turn(0, "«", t("First page", "Primeira página"))}
          {turn(index - 1, "‹", t("Previous page", "Página anterior"))}
          <span role="status">{label}</span>
          {turn(index + 1, "›", t("Next page", "Próxima página"))}
          {turn(pages, "»", t("Last page", "Última página"))}
        </div>
      </>
    );
  };
  return <Result answer={preview}>{show}</Result>;
}
