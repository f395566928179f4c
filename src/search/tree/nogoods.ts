import type { Propagator } from "../../propagate/propagator.ts";
import { ANY_CHANGE, type Store, type Variable } from "../../propagate/store.ts";
import { type Decision, impose, isImposed } from "./decision.ts";

/** A step on the way down: a guess, or what followed when a guess had been searched in full. */
export interface Step {
  decision: Decision;
  isGuess: boolean;
  /** The store's mark before it. */
  mark: number;
}

const MOST_PATHS = 24;

/** Keeps a search that starts again out of the parts that its latest runs finished. */
export class Nogoods implements Propagator {
  readonly wakesOn = ANY_CHANGE;
  readonly isSlow = true;
  readonly cost = 10;
  private readonly paths: Step[][] = [];

  constructor(readonly variables: readonly Variable[]) {}

  remember(path: readonly Step[]): void {
    const end = path.findLastIndex(({ isGuess }) => !isGuess) + 1;
    if (end > 0 && this.paths.push(path.slice(0, end)) > MOST_PATHS) this.paths.shift();
  }

  propagate(store: Store): boolean {
    for (const path of this.paths) {
      for (let at = 0; at < path.length; at++) {
        const { decision, isGuess } = path[at];
        if (isImposed(store, decision)) continue;
        if (isGuess) break;
        if (!impose(store, decision)) return false;
      }
    }
    return true;
  }
}
