// Joins the scripts, the styles and the compiled core into dist/puzzles.html.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const MAX_BYTES = 8_000_000;

function bundle(entry, define = {}) {
  const options = { bundle: true, minify: true, write: false, target: "es2022", define };
  return buildSync({ entryPoints: [entry], ...options }).outputFiles[0].text;
}

const worker = bundle("src/worker.ts");
const script = bundle("src/main.tsx", { WORKER_SOURCE: JSON.stringify(worker) });
const parts = {
  script,
  "script hash": `sha256-${createHash("sha256").update(script).digest("base64")}`,
  style: bundle("src/style.css"),
  core: gzipSync(readFileSync("build/core.wasm"), { level: 9 }).toString("base64"),
};
const page = readFileSync("src/index.html", "utf8").replace(/\{\{(.+?)\}\}/g, (_, name) => parts[name]);

const bytes = Buffer.byteLength(page);
if (bytes > MAX_BYTES) throw new Error(`the page takes ${bytes} bytes; the limit is ${MAX_BYTES}`);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/puzzles.html", page);
console.log(`web/dist/puzzles.html: ${(bytes / 1e6).toFixed(1)} MB`);
