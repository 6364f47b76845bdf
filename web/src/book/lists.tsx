/** The words of a chapter of word searches: built-in themes, or a person's own lists. */
import { useState } from "preact/hooks";
import { type Chosen, OpenFile } from "../actions";
import { Select, Text } from "../controls";
import type { Call } from "../core";
import { counted, t } from "../language";
import { beginning, dropsWork } from "../texts";
import { ThemeField } from "../wordsearch/fields";
import { ListView } from "../wordsearch/list";
import { afterEdit, MAX_LIST_BYTES, READING, readingIn } from "../wordsearch/reading";
import { assign, editBook, editKeys, keepCopy, type Keys, type KeysForm, typed } from "./manifest";

/** The lists of words that `keys` hold. One that has been cleared keeps its place, and the core passes over it. */
export function listsIn(keys: Keys): string[] {
  return [keys.word_list ?? []].flat().map(typed);
}

/** Makes `lists` the words of the chapter that has these `keys`. */
function setLists(keys: Keys, lists: string[]): void {
  Object.assign(keys, {
    word_list: lists.length > 1 ? lists : lists[0] || undefined,
    words: undefined,
    theme: undefined,
  });
}

/** The themes and the lists of the chapter at `index`, in a book whose language is `lang`. Each opened file is a list. */
export function Lists({ keys, form, index, lang }: { keys: Keys; form: KeysForm; index: number; lang: string }) {
  const lists = listsIn(keys);
  const [chosen, choose] = useState(0);
  const shown = Math.max(0, Math.min(chosen, lists.length - 1));
  const text = lists[shown] ?? "";
  const isShared = lists.length > 1;
  const theme = typed(keys.theme);
  const themeCount = theme.split(", ").length;

  const setText = (typedText: string) => {
    if (dropsWork(typedText, text)) keepCopy();
    editKeys(index, (keys) => {
      const all = listsIn(keys);
      all[shown] = typedText;
      setLists(keys, all);
      if (!isShared) assign(keys, afterEdit(readingIn(form), text, typedText));
    });
  };
  const open = async ({ name, text }: Chosen, call: Call) => {
    const words = await text("list");
    const { is_titled } = await call("wordsearch_list", [{ words }, true]);
    const title = name.replace(/\.[^.]*$/, "").replaceAll("_", " ");
    const list = is_titled ? words : `Title: ${title}\n\n${words}`;
    editBook((_, chapters) => {
      const keys = chapters[index] ?? {};
      const others = listsIn(keys).filter((other) => other.trim());
      // Corrections to one list would be wrong for another, so a corrected list keeps its chapter to itself.
      if (others.length > 0 && Object.keys(READING).some((choice) => keys[choice] !== undefined)) {
        chapters.splice(index + 1, 0, chapterLike(keys, list));
      } else {
        assign(keys, READING);
        setLists(keys, [...others, list]);
        choose(others.length);
      }
    });
  };
  const splitOff = () => {
    editBook((_, chapters) => {
      const keys = chapters[index] ?? {};
      chapters.splice(index + 1, 0, chapterLike(keys, text));
      setLists(keys, lists.toSpliced(shown, 1));
    });
  };

  return (
    <>
      <ThemeField
        {...form.text("theme")}
        set={(theme) => {
          if (lists.some((list) => list.trim())) keepCopy();
          form.change({ ...READING, theme, word_list: "", words: "" });
        }}
        lang={lang}
        others={[
          ["", t("My own themes", "Os meus temas")],
          ["all", t("Every built-in theme in turn", "Todos os temas prontos, um de cada vez")],
          ...(themeCount > 1
            ? [[theme, `${counted(themeCount, t("theme", "tema"))}: ${theme.slice(0, 60)}`] as const]
            : []),
        ]}
      />
      {theme !== "" && theme !== "all" && (
        <ThemeField
          label={t("Add another theme", "Acrescentar outro tema")}
          value=""
          set={(name) => form.change({ theme: `${theme}, ${name}` })}
          lang={lang}
          others={[["", "…"]]}
        />
      )}
      {isShared && (
        <Select
          label={t("List", "Lista")}
          value={shown}
          set={choose}
          options={lists.map((list, place) => [place, `${place + 1}. ${beginning(list).slice(0, 40)}`])}
          isWide
        />
      )}
      <Text
        label={t("My own themes: a heading, then its words", "Os meus temas: um título, e depois as palavras")}
        hint={t("Pets:\ncat\ndog\nFruit:\npear", "Animais:\ngato\ncão\nFrutas:\npera")}
        rows={6}
        value={text}
        set={setText}
        error={form.text("word_list").error ?? form.text("words").error}
      />
      <ListView words={text} form={form} expectsThemes isShared={isShared} />
      <div class="buttons wide">
        <OpenFile label={t("Open themes", "Abrir temas")} open={open} maxBytes={MAX_LIST_BYTES} multiple />
        {isShared && (
          <button onClick={splitOff}>
            {t("Give this list its own chapter, to correct it", "Dar a esta lista um capítulo, para a corrigir")}
          </button>
        )}
      </div>
    </>
  );
}

/** A new chapter of `list`, with the options of the chapter that has these `keys`. */
function chapterLike(keys: Keys, list: string): Keys {
  const chapter = { ...keys, origin: undefined, count: undefined, seed: undefined };
  assign(chapter, READING);
  setLists(chapter, [list]);
  return chapter;
}
