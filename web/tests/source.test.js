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
  no-such-round not-computers-turn empty-folder bad-length bad-orientation round-cell no-such-cell`.split(/\s+/),
);

test("every message of the core that the page can meet has its Portuguese", () => {
  const core = [...sources("../../src/")].flatMap(([name, text]) => (UNMET_FILES.test(name) ? [] : text)).join("\n");
  const worded = [...sources("../src/messages/").values()].join("\n");
  // An enum is a set of messages if it serializes and has English words for each variant.
  const enums = [
    ...core.matchAll(/Serialize, thiserror::Error\)\]\n(?:#.*\n| .*\n|\)\]\n)*\S* ?enum .*\{\n([^]*?)\n\}/g),
  ];
  assert.ok(enums.length > 15);
  const kinds = enums
    // A transparent variant only wraps another enum.
    .map(([, body]) => body.replace(/#\[error\(transparent\)\][^]*?\n {4}[A-Z]\w*/g, ""))
    .flatMap((body) => body.match(/(?<=^ {4})[A-Z]\w*/gm) ?? [])
    .map((variant) => variant.replace(/(?!^)[A-Z]/g, "-$&").toLowerCase());
  const missing = kinds.filter((kind) => !UNMET.has(kind) && !new RegExp(`^  "?${kind}"?:`, "m").test(worded));
  assert.deepEqual(missing, []);
});
