/** Runs the core away from the page's thread. The first message holds its compiled module. */
import * as core from "../build/core.js";
import type { Reply, Request } from "./core";

/** Sends `reply` to the page. */
function send(reply: Reply): void {
  postMessage(reply);
}

// The core calls this during long work.
Object.assign(globalThis, {
  reportProgress: (share: number) => {
    send({ share });
  },
});

onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if (!("name" in data)) {
    core.initSync({ module: data });
    return;
  }
  try {
    const value: unknown = core.call(data.name, JSON.stringify(data.request), data.file);
    send({ value: typeof value === "string" ? JSON.parse(value) : value });
  } catch (error) {
    // Anything but the core's own refusal has left it unusable, so the page must start another.
    if (typeof error !== "string") throw error;
    send({ error: JSON.parse(error) as never });
  }
};
