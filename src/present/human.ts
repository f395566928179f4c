import type { Finding, Result, Results } from "../api/results.ts";
import { counted } from "../base/english.ts";
import { formatProblem, type Problem } from "../base/errors.ts";
import { stringifyJson } from "../base/json.ts";
import { safeLines } from "../draw/escape.ts";
import { displayWidth, largest, padEnd } from "../draw/text.ts";
import type { Remarks } from "../kits/kit.ts";
import { type Delivery, type Printing, Refusal, type Setting } from "./delivery.ts";
import { asEntry, reportLosses, writeData } from "./files.ts";
import { Page } from "./page.ts";
import { showCheck, showExplainEnd, showForced, showGrade, showStep, showWhyNot } from "./reasons.ts";

/** What has been printed of the puzzle in hand ahead of its result. */
interface Streamed {
  solutions: number;
  steps: number;
  /** The last improvement, as JSON. */
  best?: string;
}

const asText = (value: unknown): string =>
  typeof value === "string" ? value : Array.isArray(value) ? value.map(asText).join(", ") : stringifyJson(value);

/** One line for each puzzle of a batch, so that line N answers puzzle N. A kit's `bulk` must print the same. */
function briefLine(verb: string, result: Result): string | undefined {
  if (result.status === "error") return ["solve", "check", "count", "grade"].includes(verb) ? "error" : undefined;
  if (verb === "check") return result.status;
  if (verb === "count") return countText(result as Results["count"]);
  if (verb === "grade") {
    const { status, level, rating } = result as Results["grade"];
    return status === "unique" ? `${level} ${rating}` : status;
  }
  return undefined;
}

function countText({ status, count }: Results["count"]): string {
  return status === "exact" ? String(count) : `at least ${count}`;
}

function showFinding(page: Page, finding: Finding, streamed: Streamed, several: boolean): void {
  if (finding.type === "step") showStep(page, finding.step, ++streamed.steps);
  else if (finding.type === "solution" && several) {
    page.solution(finding.solution, `Solution ${++streamed.solutions}`);
  } else if (finding.type === "better" && !page.setting.many) {
    const objective = `Objective: ${asText(finding.objective)}`;
    if (several) {
      page.setting.outbox.write("note", `${objective}\n`);
      return;
    }
    page.gap();
    page.line(objective, "strong");
    page.solution(finding.solution);
    streamed.best = stringifyJson(finding.solution);
  }
}

function showSolveEnd(page: Page, result: Results["solve"], streamed: Streamed, several: boolean): void {
  const { status, solutions = [], complete, objective, optimal, bound } = result;
  if (streamed.solutions === 0) {
    for (const solution of solutions) if (stringifyJson(solution) !== streamed.best) page.solution(solution);
  }
  if (page.setting.many) {
    if (status === "timeout" && streamed.solutions + solutions.length === 0) page.line("timeout");
    return;
  }
  if (objective !== undefined) {
    page.gap();
    const verdict = optimal ? " is proved best." : " is the best found, and is not proved best.";
    page.line(`Objective ${asText(objective)}`, optimal ? "good" : "doubt", verdict);
  }
  if (bound !== undefined && !optimal) page.line(`No solution is better than ${asText(bound)}.`);
  if (several && streamed.solutions > 0) {
    page.aside(`${counted(streamed.solutions, "solution")}; there ${complete ? "are no" : "may be"} more.`);
  }
}

function showGenerated(page: Page, result: Results["generate"]): void {
  if (result.status !== "generated") return;
  const text = result.puzzle ?? stringifyJson(result.assign);
  const { many, outbox } = page.setting;
  const isLong = text.trimEnd().includes("\n");
  if (page.onTerminal && !many && result.puzzle !== undefined) {
    const isDrawn = page.kit.draw(page.puzzle, {}).parts.some((part) => part.type === "board");
    if (isDrawn) page.draw({});
    page.gap();
    if (!page.toFile && !(isDrawn && isLong)) page.block(text);
  } else if (!page.toFile) {
    const { formats, separators } = page.kit.codec;
    if (many) outbox.write("out", asEntry(safeLines(text), separators?.[formats[0]]));
    else page.block(text);
  }
  if (!many) page.aside(`Level: ${result.level}. Seed: ${result.seed}.`);
}

function showConverted(page: Page, { format, data, losses }: Results["convert"]): void {
  if (data === undefined) return;
  if (page.onTerminal && typeof data !== "string") {
    throw new Refusal(`a ${format} file is not text`, { fix: `write it with --out FILE.${format}` });
  }
  writeData(page.setting, "out", format, page.onTerminal && typeof data === "string" ? safeLines(data) : data);
  reportLosses(page.setting, format, losses);
}

/** A list of records, such as a slot's candidates, in aligned columns. */
function showCandidates(page: Page, { candidates }: Remarks): void {
  if (!Array.isArray(candidates)) return;
  const cell = ([name, value]: [string, unknown]) => {
    if (typeof value === "boolean") return value ? name : `not ${name}`;
    return value === null ? "unknown" : asText(value);
  };
  const rows = candidates.map((row) => (typeof row === "object" ? Object.entries(row).map(cell) : [asText(row)]));
  const widths = (rows[0] ?? []).map((_, at) => largest(rows, (row) => displayWidth(row[at] ?? "")));
  const aligned = (row: string[]) => row.map((text, at) => padEnd(text, widths[at] ?? 0)).join("  ");
  for (const row of rows) page.line(aligned(row).trimEnd());
}

function showReading(page: Page, { reading = [] }: Remarks): void {
  if (reading.length === 0) return;
  page.gap();
  page.line("The clues were read as:", "faint");
  for (const line of reading) page.item("  ", line);
  page.gap();
}

function showClosing(page: Page, { notes = [], answer }: Remarks, aside: boolean): void {
  if (answer !== undefined || (notes.length > 0 && !aside)) page.gap();
  if (answer !== undefined) page.line("Answer: ", "good", asText(answer));
  for (const note of notes) {
    if (aside) page.aside(note);
    else page.item("Note: ", note);
  }
}

function showResult(page: Page, result: Results[keyof Results], streamed: Streamed, several: boolean) {
  const { job, many } = page.setting;
  const { verb } = job;
  const makesData = verb === "generate" || verb === "convert";
  if (!many && !makesData) showReading(page, result);
  if (result.status === "none" && verb !== "check") page.line(many ? "no solution" : "No solution.", "bad");
  const isUnexplained = result.status === "none" && !many && (verb === "solve" || verb === "explain");
  if (isUnexplained) page.aside("To see which rules clash, run cluewright check on it.");

  if (verb === "solve") showSolveEnd(page, result as Results["solve"], streamed, several);
  else if (verb === "check") showCheck(page, result as Results["check"]);
  else if (verb === "forced") showForced(page, result as Results["forced"]);
  else if (verb === "explain") showExplainEnd(page, result as Results["explain"]);
  else if (verb === "whyNot") showWhyNot(page, result as Results["whyNot"]);
  else if (verb === "grade") showGrade(page, result as Results["grade"]);
  else if (verb === "generate") showGenerated(page, result as Results["generate"]);
  else if (verb === "convert") showConverted(page, result as Results["convert"]);
  else if (verb === "candidates") showCandidates(page, result);
  else {
    const { count } = result as Results["count"];
    const noun = count === 1 ? " solution" : " solutions";
    page.line(countText(result as Results["count"]), "strong", page.onTerminal ? noun : "");
  }

  // A script reads a program's solutions or count from a pipe, where a note would be taken for one of them.
  const pipesValues = "ranges" in result && verb !== "check" && !page.onTerminal;
  if (!many || "ranges" in result) showClosing(page, result, makesData || many || pipesValues);
  if (!many && result.status === "timeout") page.aside(`Out of time after ${job.options.timeout} s.`, "doubt");
  if (result.status === "interrupted") page.aside("Interrupted.", "doubt");
  const takesLines = verb === "solve" ? several || page.onTerminal || page.hasTallSolution : !makesData;
  if (many && takesLines && !page.toFile) page.setting.outbox.write("out", "\n");
}

/** Words each answer for a person, and prints solutions and steps as they are found. */
export function humanPrinter(setting: Setting, printing: Printing): Delivery {
  const { job, outbox, kit, many } = setting;
  const several = job.verb === "solve" && (job.options.all === true || (job.options.n ?? 1) > 1);
  const streams = job.verb === "solve" || job.verb === "explain";
  let current: { page: Page; streamed: Streamed } | undefined;

  return {
    start(puzzle) {
      if (!kit || !streams) return {};
      const started = { page: new Page(setting, printing, kit, puzzle), streamed: { solutions: 0, steps: 0 } };
      current = started;
      return {
        keep: !several,
        report(finding) {
          showFinding(started.page, finding, started.streamed, several);
          outbox.added();
        },
      };
    },
    finish(puzzle, result) {
      const started = current;
      current = undefined;
      const brief = many ? briefLine(job.verb, result) : undefined;
      if (result.status === "error") outbox.write("note", `${safeLines(formatProblem(result as Problem))}\n`);
      if (brief !== undefined) outbox.write("out", `${brief}\n`);
      if (brief !== undefined || result.status === "error" || !kit) return;
      const { page, streamed } = started ?? {
        page: new Page(setting, printing, kit, puzzle),
        streamed: { solutions: 0, steps: 0 },
      };
      showResult(page, result as Results[keyof Results], streamed, several);
    },
  };
}
