/** "My work": the list of documents, where they are opened, named, deleted and brought back. */
import { useState } from "preact/hooks";
import { type Chosen, Download, OpenFile } from "./actions";
import { useGradual } from "./cells";
import { Fold, once } from "./controls";
import { counted, language, t } from "./language";
import { goTo, viewOf } from "./place";
import { readBackup, writeBackup } from "./storage/backup";
import { isWorkAtRisk, type Saved } from "./storage/database";
import { allDocuments, begin, erase, relabel, show } from "./storage/documents";
import { type Kind, kindsOf, type Screen } from "./work";

/** The largest file of documents that is opened. */
const MAX_BACKUP_BYTES = 256 << 20;

/** A button that downloads every document as one file. */
function DownloadAll({ isMain }: { isMain?: boolean }) {
  const label = t("Download all my work", "Baixar todos os trabalhos");
  return <Download label={label} name="my-work.json" make={writeBackup} isMain={isMain} />;
}

/** Says that the browser has refused to store some work, for as long as that is so. */
export function StorageWarning() {
  if (!isWorkAtRisk()) return null;
  return (
    <div class="notice alert at-risk" role="alert">
      <p>
        {t(
          "This browser is not saving your work: its storage is full or switched off. Download it before you close this tab. “My work” opens that file again.",
          "Este navegador não está salvando os trabalhos: o armazenamento está cheio ou desligado. Baixe tudo antes de fechar a aba. “Meus trabalhos” abre esse arquivo de novo.",
        )}
      </p>
      <DownloadAll isMain />
    </div>
  );
}

/** Goes to a view of `screens` that shows work of `kind`. */
function goToKind(screens: Screen[], kind: Kind): void {
  for (const screen of screens) {
    const view = [viewOf(screen), ...screen.views].find((view) => view.kind === kind);
    if (view) goTo(screen.name, view.name);
  }
}

/** The documents that `screens` show. */
export function MyWork({ screens }: { screens: Screen[] }) {
  const kinds = kindsOf(...screens);
  // A document that is deleted here keeps its row, so that no other row moves under the pointer.
  const [justDeleted, setJustDeleted] = useState<string[]>([]);
  const all = allDocuments().flatMap((saved) => {
    const kind = kinds.find(({ name }) => name === saved.kind);
    return kind ? [{ saved, kind }] : [];
  });
  const listed = all.filter(({ saved }) => !saved.isDeleted || justDeleted.includes(saved.id));
  const deleted = all.filter(({ saved }) => saved.isDeleted);
  const shown = useGradual(listed.length, 30);
  const openBackup = async ({ bytes }: Chosen) => readBackup(await new Blob([bytes]).text(), kinds);

  return (
    <div class="screen">
      <section class="stack">
        {listed.length === 0 && (
          <p class="empty">
            {t(
              "Each game, puzzle and book that you work on is kept here.",
              "Cada partida, passatempo e livro em que se mexe fica guardado aqui.",
            )}
          </p>
        )}
        <ul class="documents" aria-label={t("My work", "Meus trabalhos")}>
          {listed.slice(0, shown).map(({ saved, kind }) => (
            <Row
              key={saved.id}
              saved={saved}
              kind={kind}
              open={() => {
                show(saved);
                goToKind(screens, kind);
              }}
              remove={() => {
                setJustDeleted([...justDeleted, saved.id]);
                relabel(saved, { isDeleted: true });
              }}
            />
          ))}
        </ul>
      </section>
      <section class="panel">
        <div class="buttons" role="group" aria-label={t("Start something new", "Começar algo novo")}>
          {kinds.map((kind) => (
            <button
              key={kind.name}
              onClick={() => {
                begin(kind);
                goToKind(screens, kind);
              }}
            >
              + {kind.title()}
            </button>
          ))}
        </div>
        <p class="muted">
          {t(
            "Your work is kept in this browser alone. Download it to keep a copy, or to take it to another.",
            "Os trabalhos ficam só neste navegador. Baixe tudo para ter uma cópia, ou para levar a outro.",
          )}
        </p>
        <div class="buttons">
          <DownloadAll />
          <OpenFile
            label={t("Open downloaded work", "Abrir um arquivo de trabalhos")}
            open={openBackup}
            maxBytes={MAX_BACKUP_BYTES}
          />
        </div>
        {deleted.length > 0 && (
          <Fold title={`${t("Deleted", "Apagados")} (${deleted.length})`}>
            <Deleted deleted={deleted} />
          </Fold>
        )}
      </section>
    </div>
  );
}

/** What `saved` is called. */
function nameOf(saved: Saved, kind: Kind): string {
  return saved.name || kind.summary(saved.work) || kind.title();
}

/** One document, with the buttons that open it, name it and delete it. */
function Row({ saved, kind, open, remove }: { saved: Saved; kind: Kind; open: () => void; remove: () => void }) {
  const [isNaming, setNaming] = useState(false);
  const name = nameOf(saved, kind);
  const when = new Date(saved.changed).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  if (saved.isDeleted) {
    return (
      <li>
        <p role="status" class="document muted">
          <s dir="auto">{name}</s> {t("Deleted", "Apagado")}
        </p>
        <button onClick={once(() => relabel(saved, { isDeleted: false }))}>{t("Undo", "Desfazer")}</button>
      </li>
    );
  }
  return (
    <li>
      {isNaming ? (
        <input
          ref={(input) => input?.focus()}
          class="document"
          dir="auto"
          aria-label={t("Name", "Nome")}
          value={saved.name}
          placeholder={name}
          onInput={(event) => relabel(saved, { name: event.currentTarget.value })}
          onKeyDown={({ key }) => setNaming(key !== "Enter" && key !== "Escape")}
          onBlur={() => setNaming(false)}
        />
      ) : (
        <button class="document" onClick={open}>
          <strong dir="auto">{name}</strong> <span class="muted">{`${kind.title()} · ${when}`}</span>
        </button>
      )}
      <button onClick={() => setNaming(true)}>{t("Rename", "Renomear")}</button>
      <button onClick={once(remove)}>{t("Delete", "Apagar")}</button>
    </li>
  );
}

/** The deleted documents, which stay until they are erased for good. */
function Deleted({ deleted }: { deleted: { saved: Saved; kind: Kind }[] }) {
  const eraseAll = () => {
    const question = t(
      `Erase ${counted(deleted.length, "document")} for good? This cannot be undone.`,
      `Eliminar de vez ${counted(deleted.length, "trabalho")}? Não será possível desfazer.`,
    );
    if (confirm(question)) for (const { saved } of deleted) erase(saved);
  };
  return (
    <>
      <ul class="documents">
        {deleted.map(({ saved, kind }) => (
          <li key={saved.id}>
            <p class="document">
              <span dir="auto">{nameOf(saved, kind)}</span>
            </p>
            <button onClick={once(() => relabel(saved, { isDeleted: false }))}>{t("Restore", "Recuperar")}</button>
          </li>
        ))}
      </ul>
      <button onClick={eraseAll}>{t("Erase these for good", "Eliminar de vez")}</button>
    </>
  );
}
