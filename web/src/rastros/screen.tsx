/** Rastros: play a game, solve problems, or print them. */
import { type Chosen, Earlier, OpenFile } from "../actions";
import { Fold, type Options, Select, Text, useFields } from "../controls";
import type { Call } from "../core";
import { counted, t } from "../language";
import { levels } from "../options";
import { BookletFields, Downloads, layoutPart, Preview, useBooklet } from "../printing";
import { replace, update, workOf } from "../store";
import type { Sitting } from "../types";
import { freshSeed, type Part, type Screen } from "../work";
import { movesIn, STUDY, Table } from "./table";

const ONE_TO_FIVE = [1, 2, 3, 4, 5];

const GAME: Part<Sitting> = {
  name: "rastros.game",
  defaults: { size: 8, start: "", moves: "", back: 0, computer: 2, level: 2, seed: "1", problem: 0 },
  choices: { computer: [0, 1, 2], level: ONE_TO_FIVE, problem: [0] },
  summary: ({ size, moves }) => moves && `${size}×${size}: ${moves}`,
  check: (game, call) => call("rastros_act", { game, action: "look" }),
};

const PROBLEM: Part<Sitting> = {
  ...GAME,
  name: "rastros.problem",
  defaults: { ...GAME.defaults, problem: 2 },
  choices: { ...GAME.choices, problem: ONE_TO_FIVE },
  summary: ({ problem, seed }) => `${t("Win in", "Vencer em")} ${problem} · ${t("Seed", "Semente")} ${seed}`,
};

/** The options of `tool rastros generate`. */
const PRINTED: Part<{ level: string; size: string; seed: string }> = {
  name: "rastros.printed",
  defaults: { level: "2", size: "", seed: "1" },
  summary: ({ level, seed }) => `${t("Level", "Nível")} ${level} · ${t("Seed", "Semente")} ${seed}`,
  check: (rastros, call) => call("check_puzzles", { rastros }),
};

const LAYOUT = layoutPart("rastros");

export const rastros: Screen = {
  name: "rastros",
  title: () => "Rastros",
  views: [
    { name: "play", title: () => t("Play", "Jogar"), parts: [GAME], Body: Play },
    { name: "problem", title: () => t("Problems", "Problemas"), parts: [PROBLEM], Body: Problems },
    { name: "sheet", title: () => t("Print", "Imprimir"), parts: [PRINTED, LAYOUT], Body: Print },
  ],
  viewOf: (fields) => (Number(fields.get("problem")) > 0 ? "problem" : undefined),
  preferences: [STUDY],
};

/** Puts the game or the problem of `part` aside, and starts another. */
function restart(part: Part<Sitting>, change: Partial<Sitting> = {}): void {
  replace(part, { start: "", moves: "", back: 0, seed: freshSeed(), ...change });
}

/** The boards. */
function sizes(): Options<number> {
  return [8, 7, 6, 5].map((size) => [size, `${size}×${size}${size === 7 ? t(", championship", ", campeonato") : ""}`]);
}

/** The choice of a board, which starts again. */
function BoardSize({ part }: { part: Part<Sitting> }) {
  const label = t("Board (restarts)", "Tabuleiro (reinicia)");
  return <Select label={label} value={workOf(part).size} set={(size) => restart(part, { size })} options={sizes()} />;
}

/** A game against a friend or the computer. */
function Play() {
  const bind = useFields({}, "");
  const open = async ({ text }: Chosen, call: Call) => {
    const saved = await call("rastros_read", [await text(), workOf(GAME)]);
    replace(GAME, { ...movesIn(saved), size: saved.size, start: saved.start });
  };
  const strengths = t("beginner easy medium strong perfect", "iniciante fácil médio forte perfeito").split(" ");
  return (
    <Table part={GAME} files={<OpenFile label={t("Open a save", "Abrir partida")} open={open} />}>
      <Select
        label={t("Opponent", "Adversário")}
        {...bind(GAME, "computer")}
        options={[
          [2, t("The computer; I move first", "O computador; eu começo")],
          [1, t("The computer; it moves first", "O computador; ele começa")],
          [0, t("A friend", "Um amigo")],
        ]}
        isWide
      />
      <Select
        label={t("Level", "Nível")}
        {...bind(GAME, "level")}
        options={strengths.map((name, index) => [index + 1, `${index + 1}, ${name}`])}
      />
      <BoardSize part={GAME} />
      <button class="main wide" onClick={() => restart(GAME)}>
        {t("New game", "Nova partida")}
      </button>
    </Table>
  );
}

/** A problem to solve on screen. */
function Problems() {
  return (
    <Table part={PROBLEM}>
      <Select
        label={t("Win in", "Vencer em")}
        {...useFields({}, "")(STUDY, "length")}
        options={ONE_TO_FIVE.map((moves) => [moves, counted(moves, t("move", "jogada"))])}
      />
      <BoardSize part={PROBLEM} />
      <button class="main wide" onClick={() => restart(PROBLEM, { problem: workOf(STUDY).length })}>
        {t("New problem", "Novo problema")}
      </button>
    </Table>
  );
}

/** A booklet of problems, beside its options. */
function Print() {
  const printing = useBooklet({ rastros: workOf(PRINTED) }, LAYOUT, true);
  const bind = useFields(printing.preview, "level");
  return (
    <>
      <section class="stage">
        <Preview {...printing} />
      </section>
      <section class="panel">
        <div class="fields">
          <Select label={t("Level", "Nível")} {...bind(PRINTED, "level")} options={levels(true)} />
          <Select
            label={t("Board", "Tabuleiro")}
            {...bind(PRINTED, "size")}
            options={[["", t("By level", "Pelo nível")], ...sizes().map(([size, name]) => [`${size}`, name] as const)]}
          />
          <Text label={t("Seed", "Semente")} {...bind(PRINTED, "seed")} />
          <button class="main" onClick={() => update(PRINTED, { seed: freshSeed() })}>
            {t("New problems", "Novos problemas")}
          </button>
        </div>
        <p class="muted">
          {t("Level 3 is a win in 3 moves, and so on.", "No nível 3 vence-se em 3 jogadas, e assim por diante.")}
        </p>
        <Downloads name="rastros" {...printing} />
        <Fold title={t("Booklet", "Caderno")} open>
          <BookletFields part={LAYOUT} bind={bind} />
        </Fold>
        <Fold title={t("Files", "Arquivos")}>
          <div class="buttons">{printing.font.buttons}</div>
        </Fold>
        <Earlier parts={[PRINTED, LAYOUT]} />
      </section>
    </>
  );
}
