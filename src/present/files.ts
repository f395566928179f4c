import type { Result, Results } from "../api/results.ts";
import { safeText } from "../draw/escape.ts";
import type { Scene } from "../draw/scene.ts";
import type { Kit, View } from "../kits/kit.ts";
import { type Delivery, PICTURE_FORMATS, Refusal, type Setting } from "./delivery.ts";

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

/** What a result shows, a view for each picture. */
function viewsOf(verb: string, result: Result): View<unknown>[] {
  if (result.status === "error" || result.status === "none") return [];
  const { solutions, facts, steps } = result as Partial<Results["solve"] & Results["forced"] & Results["explain"]>;
  if (verb === "solve") return (solutions ?? []).map((solution) => ({ solution }));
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
  const scenes: Scene[] = [];
  const solutions: unknown[] = [];

  const refuseUnlessWritable = () => {
    if (isPicture || kit.codec.formats.includes(format)) return;
    const formats = [...new Set(["txt", "json", ...PICTURE_FORMATS, ...kit.codec.formats])];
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

  async function write(puzzle: unknown, view: View<unknown>, kit: Kit, several: boolean): Promise<void> {
    if (isPicture) return refuseIfFull(scenes.push(kit.draw(puzzle, view)));
    const { data, losses = [] } = await kit.codec.write(puzzle, format, view.solution);
    writeData({ ...setting, many: setting.many || several }, "file", format, data);
    for (const loss of losses) outbox.write("note", `not kept in .${format}: ${safeText(loss)}\n`);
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
      const views = viewsOf(job.verb, result as Result);
      if (result.status === "generated") {
        const made = result as Results["generate"];
        if (made.puzzle === undefined || kit.codec.formatsWithSolution?.includes(format))
          views[0].solution = made.solution;
      }
      if (puzzle !== undefined) for (const view of views) await write(puzzle, view, kit, views.length > 1);
      await shown.finish(puzzle, reported);
    },
    async end() {
      if (scenes.length === 0) return;
      const { drawPicture } = await import("./picture.ts");
      outbox.write("file", await drawPicture(scenes, format, setting));
    },
  };
}
