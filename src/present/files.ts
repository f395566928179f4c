import type { Result, Results } from "../api/results.ts";
import { safeLines, safeText } from "../draw/escape.ts";
import type { Scene } from "../draw/scene.ts";
import { sceneToText } from "../draw/terminal.ts";
import type { Clash, Kit } from "../kits/kit.ts";
import { type Delivery, hasFindings, PICTURE_FORMATS, Refusal, type Setting } from "./delivery.ts";
import { type Showing, sceneOf } from "./showing.ts";

const MOST_IN_A_PICTURE = 100;

/** One of several puzzles in a text: a line, or else lines and then a separator. */
export function asEntry(text: string, separator = ""): string {
  const bare = text.replace(/\n+$/, "");
  return bare.includes("\n") ? `${bare}\n${separator}\n` : `${bare}\n`;
}

/** Writes one puzzle's data, having made sure that the format can hold several if it has to. */
export function writeData(setting: Setting, channel: "out" | "file", format: string, data: string | Uint8Array): void {
  const { job, outbox, many, kit } = setting;
  const several = many || job.printing?.named === true;
  const isDocument = typeof data !== "string" || /^\s*[<{[]/.test(data) || format === "dimacs" || format === "snt";
  const separator = kit?.codec.separators?.[format];
  if (several && (kit?.codec.separators ? separator === undefined : isDocument)) {
    throw new Refusal(`a ${format} file holds one puzzle, and there are several`, {
      fix: "use --json for a line for each, or `cluewright print` for a booklet",
    });
  }
  outbox.write(channel, several && typeof data === "string" ? asEntry(data, separator) : data);
}

export function reportLosses({ outbox }: Setting, format: string, losses: readonly string[] = []): void {
  if (losses.length > 0) outbox.mark("loss");
  for (const loss of losses) outbox.write("note", `not kept in ${format}: ${safeText(loss)}\n`);
}

/** What a result shows, a view for each picture. */
function viewsOf(verb: string, result: Result, isPicture: boolean): Showing[] {
  const { clashing } = result as Clash;
  if (clashing && isPicture) return [{ clashing }];
  if (result.status === "error" || result.status === "none") return [];
  if (result.status === "timeout" && !hasFindings(result)) return [];
  const { solutions, facts, steps } = result as Partial<Results["solve"] & Results["forced"] & Results["explain"]>;
  if (verb === "solve") return (solutions ?? []).map((solution) => ({ solution }));
  if (verb === "check" && isPicture && solutions?.length === 2)
    return solutions.map((solution, at) => ({ solution, other: solutions[1 - at] }));
  if (verb === "check") return solutions?.length ? [{ solution: solutions[0], other: solutions[1] }] : [];
  if (verb === "explain") return [{ facts: (steps ?? []).flatMap((step) => step.learns) }];
  if (verb === "generate") return result.status === "generated" ? [{}] : [];
  return verb === "forced" ? [{ facts }] : [{}];
}

/** Adds to `shown` the writing of each answer as a picture, or in one of its kind's formats. */
export function alsoToFile(shown: Delivery, setting: Setting, format: string): Delivery {
  const { job, kit, outbox } = setting;
  if (!kit) return shown;
  const isPicture = PICTURE_FORMATS.includes(format);
  const isPage = format === "html";
  const puzzleAlone = `The .${format} file holds only the puzzle, so the answer is printed.\n`;
  const scenes: Scene[] = [];
  const solutions: unknown[] = [];

  const refuseUnlessWritable = () => {
    if (isPicture || isPage || kit.codec.formats.includes(format)) return;
    const formats = [...new Set(["txt", "json", ...PICTURE_FORMATS, "html", ...kit.codec.formats])];
    throw new Refusal(`a ${kit.kind} cannot be written as .${format}`, {
      fix: `end the name after --out with one of .${formats.join(" .")}`,
    });
  };
  const refuseIfFull = (count: number) => {
    if (!isPicture || count <= MOST_IN_A_PICTURE) return;
    throw new Refusal(`one picture holds at most ${MOST_IN_A_PICTURE} grids`, {
      fix: "ask for fewer, or make a booklet with `cluewright print`",
    });
  };

  async function write(puzzle: unknown, view: Showing, kit: Kit, several: boolean): Promise<void> {
    if (isPicture) return refuseIfFull(scenes.push(sceneOf(kit, puzzle, view)));
    const written = (solution: unknown) => kit.codec.write(puzzle, format, solution, setting.context());
    const { data, losses } = await written(view.solution);
    writeData({ ...setting, many: setting.many || several }, "file", format, data);
    reportLosses(setting, `.${format}`, losses);
    const mayLack = view.solution !== undefined && !kit.codec.formatsWithSolution?.includes(format);
    const lacksSolution = mayLack && data === (await written(undefined)).data;
    if (lacksSolution || (view.solution === undefined && job.verb !== "generate")) outbox.write("note", puzzleAlone);
    if (lacksSolution) printInstead(puzzle, view.solution, kit);
  }

  /** A page is for playing, so it never holds the answer that was found. */
  async function writeForPlay(puzzle: unknown, [first, ...others]: Showing[], kit: Kit): Promise<void> {
    const isNew = job.verb === "generate";
    const { writePage } = await import("./playable.ts");
    const { data, losses } = await writePage(kit, puzzle, setting, isNew ? first.solution : undefined);
    writeData(setting, "file", format, data);
    reportLosses(setting, `.${format}`, losses);
    if (isNew) return;
    outbox.write("note", puzzleAlone);
    for (const { solution } of [first, ...others]) if (solution !== undefined) printInstead(puzzle, solution, kit);
  }

  function printInstead(puzzle: unknown, solution: unknown, kit: Kit): void {
    if (job.printing?.style === "json") return;
    const text = kit.answers?.text?.(puzzle, solution) ?? sceneToText(kit.draw(puzzle, { solution }), {});
    outbox.write("out", asEntry(safeLines(text)));
  }

  return {
    start(puzzle) {
      refuseUnlessWritable();
      const { report, keep } = shown.start(puzzle);
      if (keep !== false) return { report };
      return {
        keep,
        report(finding) {
          if (finding.type === "solution") refuseIfFull(solutions.push(finding.solution));
          report?.(finding);
        },
      };
    },
    async finish(puzzle, reported) {
      refuseUnlessWritable();
      const result = solutions.length > 0 ? { ...reported, solutions: solutions.splice(0) } : reported;
      const isWalkthrough =
        isPicture && job.verb === "explain" && puzzle !== undefined && hasFindings(result as Result);
      if (isWalkthrough) {
        const { walkthroughOf } = await import("./walkthrough.ts");
        scenes.push(...walkthroughOf(kit, puzzle, (result as Results["explain"]).steps));
      }
      const views = isWalkthrough ? [] : viewsOf(job.verb, result as Result, isPicture);
      if (result.status === "generated") {
        const made = result as Results["generate"];
        // A program's new clues are the part of its solution that is revealed.
        if (made.assign) views[0].solution = isPicture ? made.solution : made.assign;
        else if (kit.codec.formatsWithSolution?.includes(format)) views[0].solution = made.solution;
      }
      if (puzzle !== undefined && isPage && views.length > 0) await writeForPlay(puzzle, views, kit);
      else if (puzzle !== undefined) for (const view of views) await write(puzzle, view, kit, views.length > 1);
      await shown.finish(puzzle, reported);
    },
    async end(startClock) {
      if (scenes.length === 0) return;
      const { drawPicture } = await import("./picture.ts");
      outbox.write("file", await drawPicture(scenes, format, setting, startClock));
    },
  };
}
