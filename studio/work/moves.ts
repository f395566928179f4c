// A piece of work's moves are saved with it, so undo outlasts a reload and is the same in every tab.
import { type Delta, deltaOf, played } from "./delta.ts";
import type { Moves, Work } from "./work.ts";

const MOST_MOVES = 500;
/** Storage is small, so older moves go once the record is this many characters long. */
const MOST_CHARACTERS = 150_000;
const FEWEST_MOVES = 10;

const NO_MOVES: Moves = { past: [], future: [] };

const undoable = ({ text, options, state }: Work) => ({ text, options, state });

const written = new WeakMap<Delta, string>();

function jsonOf(move: Delta): string {
  const json = written.get(move) ?? JSON.stringify(move);
  written.set(move, json);
  return json;
}

/** The record is saved at every move, so each move in it is written out only once. */
export function movesToJson({ past, future, run }: Moves): string {
  const last = run === undefined ? "" : `,"run":${JSON.stringify(run)}`;
  return `{"past":[${past.map(jsonOf)}],"future":[${future.map(jsonOf)}]${last}}`;
}

function latestOf(past: Delta[]): Delta[] {
  let characters = 0;
  const lastDropped = past.findLastIndex((move) => {
    characters += jsonOf(move).length;
    return characters > MOST_CHARACTERS;
  });
  return past.slice(-Math.min(MOST_MOVES, Math.max(FEWEST_MOVES, past.length - 1 - lastDropped)));
}

export function travelled(work: Work, way: "back" | "forward"): Work {
  const { past, future } = work.moves ?? NO_MOVES;
  const move = (way === "back" ? past : future).at(-1);
  if (!move) return work;
  const moves =
    way === "back"
      ? { past: past.slice(0, -1), future: [...future, move] }
      : { past: [...past, move], future: future.slice(0, -1) };
  return { ...work, ...(played(undoable(work), move, way === "back" ? "from" : "to") as object), moves };
}

/** `after`, with the way back to `before`. Moves in a row with the same `run` are undone together. */
export function withMove(before: Work, after: Work, run?: string): Work {
  const start = run !== undefined && run === before.moves?.run ? travelled(before, "back") : before;
  const move = deltaOf(undoable(start), undoable(after));
  const { past } = start.moves ?? NO_MOVES;
  if (move) return { ...after, moves: { past: latestOf([...past, move]), future: [], run } };
  return start === before ? after : { ...after, moves: { past, future: [] } };
}

/** For a change that is no move. Moves that edited the old text cannot be played on the new. */
export function withoutMove(before: Work, after: Work): Work {
  const { past, future } = before.moves ?? NO_MOVES;
  const editsText = (move: Delta) => "within" in move && "text" in move.within;
  return before.text !== after.text && [...past, ...future].some(editsText) ? { ...after, moves: undefined } : after;
}
