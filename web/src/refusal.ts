/** How an error travels from where it is found to the control that shows it. */
import type { Message } from "./types";

/** An error that stops the work. */
export class Refusal extends Error {
  constructor(readonly reason: Message) {
    super(reason.kind);
  }
}

/** The error behind whatever was thrown. The browser throws when it cannot read a file. */
export function reasonFor(thrown: unknown): Message {
  return thrown instanceof Refusal ? thrown.reason : { kind: "unreadable" };
}
