import { Random } from "../../../base/random.ts";
import { addStat, timed } from "../../../base/stats.ts";
import type { Context } from "../../kit.ts";
import type { Picture } from "../puzzle.ts";
import { Beliefs } from "./beliefs.ts";
import type { Board } from "./board.ts";
import { OpenCellClauses } from "./clauses.ts";
import { dive } from "./dive.ts";

const SWEEPS = 30;
/** Dives times open cells, and conflicts, in the first round. Each later round has more of both. */
const DIVING_WORK = 16_000;
const CONFLICTS = 1500;
const GROWTH = 1.4;
/** A large board makes conflicts dearer as well as dives, so it still gets a fair number of these. */
const FEWEST_DIVES = 20;
const MOST_DIVES = 40;

/**
 * Finds solutions where logic has run out. Which method is quick on a puzzle is luck, by factors of a thousand, so
 * they take turns: dives, then SAT led by fresh beliefs or by the last solution, then SAT left to itself.
 */
export class Hunt {
  private readonly random: Random;
  private readonly open: number;
  private readonly swinging: Beliefs;
  private readonly steady: Beliefs;
  private encoded: OpenCellClauses | undefined;
  private readonly forbidden: Picture[] = [];
  private readonly leftOpen: number[] = [];
  private last: Picture | undefined;

  constructor(
    private readonly board: Board,
    private readonly context: Context,
    private readonly onEncoded: (clauses: OpenCellClauses) => void = () => {},
  ) {
    this.random = new Random(context.seed);
    this.open = board.openCells().length;
    this.swinging = new Beliefs(board, context.budget);
    this.steady = new Beliefs(board, context.budget, { steady: true });
  }

  /** A solution that is not forbidden, or undefined if there is none. A guess may be any solution at all. */
  async next(mayGuess: boolean): Promise<Picture | undefined> {
    for (let round = 0, scale = 1; ; round++, scale *= GROWTH) {
      const guessed = mayGuess ? this.guess(scale) : undefined;
      if (guessed) return guessed;
      const clauses = await this.clauses();
      this.lead(clauses, round);
      const verdict = clauses.solver.solve({ conflicts: Math.floor(CONFLICTS * scale) });
      if (verdict !== "unknown") return verdict === "satisfiable" ? clauses.picture() : undefined;
    }
  }

  forbid(picture: Picture): void {
    this.last = picture;
    if (this.encoded) this.encoded.forbid(picture);
    else this.forbidden.push(picture);
  }

  /** Loads the SAT solver the first time. */
  async clauses(): Promise<OpenCellClauses> {
    if (this.encoded) return this.encoded;
    const { newSolver, budget, stats, seed, style } = await this.context.engine();
    this.encoded = new OpenCellClauses(this.board, newSolver({ budget, stats, seed, style }));
    addStat(stats, "clauses", this.encoded.solver.clauseCount);
    this.onEncoded(this.encoded);
    for (const picture of this.forbidden) this.encoded.forbid(picture);
    return this.encoded;
  }

  dispose(): void {
    this.encoded?.solver.dispose();
  }

  private guess(scale: number): Picture | undefined {
    const { board, context } = this;
    const dives = Math.ceil(scale * Math.max(FEWEST_DIVES, Math.min(MOST_DIVES, DIVING_WORK / this.open)));
    return timed(context.stats, "guessSeconds", () => {
      for (const [beliefs, share] of [
        [new Beliefs(board, context.budget, { steady: true }), 0.1],
        [this.swinging, 1],
      ] as const) {
        for (let sweep = 0; sweep < SWEEPS; sweep++) beliefs.sweep();
        const picture = dive(board, beliefs, this.random, Math.ceil(share * dives), this.leftOpen);
        if (picture) return picture;
      }
      return undefined;
    });
  }

  private lead(clauses: OpenCellClauses, round: number): void {
    if (round % 3 === 2) {
      clauses.forgetPreferences();
      return;
    }
    const near = round % 3 === 0 ? this.last : undefined;
    clauses.prefer(near ?? this.likeliest(round % 3 === 0 ? this.steady : this.swinging));
  }

  private likeliest(beliefs: Beliefs): Picture {
    for (let sweep = 0; sweep < SWEEPS; sweep++) beliefs.sweep();
    return this.board.picture().map((_, cell) => beliefs.likeliest(cell));
  }
}
