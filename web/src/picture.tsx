/** Shows an SVG from the core, in the fonts that its PDF will have. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { constant } from "./core";
import type { BuiltInFont } from "./types";

/** The family and the weight by which pictures and styles ask for each of the core's fonts. */
const FACES = {
  regular: ["DejaVu Sans", "normal"],
  bold: ["DejaVu Sans", "bold"],
  drawings: ["Drawings", "normal"],
} as const;

const added = new Set<BuiltInFont>();

/** Gives the page one of the core's fonts, as soon as the core has sent it. */
export function needFont(font: BuiltInFont): void {
  const file = constant("built_in_font", font);
  if (!file || added.has(font)) return;
  const [family, weight] = FACES[font];
  document.fonts.add(new FontFace(family, file, { weight }));
  added.add(font);
}

/** The picture `svg`. It stands in the page itself, since an `<img>` could not use the page's fonts. */
export function Picture({ svg, label }: { svg: string; label: string }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    frame.current?.replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  }, [svg]);
  needFont("regular");
  needFont("bold");
  return <div ref={frame} class="sheet" role="img" aria-label={label} />;
}
