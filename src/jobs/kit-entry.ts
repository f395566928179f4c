import type { KitVerbs } from "../api/surface.ts";
import type { Content } from "../base/intake.ts";
import type { KitCard } from "../kits/kit.ts";
import type { Host } from "./job.ts";
import { createVerbs } from "./library.ts";

/**
 * The verbs of an entry such as `cluewright/sudoku`. `encode` writes the entry's typed puzzle as a file that the kit
 * reads, so typed puzzles get the same checks as any other, and the kit's own types stay private.
 */
export function kitVerbs<Puzzle, Solution, Own>(
  card: KitCard,
  host: Host,
  encode: (puzzle: Puzzle) => Content,
): KitVerbs<Puzzle, Solution, Own> {
  const { kind } = card;
  const ownKindOnly: Host = {
    ...host,
    run: (job, watch) => host.run({ ...job, options: { ...job.options, kind } }, watch),
  };
  const verbs = createVerbs({ host: ownKindOnly, cards: [card], identify: () => card, encode });
  const generate = (options?: object) => verbs.generate(kind, options);
  return { ...verbs, generate } as KitVerbs<Puzzle, Solution, Own>;
}
