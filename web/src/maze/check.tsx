/** Checking a maze file: its picture with the faults marked, and the report. */
import { type Chosen, CopyLink, Earlier, OpenFile } from "../actions";
import { Text } from "../controls";
import { useAnswer } from "../core";
import { t } from "../language";
import { describe } from "../messages";
import { Result, Said, useInView, Warnings } from "../notices";
import { Picture } from "../picture";
import { replace, update, workOf } from "../store";
import type { Checked, Report } from "../types";
import type { Part } from "../work";

/** The text of a file to check, and its name for as long as the text is the file's. */
export const FILE: Part<{ file: string; name: string }> = {
  name: "maze.file",
  defaults: { file: "", name: "" },
  summary: ({ file, name }) => name || file.trim().slice(0, 30),
};

/** The file, and what the checker says of it. */
export function CheckFile() {
  const { file, name } = workOf(FILE);
  const checked = useAnswer("maze_check", file.trim() ? file : undefined);
  const open = async ({ name, text }: Chosen) => replace(FILE, { name, file: await text() });
  return (
    <>
      <section class="stage">
        <div class="buttons">
          <OpenFile label={t("Open a maze file", "Abrir um labirinto")} open={open} />
          <CopyLink />
        </div>
        {/* A verdict never stands under the name of the next file. */}
        <Result answer={{ ...checked, latest: checked.value }}>
          {(checked) => <Verdict checked={checked} name={name} file={file} />}
        </Result>
        {!file.trim() && (
          <p class="empty">
            {t(
              "Open or paste a maze's hex file to check it.",
              "Abra ou cole o arquivo hexadecimal de um labirinto para verificá-lo.",
            )}
          </p>
        )}
      </section>
      <section class="panel">
        <Text
          label={t("The file", "O arquivo")}
          rows={8}
          value={file}
          set={(file) => update(FILE, { file, name: "" })}
          error={checked.error}
        />
        {checked.value && <Figures report={checked.value.report} />}
        <Earlier parts={[FILE]} />
      </section>
    </>
  );
}

/** The verdict on the file `name`, its faults, and its picture. */
function Verdict({
  checked: { report, svg, is_free_form },
  name,
  file,
}: {
  checked: Checked;
  name: string;
  file: string;
}) {
  const said = `${name && `${name}: `}${verdict(report)}`;
  return (
    <>
      <p ref={useInView<HTMLParagraphElement>(said)} class="status" role="status">
        {said}
      </p>
      {is_free_form && <Warnings warnings={[{ kind: "free-form" }]} />}
      <Faults report={report} file={file} />
      {svg && (
        <Picture svg={svg} label={t("The maze, with its faults marked", "O labirinto, com as falhas marcadas")} />
      )}
      {svg && <p class="muted">{legend(report.valid)}</p>}
    </>
  );
}

/** What the picture's marks mean. */
function legend(isValid: boolean): string {
  const path = t(
    "The line is the file's path, from the green circle to the red square. Blue cells are fully closed.",
    "A linha é o caminho do arquivo, do círculo verde ao quadrado vermelho. As células azuis são todas fechadas.",
  );
  const faults = t(
    "Faults are purple. A bar: a wall that is missing, one-sided or crossed. A tint: cells that cannot be reached, or an open block. A dot: a dead end, or a cell that should be open. A cross: where the path goes wrong.",
    "As falhas estão em roxo. Barra: parede que falta, de um só lado, ou atravessada. Mancha: células fora de alcance, ou um bloco aberto. Ponto: um beco, ou uma célula que devia estar aberta. Cruz: onde o caminho erra.",
  );
  return isValid ? path : `${path} ${faults}`;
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

/** The faults in `file`, and their likely cause. */
function Faults({ report, file }: { report: Report; file: string }) {
  const { slip } = report;
  const faults = report.rules.flatMap(({ count, faults }) => {
    const more = count - faults.length;
    return [
      ...faults.map((fault) => <Said message={fault} source={file} />),
      ...(more > 0 ? [t(`And ${more} more like that.`, `E mais ${more} do mesmo tipo.`)] : []),
    ];
  });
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
        <ul class="faults">
          {faults.map((fault, index) => (
            <li key={index}>{fault}</li>
          ))}
        </ul>
      )}
      <Warnings warnings={report.warning_details} source={file} />
    </>
  );
}

/** What was measured. */
function Figures({ report }: { report: Report }) {
  const { width, height } = report;
  const figures = [
    [t("Size", "Tamanho"), width && height && `${width}×${height}`],
    [t("Loops", "Ciclos"), report.loops],
    [t("Dead ends", "Becos sem saída"), report.dead_ends],
    [t("Choke points", "Gargalos"), report.choke_points],
    [t("Steps of the path", "Passos do caminho"), report.path_length],
  ].filter(([, figure]) => figure !== null);
  return (
    <dl class="figures">
      {figures.map(([name, figure]) => (
        <>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </>
      ))}
    </dl>
  );
}
