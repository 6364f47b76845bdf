/** Errors, warnings and findings, as the data that the core gives. */

/** A problem of some `kind`, with that kind's own fields. */
export interface Problem {
  kind: string;
  /** The core's English words for it. */
  message?: string;
  [field: string]: unknown;
}

/** A problem that stops the work. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.kind);
  }
}

/** The problem behind whatever was thrown. The browser throws when it cannot read a file. */
export function asProblem(error: unknown): Problem {
  return error instanceof Refusal ? error.problem : { kind: "unreadable" };
}
