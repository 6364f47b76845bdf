/** The options that word searches and mazes share, and the choices of a level and of a shape. */
import { useState } from "preact/hooks";
import { type Chosen, OpenFile } from "./actions";
import { toBase64 } from "./base64";
import { type Bound, type Form, type Options, Select } from "./controls";
import type { Call } from "./core";
import { DrawingPicker } from "./drawings";
import { t } from "./language";

/** The fields that both have. An empty text leaves the choice to the core, and `shape_file` is a file as base64. */
export const SHAPED = { seed: "1", level: "3", size: "", shape: "", shape_file: "" };

/** The name of a `level`, or of a range of them such as `1-5`. */
function levelName(level: string): string {
  const [, first, last] = /^(\d)-(\d)$/.exec(level) ?? [];
  if (first && last) {
    return first < last
      ? t(`Rising from ${first} to ${last}`, `Crescente, de ${first} a ${last}`)
      : t(`From ${first} to ${last}`, `De ${first} a ${last}`);
  }
  const ages = t("age 5|age 7|age 10|teenager|adult", "aos 5 anos|aos 7 anos|aos 10 anos|adolescente|adulto");
  const age = ages.split("|")[Number(level) - 1];
  return age ? `${level}, ${age}` : level;
}

/** The choice of a level. Where several puzzles are made, it may rise through them. */
export function LevelField({ form, mayRise }: { form: Form; mayRise: boolean }) {
  const bound = form.text("level");
  const value = bound.value || SHAPED.level;
  const levels = new Set(["1", "2", "3", "4", "5", ...(mayRise ? ["1-3", "3-5", "1-5"] : []), value]);
  const options = [...levels].map((level) => [level, levelName(level)] as const);
  // The name of a range does not fit in half a row.
  return <Select label={t("Level", "Nível")} {...bound} value={value} options={options} isWide={value.length > 1} />;
}

/** The built-in shapes. */
export function shapes(): Options<string> {
  return [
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

/** A drop-down list of `options` in which one more entry opens the picker of drawings. */
export function DrawingField(props: Bound<string> & { label: string; options: Options<string> }) {
  const [isPicking, setPicking] = useState(false);
  const PICK = ":pick";
  return (
    <>
      <Select
        {...props}
        value={isPicking ? PICK : props.value}
        set={(name) => (name === PICK ? setPicking(true) : props.set(name))}
        options={[
          ...props.options.slice(0, 1),
          [PICK, t("Pick a drawing…", "Escolher desenho…")],
          ...props.options.slice(1),
        ]}
      />
      {isPicking && (
        <DrawingPicker
          title={props.label}
          close={(emoji) => {
            setPicking(false);
            if (emoji) props.set(emoji);
          }}
        />
      )}
    </>
  );
}

/** The choice of a shape for the field `name`: none, a built-in one, a drawing, or the file in `NAME_file`. */
export function ShapeField({ form, name, label, none }: { form: Form; name: string; label: string; none: string }) {
  const [shape, file] = [form.text(name), form.text(`${name}_file`)];
  const OWN = ":file";
  return (
    <DrawingField
      label={label}
      error={shape.error ?? file.error}
      value={file.value ? OWN : shape.value}
      set={(value) => form.change({ [name]: value, [`${name}_file`]: "" })}
      options={[["", none], ...(file.value ? [[OWN, t("From my file", "Do meu arquivo")] as const] : []), ...shapes()]}
    />
  );
}

/** The choice of the puzzle's outline. */
export function OutlineField({ form }: { form: Form }) {
  return <ShapeField form={form} name="shape" label={t("Shape", "Forma")} none={t("Rectangle", "Retângulo")} />;
}

/** A button that takes the shape for the field `name` from a text or a PNG, if the core can read it. */
export function OpenShape({ form, name = "shape", label }: { form: Form; name?: string; label?: string }) {
  const open = async ({ bytes, text }: Chosen, call: Call) => {
    // Reading the text lets an error show the line that it names. A PNG has no text, which is no fault.
    await text().catch(() => undefined);
    await call("check_shape", toBase64(bytes));
    form.text(`${name}_file`).set(toBase64(bytes));
  };
  return <OpenFile label={label ?? t("Shape from a file", "Forma de um arquivo")} open={open} />;
}
