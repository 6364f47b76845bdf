/** Calls into the core, which runs in workers so that any call can be cancelled. */
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { fromBase64 } from "./base64";
import { redraw } from "./redraw";
import { reasonFor, Refusal } from "./refusal";
import type { Calls, Message } from "./types";

declare const WORKER_SOURCE: string;

type Name = keyof Calls;

/** The files that go with a request, by their names. `web/wasm/src/files.rs` says which names it looks for. */
export type Files = Record<string, Uint8Array>;

/** What the page sends to a worker. */
export interface Request {
  name: Name;
  request: unknown;
  files: Files;
}

/** What a worker sends back: the share of the work that is done, a result, or a refusal. */
export type Reply = { share: number } | { value: unknown } | { error: Message };

/** Unpacks and compiles the core that the page carries. */
async function compile(): Promise<WebAssembly.Module> {
  const packed = fromBase64(document.getElementById("core")?.textContent ?? "");
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

const compiled = compile();
const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** Calls the core's function `name`. Once its job is cancelled, a call never settles. */
export type Call = <N extends Name>(name: N, request: Calls[N][0], files?: Files) => Promise<Calls[N][1]>;

/** How long an unwanted call may run on, in milliseconds. Most calls end before a new worker could start. */
const GRACE = 200;

/** One worker, which starts when it is first needed and works for the latest call alone. */
class Lane {
  private worker?: Worker;
  private isBusy = false;
  private overdue?: number;
  /** The call to make as soon as the worker is free. */
  private next?: { request: Request; listen: (reply: Reply) => void };
  private listen?: (reply: Reply) => void;

  /** Makes `request` in place of any other, and passes the replies to `listen`. */
  ask(request: Request, listen: (reply: Reply) => void): void {
    this.abandon();
    this.next = { request, listen };
    void this.proceed();
  }

  /** Drops the present call. */
  abandon(): void {
    this.next = this.listen = undefined;
    if (this.isBusy)
      this.overdue ??= setTimeout(() => {
        this.free(true);
      }, GRACE);
  }

  /** Ends the worker for good. */
  close(): void {
    this.abandon();
    this.free(true);
  }

  private free(terminate: boolean): void {
    if (terminate) {
      this.worker?.terminate();
      this.worker = undefined;
    }
    clearTimeout(this.overdue);
    [this.isBusy, this.overdue] = [false, undefined];
    void this.proceed();
  }

  private async proceed(): Promise<void> {
    const module = await compiled.catch(() => undefined);
    if (this.isBusy || !this.next) return;
    const { request, listen } = this.next;
    [this.next, this.listen, this.isBusy] = [undefined, listen, true];
    if (module) (this.worker ??= this.start(module)).postMessage(request);
    else this.fail();
  }

  private start(module: WebAssembly.Module): Worker {
    const worker = new Worker(workerAddress);
    worker.postMessage(module);
    worker.onerror = () => {
      this.fail();
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.listen?.(data);
      if (!("share" in data)) this.free(false);
    };
    return worker;
  }

  private fail(): void {
    this.listen?.({ error: { kind: "core-stopped" } });
    this.free(true);
  }
}

/** Work that may be under way, for `<Progress>` to show. */
export interface Job {
  busy: boolean;
  /** The share that is done, where that is known. */
  share?: number;
  error?: Message;
  cancel: () => void;
}

/** A job that runs what it is given, in place of what it was running. */
export interface Task extends Job {
  run: (steps: (call: Call) => Promise<void>) => void;
}

/** A worker of the component's own, for what a person asks for. */
export function useTask(): Task {
  const lane = useMemo(() => new Lane(), []);
  const latest = useRef<object>(undefined);
  const [state, setState] = useState<Omit<Job, "cancel">>({ busy: false });
  const replace = (job?: object) => {
    latest.current = job;
    lane.abandon();
  };
  useEffect(
    () => () => {
      replace();
      lane.close();
    },
    [],
  );

  const run: Task["run"] = (steps) => {
    const show = (state: Omit<Job, "cancel">) => {
      if (latest.current === show) setState(state);
    };
    const call: Call = (name, request, files = {}) =>
      new Promise((resolve, reject) => {
        if (latest.current !== show) return;
        lane.ask({ name, request, files }, (reply) => {
          if ("share" in reply) show({ busy: true, share: reply.share });
          else if ("error" in reply) reject(new Refusal(reply.error));
          else resolve(reply.value as never);
        });
      });
    replace(show);
    show({ busy: true });
    steps(call).then(
      () => {
        show({ busy: false });
      },
      (error: unknown) => {
        show({ busy: false, error: reasonFor(error) });
      },
    );
  };
  const cancel = () => {
    replace();
    setState({ busy: false });
  };
  return { ...state, run, cancel };
}

/** A number for each file that has been seen, so that files can be compared without reading them. */
const serials = new WeakMap<Uint8Array, number>();
let lastSerial = 0;

/** A text that changes whenever `files` do. */
function fingerprint(files: Files): string {
  const named = Object.entries(files).map(([name, bytes]) => {
    if (!serials.has(bytes)) serials.set(bytes, ++lastSerial);
    return [name, serials.get(bytes)];
  });
  return JSON.stringify(named);
}

/** The answers that `constant` has been asked for. */
const constants = new Map<string, unknown>();

/** An answer that never changes, such as the list of themes. It is `undefined` until the page is drawn again with it. */
export function constant<N extends Name>(name: N, request: Calls[N][0]): Calls[N][1] | undefined {
  const key = JSON.stringify([name, request]);
  if (!constants.has(key)) {
    constants.set(key, undefined);
    const lane = new Lane();
    lane.ask({ name, request, files: {} }, (reply) => {
      if ("value" in reply) constants.set(key, reply.value);
      lane.close();
      redraw();
    });
  }
  return constants.get(key) as Calls[N][1] | undefined;
}

/** The core's answer to a request that follows the settings. */
export interface Answer<T> extends Job {
  /** The answer to the present request. */
  value?: T;
  /** That, or the answer before it while it is still to come. */
  latest?: T;
  isAsked: boolean;
  isCancelled?: boolean;
  /** Asks again, after the work was cancelled. */
  retry: () => void;
}

/** Asks the core whenever `request` or one of the `files` changes, unless `request` is undefined. */
export function useAnswer<N extends Name>(
  name: N,
  request: Calls[N][0] | undefined,
  files: Files = {},
): Answer<Calls[N][1]> {
  const task = useTask();
  // An answer is kept with the question that it answers, so that it is never shown for a later one.
  const question = useMemo(() => ({}), [JSON.stringify(request), fingerprint(files)]);
  const [last, setLast] = useState<{ question?: object; value?: Calls[N][1]; error?: Message; isCancelled?: true }>({});
  const ask = () => {
    task.run(async (call) => {
      try {
        setLast({ question, value: request === undefined ? undefined : await call(name, request, files) });
      } catch (thrown) {
        setLast({ question, error: reasonFor(thrown) });
      }
    });
  };
  useLayoutEffect(ask, [question]);
  return {
    ...task,
    ...(last.question === question && last),
    isAsked: request !== undefined,
    latest: request === undefined ? undefined : last.value,
    cancel: () => {
      task.cancel();
      setLast({ question, isCancelled: true });
    },
    retry: () => {
      setLast({});
      ask();
    },
  };
}
