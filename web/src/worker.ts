/** Runs the core away from the page's thread. The first message holds its compiled module. */
import type { Reply, Request } from "./core";

/** What `web/wasm/src/bridge.rs` exports. */
interface Core {
  memory: WebAssembly.Memory;
  reserve: (length: number) => number;
  call: () => void;
}

let core: Core;

/** Some of the core's memory. An address of over 2 GiB arrives as a negative number. */
function bytesAt(start: number, length: number): Uint8Array {
  return new Uint8Array(core.memory.buffer, start >>> 0, length >>> 0);
}

/** Passes a reply of the core on to the page. */
function send(start: number, length: number, isFile: number): void {
  const bytes = bytesAt(start, length).slice();
  postMessage(isFile ? ({ value: bytes } satisfies Reply) : JSON.parse(new TextDecoder().decode(bytes)));
}

/**
 * What `module` imports. The reader of spreadsheets also asks for wasm-bindgen's functions, for a clock that it
 * uses only to write files. They must be there all the same, so each is a function that fails.
 */
function importsOf(module: WebAssembly.Module): WebAssembly.Imports {
  const imports: WebAssembly.Imports = { page: { send } };
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    (imports[from] ??= {})[name] ??= () => {
      throw new Error(`the core called ${name}`);
    };
  }
  return imports;
}

// Whatever is thrown here has left the core unusable, and the page starts another.
onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if (!("name" in data)) {
    core = new WebAssembly.Instance(data, importsOf(data)).exports as unknown as Core;
    return;
  }
  const lengths = Object.entries(data.files).map(([name, bytes]) => [name, bytes.length]);
  const head = `${data.name}\n${JSON.stringify(data.request)}\n${JSON.stringify(lengths)}\n`;
  const parts = [new TextEncoder().encode(head), ...Object.values(data.files)];
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const inbox = bytesAt(core.reserve(length), length);
  let written = 0;
  for (const part of parts) {
    inbox.set(part, written);
    written += part.length;
  }
  core.call();
};
