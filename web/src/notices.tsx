/** What the page says of its own work: errors, warnings, and that it is busy. */
import { type ComponentChildren, createPortal } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Answer, Job } from "./core";
import { t } from "./language";
import { describe } from "./messages";
import type { Message } from "./types";

/** The most characters that are shown of the line that a message names. */
const MAX_EXCERPT = 200;

/** Brings an element into the viewport whenever its `text` changes, unless someone is typing elsewhere. */
export function useInView<E extends HTMLElement>(text: string) {
  const ref = useRef<E>(null);
  useLayoutEffect(() => {
    const [element, focused] = [ref.current, document.activeElement];
    if (!element || !text) return;
    const fold = element.closest("details");
    if (fold) fold.open = true;
    const isTyping =
      focused?.matches("textarea, input:not([type])") && focused.getAttribute("aria-describedby") !== element.id;
    if (!isTyping) element.scrollIntoView({ block: "nearest" });
  }, [text]);
  return ref;
}

/** Brings the puzzle into the viewport. On a phone it stands above the buttons that change it. */
export function showStage(): void {
  const stage = document.querySelector(".stage");
  if (stage && stage.getBoundingClientRect().top < 0) stage.scrollIntoView({ block: "start" });
}

/** The line of `source` that `message` names. */
function Excerpt({ message: { line }, source }: { message: Message; source?: unknown }) {
  const text = typeof line === "number" && typeof source === "string" && source.split(/\r\n?|\n/)[line - 1];
  return text ? <samp dir="auto">{text.length > MAX_EXCERPT ? `${text.slice(0, MAX_EXCERPT)}…` : text}</samp> : null;
}

/** A message as a sentence, over the line that it names. */
export function Said({ message, source, lead }: { message: Message; source?: unknown; lead?: string }) {
  return (
    <p>
      {lead && <strong>{lead} </strong>}
      {describe(message)}
      <Excerpt message={message} source={source} />
    </p>
  );
}

/** Says what went wrong, if anything did. `source` is the text in which it went wrong. */
export function Alert(props: { error?: Message; id?: string; lead?: string; source?: unknown; dismiss?: () => void }) {
  const { error, id, dismiss, ...rest } = props;
  const ref = useInView<HTMLDivElement>(error ? describe(error) : "");
  if (!error) return null;
  return (
    <div ref={ref} id={id} class="notice alert" role="alert">
      <Said message={error} {...rest} />
      {dismiss && <button onClick={dismiss}>{t("Close", "Fechar")}</button>}
    </div>
  );
}

/** Lists what the core had doubts about in `source`. */
export function Warnings({ warnings = [], source }: { warnings?: Message[]; source?: string }) {
  return warnings.map((warning, index) => (
    <div key={index} class="notice">
      <Said message={warning} source={source} lead={t("Note:", "Nota:")} />
    </div>
  ));
}

/** Shows a job that has run long enough to be noticed, with a way to stop it. All such bars stand in one stack. */
export function Progress({ job, doing = t("Working", "Trabalhando") }: { job: Job; doing?: string }) {
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    setLong(false);
    if (!job.busy) return;
    const timer = setTimeout(() => setLong(true), 400);
    return () => clearTimeout(timer);
  }, [job.busy]);
  if (!(job.busy && isLong)) return null;
  return createPortal(
    <div class="progress" role="status">
      <span>{doing}…</span>
      {job.share === undefined ? (
        <progress key="endless" aria-label={doing} />
      ) : (
        <progress aria-label={doing} value={job.share} />
      )}
      <button onClick={job.cancel}>{t("Cancel", "Cancelar")}</button>
    </div>,
    document.getElementById("jobs") ?? document.body,
  );
}

/** What `children` makes of an answer. It is dimmed while the next is to come, and gone once that has failed. */
export function Result<T>({ answer, children }: { answer: Answer<T>; children: (value: T) => ComponentChildren }) {
  const room = useRef<HTMLDivElement>(null);
  if (!answer.isAsked) return null;
  // It keeps its room while it is gone, or the field under it would jump as one types.
  const minHeight = answer.latest === undefined ? room.current?.offsetHeight : undefined;
  return (
    <div ref={room} class="stack" style={{ minHeight: minHeight && `${minHeight}px` }}>
      {answer.latest !== undefined && (
        <div class={answer.value ? "stack" : "stack stale"}>{children(answer.latest)}</div>
      )}
      {answer.error && <p class="empty">{t("Nothing to show: see the message.", "Nada a mostrar: veja o aviso.")}</p>}
      {answer.isCancelled && (
        <div class="empty buttons">
          {t("Cancelled.", "Cancelado.")}
          <button class="main" onClick={answer.retry}>
            {t("Try again", "Tentar de novo")}
          </button>
        </div>
      )}
      <Progress job={answer} />
    </div>
  );
}
