import { ModelBuilder } from "../../model/builder/builder.ts";
import type { IntExpr } from "../../model/builder/expressions.ts";
import type { Model } from "../../model/model.ts";
import { type Count, isExact, type LockPuzzle } from "./puzzle.ts";
import { headingOf, noRepeatsLabel } from "./write.ts";

export function lockModel(puzzle: LockPuzzle): Model {
  const m = new ModelBuilder();
  const code = m.array(puzzle.length, () => m.char(puzzle.symbols));
  const inRange = (amount: IntExpr, count: Count) =>
    isExact(count) ? amount.eq(count.min) : amount.ge(count.min).and(amount.le(count.max));
  if (!puzzle.repeats) m.rule(noRepeatsLabel(puzzle), m.allDifferent(code));
  for (const [index, clue] of puzzle.clues.entries()) {
    const guess = [...clue.guess];
    // The nth copy of a symbol in the guess is matched if the code holds n of them.
    const matched = guess.map((symbol, place) => {
      const copy = guess.slice(0, place + 1).filter((other) => other === symbol).length;
      const holds = code.map((slot) => slot.eq(symbol));
      return copy === 1 ? m.any(holds) : m.count(holds).ge(copy);
    });
    const correct = m.count(matched);
    const placed = m.count(guess.map((symbol, place) => code[place].eq(symbol)));
    const implied =
      clue.misplaced.min <= Math.max(0, clue.correct.min - clue.placed.max) &&
      clue.misplaced.max >= clue.correct.max - clue.placed.min;
    const misplaced = implied || inRange(correct.sub(placed), clue.misplaced);
    m.rule(headingOf(puzzle, index), inRange(correct, clue.correct), inRange(placed, clue.placed), misplaced);
  }
  return m.build({ code });
}
