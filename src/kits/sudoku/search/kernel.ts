import { instantiate } from "../../../base/kernels.ts";
import type { Candidates, Cells } from "../puzzle.ts";
import { KERNEL_BASE64 } from "./kernel.generated.ts";
import type { Progress, Searcher } from "./searcher.ts";

/** An address or a counter. */
type Global = { readonly value: number };

/** What ../assembly/index.ts exports. */
export interface Kernel extends Record<"CANDIDATES" | "SOLUTION" | "INPUT" | "TEMPLATE" | "OUTPUT", Global> {
  memory: WebAssembly.Memory;
  INPUT_BYTES: Global;
  found: Global;
  guesses: Global;
  depth: Global;
  start(): void;
  advance(wanted: number, allowed: number): number;
  isFinished(): number;
  writeSolution(target: number, lowest: number): void;
  solves(puzzle: number, solution: number): number;
  answerLines(inputBytes: number, templateBytes: number, solutionAt: number, unique: boolean): number;
}

const PROGRESS: readonly Progress[] = ["found", "paused", "exhausted"];
/** Larger numbers would cross into WebAssembly boxed. */
const LARGEST_INT = 2 ** 30 - 1;

let loaded: Kernel | "unsupported" | undefined;

/** The 9x9 kernel. Undefined where WebAssembly or its SIMD instructions are missing or forbidden. */
export function loadKernel(): Kernel | undefined {
  loaded ??= instantiate<Kernel>(KERNEL_BASE64) ?? "unsupported";
  return loaded === "unsupported" ? undefined : loaded;
}

export class KernelSearcher implements Searcher {
  found = 0;
  guesses = 0;
  private readonly candidates: Candidates;
  private readonly cells: Cells;

  constructor(private readonly kernel: Kernel) {
    this.candidates = new Int32Array(kernel.memory.buffer, kernel.CANDIDATES.value, 81);
    this.cells = new Uint8Array(kernel.memory.buffer, kernel.SOLUTION.value, 81);
  }

  get depth(): number {
    return this.kernel.depth.value;
  }

  get finished(): boolean {
    return this.kernel.isFinished() !== 0;
  }

  start(candidates: Candidates): void {
    this.found = this.guesses = 0;
    this.candidates.set(candidates);
    this.kernel.start();
  }

  advance(solutions: number, guesses: number): Progress {
    const { kernel } = this;
    const progress = kernel.advance(Math.min(solutions, LARGEST_INT), Math.min(guesses, LARGEST_INT));
    this.found += kernel.found.value;
    this.guesses += kernel.guesses.value;
    return PROGRESS[progress];
  }

  solution(): Cells {
    this.kernel.writeSolution(this.cells.byteOffset, 1);
    return this.cells.slice();
  }
}
