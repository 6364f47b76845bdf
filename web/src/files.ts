/** Files in and out of the browser. */
import type { Call } from "./core";
import { Refusal } from "./refusal";
import type { Decoded } from "./types";

/** The largest file that the page opens as work. Its link and its storage must hold it too. */
const MOST_BYTES = 1 << 20;

/** The bytes of `file`, unless there are more than `most`. */
export async function readBytes(file: File, most = MOST_BYTES): Promise<Uint8Array> {
  if (file.size > most) throw new Refusal({ kind: "file-too-large", mebibytes: most >> 20 });
  return new Uint8Array(await file.arrayBuffer());
}

/** The text of `file`, in whatever encoding it was saved. */
export async function readText(file: File, call: Call): Promise<Decoded> {
  return call("decode", null, await readBytes(file));
}

/** Offers `content` to be saved under `name`. */
export function download(name: string, content: string | Uint8Array): void {
  const link = document.createElement("a");
  // With a type of text, browsers would add .txt to a name such as jog01.
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}
