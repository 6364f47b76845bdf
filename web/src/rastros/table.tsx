/** A game or a problem on its board, with what is said of it and the ways to study it. */
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { CopyLink, Download } from "../actions";
import { Button, Check, Fold } from "../controls";
import { useAnswer, useTask } from "../core";
import { t } from "../language";
import { Alert, Progress, Result, useInView } from "../notices";
import { edit, open, workOf } from "../storage/documents";
import { prefer, preferences } from "../storage/preferences";
import type { Event, Outcome, Shown, Sitting, Command } from "../types";
import type { Kind } from "../work";
import { Board } from "./board";
import { Moves, MoveSteps } from "./moves";
import { remark, rules, status } from "./status";

/** How long the computer waits, in milliseconds. An answer at the same instant would hide the player's own move. */
const PAUSE = 300;

/** The event of this `kind` among `events`, if there is one. */
function eventIn<K extends Event["kind"]>(events: Event[] | undefined, kind: K) {
  return events?.find((event): event is Extract<Event, { kind: K }> => event.kind === kind);
}

/** The moves of the game that `view` shows. */
export function movesIn({ moves, later }: Shown) {
  return { moves: [...moves, ...later].join(" "), back: later.length };
}

/** Why no hint can be given in `view`, if none can. */
function obstacleToHint(view?: Shown): string | false {
  if (!view || view.is_computers_turn) return t("Wait for your turn.", "Espere pela sua vez.");
  if (view.winner !== null) return t("The game is over.", "A partida acabou.");
  return view.moves.length < view.given && t("Go forward to the problem first.", "Avance primeiro até o problema.");
}

/** Keeps some events until the `subject` that they are about changes. */
function useEvents(subject: () => unknown): [Event[], (events: Event[]) => void] {
  const [said, setSaid] = useState<{ about: string; events: Event[] }>();
  const about = () => JSON.stringify(subject());
  return [said?.about === about() ? said.events : [], (events) => setSaid({ about: about(), events })];
}

/** The board of this tab's document of `kind`, beside its panel. `children` set up the game, and `files` bring one in. */
export function Table(props: { kind: Kind<Sitting>; children: ComponentChildren; files?: ComponentChildren }) {
  const { kind, children, files } = props;
  const game = workOf(kind);
  const { analysis: analyzes } = preferences();
  const shown = useAnswer("rastros_act", { game, action: "look" });
  const view = shown.value?.view;
  const isOpen = view !== undefined && !view.is_computers_turn && view.moves.length >= view.given;
  const computer = useAnswer("rastros_act", view?.is_computers_turn ? { game, action: "answer" } : undefined);
  const analysis = useAnswer("rastros_act", analyzes && isOpen ? { game, action: "analyze" } : undefined);
  const [said, say] = useEvents(() => workOf(kind));
  const [review, setReview] = useEvents(() => ({ ...workOf(kind), back: 0 }));
  const task = useTask();
  useLayoutEffect(task.cancel, [JSON.stringify(game)]);

  const take = ({ view, events }: Outcome, earlier: Event[] = []) => {
    // Playing on from an earlier position would drop the later moves, so it starts a new document.
    if (eventIn(events, "shown")) (game.back > 0 ? open : edit)(kind, { ...game, ...movesIn(view) });
    say([...earlier, ...events]);
  };
  const act = (action: Command) => {
    task.run(async (call) => {
      const outcome = await call("rastros_act", { game, action });
      if (action === "review") setReview(outcome.events);
      take(outcome);
    });
  };
  useEffect(() => {
    const answer = computer.value;
    if (!answer) return;
    const pause = setTimeout(() => workOf(kind) === game && take(answer, said), PAUSE);
    return () => clearTimeout(pause);
  }, [computer.value, game]);

  const latest = shown.latest?.view;
  const played = latest ? latest.moves.length + latest.later.length : 0;
  const goTo = (moves: number) => edit(kind, { back: played - moves });
  const remarks = [...said, ...(analysis.value?.events ?? [])].map(remark).filter(Boolean).join(" ");
  // The analysis comes unasked, so it does not move the viewport.
  const news = latest ? `${status(latest, game)} ${said.map(remark).join()}` : "";
  const saying = useInView<HTMLDivElement>(news);
  const button = (name: string, action: Command, obstacle: string | false) => (
    <Button obstacle={obstacle} onClick={() => act(action)}>
      {name}
    </Button>
  );
  const unplayed = t("You have made no move yet.", "Ainda não fez nenhuma jogada.");

  return (
    <>
      <section class="stage">
        <Alert error={task.error ?? shown.error ?? computer.error ?? analysis.error} />
        <Result answer={shown}>
          {({ view }) => (
            <>
              <div ref={saying} class="said">
                <p class="status" role="status">
                  {computer.isCancelled ? (
                    <button class="main" onClick={computer.retry}>
                      {t("Let the computer move", "Deixar o computador jogar")}
                    </button>
                  ) : (
                    status(view, game)
                  )}
                </p>
                <p class="remark" role="status">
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
              <MoveSteps view={view} goTo={goTo} />
            </>
          )}
        </Result>
        <Progress job={[task, computer].find(({ busy }) => busy) ?? analysis} doing={t("Thinking", "Pensando")} />
      </section>
      <section class="panel">
        <div class="buttons">
          {button(t("Hint", "Dica"), "hint", obstacleToHint(view))}
          {button(
            t("Undo", "Desfazer"),
            "undo",
            !view?.can_undo && t("There is no move of yours to take back.", "Não há jogada sua para desfazer."),
          )}
          {button(t("Review", "Rever"), "review", played <= (latest?.given ?? 0) && unplayed)}
        </div>
        <Check
          label={t("Analysis: mark each move as won or lost", "Análise: marcar cada jogada como ganha ou perdida")}
          value={analyzes}
          set={(analysis) => prefer({ analysis })}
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
      </section>
    </>
  );
}
