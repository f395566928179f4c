import type { Plan } from "./plan.ts";

/** For each halving of the words that fit an entry, by the theme letters in it. Below `FEW_WORDS` it counts twice. */
const HALVING = 2.5;
const FEW_WORDS = 32;

/** A whole logarithm, which every machine rounds alike. */
const doublings = (count: number) => 32 - Math.clz32(count);

/** What the theme letters in a run of squares cost an entry there. Infinite if no word has them. */
export function scarcityOf(squares: readonly number[], letters: ReadonlyMap<number, string>, plan: Plan): number {
  const pattern = squares.map((square) => letters.get(square) ?? "");
  const isThemeEntry = squares[1] === squares[0] + 1 && !pattern.includes("");
  if (isThemeEntry || !pattern.some(Boolean)) return 0;
  const count = plan.fitting(pattern);
  const halvings = doublings(plan.fitting(pattern.fill(""))) - doublings(count);
  return count === 0 ? Infinity : HALVING * (halvings + Math.max(0, doublings(FEW_WORDS) - doublings(count)));
}
