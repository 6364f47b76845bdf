/** The fields that the screens share. Each shows its own error. */
import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Answer } from "./core";
import { t } from "./language";
import { Alert } from "./notices";
import { update, workOf } from "./store";
import type { Message } from "./types";
import type { Part, Work } from "./work";

/** A value, the way to change it, and what is wrong with it. */
export interface Bound<T> {
  value: T;
  set: (value: T) => void;
  error?: Message;
}

/** A labelled control with a value. */
type Field<T> = Bound<T> & { label: string };

/** Binds a control to the field `name` of `part`. */
export type Bind = <W extends Work, K extends keyof W & string>(part: Part<W>, name: K) => Bound<W[K]>;

/**
 * Binds the controls whose values lead to `answer`. Its error stands by the field that it names, or else by the one
 * whose change brought it about, or else by `usual`.
 */
export function useFields({ value, error }: Pick<Answer<unknown>, "value" | "error">, usual: string): Bind {
  const blame = useRef<{ edited: string; kind?: string; field?: string }>({ edited: usual }).current;
  if (value !== undefined) blame.kind = undefined;
  if (error && error.kind !== blame.kind) [blame.kind, blame.field] = [error.kind, blame.edited];
  return (part, name) => ({
    value: workOf(part)[name],
    set: (value) => {
      blame.edited = name;
      update(part as Part, { [name]: value });
    },
    error: name === (error?.field ?? blame.field) ? error : undefined,
  });
}

/** The values on offer, each with its name. */
export type Options<T> = readonly (readonly [T, string])[];

/** What ties a control to its label and to its error. */
function useTies(error?: Message) {
  const id = useId();
  return { id, "aria-invalid": error && true, "aria-describedby": error && `${id}-error` };
}

/** A drop-down list. A value that is not on offer, as from a link, joins the list. */
export function Select<T extends string | number>(props: Field<T> & { options: Options<T>; isWide?: boolean }) {
  const { label, value, set, error, options, isWide } = props;
  const all = options.some(([each]) => each === value) ? options : [...options, [value, String(value)] as const];
  const ties = useTies(error);
  return (
    <>
      <div class={isWide ? "field wide" : "field"}>
        <label for={ties.id}>{label}</label>
        <select {...ties} value={value} onChange={(event) => set(all[event.currentTarget.selectedIndex]?.[0] ?? value)}>
          {all.map(([each, name]) => (
            <option key={each} value={each}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <Alert id={ties["aria-describedby"]} error={error} />
    </>
  );
}

/** A row of buttons, of which one is chosen. */
export function Switch<T extends string>({ label, value, set, options }: Field<T> & { options: Options<T> }) {
  return (
    <div class="switch" role="group" aria-label={label}>
      {options.map(([each, name]) => (
        <button key={each} aria-pressed={each === value} onClick={() => set(each)}>
          {name}
        </button>
      ))}
    </div>
  );
}

/** The most characters that a box shows unasked. A browser takes about 100 ms to lay them out. */
const LONGEST_SHOWN = 30_000;

/** A line of text, or a box of `rows` lines. */
export function Text(props: Field<string> & { hint?: string; rows?: number; suggestions?: string[] }) {
  const { label, value, set, error, hint, rows, suggestions } = props;
  const ties = useTies(error);
  const [isWanted, setWanted] = useState(false);
  const onInput = (event: { currentTarget: { value: string } }) => {
    setWanted(true);
    set(event.currentTarget.value);
  };
  const shared = { ...ties, value, onInput, placeholder: hint, autocapitalize: "off", spellcheck: false } as const;
  return (
    <>
      <div class={rows ? "field wide" : "field"}>
        <label for={ties.id}>{label}</label>
        {value.length > LONGEST_SHOWN && !isWanted ? (
          <button onClick={() => setWanted(true)}>{t("Show this long text", "Mostrar este texto longo")}</button>
        ) : rows ? (
          <textarea {...shared} dir="auto" rows={rows} wrap="off" />
        ) : (
          <input {...shared} dir="auto" list={suggestions && `${ties.id}-list`} />
        )}
        {suggestions && (
          <datalist id={`${ties.id}-list`}>
            {suggestions.map((each) => (
              <option key={each} value={each} />
            ))}
          </datalist>
        )}
      </div>{" "}
      <Alert id={ties["aria-describedby"]} error={error} source={value} />
    </>
  );
}

/** A check box. */
export function Check({ label, value, set, error }: Field<boolean>) {
  const ties = useTies(error);
  return (
    <div class="wide">
      <label class="check">
        <input {...ties} type="checkbox" checked={value} onChange={(event) => set(event.currentTarget.checked)} />
        {label}
      </label>
      <Alert id={ties["aria-describedby"]} error={error} />
    </div>
  );
}

/** A part of the panel that folds away. */
export function Fold({ title, open, children }: { title: string; open?: boolean; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(open);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
