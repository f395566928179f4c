import type { Context } from "../kit.ts";
import type { LockPuzzle } from "./puzzle.ts";
import { CodeSearch } from "./search.ts";

/** With more ways than this to choose the symbols, as in a long code of letters, SAT finds a code sooner. */
const MOST_SYMBOL_CHOICES = 2_000_000;

export const modelOf = async (puzzle: LockPuzzle) => (await import("./model.ts")).lockModel(puzzle);

function suitsOwnSearch({ symbols, length }: LockPuzzle): boolean {
  let multisets = 1;
  for (let place = 1; place <= length; place++) multisets *= (symbols.length + place - 1) / place;
  return multisets <= MOST_SYMBOL_CHOICES;
}

export async function findCodes(puzzle: LockPuzzle, wanted: number, found: (code: string) => void, context: Context) {
  if (suitsOwnSearch(puzzle)) return new CodeSearch(puzzle, context.budget).run(wanted, found);
  const { enumerate } = await import("../../search/enumerate.ts");
  let left = wanted;
  for (const { code } of enumerate(await modelOf(puzzle), await context.engine())) {
    found(String(code));
    if (--left === 0) return false;
  }
  return true;
}

export async function firstTwo(puzzle: LockPuzzle, context: Context): Promise<string[]> {
  const codes: string[] = [];
  await findCodes(puzzle, 2, (code) => codes.push(code), context);
  return codes;
}

export async function countCodes(
  puzzle: LockPuzzle,
  limit: number,
  counted: (total: number) => void,
  context: Context,
) {
  // Past this, a total would no longer be exact.
  const most = Math.min(limit, Number.MAX_SAFE_INTEGER);
  const codes = new CodeSearch(puzzle, context.budget);
  const few = suitsOwnSearch(puzzle) ? undefined : await firstTwo(puzzle, context);
  try {
    if (!few || few.length > 1) return codes.run(most);
    codes.total = few.length;
    return few.length < most;
  } finally {
    counted(Math.min(codes.total, most));
  }
}
