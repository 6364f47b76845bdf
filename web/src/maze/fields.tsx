/** The options of `tool maze generate`, as fields of a document or of a book's chapter. */
import { type Chosen, OpenFile } from "../actions";
import { toBase64 } from "../base64";
import { Check, type Form, type Options, Select, Text } from "../controls";
import { t } from "../language";
import { DrawingField, ShapeField, shapes } from "../options";

const ALGORITHMS = ["backtracker", "prim", "kruskal", "wilson", "hunt-and-kill", "growing-tree"];

/** The places that are suggested for the entry and the exit. A cell may be typed too. */
const PLACES = ["centre", "top", "bottom", "left", "right", "top-left", "top-right", "bottom-left", "bottom-right"];

/** The drawings at the two ends until a person chooses others. */
const FIRST_PAIR = "cat,fish";

/** The choice of the kind of cell. `more` are further choices. */
export function GridField({ form, more = [] }: { form: Form; more?: Options<string> }) {
  const grid = form.text("grid");
  return (
    <Select
      label={t("Cells", "Células")}
      {...grid}
      value={grid.value === "square" ? "" : grid.value}
      options={[
        ["", t("Squares", "Quadrados")],
        ["hex", t("Hexagons", "Hexágonos")],
        ["triangle", t("Triangles", "Triângulos")],
        ["round", t("Round", "Em círculo")],
        ["weave", t("Woven", "Entrelaçado")],
        ...more,
      ]}
    />
  );
}

/** The choice of the picture that the path makes. */
export function RevealField({ form }: { form: Form }) {
  return (
    <ShapeField form={form} name="reveal" label={t("Hidden picture", "Figura oculta")} none={t("None", "Nenhuma")} />
  );
}

/** The choice of what stands at the two ends on paper: arrows, a pair that the seed picks, or two chosen drawings. */
export function IconFields({ form }: { form: Form }) {
  const icons = form.text("icons");
  const pair = icons.value.split(",");
  const isPair = pair.length === 2 && !icons.value.includes(", ");
  const end = (index: number, label: string) => (
    <DrawingField
      label={label}
      value={pair[index] ?? ""}
      set={(name) => icons.set(pair.with(index, name).join())}
      options={shapes()}
    />
  );
  return (
    <>
      <Select
        label={t("At the ends", "Nas pontas")}
        {...icons}
        options={[
          ["", t("Arrows", "Setas")],
          ["auto", t("Drawings that belong together", "Desenhos que combinam")],
          [isPair ? icons.value : FIRST_PAIR, t("Drawings that I choose", "Desenhos à minha escolha")],
        ]}
        isWide
      />
      {isPair && end(0, t("At the entry", "Na entrada"))}
      {isPair && end(1, t("At the exit", "Na saída"))}
    </>
  );
}

/** The buttons that take a person's own pictures for the two ends of a document's maze. */
export function OpenIcons({ form }: { form: Form }) {
  const button = (index: number, end: string, label: string) => {
    const open = ({ bytes }: Chosen) => {
      const chosen = form.text("icons").value.split(",");
      const icons = (chosen.length === 2 ? chosen : FIRST_PAIR.split(",")).with(index, `${end}.png`).join();
      form.change({ icons, [`${end}_icon`]: toBase64(bytes) });
      return undefined;
    };
    return <OpenFile label={label} open={open} />;
  };
  return (
    <>
      {button(0, "entry", t("Picture for the entry", "Imagem para a entrada"))}
      {button(1, "exit", t("Picture for the exit", "Imagem para a saída"))}
    </>
  );
}

/** The options that most mazes do without. */
export function MoreMazeFields({ form: { text, flag } }: { form: Form }) {
  const sizeHint =
    text("grid").value === "round" ? t("auto, or 8 rings", "auto, ou 8 anéis") : t("auto, or 15x12", "auto, ou 15x12");
  const placeHint = t("auto, or 3,0", "auto, ou 3,0");
  return (
    <>
      <Text label={t("Size", "Tamanho")} hint={sizeHint} {...text("size")} />
      <Text label={t("Seed", "Semente")} {...text("seed")} />
      <Text label={t("Entry", "Entrada")} hint={placeHint} suggestions={PLACES} {...text("entry")} />
      <Text label={t("Exit", "Saída")} hint={placeHint} suggestions={PLACES} {...text("exit")} />
      <Text
        label={t("Walls on paper", "Paredes no papel")}
        hint={t("auto, or 0.8mm", "auto, ou 0.8mm")}
        {...text("wall")}
      />
      <Select
        label={t("Algorithm", "Algoritmo")}
        {...text("algorithm")}
        options={[["", t("By level", "Pelo nível")], ...ALGORITHMS.map((name) => [name, name] as const)]}
      />
      <Check
        label={t("Arcade board, with many ways round", "Tabuleiro de arcade, com vários caminhos")}
        {...flag("arcade")}
      />
    </>
  );
}
