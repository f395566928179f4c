import { enlarged } from "../../base/lists.ts";
import { Random } from "../../base/random.ts";
import { addStat, timed } from "../../base/stats.ts";
import {
  checkLiteral,
  type Literal,
  type Query,
  type SatSolver,
  type SolverSettings,
  type Verdict,
} from "../solver.ts";
import { type Code, codeOf, type Watcher } from "../watcher.ts";
import { Analysis } from "./analysis.ts";
import { Clauses, FIRST, GIVEN, PASSING } from "./clauses.ts";
import { Debts } from "./debts.ts";
import { Order } from "./order.ts";
import { NO_CLAUSE, Trail } from "./trail.ts";
import { Watchers } from "./watchers.ts";

/** In conflicts, and in the levels that a restart may undo. */
const RESTART_UNIT = 50;
const FULL_RESTART_EVERY = 4;
/** Going back further than this many levels is put off. */
const LONGEST_JUMP = 100;
const TIDYING = { first: 2000, growth: 300 };

/** 1, 1, 2, 1, 1, 2, 4, ... from 1. */
function luby(index: number): number {
  const power = 1 << (31 - Math.clz32(index));
  return index === 2 * power - 1 ? power : luby(index - power + 1);
}

/** A plain clause-learning solver. It is weaker than CaDiCaL on clauses alone, but it takes watchers. */
export class Learner implements SatSolver {
  readonly isIncremental = true;
  variableCount = 0;
  clauseCount = 0;
  private readonly trail = new Trail();
  private readonly clauses = new Clauses(this.trail);
  private readonly order = new Order();
  private readonly analysis = new Analysis(this.trail, this.clauses, this.order);
  private readonly watchers = new Watchers(this.trail, this.clauses);
  private readonly debts = new Debts(this.trail);
  /** By variable, 1 if it was last true. */
  private phases = new Int8Array(0);
  private isRefuted = false;
  private assumptions: readonly Literal[] = [];
  /** The variable that turned on the last query's constraint. */
  private lastSwitch = 0;
  private readonly scratch: Code[] = [];
  private restarts = 0;
  private nextRestart = RESTART_UNIT;
  private tidyings = 0;
  private nextTidying = TIDYING.first;

  private readonly random: Random | undefined;

  constructor(private readonly settings: SolverSettings) {
    this.random = settings.seed ? new Random(settings.seed) : undefined;
  }

  newVariable(): Literal {
    if (++this.variableCount >= this.phases.length) {
      this.phases = enlarged(this.phases, this.variableCount + 1024);
      for (const part of [this.trail, this.clauses, this.order, this.watchers]) part.makeRoom(this.phases.length);
    }
    this.order.enter(this.variableCount);
    if (this.random) this.phases[this.variableCount] = this.random.word() & 1;
    return this.variableCount;
  }

  addClause(literals: ArrayLike<Literal>): void {
    const { trail, scratch } = this;
    const { values } = trail;
    if (trail.guesses.length > 0) this.undoTo(0);
    this.clauseCount++;
    const lastCode = 2 * this.variableCount + 1;
    let length = 0;
    let holds = false;
    // Each literal is false for a moment, which finds a repeat or a pair of opposites.
    for (let at = 0; at < literals.length && !holds; at++) {
      const code = codeOf(literals[at]);
      if (!(code > 1 && code <= lastCode)) checkLiteral(literals[at], this.variableCount);
      holds = values[code] > 0;
      if (values[code] !== 0) continue;
      scratch[length++] = code;
      values[code] = -1;
      values[code ^ 1] = 1;
    }
    for (let at = 0; at < length; at++) values[scratch[at]] = values[scratch[at] ^ 1] = 0;
    if (holds) return;
    if (length > 1) this.clauses.add(scratch, length, GIVEN);
    else if (length === 1) trail.set(scratch[0], NO_CLAUSE);
    else this.isRefuted = true;
  }

  watch(watcher: Watcher): void {
    this.undoTo(0);
    this.watchers.add(watcher);
  }

  solve({ assumptions = [], wishes = [], constraint, conflicts = Number.POSITIVE_INFINITY }: Query = {}): Verdict {
    const { analysis } = this;
    const { stats = {} } = this.settings;
    const assumed = assumptions.map(codeOf);
    if (this.lastSwitch !== 0) this.addClause([-this.lastSwitch]);
    this.lastSwitch = constraint ? this.newVariable() : 0;
    if (constraint) {
      this.addClause([-this.lastSwitch, ...constraint]);
      assumed.push(codeOf(this.lastSwitch));
    }
    const musts = assumed.length;
    for (const wish of wishes) assumed.push(codeOf(wish));
    this.assumptions = assumptions;
    this.undoTo(0);
    const before = analysis.conflicts;
    const verdict = timed(stats, "solveSeconds", () => this.search(assumed, musts, before + conflicts));
    addStat(stats, "solves", 1);
    addStat(stats, "conflicts", analysis.conflicts - before);
    return verdict;
  }

  value = (literal: Literal) => this.trail.values[codeOf(literal)] > 0;
  core = () => [...this.assumptions];

  prefer(literal: Literal): void {
    this.undoTo(0);
    this.phases[Math.abs(literal)] = literal > 0 ? 1 : 0;
  }

  // A preference lasts only until the variable is next set, no variable is eliminated, and all memory is collected.
  forgetPreference(): void {}
  freeze(): void {}
  dispose(): void {}

  private search(assumed: readonly Code[], musts: number, lastConflict: number): Verdict {
    const { trail, analysis } = this;
    while (!this.isRefuted) {
      this.settings.budget.tick();
      const conflict = this.propagate();
      if (conflict !== NO_CLAUSE) this.learnFrom(conflict, assumed.length === 0);
      else if (analysis.conflicts >= this.nextTidying) this.tidy();
      else if (trail.guesses.length < assumed.length) {
        const code = assumed[trail.guesses.length];
        if (trail.values[code] < 0 && trail.guesses.length < musts) break;
        this.guess(code);
      } else if (trail.size === this.variableCount) return "satisfiable";
      else if (analysis.conflicts >= lastConflict) return "unknown";
      else if (analysis.conflicts >= this.nextRestart) this.restart(assumed.length);
      else {
        const variable = this.bestOpen();
        this.guess(2 * variable + 1 - this.phases[variable]);
      }
    }
    return "unsatisfiable";
  }

  private propagate(): number {
    const { trail, clauses, watchers, debts } = this;
    for (;;) {
      let conflict = clauses.propagate();
      if (conflict !== NO_CLAUSE) return conflict;
      if (debts.areOwed) {
        conflict = debts.payOne();
        if (conflict !== NO_CLAUSE) return conflict;
        continue;
      }
      const isWhole = trail.size === this.variableCount;
      if (isWhole) watchers.wakeAll();
      conflict = watchers.run(isWhole);
      if (conflict !== NO_CLAUSE || clauses.head === trail.size) return conflict;
    }
  }

  private learnFrom(conflict: number, mayPutOff: boolean): void {
    const { trail, clauses, analysis, debts } = this;
    const { words } = clauses;
    // A watcher may find a conflict some guesses after it arose.
    let level = 0;
    for (let at = 0; at < words[conflict]; at++)
      level = Math.max(level, trail.levels[words[conflict + FIRST + at] >> 1]);
    this.undoTo(level);
    this.isRefuted = level === 0;
    if (this.isRefuted) return;
    const lesson = analysis.lessonOf(conflict);
    const isFact = lesson.length === 1;
    const due = isFact ? 0 : trail.levels[lesson[1] >> 1];
    const cause = clauses.add(lesson, lesson.length, isFact ? PASSING : analysis.glue, analysis.conflicts);
    // A debt is no guess to take back, so the conflict was already there when it fell due.
    const latest = Math.max(due, debts.dueOfLatest() ?? level - 1);
    debts.owe(lesson[0], cause, due);
    this.undoTo(mayPutOff && latest - due > LONGEST_JUMP ? latest : due);
    this.settings.budget.check();
  }

  private guess(code: Code): void {
    const { trail } = this;
    trail.guesses.push(trail.size);
    if (trail.values[code] === 0) trail.set(code, NO_CLAUSE);
  }

  private bestOpen(): number {
    const { order } = this;
    while (this.trail.values[2 * order.best] !== 0) order.dropBest();
    return order.best;
  }

  /** Keeps the guesses that would only be made again, and mostly also those that are far from the trouble. */
  private restart(assumed: number): void {
    const { guesses, codes } = this.trail;
    const { scores } = this.order;
    const best = scores[this.bestOpen()];
    const isFull = (this.restarts + 1) % FULL_RESTART_EVERY === 0;
    let level = isFull ? assumed : Math.max(assumed, guesses.length - RESTART_UNIT * luby(this.restarts + 1));
    while (level < guesses.length && scores[codes[guesses[level]] >> 1] > best) level++;
    this.undoTo(level);
    this.nextRestart = this.analysis.conflicts + RESTART_UNIT * luby(++this.restarts);
  }

  private tidy(): void {
    if (this.trail.guesses.length > 0) this.undoTo(0);
    else {
      this.clauses.tidy();
      this.nextTidying = this.analysis.conflicts + TIDYING.first + TIDYING.growth * ++this.tidyings;
    }
  }

  private undoTo(level: number): void {
    const { trail, order, phases } = this;
    if (trail.guesses.length <= level) return;
    const { values, codes } = trail;
    const size = trail.guesses[level];
    for (let at = trail.size - 1; at >= size; at--) {
      const code = codes[at];
      values[code] = values[code ^ 1] = 0;
      phases[code >> 1] = ~code & 1;
      order.restore(code >> 1);
    }
    trail.guesses.length = level;
    this.debts.undoTo(level);
    trail.size = this.clauses.head = size;
    this.watchers.head = Math.min(this.watchers.head, size);
  }
}
