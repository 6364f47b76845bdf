/** The controls that the three screens share. */
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Job } from "./core";
import { t } from "./language";
import { describe } from "./messages";
import type { Message } from "./types";

/** A labelled control with a value. */
interface Field<T> {
  label: string;
  value: T;
  set: (value: T) => void;
}

/** The values on offer, each with its name. */
export type Options<T> = readonly (readonly [T, string])[];

/** A drop-down list. A value that is not on offer, as from a link, joins the list. */
export function Select<T extends string | number>({ label, value, set, options }: Field<T> & { options: Options<T> }) {
  const all = options.some(([each]) => each === value) ? options : [...options, [value, String(value)] as const];
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => {
          set(all[event.currentTarget.selectedIndex]?.[0] ?? value);
        }}
      >
        {all.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A row of buttons, of which one is chosen. */
export function Switch<T extends string>({ label, value, set, options }: Field<T> & { options: Options<T> }) {
  return (
    <div class="switch" role="group" aria-label={label}>
      {options.map(([each, name]) => (
        <button
          key={each}
          aria-pressed={each === value}
          onClick={() => {
            set(each);
          }}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

/** A line of text, or a box of `rows` lines. */
export function Text({
  label,
  value,
  set,
  hint,
  rows,
  suggestions,
}: Field<string> & { hint?: string; rows?: number; suggestions?: string[] }) {
  const id = useId();
  const shared = { id, value, placeholder: hint, dir: "auto", autocapitalize: "off", spellcheck: false } as const;
  return (
    <div class={rows ? "field wide" : "field"}>
      <label for={id}>{label}</label>
      {rows ? (
        <textarea
          {...shared}
          rows={rows}
          wrap="off"
          onInput={(event) => {
            set(event.currentTarget.value);
          }}
        />
      ) : (
        <input
          {...shared}
          list={suggestions && `${id}-list`}
          onInput={(event) => {
            set(event.currentTarget.value);
          }}
        />
      )}
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
      )}
    </div>
  );
}

/** A check box. */
export function Check({ label, value, set }: Field<boolean>) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => {
          set(event.currentTarget.checked);
        }}
      />
      {label}
    </label>
  );
}

/** A button that asks for a file. */
export function OpenFile({ label, open }: { label: string; open: (file: File) => void }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button onClick={() => input.current?.click()}>{label}</button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) open(file);
          // Otherwise the same file could not be opened again after it was corrected.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** A button that copies the page's address, which holds the game or the puzzle. */
export function CopyLink() {
  const [outcome, setOutcome] = useState<"copied" | "refused">();
  const copy = async () => {
    await navigator.clipboard.writeText(location.href);
  };
  return (
    <button
      aria-live="polite"
      onBlur={() => {
        setOutcome(undefined);
      }}
      onClick={() =>
        void copy().then(
          () => {
            setOutcome("copied");
          },
          () => {
            setOutcome("refused");
          },
        )
      }
    >
      {outcome === "copied" && t("Link copied", "Link copiado")}
      {outcome === "refused" && t("Copy it from the address bar", "Copie-o da barra de endereço")}
      {!outcome && t("Copy link", "Copiar link")}
    </button>
  );
}

/** A part of the panel that folds away. */
export function Fold({ title, open, children }: { title: string; open?: boolean; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(open);
  return (
    <details
      open={isOpen}
      onToggle={(event) => {
        setOpen(event.currentTarget.open);
      }}
    >
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** Says what went wrong, if anything did. */
export function Alert({ error, lead, dismiss }: { error?: Message; lead?: string; dismiss?: () => void }) {
  if (!error) return null;
  return (
    <div class="notice alert" role="alert">
      <p>
        {lead && <strong>{lead} </strong>}
        {describe(error)}
      </p>
      {dismiss && <button onClick={dismiss}>{t("Close", "Fechar")}</button>}
    </div>
  );
}

/** Lists what the core had doubts about. */
export function Warnings({ warnings = [] }: { warnings?: Message[] }) {
  return warnings.map((warning, index) => (
    <p key={index} class="notice">
      <span>
        <strong>{t("Note:", "Nota:")}</strong> {describe(warning)}
      </span>
    </p>
  ));
}

/** Shows a job that has run long enough to be noticed, with a way to stop it. */
export function Progress({ job, doing }: { job: Job; doing: string }) {
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    setLong(false);
    if (!job.busy) return;
    const timer = setTimeout(() => {
      setLong(true);
    }, 400);
    return () => {
      clearTimeout(timer);
    };
  }, [job.busy]);
  if (!(job.busy && isLong)) return null;
  return (
    <div class="progress" role="status">
      <span>{doing}…</span>
      {job.share === undefined ? (
        <progress key="endless" aria-label={doing} />
      ) : (
        <progress aria-label={doing} value={job.share} />
      )}
      <button onClick={job.cancel}>{t("Cancel", "Cancelar")}</button>
    </div>
  );
}
