import { Budget } from "../base/budget.ts";
import { type Place, PuzzleError } from "../base/errors.ts";
import type { Stats } from "../base/stats.ts";
import type { Context, Resources } from "../kits/kit.ts";
import type { CommonOptions } from "../kits/options.ts";
import type { Literal, SolverFactory } from "../sat/solver.ts";
import type { Engine } from "../search/engine.ts";

/** What the thread that does the work can reach. */
export interface Platform {
  resources: Resources;
  /** Runs a native solver on one formula: the true literals, or undefined if it is unsatisfiable. */
  runSolver?(command: string, dimacs: string, budget: Budget): readonly Literal[] | undefined;
}

export interface Hooks {
  interrupted?(): boolean;
  /** This thread's place in a race. Each lane searches differently. */
  lane?: number;
  warn?(message: string, place?: Place): void;
  progress?(message: string, fraction?: number): void;
}

const LANE_STYLES = ["balanced", "satisfiable", "unsatisfiable"] as const;

const ignore = () => {};

async function solverFor({ solver: command, stats }: CommonOptions, { runSolver }: Platform): Promise<SolverFactory> {
  if (command === undefined) return (await import("../sat/cadical.ts")).loadSolver({ countConflicts: stats });
  if (!runSolver) throw new PuzzleError("a native solver cannot be run here", { fix: "leave out the solver option" });
  return (await import("../sat/dimacs.ts")).dimacsSolver((dimacs, budget) => runSolver(command, dimacs, budget));
}

/** The surroundings for one puzzle. Its time starts now. */
export function createContext<Options extends CommonOptions>(
  options: Options,
  platform: Platform = { resources: {} },
  { interrupted, lane = 0, warn = ignore, progress = ignore }: Hooks = {},
): Context<Options> {
  const budget = new Budget(options.timeout, interrupted);
  const stats: Stats = {};
  const seed = options.seed ?? lane;
  const style = LANE_STYLES[lane % LANE_STYLES.length];
  let engine: Promise<Engine> | undefined;
  return {
    options,
    budget,
    stats,
    seed,
    resources: platform.resources,
    warn,
    progress,
    remark: ignore,
    engine() {
      const { maxClauses } = options;
      engine ??= solverFor(options, platform).then((newSolver) => ({
        newSolver,
        budget,
        stats,
        seed,
        style,
        maxClauses,
      }));
      return engine;
    },
  };
}
