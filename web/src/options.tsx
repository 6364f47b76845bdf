/** The options that shape a word search or a maze. */
import { type Chosen, OpenFile } from "./actions";
import { toBase64 } from "./base64";
import { type Bind, type Options, Select, Text } from "./controls";
import type { Call } from "./core";
import { t } from "./language";
import { replace, workOf } from "./store";
import type { Part } from "./work";

/** What both have. An empty text leaves the choice to the core, and `shape_file` is a file as base64. */
export const SHAPED = { seed: "1", level: "", size: "", shape: "", shape_file: "" };

/** The level that a newcomer starts at: the middle of the scale. */
export const FIRST_LEVEL = "3";

/** The five levels, and the ranges that rise through a booklet. */
export function levels(withRanges: boolean): Options<string> {
  const rising = (first: number, last: number) =>
    [`${first}-${last}`, t(`Rising from ${first} to ${last}`, `Crescente, de ${first} a ${last}`)] as const;
  return [
    ["1", t("1, age 5", "1, aos 5 anos")],
    ["2", t("2, age 7", "2, aos 7 anos")],
    ["3", t("3, age 10", "3, aos 10 anos")],
    ["4", t("4, teenager", "4, adolescente")],
    ["5", t("5, adult", "5, adulto")],
    ...(withRanges ? [rising(1, 3), rising(3, 5), rising(1, 5)] : []),
  ];
}

/** The built-in shapes. */
export function shapes(): Options<string> {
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
export function PuzzleFields(props: { part: Part<typeof SHAPED>; bind: Bind; isPrinted: boolean; sizeHint?: string }) {
  const { part, bind, isPrinted, sizeHint = t("auto, or 15x12", "auto, ou 15x12") } = props;
  const { shape_file } = workOf(part);
  const own: Options<string> = shape_file ? [["file", t("From my file", "Do meu arquivo")]] : [];
  const shape = bind(part, "shape");
  return (
    <>
      <Select
        label={t("Level", "Nível")}
        {...bind(part, "level")}
        options={[
          ...levels(isPrinted),
          ["easy", t("Classic easy", "Clássico fácil")],
          ["medium", t("Classic medium", "Clássico médio")],
          ["hard", t("Classic hard", "Clássico difícil")],
        ]}
      />
      <Text label={t("Size", "Tamanho")} hint={sizeHint} {...bind(part, "size")} />
      <Select
        label={t("Shape", "Forma")}
        error={shape.error}
        value={shape_file ? "file" : shape.value}
        set={(name) => {
          if (shape_file) replace(part, { shape_file: "" });
          shape.set(name);
        }}
        options={[...own, ...shapes()]}
      />
      <Text label={t("Seed", "Semente")} {...bind(part, "seed")} />
    </>
  );
}

/** A button that takes a shape from a text or a PNG, if the core can read it. */
export function OpenShape({ part }: { part: Part<typeof SHAPED> }) {
  const open = async ({ bytes, text }: Chosen, call: Call) => {
    const shape_file = toBase64(bytes);
    // An error then shows the line that it names. A PNG has none.
    await text().catch(() => undefined);
    await call("check_shape", shape_file);
    replace(part, { shape_file });
  };
  return <OpenFile label={t("Shape from a file", "Forma de um arquivo")} open={open} />;
}

/** The kinds of cell that a maze may have. */
export function grids(): Options<string> {
  return [
    ["", t("Squares", "Quadrados")],
    ["hex", t("Hexagons", "Hexágonos")],
    ["triangle", t("Triangles", "Triângulos")],
    ["round", t("Round", "Em círculo")],
  ];
}
