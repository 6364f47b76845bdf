/** Checking a maze file: its picture with the faults marked, and the report. */
import { type Chosen, CopyLink, OpenFile } from "../actions";
import { Check, Text, useZoom } from "../controls";
import { useAnswer } from "../core";
import { t } from "../language";
import { describe } from "../messages";
import { Result, Said, useInView, Warnings } from "../notices";
import { Picture } from "../picture";
import { edit, open, workOf } from "../storage/documents";
import { beginning, editText } from "../texts";
import type { Checked, Report } from "../types";
import type { Kind } from "../work";

/** The text of a file to check, its name until the text is edited, and whether it may have any outline. */
export const FILE: Kind<{ file: string; name: string; free_form: boolean }> = {
  name: "maze-file",
  title: () => t("Maze to check", "Labirinto a verificar"),
  defaults: { file: "", name: "", free_form: false },
  summary: ({ file, name }) => name || beginning(file),
};

/** The file, and what the checker says of it. */
export function CheckFile() {
  const { file, name, free_form } = workOf(FILE);
  const checked = useAnswer("maze_check", file.trim() ? [file, free_form] : undefined);
  const openFile = async ({ name, text }: Chosen) => open(FILE, { name, file: await text(), free_form });
  return (
    <>
      <section class="stage">
        <div class="buttons">
          <OpenFile label={t("Open a maze file", "Abrir um labirinto")} open={openFile} />
          <CopyLink />
        </div>
        {/* The last file's verdict is not shown while the next is checked, since it would have the wrong name. */}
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
          set={(file) => editText(FILE, "file", { file, name: "" })}
          error={checked.error}
        />
        <Check
          label={t("Free form: any outline, and no 42", "Forma livre: qualquer contorno, e sem o 42")}
          value={free_form}
          set={(free_form) => edit(FILE, { free_form })}
        />
        {checked.value && <Figures report={checked.value.report} />}
      </section>
    </>
  );
}

/** The verdict on the file `name`, its faults, and its picture. */
function Verdict({
  checked: { report, svg, would_pass_free_form },
  name,
  file,
}: {
  checked: Checked;
  name: string;
  file: string;
}) {
  const said = `${name && `${name}: `}${verdict(report)}`;
  const zoom = useZoom(Math.max(report.width ?? 0, report.height ?? 0));
  return (
    <>
      <p ref={useInView<HTMLParagraphElement>(said)} class="status" role="status">
        {said}
      </p>
      {would_pass_free_form && (
        <div class="notice">
          <p>
            {t(
              "It breaks only the rules about the 42 and the outline.",
              "Ele só descumpre as regras sobre o 42 e o contorno.",
            )}
          </p>
          <button onClick={() => edit(FILE, { free_form: true })}>
            {t("Check as free form", "Verificar como forma livre")}
          </button>
        </div>
      )}
      <Faults report={report} file={file} />
      {svg && (
        <>
          {zoom.button && <div class="buttons">{zoom.button}</div>}
          <div class={zoom.frame} style={{ "--width": report.width ?? 0 }} tabIndex={zoom.isZoomed ? 0 : undefined}>
            <Picture svg={svg} label={t("The maze, with its faults marked", "O labirinto, com as falhas marcadas")} />
          </div>
          <p class="muted">{legend(report.valid)}</p>
        </>
      )}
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
  const { slip: mistake } = report;
  const faults = report.rules.flatMap(({ count, faults }) => {
    const more = count - faults.length;
    return [
      ...faults.map((fault) => <Said message={fault} source={file} />),
      ...(more > 0 ? [t(`And ${more} more like that.`, `E mais ${more} do mesmo tipo.`)] : []),
    ];
  });
  return (
    <>
      {mistake && (
        <p class="notice">
          <span>
            <strong>
              {mistake.explains_all
                ? t("It would be valid but for one mistake.", "Seria válido, não fosse um engano.")
                : t("One mistake explains some of the faults.", "Um engano explica parte das falhas.")}
            </strong>{" "}
            {describe({ ...mistake, message: mistake.message?.replace(/^[^:]*: /, "") })}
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
