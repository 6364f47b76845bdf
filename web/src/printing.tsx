/** What the word search and the maze share: shapes, the options of a booklet, and its preview. */
import { useEffect, useState } from "preact/hooks";
import { toBase64 } from "./base64";
import { Alert, Check, OpenFile, type Options, Select, Switch, Text } from "./controls";
import type { Answer, Call, Task } from "./core";
import { download, readBytes } from "./files";
import { language, t } from "./language";
import { Picture } from "./picture";
import type { MazeOptions, Page, Pages, Printed } from "./types";
import type { Update } from "./work";

/** The options that both kinds of `generate` take. An empty text leaves the choice to the core. */
export type Printing = Omit<MazeOptions, "level" | "algorithm" | "arcade"> & Pages;

export const PRINTING: Printing = {
  seed: "1",
  size: "",
  shape: "",
  shape_file: "",
  count: "1",
  title: "",
  paper: "a4",
  per_page: "1",
  answers: "end",
  name_line: false,
  lang: "",
};

/** The request for `page` of the booklet that `work` describes. An empty language follows the page. */
export function printed<W extends Printing>(work: W, page = 0): Printed<W> {
  return { options: work, layout: { ...work, lang: work.lang || language() }, page };
}

/** Some options, and the way to change them. */
interface Props<W = Printing> {
  work: W;
  update: Update<W>;
}

/** The choice among a screen's `views`. */
export function ViewSwitch({
  view,
  update,
  views,
}: {
  view: string;
  update: Update<{ view: string }>;
  views: Options<string>;
}) {
  return (
    <Switch
      label={t("What to do", "O que fazer")}
      value={view}
      set={(view) => {
        update({ view });
      }}
      options={views}
    />
  );
}

/** What a button does to have `task` make a file, and to offer that as `name`. */
export function saving(task: Task, name: string, make: (call: Call) => Promise<Uint8Array>): () => void {
  return () => {
    task.run(async (call) => {
      download(name, await make(call));
    });
  };
}

/** The built-in shapes. */
function shapes(): Options<string> {
  return [
    ["", t("Rectangle", "Retângulo")],
    ["butterfly", t("Butterfly", "Borboleta")],
    ["cat", t("Cat", "Gato")],
    ["circle", t("Circle", "Círculo")],
    ["cross", t("Cross", "Cruz")],
    ["diamond", t("Diamond", "Losango")],
    ["fish", t("Fish", "Peixe")],
    ["heart", t("Heart", "Coração")],
    ["hexagon", t("Hexagon", "Hexágono")],
    ["house", t("House", "Casa")],
    ["moon", t("Moon", "Lua")],
    ["ring", t("Ring", "Anel")],
    ["star", t("Star", "Estrela")],
    ["tree", t("Tree", "Árvore")],
    ["triangle", t("Triangle", "Triângulo")],
  ];
}

/** The level, the size, the shape and the seed. */
export function PuzzleFields({ work, update }: Props<Printing & { level: string }>) {
  const own: Options<string> = work.shape_file ? [["file", t("From my file", "Do meu arquivo")]] : [];
  return (
    <>
      <Select
        label={t("Level", "Nível")}
        value={work.level}
        set={(level) => {
          update({ level });
        }}
        options={[
          ["easy", t("Easy", "Fácil")],
          ["medium", t("Medium", "Médio")],
          ["hard", t("Hard", "Difícil")],
        ]}
      />
      <Text
        label={t("Size", "Tamanho")}
        hint={t("auto, or 15x12", "auto, ou 15x12")}
        value={work.size}
        set={(size) => {
          update({ size });
        }}
      />
      <Select
        label={t("Shape", "Forma")}
        value={work.shape_file ? "file" : work.shape}
        set={(shape) => {
          update({ shape, shape_file: "" });
        }}
        options={[...own, ...shapes()]}
      />
      <Text
        label={t("Seed", "Semente")}
        value={work.seed}
        set={(seed) => {
          update({ seed });
        }}
      />
    </>
  );
}

/** A button that takes a shape from a text or a PNG, if the core can read it. */
export function OpenShape({ update, task }: { update: Update<Printing>; task: Task }) {
  const open = (file: File) => {
    task.run(async (call) => {
      const shape_file = toBase64(await readBytes(file));
      await call("check_shape", shape_file);
      update({ shape_file });
    });
  };
  return <OpenFile label={t("Shape from a file", "Forma de um arquivo")} open={open} />;
}

/** How the puzzles are put on paper. */
export function BookletFields({ work, update }: Props) {
  return (
    <div class="fields">
      <Text
        label={t("Title", "Título")}
        value={work.title}
        set={(title) => {
          update({ title });
        }}
      />
      <Text
        label={t("Puzzles", "Quantidade")}
        value={work.count}
        set={(count) => {
          update({ count });
        }}
      />
      <Text
        label={t("Paper", "Papel")}
        value={work.paper}
        set={(paper) => {
          update({ paper });
        }}
        suggestions={["a4", "a5", "letter", "6x9in", "148x210mm"]}
      />
      <Select
        label={t("Per page", "Por página")}
        value={work.per_page}
        set={(per_page) => {
          update({ per_page });
        }}
        options={["1", "2", "4", "6"].map((count) => [count, count])}
      />
      <Select
        label={t("Answers", "Respostas")}
        value={work.answers}
        set={(answers) => {
          update({ answers });
        }}
        options={[
          ["end", t("At the end", "No final")],
          ["none", t("None", "Nenhuma")],
        ]}
      />
      <Select
        label={t("Sheet's language", "Idioma da folha")}
        value={work.lang}
        set={(lang) => {
          update({ lang });
        }}
        options={[
          ["", t("As the page", "O da página")],
          ["en", "English"],
          ["pt", "Português"],
          ["es", "Español"],
        ]}
      />
      <div class="wide">
        <Check
          label={t("A line for name and date", "Linha para nome e data")}
          value={work.name_line}
          set={(name_line) => {
            update({ name_line });
          }}
        />
      </div>
    </div>
  );
}

/** Stands in for an answer that is refused, cancelled or still to come. */
export function Pending({ answer }: { answer: Answer<unknown> }) {
  if (answer.isCancelled) {
    return (
      <div class="buttons">
        <button class="main" onClick={answer.retry}>
          {t("Try again", "Tentar de novo")}
        </button>
      </div>
    );
  }
  return <Alert error={answer.error} />;
}

/** The index of the page on show, which goes back to the first when the booklet is laid out anew. */
export function usePageIndex(work: Printing) {
  const state = useState(0);
  useEffect(() => {
    state[1](0);
  }, [work.count, work.per_page, work.answers]);
  return state;
}

/** A page as it will print, with buttons to turn it. */
export function Preview({ answer, turnTo }: { answer: Answer<Page>; turnTo: (index: number) => void }) {
  const page = answer.latest;
  if (!page) return <Pending answer={answer} />;
  const { index, pages } = page;
  const label = t(`Page ${index + 1} of ${pages}`, `Página ${index + 1} de ${pages}`);
  const turn = (to: number, sign: string, name: string) => (
    <button
      aria-label={name}
      aria-disabled={to < 0 || to >= pages}
      onClick={() => {
        if (to >= 0 && to < pages) turnTo(to);
      }}
    >
      {sign}
    </button>
  );
  return (
    <>
      <Pending answer={answer} />
      <Picture svg={page.svg} label={label} isStale={!answer.value} />
      <div class="buttons steps">
        {turn(index - 1, "‹", t("Previous page", "Página anterior"))}
        <span role="status">{label}</span>
        {turn(index + 1, "›", t("Next page", "Próxima página"))}
      </div>
    </>
  );
}
