/** Mazes: make one, watch it grow, walk it, print a booklet, or check a file. */
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Fold, useForm } from "../controls";
import { useAnswer, useTask } from "../core";
import { counted, t } from "../language";
import { Alert, Progress, Result, showStage } from "../notices";
import { LevelField, OpenShape, OutlineField, SHAPED } from "../options";
import { BookletFields, LAYOUT, layoutOf, MainDownloads, MoreFiles, optionsOf, Preview, useBooklet } from "../printing";
import { SOLVING, useSolving } from "../solving";
import { begin, edit, workOf } from "../storage/documents";
import type { Animation, Frame } from "../types";
import { freshSeed, type Kind, type Screen, unsolved } from "../work";
import { CheckFile, FILE } from "./check";
import { GridField, IconFields, MoreMazeFields, OpenIcons, RevealField } from "./fields";
import { Replay } from "./replay";
import { Walk } from "./walk";

/** The time between two frames of an animation, in milliseconds. */
const FRAME_TIME = 30;

/** The options of `tool maze generate`. */
const OPTIONS = {
  ...SHAPED,
  ...{ grid: "", reveal: "", reveal_file: "", entry: "", exit: "", icons: "", wall: "", algorithm: "", arcade: false },
  // A person's own pictures for the two ends, as base64.
  ...{ entry_icon: "", exit_icon: "" },
};

/** The player's steps, and whether the shortest path is shown. */
const PROGRESS = { ...SOLVING, walk: "", shows_path: false };

const MAZE: Kind<typeof OPTIONS & typeof PROGRESS & typeof LAYOUT> = {
  name: "maze",
  title: () => t("Maze", "Labirinto"),
  defaults: { ...OPTIONS, ...LAYOUT, ...PROGRESS },
  layout: Object.keys(LAYOUT),
  progress: Object.keys(PROGRESS),
  isBegun: ({ walk }) => walk !== "",
  summary: ({ title, level, seed, walk }) =>
    (title || `${t("Level", "Nível")} ${level} · ${t("Seed", "Semente")} ${seed}`) +
    (walk && ` · ${counted(walk.length, t("step", "passo"))}`),
  check: (work, call) => call("check_booklet", { puzzles: { maze: optionsOf(MAZE, work) }, layout: layoutOf(work) }),
};

export const maze: Screen = {
  name: "maze",
  title: () => t("Maze", "Labirinto"),
  views: [
    { name: "play", title: () => t("Play", "Jogar"), kind: MAZE, Body: () => <Maker isPrinted={false} /> },
    {
      name: "sheet",
      title: () => t("Print", "Imprimir"),
      kind: MAZE,
      isPrinted: true,
      Body: () => <Maker isPrinted />,
    },
    { name: "check", title: () => t("Check a file", "Verificar arquivo"), kind: FILE, Body: CheckFile },
  ],
};

/** An animation of the maze on show: its job, its present `frame` while it runs, and the function that starts one. */
function useAnimation() {
  const task = useTask();
  const [frame, setFrame] = useState<Frame>();
  useLayoutEffect(task.cancel, [workOf(MAZE)]);
  const start = (what: Animation) => {
    setFrame(undefined);
    showStage();
    task.run(async (call) => {
      let next = await call("maze_animate", [optionsOf(MAZE, workOf(MAZE)), what]);
      while (next.status.kind !== "looking") {
        setFrame(next);
        await new Promise((resolve) => setTimeout(resolve, FRAME_TIME));
        next = await call("maze_tick", null);
      }
      if (what === "search") edit(MAZE, { shows_path: true });
    });
  };
  return { task, frame: task.busy ? frame : undefined, start };
}

/** A maze on screen or on paper, beside its options. */
function Maker({ isPrinted }: { isPrinted: boolean }) {
  const work = workOf(MAZE);
  const options = optionsOf(MAZE, work);
  const made = useAnswer("maze_show", isPrinted ? undefined : options);
  const { answer, notice, record } = useSolving(MAZE, made, ({ walls }) => walls);
  const { offer, preview, turnTo } = useBooklet(MAZE, { maze: options }, isPrinted, work.shows_path);
  const form = useForm(MAZE, isPrinted ? preview : made, "size");
  const animation = useAnimation();

  const isSquare = ["", "square"].includes(work.grid);
  const noMaze = !answer.latest && t("There is no maze on show.", "Não há labirinto à vista.");
  const notSquare =
    !isSquare && t("This needs a maze of plain squares.", "Isto exige um labirinto de quadrados simples.");
  const act = (change: () => void) => () => {
    change();
    showStage();
  };

  return (
    <>
      <section class="stage">
        {notice}
        {isPrinted && <Preview preview={preview} turnTo={turnTo} />}
        {animation.frame ? (
          <Replay frame={animation.frame} />
        ) : (
          <Result answer={answer}>
            {(board) => (
              <Walk
                board={board}
                walk={work.walk}
                showsPath={work.shows_path}
                isPicture={work.reveal + work.reveal_file !== ""}
                isShaped={work.shape + work.shape_file !== ""}
                hasDiagonals={!isSquare && work.grid !== "weave"}
                setWalk={record && ((walk) => record({ walk }))}
              />
            )}
          </Result>
        )}
      </section>
      <section class="panel">
        {!isPrinted && (
          <div class="buttons">
            <Button
              isPressed={work.shows_path}
              obstacle={noMaze}
              onClick={act(() => edit(MAZE, { shows_path: !work.shows_path }))}
            >
              {t("Show the path", "Mostrar o caminho")}
            </Button>
            <Button
              obstacle={!work.walk && t("You have taken no step yet.", "Ainda não deu nenhum passo.")}
              onClick={act(() => begin(MAZE, { ...unsolved(MAZE, work), kept: work.kept }))}
            >
              {t("Start again", "Recomeçar")}
            </Button>
            <Button obstacle={noMaze || notSquare} onClick={() => animation.start("generation")}>
              {t("Watch it grow", "Ver crescer")}
            </Button>
            <Button obstacle={noMaze || notSquare} onClick={() => animation.start("search")}>
              {t("Watch the search", "Ver a busca")}
            </Button>
            <Alert error={animation.task.error} dismiss={animation.task.cancel} />
            <Progress job={animation.task} doing={t("Animating", "Animando")} />
          </div>
        )}
        <MainDownloads {...offer} />
        <div class="fields">
          <LevelField form={form} mayRise={isPrinted} />
          <GridField form={form} />
          <OutlineField form={form} />
          <RevealField form={form} />
          {isPrinted && <IconFields form={form} />}
          <button class="wide" onClick={act(() => edit(MAZE, { seed: freshSeed() }))}>
            {t("New maze", "Novo labirinto")}
          </button>
        </div>
        <Fold title={t("More options", "Mais opções")}>
          <div class="fields">
            <MoreMazeFields form={form} />
            {!isPrinted && <IconFields form={form} />}
          </div>
        </Fold>
        {isPrinted && <BookletFields form={form} />}
        <MoreFiles {...offer} textLabel={t("Download the hex file", "Baixar o arquivo hexadecimal")} noText={notSquare}>
          <OpenShape form={form} />
          <OpenShape form={form} name="reveal" label={t("Hidden picture from a file", "Figura oculta de um arquivo")} />
          <OpenIcons form={form} />
        </MoreFiles>
      </section>
    </>
  );
}
