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

// Whatever is thrown here has left the core unusable, and the page starts another.
onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if (!("name" in data)) {
    core = new WebAssembly.Instance(data, { page: { send } }).exports as unknown as Core;
    return;
  }
  const head = new TextEncoder().encode(`${data.name}\n${JSON.stringify(data.request)}\n`);
  const length = head.length + data.file.length;
  const inbox = bytesAt(core.reserve(length), length);
  inbox.set(head);
  inbox.set(data.file, head.length);
  core.call();
};
