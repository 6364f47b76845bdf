/** Shows an SVG from the core, in the fonts that its PDF will have. */
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useTask } from "./core";

/** The name by which the core's pictures ask for the built-in font. */
const FAMILY = "DejaVu Sans";

let hasFonts = false;

/** The picture `svg`. It stands in the page itself, since an `<img>` could not use the page's fonts. */
export function Picture({ svg, label }: { svg: string; label: string }) {
  const frame = useRef<HTMLDivElement>(null);
  const loading = useTask();
  useLayoutEffect(() => {
    frame.current?.replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  }, [svg]);
  useEffect(() => {
    if (hasFonts) return;
    loading.run(async (call) => {
      for (const isBold of [false, true]) {
        const file = await call("built_in_font", isBold);
        document.fonts.add(new FontFace(FAMILY, file, { weight: isBold ? "bold" : "normal" }));
      }
      hasFonts = true;
    });
  }, []);
  return <div ref={frame} class="sheet" role="img" aria-label={label} />;
}
