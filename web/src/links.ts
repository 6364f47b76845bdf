/** The text that follows `#` in a link: a screen, the format's version, a view, and the fields that are not defaults. */
import { Refusal } from "./refusal";
import { DROPPED_FIELDS, RENAMED_FIELDS, upgraded } from "./version-1";
import { decode, type Kind, kindsOf, type Screen, type View, type Work } from "./work";

/** The version of the format that new links have. */
const VERSION = "2";

/** The link to `work` in `view`. */
export function linkTo(screen: Screen, view: View, work: Work): string {
  const { defaults, progress = [], unshared = [], layout = [] } = view.kind;
  const omitted = [...progress, ...unshared, ...(view.isPrinted ? [] : layout)];
  const fields = new URLSearchParams({ v: VERSION });
  if (view !== screen.views[0]) fields.set("view", view.name);
  for (const [field, usual] of Object.entries(defaults)) {
    if (work[field] !== usual && !omitted.includes(field)) fields.set(field, String(work[field]));
  }
  return `${screen.name}?${fields.toString()}`;
}

/**
 * The view that the link `text` to `screen` shows, and the work that it brings.
 *
 * A link of version 1 may hold a whole screen, so a field that its view lacks brings a document of another kind too.
 */
export function readLink(screen: Screen, text: string): { view: View; brought: Map<Kind, Work> } {
  const fields = new URLSearchParams(text.replace(/^\w*\?/, ""));
  const isOld = fields.get("v") === "1";
  if (!isOld && fields.get("v") !== VERSION) throw new Refusal({ kind: "link-version" });
  const isProblem = Number(fields.get("problem")) > 0;
  const name = fields.get("view") ?? (isProblem ? "problem" : screen.views[0].name);
  const view = screen.views.find((view) => view.name === name);
  if (!view) throw new Refusal({ kind: "link-field", field: "view" });
  for (const field of ["v", "view", ...(isOld ? DROPPED_FIELDS : [])]) fields.delete(field);

  const kinds = new Set([view.kind]);
  for (const field of fields.keys()) {
    const present = (isOld && Object.hasOwn(RENAMED_FIELDS, field) && RENAMED_FIELDS[field]) || field;
    const owner = [view.kind, ...kindsOf(screen)].find(({ defaults }) => Object.hasOwn(defaults, present));
    if (!owner) throw new Refusal({ kind: "link-field", field });
    kinds.add(owner);
  }
  const workOf = (kind: Kind) => decode(kind, isOld ? upgraded(kind, fields) : fields);
  return { view, brought: new Map([...kinds].map((kind) => [kind, workOf(kind)])) };
}
