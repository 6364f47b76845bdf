/** Rastros: play, study and solve problems. */
import { useEffect, useState } from "preact/hooks";
import { Alert, Check, CopyLink, Fold, OpenFile, Progress, Select } from "../controls";
import { useAnswer, useTask } from "../core";
import { download, readText } from "../files";
import { counted, t } from "../language";
import { freshSeed, type Screen, type Update } from "../work";
import { Board } from "./board";
import type { Event, Outcome, Shown, Sitting, Wish } from "../types";
import { Moves, Steps } from "./moves";
import { remark, rules, status } from "./status";

/** A game, whether it is analyzed, and the length of the next problem. */
type Study = Sitting & { analysis: boolean; length: number };

const ONE_TO_FIVE = [1, 2, 3, 4, 5];

export const rastros: Screen<Study> = {
  name: "rastros",
  title: () => "Rastros",
  defaults: {
    size: 8,
    start: "",
    moves: "",
    back: 0,
    computer: 2,
    level: 2,
    seed: "1",
    problem: 0,
    analysis: false,
    length: 2,
  },
  choices: { computer: [0, 1, 2], level: ONE_TO_FIVE, problem: [0, ...ONE_TO_FIVE], length: ONE_TO_FIVE },
  unshared: ["analysis", "length"],
  check: (work, call) => call("rastros_act", { game: work, action: "look" }),
  View: RastrosView,
};

/** The event of this `kind` in `outcome`, if there is one. */
function eventIn<K extends Event["kind"]>(outcome: Outcome | undefined, kind: K) {
  return outcome?.events.find((event): event is Extract<Event, { kind: K }> => event.kind === kind);
}

/** The part of a game that `view` shows. */
function gameIn(view: Shown): Partial<Sitting> {
  const moves = { moves: [...view.moves, ...view.later].join(" "), back: view.later.length };
  return view.win_in === null ? { ...moves, problem: 0 } : moves;
}

/** The board beside its panel. */
function RastrosView({ work, update }: { work: Study; update: Update<Study> }) {
  const { analysis: analyzes, length, ...game } = work;
  const shown = useAnswer("rastros_act", { game, action: "look" });
  const view = shown.latest?.view;
  const isComputers = shown.value?.view.is_computers_turn ?? false;
  const isOpen = shown.value !== undefined && !isComputers;
  const computer = useAnswer("rastros_act", isComputers ? { game, action: "answer" } : undefined);
  const analysis = useAnswer("rastros_act", analyzes && isOpen ? { game, action: "analyze" } : undefined);
  const task = useTask();
  const [last, setLast] = useState<Outcome>();
  const [review, setReview] = useState<Outcome>();

  /** Changes the game, and drops what was said of the old one. */
  const change = (changes: Partial<Sitting>) => {
    task.cancel();
    setLast(undefined);
    update(changes);
  };
  const restart = (changes: Partial<Sitting> = {}) => {
    change({ start: "", moves: "", back: 0, problem: 0, seed: freshSeed(), ...changes });
  };
  const act = (action: Wish) => {
    task.run(async (call) => {
      const outcome = await call("rastros_act", { game, action });
      setLast(outcome);
      if (action === "review") setReview(outcome);
      if (eventIn(outcome, "shown")) update(gameIn(outcome.view));
    });
  };
  useEffect(() => {
    const answer = computer.value;
    if (!answer) return;
    // An answer at the same instant would hide the player's own move.
    const pause = setTimeout(() => {
      setLast(answer);
      update(gameIn(answer.view));
    }, 300);
    return () => {
      clearTimeout(pause);
    };
  }, [computer.value]);
  useEffect(() => {
    setReview(undefined);
  }, [game.moves, game.size]);

  if (!view)
    return (
      <Alert
        error={shown.error}
        dismiss={() => {
          restart({ size: 8 });
        }}
      />
    );
  const played = view.moves.length + view.later.length;
  const goTo = (moves: number) => {
    change({ back: played - moves });
  };
  const events = [...(last?.events ?? []), ...(analysis.value?.events ?? [])];
  const open = (file: File) => {
    task.run(async (call) => {
      const saved = await call("rastros_read", (await readText(file, call)).text);
      setLast(undefined);
      update({ ...gameIn(saved), size: saved.size, start: saved.start, computer: 0 });
    });
  };
  const save = () => {
    task.run(async (call) => {
      download("rastros.txt", await call("rastros_save", game));
    });
  };

  return (
    <div class="screen">
      <section class="stage">
        <p class="status" role="status">
          {status(view, game)}
        </p>
        <Board
          view={view}
          isOpen={isOpen}
          analysis={eventIn(analysis.value, "analysis")?.moves}
          hint={eventIn(last, "hint")?.move}
          play={(target) => {
            act({ play: target });
          }}
        />
        <Steps view={view} goTo={goTo} />
      </section>
      <section class="panel">
        <div class="buttons">
          <button
            aria-disabled={!isOpen || view.winner !== null}
            onClick={() => {
              if (isOpen) act("hint");
            }}
          >
            {t("Hint", "Dica")}
          </button>
          <button
            aria-disabled={view.moves.length === 0}
            onClick={() => {
              act("undo");
            }}
          >
            {t("Undo", "Desfazer")}
          </button>
          <button
            disabled={played === 0}
            onClick={() => {
              act("review");
            }}
          >
            {t("Review", "Rever")}
          </button>
          {computer.isCancelled && (
            <button class="main" onClick={computer.retry}>
              {t("Let the computer move", "Deixar o computador jogar")}
            </button>
          )}
        </div>
        <Check
          label={t("Analysis: mark each move as won or lost", "Análise: marcar cada jogada como ganha ou perdida")}
          value={analyzes}
          set={(analysis) => {
            update({ analysis });
          }}
        />
        {analyzes && (
          <p class="muted">
            {t(
              "✓3 wins in 3 moves, ✗ loses, and ? is not proved.",
              "✓3 vence em 3 jogadas, ✗ perde e ? não tem prova.",
            )}
          </p>
        )}
        <p class="remark" role="status">
          {events.map(remark).filter(Boolean).join(" ")}
        </p>
        <Alert
          error={task.error ?? shown.error ?? computer.error ?? analysis.error}
          dismiss={task.error && task.cancel}
        />
        <Moves view={view} goTo={goTo} review={eventIn(review, "review")?.moves} />
        <Fold title={t("Game", "Partida")} open>
          <Opponent game={game} change={change} restart={restart} />
          <div class="buttons">
            <button
              class="main"
              onClick={() => {
                restart();
              }}
            >
              {t("New game", "Nova partida")}
            </button>
          </div>
        </Fold>
        <Fold title={t("Problems", "Problemas")} open={game.problem > 0}>
          <div class="fields">
            <Select
              label={t("Win in", "Vencer em")}
              value={length}
              set={(length) => {
                update({ length });
              }}
              options={ONE_TO_FIVE.map((moves) => [moves, counted(moves, t("move", "jogada"))])}
            />
            <button
              class="main"
              onClick={() => {
                restart({ problem: length });
              }}
            >
              {t("New problem", "Novo problema")}
            </button>
          </div>
        </Fold>
        <Fold title={t("Save and share", "Salvar e compartilhar")}>
          <div class="buttons">
            <OpenFile label={t("Open a save", "Abrir partida")} open={open} />
            <button onClick={save}>{t("Download", "Baixar")}</button>
            <CopyLink />
          </div>
        </Fold>
        <Fold title={t("Rules", "Regras")}>
          {rules().map((rule) => (
            <p key={rule}>{rule}</p>
          ))}
        </Fold>
      </section>
      <Progress
        job={[task, shown, computer, analysis].find((job) => job.busy) ?? task}
        doing={t("Thinking", "Pensando")}
      />
    </div>
  );
}

/** Who plays, and on which board. */
function Opponent({ game, change, restart }: { game: Sitting; change: Update<Sitting>; restart: Update<Sitting> }) {
  const levels = [
    t("beginner", "iniciante"),
    t("easy", "fácil"),
    t("medium", "médio"),
    t("strong", "forte"),
    t("perfect", "perfeito"),
  ];
  return (
    <div class="fields">
      <div class="wide">
        <Select
          label={t("Opponent", "Adversário")}
          value={game.computer}
          set={(computer) => {
            change({ computer });
          }}
          options={[
            [2, t("The computer; I move first", "O computador; eu começo")],
            [1, t("The computer; it moves first", "O computador; ele começa")],
            [0, t("A friend", "Um amigo")],
          ]}
        />
      </div>
      <Select
        label={t("Level", "Nível")}
        value={game.level}
        set={(level) => {
          change({ level });
        }}
        options={levels.map((name, index) => [index + 1, `${index + 1}, ${name}`])}
      />
      <Select
        label={t("Board (restarts)", "Tabuleiro (reinicia)")}
        value={game.size}
        set={(size) => {
          restart({ size });
        }}
        options={[
          [8, "8×8"],
          [7, t("7×7, championship", "7×7, campeonato")],
          [6, "6×6"],
          [5, "5×5"],
        ]}
      />
    </div>
  );
}
