/** Mazes: make one, watch it grow, walk it, print a booklet, or check a file. */
import { useEffect, useState } from "preact/hooks";
import { Alert, Check, CopyLink, Fold, Progress, Select, Warnings } from "../controls";
import { useAnswer, useTask } from "../core";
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
import type { Animation, Frame, MazeOptions } from "../types";
import { CheckFile } from "./check";
import { Walk } from "./walk";

/** The maze's options, the player's steps, whether the way is shown, and a file to check. */
type Mazes = MazeOptions & Printing & { view: string; walk: string; way: boolean; file: string };

const ALGORITHMS = ["backtracker", "prim", "kruskal", "wilson", "hunt-and-kill", "growing-tree"];

/** The time between two frames of an animation, in milliseconds. */
const FRAME_TIME = 30;

export const maze: Screen<Mazes> = {
  name: "maze",
  title: () => t("Maze", "Labirinto"),
  defaults: {
    ...PRINTING,
    level: "medium",
    algorithm: "",
    arcade: false,
    view: "play",
    walk: "",
    way: false,
    file: "",
  },
  choices: { view: ["play", "sheet", "check"] },
  unshared: ["walk", "way"],
  check: (work, call) => call("maze_page", printed(work)),
  View: ({ work, update }) => (
    <div class="screen">
      <ViewSwitch
        view={work.view}
        update={update}
        views={[
          ["play", t("Play", "Jogar")],
          ["sheet", t("Print", "Imprimir")],
          ["check", t("Check a file", "Verificar arquivo")],
        ]}
      />
      {work.view === "check" ? (
        <CheckFile
          text={work.file}
          set={(file) => {
            update({ file });
          }}
        />
      ) : (
        <Maker work={work} update={update} />
      )}
    </div>
  ),
};

/** A maze on screen or on paper, beside its options. */
function Maker({ work, update }: { work: Mazes; update: Update<Mazes> }) {
  const { view, walk, way, ...rest } = work;
  const options = { ...rest, file: "" };
  const isPlayed = view === "play";
  const [page, turnTo] = usePageIndex(work);
  const shown = useAnswer("maze_show", isPlayed ? { options, walk, way, animation: null } : undefined);
  const preview = useAnswer("maze_page", isPlayed ? undefined : printed(options, page));
  const task = useTask();
  const animation = useTask();
  const [moving, setMoving] = useState<Frame>();
  const frame = (animation.busy ? moving : undefined) ?? shown.latest;

  const change: Update<Mazes> = (changes) => {
    update({ ...changes, walk: "" });
  };
  useEffect(animation.cancel, [JSON.stringify(options), view, walk]);
  const animate = (what: Animation) => {
    setMoving(undefined);
    animation.run(async (call) => {
      let next = await call("maze_show", { options, walk: "", way: false, animation: what });
      while (next.status.kind !== "looking") {
        setMoving(next);
        await new Promise((resolve) => setTimeout(resolve, FRAME_TIME));
        next = await call("maze_tick", null);
      }
      update({ walk: "", way: what === "search" });
    });
  };

  return (
    <>
      <section class="stage">
        {isPlayed && <Pending answer={shown} />}
        {isPlayed && frame && (
          <Walk
            frame={frame}
            step={(letter) => {
              update({ walk: walk + letter, way: false });
            }}
          />
        )}
        {!isPlayed && <Preview answer={preview} turnTo={turnTo} />}
      </section>
      <section class="panel">
        {isPlayed && (
          <div class="buttons">
            <button
              aria-pressed={way}
              onClick={() => {
                update({ way: !way, walk: "" });
              }}
            >
              {t("Show the way", "Mostrar o caminho")}
            </button>
            <button
              onClick={() => {
                update({ way: false, walk: "" });
              }}
            >
              {t("Start again", "Recomeçar")}
            </button>
            <button
              onClick={() => {
                animate("generation");
              }}
            >
              {t("Watch it grow", "Ver crescer")}
            </button>
            <button
              onClick={() => {
                animate("search");
              }}
            >
              {t("Watch the search", "Ver a busca")}
            </button>
          </div>
        )}
        <div class="fields">
          <PuzzleFields work={work} update={change} />
          <Select
            label={t("Algorithm", "Algoritmo")}
            value={work.algorithm}
            set={(algorithm) => {
              change({ algorithm });
            }}
            options={[["", t("By level", "Pelo nível")], ...ALGORITHMS.map((name) => [name, name] as const)]}
          />
          <button
            class="main"
            onClick={() => {
              change({ seed: freshSeed() });
            }}
          >
            {t("New maze", "Novo labirinto")}
          </button>
        </div>
        <Check
          label={t("Arcade board, with many ways round", "Tabuleiro de arcade, com vários caminhos")}
          value={work.arcade}
          set={(arcade) => {
            change({ arcade });
          }}
        />
        {!isPlayed && <BookletFields work={work} update={update} />}
        {!isPlayed && <Warnings warnings={preview.value?.warnings} />}
        <Alert error={task.error ?? animation.error} dismiss={task.error ? task.cancel : animation.cancel} />
        <div class="buttons">
          <button
            class={isPlayed ? "" : "main"}
            onClick={saving(task, "mazes.pdf", (call) => call("maze_pdf", printed(options)))}
          >
            {t("Download PDF", "Baixar PDF")}
          </button>
          <CopyLink />
        </div>
        <Fold title={t("Files", "Arquivos")}>
          <div class="buttons">
            <button onClick={saving(task, "maze.txt", (call) => call("maze_file", options))}>
              {t("Download the hex file", "Baixar o arquivo hexadecimal")}
            </button>
            <OpenShape update={change} task={task} />
          </div>
        </Fold>
      </section>
      <Progress
        job={[task, animation, shown].find((job) => job.busy) ?? preview}
        doing={animation.busy ? t("Animating", "Animando") : t("Working", "Trabalhando")}
      />
    </>
  );
}
