/** Checking a maze file: its picture with the faults marked, and the report. */
import { Alert, CopyLink, OpenFile, Progress, Text, Warnings } from "../controls";
import { useAnswer, useTask } from "../core";
import { readText } from "../files";
import { t } from "../language";
import { describe } from "../messages";
import { Picture } from "../picture";
import { Pending } from "../printing";
import { Refusal } from "../refusal";
import type { Report } from "../types";

/** The file's `text`, and what the checker says of it. */
export function CheckFile({ text, set }: { text: string; set: (text: string) => void }) {
  const checked = useAnswer("maze_check", text.trim() ? text : undefined);
  const task = useTask();
  const shown = text.trim() ? checked.latest : undefined;
  const open = (file: File) => {
    task.run(async (call) => {
      const { text } = await readText(file, call);
      const { report } = await call("maze_check", text);
      const unreadable = report.width === null && report.rules[0]?.faults[0];
      if (unreadable) throw new Refusal(unreadable);
      set(text);
    });
  };
  return (
    <>
      <section class="stage">
        <Pending answer={checked} />
        {shown && (
          <p class="status" role="status">
            {verdict(shown.report)}
          </p>
        )}
        {shown?.svg && (
          <Picture
            svg={shown.svg}
            label={t("The maze, with its faults marked", "O labirinto, com as falhas marcadas")}
            isStale={!checked.value}
          />
        )}
        {!shown && (
          <p class="empty">
            {t(
              "Open or paste a maze's hex file to check it.",
              "Abra ou cole o arquivo hexadecimal de um labirinto para verificá-lo.",
            )}
          </p>
        )}
      </section>
      <section class="panel">
        <div class="buttons">
          <OpenFile label={t("Open a maze file", "Abrir um labirinto")} open={open} />
          <CopyLink />
        </div>
        <Alert error={task.error} dismiss={task.cancel} />
        {shown && <Faults report={shown.report} />}
        <Text label={t("The file", "O arquivo")} rows={8} value={text} set={set} />
      </section>
      <Progress job={task.busy ? task : checked} doing={t("Checking", "Verificando")} />
    </>
  );
}

/** The report in one sentence. */
function verdict({ valid, bonus, mode }: Report): string {
  if (!valid) return t("✗ Not valid.", "✗ Inválido.");
  if (mode === "perfect") return t("✓ A valid perfect maze.", "✓ Um labirinto perfeito válido.");
  return bonus
    ? t(
        "✓ A valid Pac-Man board, with the bonus for no dead ends.",
        "✓ Um tabuleiro de Pac-Man válido, com o bônus por não ter becos.",
      )
    : t("✓ A valid Pac-Man board.", "✓ Um tabuleiro de Pac-Man válido.");
}

/** The faults, their likely cause, and the figures. */
function Faults({ report }: { report: Report }) {
  const { slip, width, height } = report;
  const faults = report.rules.flatMap(({ count, faults }) => {
    const more = count - faults.length;
    return [
      ...faults.map(describe),
      ...(more > 0 ? [t(`And ${more} more like that.`, `E mais ${more} do mesmo tipo.`)] : []),
    ];
  });
  const figures = [
    [t("Size", "Tamanho"), width && height && `${width}×${height}`],
    [t("Loops", "Ciclos"), report.loops],
    [t("Dead ends", "Becos sem saída"), report.dead_ends],
    [t("Choke points", "Gargalos"), report.choke_points],
    [t("Steps of the path", "Passos do caminho"), report.path_length],
  ].filter(([, figure]) => figure !== null);
  return (
    <>
      {slip && (
        <p class="notice">
          <span>
            <strong>
              {slip.explains_all
                ? t("It would be valid but for one slip.", "Seria válido, não fosse um engano.")
                : t("One slip explains some of the faults.", "Um engano explica parte das falhas.")}
            </strong>{" "}
            {describe({ ...slip, message: slip.message?.replace(/^[^:]*: /, "") })}
          </span>
        </p>
      )}
      {faults.length > 0 && (
        <ul class="findings">
          {faults.map((fault, index) => (
            <li key={index}>{fault}</li>
          ))}
        </ul>
      )}
      <Warnings warnings={report.warning_details} />
      {figures.length > 0 && (
        <dl class="figures">
          {figures.map(([name, figure]) => (
            <>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </>
          ))}
        </dl>
      )}
    </>
  );
}
