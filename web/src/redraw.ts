/** Tells the page that state outside its components has changed. */
import { useState } from "preact/hooks";

let setState: ((anything: object) => void) | undefined;

/** Draws the whole page again. */
export function redraw(): void {
  setState?.({});
}

/** Makes the calling component, which is the page's root, the one that `redraw` draws. */
export function useRedraw(): void {
  setState = useState({})[1];
}
