/** Word searches: make a sheet, solve it on screen, or see the answers to another puzzle. */
import { useState } from "preact/hooks";
import { Alert, Check, CopyLink, Fold, OpenFile, Progress, Text, Warnings } from "../controls";
import { useAnswer, useTask } from "../core";
import { readText } from "../files";
import { t } from "../language";
import {
  BookletFields,
  OpenShape,
  Pending,
  Preview,
  PRINTING,
  PuzzleFields,
  saving,
  printed,
  type Printing,
  usePageIndex,
  ViewSwitch,
} from "../printing";
import { freshSeed, type Screen, type Update } from "../work";
import type { Message, WordOptions } from "../types";
import { useFont } from "./font";
import { Play } from "./play";
import { Solve } from "./solve";

/** The generator's options, the words found on screen, and someone else's puzzle. */
type Searches = WordOptions & Printing & { view: string; found: string; puzzle: string };

export const wordsearch: Screen<Searches> = {
  name: "wordsearch",
  title: () => t("Word search", "Caça-palavras"),
  defaults: {
    ...PRINTING,
    words: "",
    level: "hard",
    message: "",
    pick: "",
    avoid: "",
    lowercase: false,
    ignore_accents: false,
    filter: true,
    view: "sheet",
    found: "",
    puzzle: "",
  },
  choices: { view: ["sheet", "play", "solve"] },
  unshared: ["found"],
  check: async (work, call) => {
    if (work.shape_file) await call("check_shape", work.shape_file);
    if (work.view === "solve" && work.puzzle.trim()) await call("wordsearch_solve", work);
    if (work.view !== "solve" && work.words.trim()) await call("wordsearch_page", printed(work));
  },
  View: ({ work, update }) => (
    <div class="screen">
      <ViewSwitch
        view={work.view}
        update={update}
        views={[
          ["sheet", t("Print", "Imprimir")],
          ["play", t("Play", "Jogar")],
          ["solve", t("Find answers", "Achar respostas")],
        ]}
      />
      {work.view === "solve" ? <Solve work={work} update={update} /> : <Maker work={work} update={update} />}
    </div>
  ),
};

/** A list to try the page with. */
function example(): string {
  const words = t(
    "Mercury Venus Earth Mars Jupiter Saturn Uranus Neptune comet galaxy orbit rocket",
    "Mercúrio Vênus Terra Marte Júpiter Saturno Urano Netuno cometa galáxia órbita foguete",
  );
  return `${words.replaceAll(" ", "\n")}\n`;
}

/** A puzzle on paper or on screen, beside its words and options. */
function Maker({ work, update }: { work: Searches; update: Update<Searches> }) {
  const { view, found, ...rest } = work;
  const options = { ...rest, puzzle: "" };
  const hasWords = work.words.trim() !== "";
  const isPlayed = view === "play";
  const [page, turnTo] = usePageIndex(work);
  const task = useTask();
  const font = useFont(task);
  const made = useAnswer("wordsearch_make", hasWords && isPlayed ? options : undefined);
  const preview = useAnswer("wordsearch_page", hasWords && !isPlayed ? printed(options, page) : undefined, font.bytes);
  const [guesses, setGuesses] = useState<Message[]>([]);

  const change: Update<Searches> = (changes) => {
    update({ ...changes, found: "" });
  };
  const open = (file: File) => {
    task.run(async (call) => {
      const { text, warnings } = await readText(file, call);
      await call("wordsearch_words", text);
      setGuesses(warnings);
      change({ words: text });
    });
  };

  return (
    <>
      <section class="stage">
        {!hasWords && (
          <div class="empty stack">
            <p>
              {t(
                "Type or paste some words to make a puzzle.",
                "Digite ou cole algumas palavras para criar o passatempo.",
              )}
            </p>
            <div class="buttons">
              <button
                onClick={() => {
                  change({ words: example() });
                }}
              >
                {t("Try an example", "Ver um exemplo")}
              </button>
            </div>
          </div>
        )}
        {hasWords && !isPlayed && <Preview answer={preview} turnTo={turnTo} />}
        {isPlayed && <Pending answer={made} />}
        {made.value && (
          <Play
            puzzle={made.value}
            found={found}
            setFound={(found) => {
              update({ found });
            }}
          />
        )}
      </section>
      <section class={isPlayed ? "panel" : "panel first"}>
        {/* While playing, the list would give the clues' answers away. */}
        <Fold key={view} title={t("Words", "Palavras")} open={!isPlayed || !hasWords}>
          <Text
            label={t("One a line, or word: clue", "Uma por linha, ou palavra: pista")}
            rows={6}
            value={work.words}
            set={(words) => {
              setGuesses([]);
              change({ words });
            }}
          />
        </Fold>
        <Warnings warnings={[...guesses, ...((made.value ?? preview.value)?.warnings ?? [])]} />
        <div class="fields">
          <PuzzleFields work={work} update={change} />
        </div>
        <Alert error={task.error} dismiss={task.cancel} />
        <div class="buttons">
          <button
            disabled={!hasWords}
            onClick={() => {
              change({ seed: freshSeed() });
            }}
          >
            {t("Shuffle", "Embaralhar")}
          </button>
          <button
            class="main"
            disabled={!hasWords}
            onClick={saving(task, "wordsearch.pdf", (call) => call("wordsearch_pdf", printed(options), font.bytes))}
          >
            {t("Download PDF", "Baixar PDF")}
          </button>
          <CopyLink />
        </div>
        <Fold title={t("Booklet", "Caderno")}>
          <BookletFields work={work} update={update} />
        </Fold>
        <Fold title={t("More options", "Mais opções")}>
          <MoreOptions work={work} change={change} />
        </Fold>
        <Fold title={t("Files", "Arquivos")}>
          <div class="buttons">
            <OpenFile label={t("Open a list of words", "Abrir lista de palavras")} open={open} />
            <OpenShape update={change} task={task} />
            <OpenFile label={t("Font for another script", "Fonte para outra escrita")} open={font.open} />
            {font.bytes && <button onClick={font.forget}>{t("Use the built-in font", "Usar a fonte padrão")}</button>}
            <button
              disabled={!hasWords}
              onClick={saving(task, "wordsearch.txt", (call) => call("wordsearch_file", options))}
            >
              {t("Download as text", "Baixar como texto")}
            </button>
          </div>
        </Fold>
      </section>
      <Progress job={[task, made].find((job) => job.busy) ?? preview} doing={t("Working", "Trabalhando")} />
    </>
  );
}

/** The options that most sheets do without. */
function MoreOptions({ work, change }: { work: WordOptions; change: Update<WordOptions> }) {
  return (
    <div class="fields">
      <Text
        label={t("Hidden message", "Mensagem oculta")}
        value={work.message}
        set={(message) => {
          change({ message });
        }}
      />
      <Text
        label={t("Words per puzzle", "Palavras por grade")}
        hint={t("all", "todas")}
        value={work.pick}
        set={(pick) => {
          change({ pick });
        }}
      />
      <div class="wide">
        <Check
          label={t("Small letters", "Letras minúsculas")}
          value={work.lowercase}
          set={(lowercase) => {
            change({ lowercase });
          }}
        />
        <Check
          label={t("No accents in the grid", "Grade sem acentos")}
          value={work.ignore_accents}
          set={(ignore_accents) => {
            change({ ignore_accents });
          }}
        />
        <Check
          label={t("Keep rude words out", "Evitar palavrões")}
          value={work.filter}
          set={(filter) => {
            change({ filter });
          }}
        />
      </div>
      {work.filter && (
        <Text
          label={t("Other words to keep out", "Outras palavras a evitar")}
          rows={2}
          value={work.avoid}
          set={(avoid) => {
            change({ avoid });
          }}
        />
      )}
    </div>
  );
}
