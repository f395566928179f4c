import type { Finding } from "../api/results.ts";
import { formatProblem, type Problem } from "../base/errors.ts";
import { stringifyJson } from "../base/json.ts";
import { safeLines } from "../draw/escape.ts";
import { type Delivery, hasFindings, type Setting } from "./delivery.ts";
import { jsonLine } from "./json-line.ts";

/** With more solutions than this, the line of JSON is written as they are found, so its status comes last. */
const MOST_HELD = 1000;

function jsonPrinter({ job, outbox, kit, many }: Setting): Delivery {
  const { all, n = 1 } = job.options;
  const long = job.verb === "solve" && (all === true || n > MOST_HELD);
  let held: unknown[] = [];
  let begun = false;

  function report(finding: Finding): void {
    if (!long || finding.type !== "solution" || (!begun && held.push(finding.solution) <= MOST_HELD)) {
      if (job.live && !many) outbox.found(finding);
      return;
    }
    if (begun) outbox.write("out", `,${stringifyJson(finding.solution)}`);
    else outbox.write("out", stringifyJson({ kind: kit?.kind, solutions: held }).slice(0, -2));
    begun = true;
    outbox.pump();
  }

  return {
    start: () => ({ report: long || (job.live && !many) ? report : undefined, keep: !long }),
    finish(_, result) {
      if (result.status === "error" && "message" in result) {
        outbox.write("note", `${safeLines(formatProblem(result as Problem))}\n`);
      }
      const whole = held.length > 0 && "solutions" in result ? { ...result, solutions: held } : result;
      outbox.write("out", jsonLine(whole, begun));
      held = [];
      begun = false;
    },
  };
}

function markingFindings(shown: Delivery, { outbox }: Setting): Delivery {
  return {
    ...shown,
    start(puzzle) {
      const started = shown.start(puzzle);
      if (started.keep !== false) return started;
      const report = (finding: Finding) => {
        if (finding.type === "solution") outbox.mark("finding");
        started.report?.(finding);
      };
      return { keep: false, report };
    },
    finish(puzzle, result) {
      if (result.status === "timeout" && hasFindings(result)) outbox.mark("finding");
      return shown.finish(puzzle, result);
    },
  };
}

/** Words a job's answers as the command prints them. */
export async function printer(setting: Setting): Promise<Delivery> {
  const { printing } = setting.job;
  if (!printing) throw new Error("a job without print settings reached the printer");
  const shown =
    printing.style === "json" ? jsonPrinter(setting) : (await import("./human.ts")).humanPrinter(setting, printing);
  const { format } = printing;
  return markingFindings(format ? (await import("./files.ts")).alsoToFile(shown, setting, format) : shown, setting);
}
