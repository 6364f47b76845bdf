/** All of a person's documents as one file, to keep when the browser will not, or to take to another browser. */
import { fromBase64, toBase64 } from "../base64";
import { Refusal } from "../refusal";
import { decode, type Kind } from "../work";
import { FILES, type Saved } from "./database";
import { add, allDocuments } from "./documents";
import { fileKeysIn, keepFile } from "./files";

/** What the file holds, as JSON. */
interface Backup {
  puzzles: typeof VERSION;
  documents: Saved[];
  /** The files that the documents name, by their keys, as base64. */
  files: Record<string, string | undefined>;
}

const VERSION = 2;

/** The text of the file, which has every document that is not deleted. */
export async function writeBackup(): Promise<string> {
  const documents = allDocuments().filter(({ isDeleted }) => !isDeleted);
  const files: Backup["files"] = {};
  for (const key of documents.flatMap(({ work }) => fileKeysIn(work))) {
    const bytes = await FILES.get(key);
    files[key] = bytes && toBase64(bytes);
  }
  return JSON.stringify({ puzzles: VERSION, documents, files } satisfies Backup);
}

/** The documents and the files in `text`. It throws if any part is not what `writeBackup` writes. */
function parse(text: string, kinds: Kind[]) {
  const { puzzles, documents, files } = JSON.parse(text) as Omit<Backup, "puzzles"> & { puzzles: unknown };
  if (puzzles !== VERSION) throw new TypeError("another version");
  return documents.map(({ kind: kindName, name, work: fields, changed }) => {
    const kind = kinds.find(({ name }) => name === kindName);
    if (!kind || typeof name !== "string" || !(changed > 0 && changed < 1e15)) throw new TypeError("not a document");
    const work = decode(
      kind,
      Object.entries(fields).map(([field, value]): [string, string] => [field, String(value)]),
    );
    const own = fileKeysIn(work).flatMap((key) => (files[key] ? [[key, fromBase64(files[key])] as const] : []));
    return { kind, work, name, changed, own };
  });
}

/** Adds the documents in `text` to those that are stored. A damaged file adds none. */
export function readBackup(text: string, kinds: Kind[]): void {
  let documents;
  try {
    documents = parse(text, kinds);
  } catch {
    throw new Refusal({ kind: "not-a-backup" });
  }
  for (const { kind, work, own, ...more } of documents) {
    for (const [key, bytes] of own) keepFile(bytes, key);
    void add(kind, work, more);
  }
}
