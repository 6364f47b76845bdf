/** Mazes: make one, watch it grow, walk it, print a booklet, or check a file. */
import { useLayoutEffect, useState } from "preact/hooks";
import { Download, Earlier } from "../actions";
import { Check, Fold, Select, useFields } from "../controls";
import { useAnswer, useTask } from "../core";
import { counted, t } from "../language";
import { Alert, Progress, Result } from "../notices";
import { FIRST_LEVEL, grids, OpenShape, PuzzleFields, SHAPED } from "../options";
import { BookletFields, Downloads, layoutPart, Preview, useBooklet } from "../printing";
import { replace, update, workOf } from "../store";
import type { Animation, Frame } from "../types";
import { freshSeed, type Part, type Screen } from "../work";
import { CheckFile, FILE } from "./check";
import { Replay } from "./replay";
import { Walk } from "./walk";

const ALGORITHMS = ["backtracker", "prim", "kruskal", "wilson", "hunt-and-kill", "growing-tree"];

/** The time between two frames of an animation, in milliseconds. */
const FRAME_TIME = 30;

/** The options of `tool maze generate`, the player's steps, and whether the way is shown. */
const DEFAULTS = { ...SHAPED, level: "medium", grid: "", algorithm: "", arcade: false, walk: "", way: false };

const MAZE: Part<typeof DEFAULTS> = {
  name: "maze.puzzle",
  defaults: DEFAULTS,
  fresh: { level: FIRST_LEVEL },
  progress: ["walk", "way"],
  summary: ({ seed, size, walk }) =>
    `${t("Seed", "Semente")} ${seed} ${size} · ${counted(walk.length, t("step", "passo"))}`,
  check: ({ walk, way, ...maze }, call) => call("check_puzzles", { maze }),
};

const LAYOUT = layoutPart("maze");

export const maze: Screen = {
  name: "maze",
  title: () => t("Maze", "Labirinto"),
  views: [
    { name: "play", title: () => t("Play", "Jogar"), parts: [MAZE], Body: () => <Maker isPrinted={false} /> },
    { name: "sheet", title: () => t("Print", "Imprimir"), parts: [MAZE, LAYOUT], Body: () => <Maker isPrinted /> },
    { name: "check", title: () => t("Check a file", "Verificar arquivo"), parts: [FILE], Body: CheckFile },
  ],
};

/** A maze on screen or on paper, beside its options. */
function Maker({ isPrinted }: { isPrinted: boolean }) {
  const { walk, way, ...options } = workOf(MAZE);
  const shown = useAnswer("maze_show", isPrinted ? undefined : options);
  const printing = useBooklet({ maze: options }, LAYOUT, isPrinted);
  const bind = useFields(isPrinted ? printing.preview : shown, "size");
  const isSquare = ["", "square"].includes(options.grid);

  const animation = useTask();
  const [frame, setFrame] = useState<Frame>();
  useLayoutEffect(animation.cancel, [JSON.stringify(workOf(MAZE))]);
  const animate = (what: Animation) => {
    setFrame(undefined);
    animation.run(async (call) => {
      let next = await call("maze_animate", [options, what]);
      while (next.status.kind !== "looking") {
        setFrame(next);
        await new Promise((resolve) => setTimeout(resolve, FRAME_TIME));
        next = await call("maze_tick", null);
      }
      if (what === "search") update(MAZE, { way: true });
    });
  };

  return (
    <>
      <section class="stage">
        {isPrinted && <Preview {...printing} />}
        {animation.busy && frame ? (
          <Replay frame={frame} />
        ) : (
          <Result answer={shown}>
            {(board) => (
              <Walk
                board={board}
                walk={walk}
                way={way}
                hasDiagonals={!isSquare}
                setWalk={shown.value && ((walk) => update(MAZE, { walk }))}
              />
            )}
          </Result>
        )}
      </section>
      <section class="panel">
        {!isPrinted && (
          <div class="buttons">
            <button aria-pressed={way} disabled={!shown.latest} onClick={() => update(MAZE, { way: !way })}>
              {t("Show the way", "Mostrar o caminho")}
            </button>
            <button disabled={!shown.latest} onClick={() => replace(MAZE, { way: false, walk: "" })}>
              {t("Start again", "Recomeçar")}
            </button>
            <button disabled={!shown.latest || !isSquare} onClick={() => animate("generation")}>
              {t("Watch it grow", "Ver crescer")}
            </button>
            <button disabled={!shown.latest || !isSquare} onClick={() => animate("search")}>
              {t("Watch the search", "Ver a busca")}
            </button>
            <Alert error={animation.error} dismiss={animation.cancel} />
            <Progress job={animation} doing={t("Animating", "Animando")} />
          </div>
        )}
        <div class="fields">
          <PuzzleFields
            part={MAZE}
            bind={bind}
            isPrinted={isPrinted}
            sizeHint={options.grid === "round" ? t("auto, or 8 rings", "auto, ou 8 anéis") : undefined}
          />
          <Select label={t("Cells", "Células")} {...bind(MAZE, "grid")} options={grids()} />
          <button class="main" onClick={() => update(MAZE, { seed: freshSeed() })}>
            {t("New maze", "Novo labirinto")}
          </button>
        </div>
        <Downloads name="mazes" {...printing} />
        {isPrinted && (
          <Fold title={t("Booklet", "Caderno")} open>
            <BookletFields part={LAYOUT} bind={bind} />
          </Fold>
        )}
        <Fold title={t("Files", "Arquivos")}>
          <div class="buttons">
            <OpenShape part={MAZE} />
            {printing.font.buttons}
          </div>
        </Fold>
        <Fold title={t("Advanced", "Avançado")}>
          <Select
            label={t("Algorithm", "Algoritmo")}
            {...bind(MAZE, "algorithm")}
            options={[["", t("By level", "Pelo nível")], ...ALGORITHMS.map((name) => [name, name] as const)]}
          />
          <Check
            label={t("Arcade board, with many ways round", "Tabuleiro de arcade, com vários caminhos")}
            {...bind(MAZE, "arcade")}
          />
          <div class="buttons">
            <Download
              label={t("Download the hex file", "Baixar o arquivo hexadecimal")}
              name="maze.txt"
              make={(call) => call("puzzle_file", { maze: options })}
              disabled={!isSquare}
            />
          </div>
        </Fold>
        <Earlier parts={isPrinted ? [MAZE, LAYOUT] : [MAZE]} />
      </section>
    </>
  );
}
