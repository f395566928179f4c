import type { ClauseList } from "../sat/clause-list.ts";
import type { Literal } from "../sat/solver.ts";
import type { Propagator } from "./propagator.ts";

/** With fewer clues, trying them all each round costs less than keeping track. */
const FEWEST_TRACKED = 200;

function file<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/**
 * The clues that are worth another look. One that gave nothing can give more only through a clause that it shortened,
 * so it rests until a new fact shortens such a clause too.
 */
export class Agenda {
  private readonly awake: Set<Literal>;
  private readonly isTracking: boolean;
  private readonly clausesWith = new Map<Literal, Int32Array[]>();
  /** By literal: the resting clues that make it false. */
  private readonly resting = new Map<Literal, Literal[]>();
  private factsSeen = 0;

  constructor(
    private readonly clues: readonly Literal[],
    clauses: ClauseList,
    private readonly propagator: Propagator,
  ) {
    this.awake = new Set(clues);
    this.isTracking = clues.length >= FEWEST_TRACKED;
    if (!this.isTracking) return;
    for (const clause of clauses.clauses()) for (const literal of clause) file(this.clausesWith, literal, clause);
  }

  due(): readonly Literal[] {
    if (!this.isTracking) return this.clues;
    const { trail } = this.propagator;
    const facts = trail.slice(this.factsSeen);
    this.factsSeen = trail.length;
    for (const clause of new Set(facts.flatMap((fact) => this.clausesWith.get(-fact) ?? []))) {
      if (clause.some((literal) => this.propagator.truth(literal) > 0)) continue;
      for (const literal of clause) {
        for (const clue of this.resting.get(literal) ?? []) this.awake.add(clue);
        this.resting.delete(literal);
      }
    }
    return [...this.awake].sort((a, b) => a - b);
  }

  /** The clue made these literals true, and none of them was news. */
  rest(clue: Literal, consequences: readonly Literal[]): void {
    if (!this.isTracking) return;
    this.awake.delete(clue);
    for (const literal of consequences) file(this.resting, -literal, clue);
  }
}
