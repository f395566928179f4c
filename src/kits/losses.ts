import { orError, PuzzleError } from "../base/errors.ts";
import { intake, isComment, type Source } from "../base/intake.ts";
import type { Link } from "../links/link.ts";

/** The parts of a puzzle that a format might lose, by the words that tell a user so. */
export type Aspects<Puzzle> = Record<string, (puzzle: Puzzle) => unknown>;

/**
 * What a written file loses, found by reading it back, so that no list of what a format holds can fall behind. It
 * includes what the puzzle's own file held and its reader did not keep.
 */
export function lossesOf<Puzzle extends { unread?: string[] }>(
  puzzle: Puzzle,
  readBack: () => Iterable<Puzzle | PuzzleError>,
  aspects: Aspects<Puzzle>,
): string[] {
  const again = onlyOne(readBack);
  const differs = (part: (puzzle: Puzzle) => unknown) =>
    again && JSON.stringify(part(puzzle) || null) !== JSON.stringify(part(again) || null);
  const lost = again ? Object.keys(aspects).filter((name) => differs(aspects[name])) : [UNREADABLE];
  return [...lost, ...(puzzle.unread ?? [])];
}

/** The first of several ways to write a puzzle that loses least. It is an error if none can be read back. */
export function mostFaithful<Puzzle extends { unread?: string[] }>(
  puzzle: Puzzle,
  texts: readonly string[],
  read: (source: Source) => Iterable<Puzzle | PuzzleError>,
  aspects: Aspects<Puzzle>,
): { data: string; losses: string[] } {
  const names = [UNREADABLE, ...Object.keys(aspects)];
  // An aspect outweighs all those after it.
  const cost = (losses: string[]) => names.reduce((sum, name) => sum * 2 + Number(losses.includes(name)), 0);
  const tried = (data: string) => ({ data, losses: lossesOf(puzzle, () => read(intake(data)), aspects) });
  let best = tried(texts[0]);
  for (const text of texts.slice(1)) {
    if (cost(best.losses) === 0) break;
    const next = tried(text);
    if (cost(next.losses) < cost(best.losses)) best = next;
  }
  if (!best.losses.includes(UNREADABLE)) return best;
  throw new PuzzleError("this format cannot hold the puzzle: what would be written could not be read back", {
    fix: "choose another format",
  });
}

const UNREADABLE = "the puzzle itself, which cannot be read back from this format";

function onlyOne<Puzzle>(read: () => Iterable<Puzzle | PuzzleError>): Puzzle | undefined {
  const all = orError(() => [...read()]);
  return all instanceof PuzzleError || all.length > 1 || all[0] instanceof PuzzleError ? undefined : all[0];
}

/** For a reader to add to a puzzle: what it passed over. */
export function asUnread(passedOver: readonly string[]): { unread?: string[] } {
  return passedOver.length > 0 ? { unread: [...new Set(passedOver)] } : {};
}

/** A link's puzzle, with what else the link's file held. */
export const withUnreadOf = <Puzzle extends { unread?: string[] }>(
  link: Pick<Link, "unread">,
  puzzle: Puzzle,
): Puzzle => ({
  ...puzzle,
  ...asUnread([...(puzzle.unread ?? []), ...(link.unread ?? [])]),
});

export const COMMENTS = "the comments";

export const commentsIn = ({ text }: Source) => (text.split("\n").some(isComment) ? [COMMENTS] : []);

export const unreadFields = (data: unknown, known: readonly string[]) =>
  Object.keys(data ?? {}).flatMap((field) => (known.includes(field) ? [] : `the field "${field}"`));
