// What must hold of the page's source.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { test } from "node:test";
import typescript from "typescript";

/** The text of each Rust or TypeScript file under `folder`, by its path without the extension. */
function sources(folder) {
  const names = readdirSync(new URL(folder, import.meta.url), { recursive: true });
  return new Map(
    names
      .filter((name) => /\.(rs|tsx?)$/.test(name))
      .map((name) => name.replaceAll(sep, "/"))
      .map((name) => [
        name.replace(/(\/index)?\.\w+$/, ""),
        readFileSync(new URL(folder + name, import.meta.url), "utf8"),
      ]),
  );
}

test("no files import each other in a circle, even for types alone", () => {
  const files = sources("../src/");
  const cleared = new Set();
  const follow = (name, chain) => {
    assert.ok(!chain.includes(name), [...chain, name].join(" -> "));
    if (cleared.has(name)) return;
    const folder = name === "messages" ? name : posix.dirname(name);
    for (const { fileName } of typescript.preProcessFile(files.get(name)).importedFiles) {
      if (fileName.startsWith(".")) follow(posix.join(folder, fileName), [...chain, name]);
    }
    cleared.add(name);
  };
  for (const name of files.keys()) follow(name, []);
  assert.ok(cleared.has("core"));
});

/** The core's files whose errors the page never shows: it reads no proof, config or map, and runs no program. */
const UNMET_FILES = /verify|import|config|referee|grade|^cli/;
/** These need a config, a path, a typed command or a far larger file, or the page puts its own in their place. */
const UNMET = new Set(
  `too-large-to-animate not-generated other-size other-width other-height other-end not-perfect not-pac-man not-opened
  too-large-to-convert bad-paper bad-per-page bad-answers bad-language bad-count puzzle bad-list one-try-at-a-time
  no-such-round not-computers-turn empty-folder bad-length bad-orientation level-and-win-in`.split(/\s+/),
);

/** Each message of the core that the page can meet: its kind, and the source of its English. */
function coreMessages() {
  const core = [...sources("../../src/")].flatMap(([name, text]) => (UNMET_FILES.test(name) ? [] : text)).join("\n");
  // A type is a message, or a set of them, if it serializes and has English words.
  const types = core.matchAll(
    /Serialize, thiserror::Error\)\]\n((?:#.*\n| .*\n|\)\]\n)*)\S* ?(enum|struct) .*\{(\}|\n[^]*?\n\})/g,
  );
  const messages = [...types].flatMap(([, attributes, sort, body]) => {
    if (sort === "struct") return [...attributes.matchAll(/rename = "(.*)"/g)].map(([, kind]) => [kind, attributes]);
    // A transparent variant only wraps another type.
    return [...body.matchAll(/#\[error\((?!transparent)([^]*?)\n {4}([A-Z]\w*)/g)].map(([, english, variant]) => [
      variant.replace(/(?!^)[A-Z]/g, "-$&").toLowerCase(),
      english,
    ]);
  });
  assert.ok(messages.length > 100);
  return messages.filter(([kind]) => !UNMET.has(kind));
}

const words = (file, kind) => new RegExp(`^  "?${kind}"?:`, "m").test(sources("../src/messages/").get(file));

test("every message of the core that the page can meet has its Portuguese", () => {
  const missing = coreMessages().filter(([kind]) => !words("own", kind) && !words("portuguese", kind));
  assert.deepEqual(
    missing.map(([kind]) => kind),
    [],
  );
});

test("no message that the page can meet speaks of a flag or a command", () => {
  // The wrapper puts its own message in place of a series that is too large.
  const spoken = coreMessages().filter(([kind, english]) => /--\w|`tool /.test(english) && kind !== "too-large");
  assert.deepEqual(
    spoken.map(([kind]) => kind).filter((kind) => !words("own", kind)),
    [],
  );
});
