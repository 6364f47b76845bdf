/** The options of `tool wordsearch generate`, as fields of a document or of a book's chapter. */
import { type Bound, Check, type Form, opposite, type Options, Select, Text } from "../controls";
import { constant } from "../core";
import { t } from "../language";

/** The choice of a built-in theme in the language `lang`. `others` are the choices that come before the themes. */
export function ThemeField({
  lang,
  others,
  ...bound
}: Bound<string> & { label?: string; lang: string; others: Options<string> }) {
  const themes = (constant("themes", lang) ?? []).map(({ name, title }) => [name, title] as const);
  themes.sort(([, one], [, other]) => one.localeCompare(other, lang));
  return <Select label={t("Theme", "Tema")} {...bound} options={[...others, ...themes]} isWide />;
}

/** The compass points as they lie round a cell, each with its arrow and its name. */
function compass(): [string, string, string][] {
  return [
    ["E", "→", t("right", "para a direita")],
    ["S", "↓", t("down", "para baixo")],
    ["SE", "↘", t("down right", "para baixo, à direita")],
    ["NE", "↗", t("up right", "para cima, à direita")],
    ["W", "←", t("left", "para a esquerda")],
    ["N", "↑", t("up", "para cima")],
    ["SW", "↙", t("down left", "para baixo, à esquerda")],
    ["NW", "↖", t("up left", "para cima, à esquerda")],
  ];
}

/** The directions in which words run. While none is chosen, the level chooses. */
function Directions({ value, set }: Bound<string>) {
  const chosen: string[] = value.toUpperCase().match(/[NESW]+/g) ?? [];
  const toggle = (point: string) => {
    const points = compass().map(([each]) => each);
    set(points.filter((each) => chosen.includes(each) !== (each === point)).join());
  };
  const label = chosen.length > 0 ? t("Directions", "Direções") : t("Directions: by level", "Direções: pelo nível");
  return (
    <div class="field wide" role="group" aria-label={t("Directions", "Direções")}>
      <span class="muted">{label}</span>
      <div class="arrows">
        {compass().map(([point, arrow, name]) => (
          <button key={point} aria-label={name} aria-pressed={chosen.includes(point)} onClick={() => toggle(point)}>
            {`${arrow}\ufe0e`}
          </button>
        ))}
      </div>
    </div>
  );
}

/** The options that most word searches do without. */
export function MoreSearchFields({ form: { text, flag } }: { form: Form }) {
  return (
    <>
      <Text label={t("Size", "Tamanho")} hint={t("auto, or 15x12", "auto, ou 15x12")} {...text("size")} />
      <Text label={t("Seed", "Semente")} {...text("seed")} />
      <Text label={t("Hidden message", "Mensagem oculta")} {...text("message")} />
      <Text label={t("Words per puzzle", "Palavras por grade")} hint="auto" {...text("pick")} />
      <Select
        label={t("Under the grid", "Abaixo da grade")}
        {...text("list")}
        options={[
          ["", t("The clues if there are any, or the words", "As pistas, se houver, ou as palavras")],
          ["words", t("The words", "As palavras")],
          ["clues", t("The clues", "As pistas")],
          ["both", t("Clues to answer, and a word bank", "Pistas a responder, e as palavras")],
          ["pictures", t("The words, with their pictures", "As palavras, com os desenhos")],
          ["count", t("Only how many words are hidden", "Só quantas palavras há")],
        ]}
        isWide
      />
      <Directions {...text("directions")} />
      <Check label={t("Keep the list's order", "Manter a ordem da lista")} {...flag("keep_order")} />
      <Check label={t("Small letters", "Letras minúsculas")} {...flag("lowercase")} />
      <Check label={t("No accents in the grid", "Grade sem acentos")} {...flag("ignore_accents")} />
      <Check label={t("Keep rude words out", "Evitar palavrões")} {...opposite(flag("no_filter"))} />
    </>
  );
}
