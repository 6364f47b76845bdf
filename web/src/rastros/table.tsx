/** A game or a problem on its board, with what is said of it and the ways to study it. */
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { CopyLink, Download, Earlier } from "../actions";
import { Check, Fold } from "../controls";
import { useAnswer, useTask } from "../core";
import { t } from "../language";
import { Alert, Progress, Result, useInView } from "../notices";
import { replace, update, workOf } from "../store";
import type { Event, Outcome, Shown, Sitting, Wish } from "../types";
import type { Part } from "../work";
import { Board } from "./board";
import { Moves, Steps } from "./moves";
import { remark, rules, status } from "./status";

/** How long the computer waits, in milliseconds. An answer at the same instant would hide the player's own move. */
const PAUSE = 300;

/** Whether each position is analyzed, and the length of the next problem. */
export const STUDY: Part<{ analysis: boolean; length: number }> = {
  name: "rastros.study",
  defaults: { analysis: false, length: 2 },
  choices: { length: [1, 2, 3, 4, 5] },
};

/** The event of this `kind` among `events`, if there is one. */
function eventIn<K extends Event["kind"]>(events: Event[] | undefined, kind: K) {
  return events?.find((event): event is Extract<Event, { kind: K }> => event.kind === kind);
}

/** The moves of the game that `view` shows. */
export function movesIn({ moves, later }: Shown) {
  return { moves: [...moves, ...later].join(" "), back: later.length };
}

/** Events, which last only while the `subject` that they are about does. */
function useEvents(subject: () => unknown): [Event[], (events: Event[]) => void] {
  const [said, setSaid] = useState<{ about: string; events: Event[] }>();
  const about = () => JSON.stringify(subject());
  return [said?.about === about() ? said.events : [], (events) => setSaid({ about: about(), events })];
}

/** The board of `part` beside its panel. `children` set up the game, and `files` bring one in. */
export function Table(props: { part: Part<Sitting>; children: ComponentChildren; files?: ComponentChildren }) {
  const { part, children, files } = props;
  const game = workOf(part);
  const { analysis: analyzes } = workOf(STUDY);
  const shown = useAnswer("rastros_act", { game, action: "look" });
  const view = shown.value?.view;
  const isOpen = view !== undefined && !view.is_computers_turn && view.moves.length >= view.given;
  const computer = useAnswer("rastros_act", view?.is_computers_turn ? { game, action: "answer" } : undefined);
  const analysis = useAnswer("rastros_act", analyzes && isOpen ? { game, action: "analyze" } : undefined);
  const [said, say] = useEvents(() => workOf(part));
  const [review, setReview] = useEvents(() => ({ ...workOf(part), back: 0 }));
  const task = useTask();
  useLayoutEffect(task.cancel, [JSON.stringify(game)]);

  const take = ({ view, events }: Outcome, earlier: Event[] = []) => {
    // To play on from an earlier position drops the later moves.
    if (eventIn(events, "shown")) (game.back > 0 ? replace : update)(part, movesIn(view));
    say([...earlier, ...events]);
  };
  const act = (action: Wish) => {
    task.run(async (call) => {
      const outcome = await call("rastros_act", { game, action });
      if (action === "review") setReview(outcome.events);
      take(
        action === "review" ? { ...outcome, events: outcome.events.filter(({ kind }) => kind === "review") } : outcome,
      );
    });
  };
  useEffect(() => {
    const answer = computer.value;
    if (!answer) return;
    const pause = setTimeout(() => workOf(part) === game && take(answer, said), PAUSE);
    return () => clearTimeout(pause);
  }, [computer.value, game]);

  const latest = shown.latest?.view;
  const played = latest ? latest.moves.length + latest.later.length : 0;
  const goTo = (moves: number) => update(part, { back: played - moves });
  const remarks = [...said, ...(analysis.value?.events ?? [])].map(remark).filter(Boolean).join(" ");
  const remarked = useInView<HTMLParagraphElement>(said.length > 0 ? remarks : "");
  const button = (name: string, action: Wish, isPossible: boolean) => (
    <button aria-disabled={!isPossible} onClick={() => isPossible && act(action)}>
      {name}
    </button>
  );

  return (
    <>
      <section class="stage">
        <Alert error={task.error ?? shown.error ?? computer.error ?? analysis.error} />
        <Result answer={shown}>
          {({ view }) => (
            <>
              <div class="said">
                <p class="status" role="status">
                  {computer.isCancelled ? (
                    <button class="main" onClick={computer.retry}>
                      {t("Let the computer move", "Deixar o computador jogar")}
                    </button>
                  ) : (
                    status(view, game)
                  )}
                </p>
                <p ref={remarked} class="remark" role="status">
                  {remarks}
                </p>
              </div>
              <Board
                view={view}
                isOpen={isOpen}
                analysis={eventIn(analysis.value?.events, "analysis")?.moves}
                hint={eventIn(said, "hint")?.move}
                play={(target) => act({ play: target })}
              />
              <Steps view={view} goTo={goTo} />
            </>
          )}
        </Result>
        <Progress job={[task, computer].find(({ busy }) => busy) ?? analysis} doing={t("Thinking", "Pensando")} />
      </section>
      <section class="panel">
        <div class="buttons">
          {button(t("Hint", "Dica"), "hint", isOpen && view.winner === null)}
          {button(t("Undo", "Desfazer"), "undo", view !== undefined && view.moves.length > view.given)}
          {button(t("Review", "Rever"), "review", played > 0)}
        </div>
        <Check
          label={t("Analysis: mark each move as won or lost", "Análise: marcar cada jogada como ganha ou perdida")}
          value={analyzes}
          set={(analysis) => update(STUDY, { analysis })}
        />
        {analyzes && (
          <p class="muted">
            {t(
              "✓3 wins in 3 moves, ✗ loses, and ? is not proved.",
              "✓3 vence em 3 jogadas, ✗ perde e ? não tem prova.",
            )}
          </p>
        )}
        {latest && <Moves view={latest} goTo={goTo} review={eventIn(review, "review")?.moves} />}
        <div class="fields">{children}</div>
        <Fold title={t("Save and share", "Salvar e compartilhar")}>
          <div class="buttons">
            {files}
            <Download label={t("Download", "Baixar")} name="rastros.txt" make={(call) => call("rastros_save", game)} />
            <CopyLink />
          </div>
        </Fold>
        <Fold title={t("Rules", "Regras")}>
          {rules().map((rule) => (
            <p key={rule}>{rule}</p>
          ))}
        </Fold>
        <Earlier parts={[part]} />
      </section>
    </>
  );
}
