import { PuzzleError } from "../../base/errors.ts";
import type { Source } from "../../base/intake.ts";
import { joinedBytes } from "../../base/lists.ts";
import { geometryOf } from "../../reason/sudoku/geometry.ts";
import type { BulkAnswer, Context } from "../kit.ts";
import type { Verb } from "../options.ts";
import { readText } from "./formats/read.ts";
import type { SudokuOptions } from "./options.ts";
import { cellsToText, type Sudoku, startingCandidates, textToCells } from "./puzzle.ts";
import { type Kernel, loadKernel } from "./search/kernel.ts";
import { countSolutions, findSolutions } from "./search/solve.ts";
import { isSolution } from "./verify.ts";

type BulkVerb = "solve" | "check" | "count";
type Result = { status: string; solutions?: string[]; count?: number; [field: string]: unknown };

const SYMBOLS = "123456789";
const LINE = 82;
/** Stands where the kernel is to write a solution. */
const HOLE = "?".repeat(81);
/** A longer count is left to the general path, which shows its progress. */
const LONGEST_COUNT = 1_000_000;

const RESULTS_IF_UNIQUE: Record<BulkVerb, Result> = {
  solve: { status: "solved", solutions: [HOLE], complete: true },
  check: { status: "unique", solutions: [HOLE] },
  count: { status: "exact", count: 1 },
};

const encoder = new TextEncoder();

/** A chunk of 9x9 puzzles, answered inside the kernel as far as they are proper. */
class Batch {
  private readonly pieces: Uint8Array[] = [];
  private readonly statuses: Record<string, number> = {};
  /** How many lines to hand the kernel next. */
  private reach = 8;

  constructor(
    private readonly kernel: Kernel,
    private readonly verb: BulkVerb,
    private readonly isJson: boolean,
    private readonly context: Context<SudokuOptions>,
  ) {}

  async answer(source: Source): Promise<BulkAnswer | undefined> {
    let rest = source.text;
    let isPlain = false;
    while (rest !== "") {
      const { done, stuck } = this.answerInKernel(rest);
      rest = rest.slice(done);
      this.context.budget.check();
      if (!stuck) continue;
      if (/^[\d.]{81}\n/.test(rest)) {
        if (!(await this.answerOne(rest.slice(0, LINE - 1)))) return undefined;
        rest = rest.slice(LINE);
      } else {
        const lines: string | undefined = isPlain ? undefined : plainLines(rest);
        if (lines === undefined) return undefined;
        [rest, isPlain] = [lines, true];
      }
    }
    return this.pieces.length > 0 ? { output: joinedBytes(this.pieces), statuses: this.statuses } : undefined;
  }

  /** As many lines as fit its memory. It is `stuck` if it came to one that it does not answer. */
  private answerInKernel(text: string): { done: number; stuck: boolean } {
    const { kernel, verb, isJson } = this;
    const bytesAt = (address: number, length: number) => new Uint8Array(kernel.memory.buffer, address, length);
    const template = this.lineFor(RESULTS_IF_UNIQUE[verb]);
    encoder.encodeInto(template, bytesAt(kernel.TEMPLATE.value, template.length));
    // After a hitch more are likely, so little is copied until the kernel is under way again.
    const room = Math.min(this.reach * LINE, kernel.INPUT_BYTES.value - (kernel.INPUT_BYTES.value % LINE));
    const { written } = encoder.encodeInto(text.slice(0, room), bytesAt(kernel.INPUT.value, room));
    const done = kernel.answerLines(written, template.length, template.indexOf(HOLE), isJson || verb !== "solve");
    const answered = done / LINE;
    if (answered > 0) {
      this.pieces.push(bytesAt(kernel.OUTPUT.value, answered * template.length).slice());
      this.tally(RESULTS_IF_UNIQUE[verb].status, answered);
    }
    this.reach = 8 + 4 * answered;
    return { done, stuck: done === 0 || done < written };
  }

  private async answerOne(line: string): Promise<boolean> {
    const puzzle: Sudoku = { size: 9, boxHeight: 3, symbols: SYMBOLS, givens: textToCells(line, SYMBOLS) };
    const result = this.verb === "count" ? await this.count(puzzle) : await this.solve(puzzle);
    if (!result) return false;
    this.pieces.push(encoder.encode(this.lineFor(result)));
    this.tally(result.count === 0 ? "none" : result.status, 1);
    return true;
  }

  private async count(puzzle: Sudoku): Promise<Result | undefined> {
    const { limit = Number.POSITIVE_INFINITY } = this.context.options;
    const result = { status: "exact", count: 0 };
    const counted = (total: number) => {
      result.count = total;
    };
    const candidates = startingCandidates(puzzle.givens, 9);
    if (await countSolutions(puzzle, candidates, Math.min(limit, LONGEST_COUNT), counted, this.context)) return result;
    return limit <= LONGEST_COUNT ? { ...result, status: "at-least" } : undefined;
  }

  private async solve(puzzle: Sudoku): Promise<Result | undefined> {
    const { verb, context } = this;
    const solutions: string[] = [];
    const found = (cells: Uint8Array) => solutions.push(cellsToText(cells, SYMBOLS));
    const wanted = verb === "solve" ? 1 : 2;
    const complete = await findSolutions(puzzle, startingCandidates(puzzle.givens, 9), wanted, found, context);
    if (!solutions.every((solution) => isSolution(puzzle, solution))) return undefined;
    const [first, second] = solutions;
    if (verb === "solve") return { status: first ? "solved" : "none", solutions, complete };
    const result: Result = { status: ["none", "unique", "multiple"][solutions.length], solutions };
    if (this.isJson && second) {
      result.differences = [...first].flatMap((symbol, cell) =>
        symbol === second[cell] ? [] : [geometryOf(puzzle).cellName(cell)],
      );
    } else if (this.isJson && !first) {
      Object.assign(result, await (await import("./conflict.ts")).findConflict(puzzle, context));
    }
    return result;
  }

  private lineFor(result: Result): string {
    if (this.isJson) return `${JSON.stringify({ kind: "sudoku", ...result })}\n`;
    if (this.verb === "solve") return `${result.solutions?.[0] ?? "no solution"}\n`;
    if (this.verb === "check") return `${result.status}\n`;
    return `${result.status === "exact" ? "" : "at least "}${result.count}\n`;
  }

  private tally(status: string, count: number): void {
    this.statuses[status] = (this.statuses[status] ?? 0) + count;
  }
}

/** The same puzzles, each as 81 characters on a line. Undefined if any is not an ordinary, well-written 9x9. */
function plainLines(text: string): string | undefined {
  const bare = `${text}\n`.replace(/^(?![1-9]{81})([\d.]{81})[ ,;\t].{0,130}$/gm, "$1").replace(/^(# \S.*)?\n/gm, "");
  if (bare.length % LINE === 0 && !/^(?![\d.]{81}$)./m.test(bare)) return bare;
  let isOrdinary = true;
  const puzzles = readText({ text, firstLine: 1, preamble: "" }, {}, () => {
    isOrdinary = false;
  });
  const lines = puzzles.map((puzzle) =>
    puzzle instanceof PuzzleError || puzzle.symbols !== SYMBOLS ? "" : `${cellsToText(puzzle.givens, SYMBOLS)}\n`,
  );
  return isOrdinary && !lines.includes("") ? lines.join("") : undefined;
}

export async function answerInBulk(
  verb: Verb,
  source: Source,
  style: "json" | "plain",
  context: Context<SudokuOptions>,
): Promise<BulkAnswer | undefined> {
  const { all, n = 1, limit = 2, symbols, box } = context.options;
  const kernel = loadKernel();
  if (!kernel || (verb !== "solve" && verb !== "check" && verb !== "count")) return undefined;
  if (all || n !== 1 || limit < 2 || symbols || box) return undefined;
  return new Batch(kernel, verb, style === "json", context).answer(source);
}
