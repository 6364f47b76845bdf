/** What the book, its cover and its chapters share: errors about keys that have no field, and the files that keys name. */
import { type Chosen, OpenFile } from "../actions";
import { t } from "../language";
import { Alert } from "../notices";
import { attach, editKeys, type KeysForm, typed } from "./manifest";

/** Enough for a photograph that fills a cover. */
const MAX_ATTACHED_BYTES = 64 << 20;

/** A button that takes a file into the book, and makes the key `name` of `form` name it. */
export function AttachFile({ form, name, label }: { form: KeysForm; name: string; label: string }) {
  const open = ({ name: fileName, bytes }: Chosen) => {
    attach(fileName, bytes);
    form.change({ [name]: fileName });
    return undefined;
  };
  return <OpenFile label={label} open={open} maxBytes={MAX_ATTACHED_BYTES} />;
}

/** An error about a key that has no field, with the button that removes that key. It stands after all of the fields. */
export function KeyAlert({ form }: { form: KeysForm }) {
  const error = form.unbound();
  const name = typed(error?.field);
  return (
    <>
      <Alert error={error} />
      {name && (
        <button onClick={() => editKeys(form.where, (keys) => (keys[name] = undefined))}>
          {t("Do without", "Dispensar")} “{name}”
        </button>
      )}
    </>
  );
}

/** A button that asks for the file that the book calls `path`. */
export function MissingFile({ path }: { path: string }) {
  const open = ({ bytes }: Chosen) => {
    attach(path, bytes);
    return undefined;
  };
  return (
    <div class="buttons">
      <OpenFile label={`${t("Open", "Abrir")} “${path}”`} open={open} maxBytes={MAX_ATTACHED_BYTES} />
    </div>
  );
}
