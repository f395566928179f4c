import type { Board } from "./board.ts";
import type { Sketch } from "./sketch.ts";
import type { Words } from "./words.ts";

/** One instance of a technique. Grading needs only its effect, so the picture and the words wait until asked for. */
export interface Finding {
  /** Where it differs from the technique's own. */
  rating?: number;
  eliminations?: number[];
  placement?: number;
  /** Draws the pattern, and returns the argument up to its conclusion. The board must not have changed. */
  teach(sketch: Sketch, say: Words): string;
}

/** Instances that rate this much or more are not wanted. It may fall while a finder runs. */
export interface Bound {
  rating: number;
}

/** Lists a technique's instances, each of which changes the board. It may leave out those past the bound. */
export type Finder = (board: Board, bound: Readonly<Bound>) => Iterable<Finding>;
