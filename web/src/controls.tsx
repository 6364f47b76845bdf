/** The fields and buttons that the screens share. Each field shows its own error. */
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Answer } from "./core";
import { t } from "./language";
import { Alert, useInView } from "./notices";
import { edit, workOf } from "./storage/documents";
import type { Message } from "./types";
import type { Kind } from "./work";

/** A value, the function that changes it, and what is wrong with it. */
export interface Bound<T> {
  value: T;
  set: (value: T) => void;
  error?: Message;
}

/** A labelled control with a value. */
type Field<T> = Bound<T> & { label: string };

/** Values that controls can be bound to by name: the fields of a document, or the keys of a book's chapter. */
export interface Form {
  text: (name: string) => Bound<string>;
  flag: (name: string) => Bound<boolean>;
  /** Changes several values at once. */
  change: (values: Record<string, string | boolean>) => void;
}

/**
 * The fields of this tab's document of `kind`, whose values lead to `answer`. An error stands by the field that it
 * names, or else by the one whose change brought it about, or else by the field `usual`.
 */
export function useForm(kind: Kind, { value, error }: Pick<Answer<unknown>, "value" | "error">, usual: string): Form {
  const blame = useRef<{ edited: string; kind?: string; field?: string }>({ edited: usual }).current;
  if (value !== undefined) blame.kind = undefined;
  if (error && error.kind !== blame.kind) [blame.kind, blame.field] = [error.kind, blame.edited];
  const change: Form["change"] = (values) => {
    blame.edited = Object.keys(values)[0] ?? usual;
    edit(kind, values);
  };
  const bind = <T extends string | boolean>(name: string, value: T): Bound<T> => ({
    value,
    set: (value) => change({ [name]: value }),
    error: name === (error?.field ?? blame.field) ? error : undefined,
  });
  return {
    text: (name) => bind(name, String(workOf(kind)[name] ?? "")),
    flag: (name) => bind(name, workOf(kind)[name] === true),
    change,
  };
}

/** A click's handler that passes over the second click of a double click, which may land on another button. */
export function once(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) act();
  };
}

/** What any button takes. */
export interface ButtonProps {
  /** Why the button cannot be used now. It is then dimmed, and says this when it is pointed at or pressed. */
  obstacle?: string | false;
  isMain?: boolean;
}

/** A button that may be out of use. */
export function Button(
  props: ButtonProps & {
    onClick: (event: MouseEvent) => void;
    label?: string;
    isPressed?: boolean;
    children: ComponentChildren;
  },
) {
  const { obstacle, isMain, onClick, label, isPressed, children } = props;
  const [refused, setRefused] = useState<ButtonProps["obstacle"]>();
  const reason = refused === obstacle && obstacle ? obstacle : "";
  const said = useInView<HTMLParagraphElement>(reason);
  return (
    <>
      <button
        class={isMain ? "main" : undefined}
        aria-label={label}
        aria-pressed={isPressed}
        aria-disabled={Boolean(obstacle)}
        title={obstacle || label}
        onClick={(event) => (obstacle ? setRefused(obstacle) : onClick(event))}
        onBlur={() => setTimeout(() => setRefused(undefined), 200)}
      >
        {children}
      </button>
      {reason && (
        <p ref={said} class="notice" role="status">
          {reason}
        </p>
      )}
    </>
  );
}

/** Buttons to the first, the previous, the next and the last of the places from 0 to `last`, with these `names`. */
export function Steps(props: {
  at: number;
  last: number;
  names: [string, string, string, string];
  goTo: (place: number) => void;
  children?: ComponentChildren;
}) {
  const { at, last, names, goTo, children } = props;
  const isFirst = at <= 0 && t("This is the beginning.", "Este é o começo.");
  const isLast = at >= last && t("This is the end.", "Este é o fim.");
  const step = (index: number, place: number) => (
    <Button label={names[index]} obstacle={index < 2 ? isFirst : isLast} onClick={() => goTo(place)}>
      {"«‹›»"[index]}
    </Button>
  );
  return (
    <div class="buttons steps">
      {step(0, 0)}
      {step(1, at - 1)}
      {children}
      {step(2, at + 1)}
      {step(3, last)}
    </div>
  );
}

/** The values on offer, each with its name. */
export type Options<T> = readonly (readonly [T, string])[];

/** The attributes that tie a control to its label and to its error. */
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

/** The most characters that a box shows without being asked to. A browser would pause to lay out more. */
const MAX_SHOWN = 15_000;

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
        {value.length > MAX_SHOWN && !isWanted ? (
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
      </div>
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

/** The check box that is ticked when `bound` is off. */
export function opposite(bound: Bound<boolean>): Bound<boolean> {
  return { ...bound, value: !bound.value, set: (isOn) => bound.set(!isOn) };
}

/** A part of the panel that folds away. It unfolds whenever `open` turns true. One that `isLazy` is empty until then. */
export function Fold(props: { title: string; open?: boolean; isLazy?: boolean; children: ComponentChildren }) {
  const { title, open, isLazy, children } = props;
  const [isOpen, setOpen] = useState(open);
  useLayoutEffect(() => {
    if (open) setOpen(true);
  }, [open]);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      <div class="stack">{(isOpen || !isLazy) && children}</div>
    </details>
  );
}

/** The most cells across that a finger can still hit on a phone. */
const MAX_UNZOOMED = 21;

/** Zoom, for a picture that has this many `cells` on its longer side. Its `frame` is the class of what scrolls. */
export function useZoom(cells: number) {
  const [isWanted, setWanted] = useState(false);
  const isLarge = cells > MAX_UNZOOMED;
  const isZoomed = isLarge && isWanted;
  const button = isLarge && (
    <button aria-pressed={isZoomed} onClick={() => setWanted(!isZoomed)}>
      {t("Zoom", "Ampliar")}
    </button>
  );
  return { isZoomed, button, frame: isZoomed ? "scrolls zoomed" : "scrolls" };
}
