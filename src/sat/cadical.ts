import type { CadicalModule } from "cadical-wasm";
import type { Budget } from "../base/budget.ts";
import { PuzzleError } from "../base/errors.ts";
import { Random } from "../base/random.ts";
import { addStat, timed } from "../base/stats.ts";
import {
  checkLiteral,
  type Literal,
  type Query,
  type SatSolver,
  type SolverFactory,
  type SolverSettings,
  type Verdict,
} from "./solver.ts";

const SATISFIABLE = 10;
const UNSATISFIABLE = 20;

const STYLES: Record<NonNullable<SolverSettings["style"]>, Record<string, number>> = {
  balanced: {},
  satisfiable: { stabilizeonly: 1, elimeffort: 10, subsumeeffort: 60 },
  unsatisfiable: { stabilize: 0, walk: 0 },
  // A dense exact cover has nothing to simplify, and looking costs a third of the time.
  cover: { stabilizeonly: 1, inprocessing: 0 },
  // Eliminated variables would be restored by the next query, and restoring costs more than the query.
  queries: { inprocessing: 0, preprocesslight: 0, walk: 0, ilb: 1 },
};

/** One WebAssembly instance, called through its C interface: the package's class costs more than a clause does. */
function bind(module: CadicalModule) {
  const numeric = (name: string, arity: number): ((...args: number[]) => number) =>
    module.cwrap(`ccadical_${name}`, "number", Array(arity).fill("number"));
  const named = (name: string): ((solver: number, name: string, value: number) => void) =>
    module.cwrap(`ccadical_${name}`, null, ["number", "string", "number"]);
  const running = { budget: undefined as Budget | undefined, conflicts: 0 };
  return {
    running,
    /** Set once the instance has aborted. Its memory comes back only when it is dropped. */
    broken: false,
    onPoll: module.addFunction(() => (running.budget?.stopReason() ? 1 : 0), "ii"),
    onLearn: module.addFunction(() => void running.conflicts++, "vii"),
    init: numeric("init", 0),
    release: numeric("release", 1),
    declare: numeric("declare_more_variables", 2),
    variables: numeric("vars", 1),
    add: numeric("add", 2),
    assume: numeric("assume", 2),
    constrain: numeric("constrain", 2),
    solve: numeric("solve", 1),
    value: numeric("val", 2),
    failed: numeric("failed", 2),
    phase: numeric("phase", 2),
    unphase: numeric("unphase", 2),
    freeze: numeric("freeze", 2),
    setTerminate: numeric("set_terminate", 3),
    setLearn: numeric("set_learn", 4),
    setOption: named("set_option"),
    limit: named("limit"),
  };
}

type Native = ReturnType<typeof bind>;

/** Checks its callers, because the engine aborts on misuse and takes a fraction for the end of a clause. */
class Cadical implements SatSolver {
  readonly isIncremental = true;
  variableCount = 0;
  clauseCount = 0;
  private handle: number;
  private verdict: Verdict = "unknown";
  private assumptions: readonly Literal[] = [];
  /** A seed flips variables at random. That varies the first guesses and, unlike `prefer`, keeps phase saving. */
  private readonly flips: Random | undefined;
  private readonly signs: number[] = [0];

  constructor(
    private readonly native: Native,
    private readonly settings: SolverSettings,
    private readonly countConflicts: boolean,
  ) {
    const { seed = 0, style = "balanced" } = settings;
    this.handle = native.init();
    this.flips = seed === 0 ? undefined : new Random(seed);
    // Lucky guesses would ignore preferred values, and slow down repeated solves.
    const options = { quiet: 1, lucky: 0, seed: Math.abs(seed) % 2e9, ...STYLES[style] };
    for (const [name, value] of Object.entries(options)) native.setOption(this.handle, name, value);
    native.setTerminate(this.handle, 0, native.onPoll);
    if (countConflicts) native.setLearn(this.handle, 0, 2 ** 30, native.onLearn);
  }

  newVariable(): Literal {
    if (this.flips) this.signs.push(this.flips.word() & 1 ? 1 : -1);
    return ++this.variableCount;
  }

  addClause(literals: ArrayLike<Literal>): void {
    const { native } = this;
    const handle = this.open();
    for (let at = 0; at < literals.length; at++) checkLiteral(literals[at], this.variableCount);
    this.verdict = "unknown";
    this.clauseCount++;
    try {
      for (let at = 0; at < literals.length; at++) native.add(handle, this.inner(literals[at]));
      native.add(handle, 0);
    } catch {
      throw this.outOfMemory();
    }
  }

  solve({ assumptions = [], constraint, conflicts }: Query = {}): Verdict {
    const { native } = this;
    const { budget, stats = {} } = this.settings;
    const handle = this.open();
    budget.check();
    for (const literal of assumptions) checkLiteral(literal, this.variableCount);
    for (const literal of constraint ?? []) checkLiteral(literal, this.variableCount);
    this.assumptions = constraint?.length === 0 ? [] : assumptions.slice();
    this.verdict = "unsatisfiable";
    if (constraint?.length === 0) return this.verdict;

    native.running.budget = budget;
    native.running.conflicts = 0;
    let code: number;
    try {
      this.declareVariables();
      for (const literal of assumptions) native.assume(handle, this.inner(literal));
      if (constraint) {
        for (const literal of constraint) native.constrain(handle, this.inner(literal));
        native.constrain(handle, 0);
      }
      if (conflicts !== undefined && conflicts < 2 ** 31) native.limit(handle, "conflicts", conflicts);
      code = timed(stats, "solveSeconds", () => native.solve(handle));
    } catch {
      throw this.outOfMemory();
    }
    addStat(stats, "solves", 1);
    if (this.countConflicts) addStat(stats, "conflicts", native.running.conflicts);
    this.verdict = code === SATISFIABLE ? "satisfiable" : code === UNSATISFIABLE ? "unsatisfiable" : "unknown";
    if (this.verdict === "unknown") budget.check();
    return this.verdict;
  }

  value(literal: Literal): boolean {
    if (this.verdict !== "satisfiable") throw new Error("a value was read while the solver had no model");
    checkLiteral(literal, this.variableCount);
    const inner = this.inner(literal);
    return this.native.value(this.handle, Math.abs(inner)) > 0 === inner > 0;
  }

  core(): Literal[] {
    if (this.verdict !== "unsatisfiable") throw new Error("a core was read while the solver had no refutation");
    return this.assumptions.filter((literal) => this.native.failed(this.handle, this.inner(literal)) !== 0);
  }

  prefer(literal: Literal): void {
    checkLiteral(literal, this.variableCount);
    this.declareVariables();
    this.native.phase(this.handle, this.inner(literal));
  }

  forgetPreference(literal: Literal): void {
    checkLiteral(literal, this.variableCount);
    this.native.unphase(this.open(), literal);
  }

  freeze(literal: Literal): void {
    checkLiteral(literal, this.variableCount);
    this.native.freeze(this.open(), Math.abs(literal));
  }

  dispose(): void {
    if (this.handle !== 0 && !this.native.broken) this.native.release(this.handle);
    this.handle = 0;
    this.verdict = "unknown";
  }

  private inner(literal: Literal): Literal {
    return this.flips ? literal * this.signs[Math.abs(literal)] : literal;
  }

  private open(): number {
    if (this.handle === 0) throw new Error("the solver was used after it was disposed of");
    if (this.native.broken) throw this.outOfMemory();
    return this.handle;
  }

  private declareVariables(): void {
    const missing = this.variableCount - this.native.variables(this.open());
    if (missing <= 0) return;
    this.verdict = "unknown";
    this.native.declare(this.handle, missing);
  }

  private outOfMemory(): PuzzleError {
    this.native.broken = true;
    this.verdict = "unknown";
    return new PuzzleError("the solver ran out of memory (its limit is 2 GB)", {
      fix: "make the puzzle smaller, or name a native solver with --solver",
    });
  }
}

type Instantiate = (imports: WebAssembly.Imports) => WebAssembly.Instance;

let instantiate: Instantiate | undefined;
let loading: Promise<Native> | undefined;

/** For a host that knows better than the package where its WebAssembly is, and how to compile it. */
export function instantiateSolverWith(own: Instantiate): void {
  instantiate = own;
}

async function loadNative(): Promise<Native> {
  const { createModule } = await import("cadical-wasm");
  const ignore = () => {};
  const own = instantiate;
  const instantiateWasm =
    own && ((imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void) => done(own(imports)));
  return bind(await createModule({ print: ignore, printErr: ignore, instantiateWasm }));
}

/** The embedded solver. Its instance is shared by the thread, and replaced after it has run out of memory. */
export async function loadSolver({ countConflicts = false } = {}): Promise<SolverFactory> {
  loading ??= loadNative();
  if ((await loading).broken) loading = loadNative();
  const native = await loading;
  return (settings) => new Cadical(native, settings, countConflicts);
}
