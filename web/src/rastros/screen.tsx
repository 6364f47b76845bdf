/** Rastros: play a game, solve problems, or print them. */
import { type Chosen, OpenFile } from "../actions";
import { type Options, Select, Text, useForm } from "../controls";
import type { Call } from "../core";
import { counted, t } from "../language";
import { showStage } from "../notices";
import { LevelField } from "../options";
import { BookletFields, LAYOUT, layoutOf, MainDownloads, MoreFiles, optionsOf, Preview, useBooklet } from "../printing";
import { begin, edit, open, workOf } from "../storage/documents";
import type { Sitting } from "../types";
import { freshSeed, type Kind, type Screen } from "../work";
import { movesIn, Table } from "./table";

const ONE_TO_FIVE = [1, 2, 3, 4, 5];

const GAME: Kind<Sitting> = {
  name: "game",
  title: () => t("Rastros game", "Partida de Rastros"),
  defaults: { size: 8, start: "", moves: "", back: 0, computer: 2, level: 3, seed: "1", problem: 0 },
  choices: { computer: [0, 1, 2], level: ONE_TO_FIVE, problem: [0] },
  summary: ({ size, moves }) => moves && `${size}×${size}: ${moves}`,
  check: (game, call) => call("rastros_act", { game, action: "look" }),
};

/** A problem. Its seed makes it, until the first right move; from then on, its moves are the whole of it. */
const PROBLEM: Kind<Sitting> = {
  ...GAME,
  name: "problem",
  title: () => t("Rastros problem", "Problema de Rastros"),
  defaults: { ...GAME.defaults, problem: 3 },
  choices: { ...GAME.choices, problem: ONE_TO_FIVE },
  summary: ({ problem, seed }) => `${t("Win in", "Vencer em")} ${problem} · ${t("Seed", "Semente")} ${seed}`,
};

/** The options of `tool rastros generate`. Its `--win-in N` is the level N. */
const PRINTED_DEFAULTS = { level: "3", size: "", seed: "1", ...LAYOUT };

const PRINTED: Kind<typeof PRINTED_DEFAULTS> = {
  name: "problems",
  title: () => t("Rastros sheet", "Folha de Rastros"),
  defaults: PRINTED_DEFAULTS,
  layout: Object.keys(LAYOUT),
  summary: ({ title, level, seed }) => title || `${t("Level", "Nível")} ${level} · ${t("Seed", "Semente")} ${seed}`,
  check: (work, call) =>
    call("check_booklet", { puzzles: { rastros: optionsOf(PRINTED, work) }, layout: layoutOf(work) }),
};

export const rastros: Screen = {
  name: "rastros",
  title: () => "Rastros",
  views: [
    { name: "play", title: () => t("Play", "Jogar"), kind: GAME, Body: Play },
    { name: "problem", title: () => t("Problems", "Problemas"), kind: PROBLEM, Body: Problems },
    { name: "sheet", title: () => t("Print", "Imprimir"), kind: PRINTED, isPrinted: true, Body: Print },
  ],
};

/** Starts another game or problem with the same settings, but for `change`. One that has moves stays in "My work". */
function restart(kind: Kind<Sitting>, change: Partial<Sitting> = {}): void {
  const old = workOf(kind);
  (old.moves ? begin : edit)(kind, { ...old, start: "", moves: "", back: 0, seed: freshSeed(), ...change });
  showStage();
}

/** The boards. */
function sizes(): Options<number> {
  return [8, 7, 6, 5].map((size) => [size, `${size}×${size}${size === 7 ? t(", championship", ", campeonato") : ""}`]);
}

/** The choice of a board, which starts again. */
function BoardSize({ kind }: { kind: Kind<Sitting> }) {
  const label = t("Board (restarts)", "Tabuleiro (reinicia)");
  return <Select label={label} value={workOf(kind).size} set={(size) => restart(kind, { size })} options={sizes()} />;
}

/** A game against a friend or the computer. */
function Play() {
  const game = workOf(GAME);
  // A save does not say who played it, so it opens as a game between two people, and nothing is added to it.
  const openSave = async ({ name, text }: Chosen, call: Call) => {
    const saved = await call("rastros_read", [await text(), game]);
    open(GAME, { ...game, ...movesIn(saved), size: saved.size, start: saved.start, computer: 0 }, name);
    showStage();
  };
  const strengths = t("beginner easy medium strong perfect", "iniciante fácil médio forte perfeito").split(" ");
  return (
    <Table kind={GAME} files={<OpenFile label={t("Open a save", "Abrir partida")} open={openSave} />}>
      <Select
        label={t("Opponent", "Adversário")}
        value={game.computer}
        set={(computer) => edit(GAME, { computer })}
        options={[
          [2, t("The computer; I move first", "O computador; eu começo")],
          [1, t("The computer; it moves first", "O computador; ele começa")],
          [0, t("A friend", "Um amigo")],
        ]}
        isWide
      />
      <Select
        label={t("Level", "Nível")}
        value={game.level}
        set={(level) => edit(GAME, { level })}
        options={strengths.map((name, index) => [index + 1, `${index + 1}, ${name}`])}
      />
      <BoardSize kind={GAME} />
      <button class="main wide" onClick={() => restart(GAME)}>
        {t("New game", "Nova partida")}
      </button>
    </Table>
  );
}

/** A problem to solve on screen. */
function Problems() {
  return (
    <Table kind={PROBLEM}>
      <Select
        label={t("Win in", "Vencer em")}
        value={workOf(PROBLEM).problem}
        set={(problem) => restart(PROBLEM, { problem })}
        options={ONE_TO_FIVE.map((moves) => [moves, counted(moves, t("move", "jogada"))])}
      />
      <BoardSize kind={PROBLEM} />
      <button class="main wide" onClick={() => restart(PROBLEM)}>
        {t("New problem", "Novo problema")}
      </button>
    </Table>
  );
}

/** A booklet of problems, beside its options. */
function Print() {
  const { offer, preview, turnTo } = useBooklet(PRINTED, { rastros: optionsOf(PRINTED, workOf(PRINTED)) }, true);
  const form = useForm(PRINTED, preview, "level");
  const reseed = () => {
    edit(PRINTED, { seed: freshSeed() });
    showStage();
  };
  return (
    <>
      <section class="stage">
        <Preview preview={preview} turnTo={turnTo} />
      </section>
      <section class="panel">
        <MainDownloads {...offer} />
        <div class="fields">
          <LevelField form={form} mayRise />
          <Select
            label={t("Board", "Tabuleiro")}
            {...form.text("size")}
            options={[["", t("By level", "Pelo nível")], ...sizes().map(([size, name]) => [`${size}`, name] as const)]}
          />
          <Text label={t("Seed", "Semente")} {...form.text("seed")} />
          <button onClick={reseed}>{t("New problems", "Novos problemas")}</button>
        </div>
        <p class="muted">
          {t("Level 3 is a win in 3 moves, and so on.", "No nível 3 vence-se em 3 jogadas, e assim por diante.")}
        </p>
        <BookletFields form={form} />
        <MoreFiles {...offer} textLabel={t("Download as a save", "Baixar como partida")} />
      </section>
    </>
  );
}
