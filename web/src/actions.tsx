/** The buttons that bring work in and take it out. Each does its own job, and shows its own error. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { currentLink } from "./address";
import { Button, type ButtonProps } from "./controls";
import { type Call, useTask } from "./core";
import { t } from "./language";
import { Alert, Progress, Warnings } from "./notices";
import { Refusal } from "./refusal";
import { revision } from "./storage/documents";
import type { Bytes, Message } from "./types";

/** The largest text or shape that the page opens. A link must hold it too. */
const MAX_BYTES = 1 << 20;

/** Something that is said about the work as it is now. Any change of the work takes it away. */
function useRemark<T>(): [T | undefined, (remark?: T) => void] {
  const [said, setSaid] = useState<{ remark?: T; at: number }>();
  return [said?.at === revision() ? said.remark : undefined, (remark) => setSaid({ remark, at: revision() })];
}

/** A task, and the notices that stand by its button. `about` is the file that it is reading. */
function useAction(about?: { name?: string; text?: string }) {
  const task = useTask();
  useLayoutEffect(() => {
    if (task.error) task.cancel();
  }, [revision()]);
  const notices = (
    <>
      <Alert error={task.error} lead={about?.name && `${about.name}:`} source={about?.text} dismiss={task.cancel} />
      <Progress job={task} />
    </>
  );
  return [task.run, notices] as const;
}

/** A button that has `make` make a file, and offers that as `name`. */
export function Download(
  props: ButtonProps & { label: string; name: string; make: (call: Call) => Promise<Bytes | string> },
) {
  const [run, notices] = useAction();
  const save = async (call: Call) => {
    const link = document.createElement("a");
    // If the type were text, browsers would add .txt to a name such as jog01.
    link.href = URL.createObjectURL(new Blob([await props.make(call)], { type: "application/octet-stream" }));
    link.download = props.name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  };
  return (
    <>
      <Button isMain={props.isMain} obstacle={props.obstacle} onClick={() => run(save)}>
        {props.label}
      </Button>
      {notices}
    </>
  );
}

/** A button that puts on the clipboard the PNG that `make` makes. */
export function CopyPicture({ make, obstacle }: ButtonProps & { make: (call: Call) => Promise<Bytes> }) {
  const [run, notices] = useAction();
  const [isCopied, setCopied] = useRemark<boolean>();
  const copy = async (call: Call) => {
    const picture = make(call).then((bytes) => new Blob([bytes], { type: "image/png" }));
    try {
      // Safari takes only what is promised during the click itself.
      await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
    } catch {
      await picture;
      throw new Refusal({ kind: "no-clipboard" });
    }
    setCopied(true);
  };
  return (
    <>
      <Button obstacle={obstacle} onClick={() => run(copy)}>
        <span aria-live="polite">
          {isCopied ? t("Picture copied", "Imagem copiada") : t("Copy picture", "Copiar imagem")}
        </span>
      </Button>
      {notices}
    </>
  );
}

/** A button that copies the link to what is on show. */
export function CopyLink() {
  const [outcome, setOutcome] = useRemark<string>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(currentLink());
      setOutcome(t("Link copied", "Link copiado"));
    } catch {
      setOutcome(t("Copy it from the address bar", "Copie-o da barra de endereço"));
    }
  };
  return (
    <button aria-live="polite" onBlur={() => setOutcome()} onClick={() => void copy()}>
      {outcome ?? t("Copy link", "Copiar link")}
    </button>
  );
}

/** A file that a person chose. */
export interface Chosen {
  name: string;
  bytes: Bytes;
  /** Its text, in whatever encoding it was saved. A list may also be a spreadsheet or a document. */
  text: (what?: "text" | "list") => Promise<string>;
}

/** A button that asks for files of at most `maxBytes`, and has `open` take each. */
export function OpenFile(props: {
  label: string;
  open: (file: Chosen, call: Call) => Promise<unknown> | undefined;
  maxBytes?: number;
  multiple?: boolean;
}) {
  const { label, open, maxBytes = MAX_BYTES, multiple } = props;
  const input = useRef<HTMLInputElement>(null);
  const about = useRef<{ name?: string; text?: string }>({}).current;
  const [run, notices] = useAction(about);
  const [warnings, setWarnings] = useRemark<Message[]>();
  const take = async (files: File[], call: Call) => {
    const guesses: Message[] = [];
    for (const file of files) {
      [about.name, about.text] = [file.name, undefined];
      if (file.size > maxBytes) throw new Refusal({ kind: "file-too-large", mebibytes: maxBytes >> 20 });
      const bytes = new Uint8Array(await file.arrayBuffer());
      const text: Chosen["text"] = async (what) => {
        const request = { locale: new Intl.Locale(navigator.language).maximize().toString(), is_list: what === "list" };
        const decoded = await call("decode", request, { file: bytes });
        if (decoded.text.length > MAX_BYTES) throw new Refusal({ kind: "file-too-large", mebibytes: MAX_BYTES >> 20 });
        guesses.push(...decoded.warnings);
        return (about.text = decoded.text);
      };
      await open({ name: file.name, bytes, text }, call);
    }
    setWarnings(guesses);
  };
  return (
    <>
      <button onClick={() => input.current?.click()}>{label}</button>
      <input
        ref={input}
        type="file"
        multiple={multiple}
        hidden
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          files.sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
          run((call) => take(files, call));
          // Otherwise the same file could not be opened again after it was corrected.
          currentTarget.value = "";
        }}
      />
      {notices}
      <Warnings warnings={warnings} />
    </>
  );
}
