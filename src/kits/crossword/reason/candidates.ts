import { Stopped } from "../../../base/budget.ts";
import { PuzzleError } from "../../../base/errors.ts";
import { entriesOf, entryNamed, spelling } from "../crossword.ts";
import { onlyWord } from "../fill/improve.ts";
import type { CrosswordContext } from "../puzzle.ts";
import { fillerFor } from "../search.ts";
import type { Problem } from "../slots.ts";
import { membersOf } from "../words/table.ts";

export interface Candidate {
  word: string;
  score: number;
  /** Whether the rest of the frame can be filled around it. Null if that is still open. */
  fillable: boolean | null;
}

const DEFAULT_TOP = 50;
/** Without a timeout, the words that are still open after this much work stay so. */
const TRYING_WORK = 300_000_000;
const FIRST_NODES = 200;

function slotAsked({ puzzle, slots }: Problem, name: string | undefined): number {
  if (name === undefined) {
    throw new PuzzleError("say which slot to list words for", { fix: `add --slot ${slots[0]?.entry.name ?? "1A"}` });
  }
  const entry = entryNamed(entriesOf(puzzle), String(name));
  const slot = slots.findIndex((each) => each.entry.name === entry.name && !each.loose);
  if (slot >= 0) return slot;
  const word = spelling(puzzle, entry);
  if (word.includes(".")) throw new PuzzleError(`${entry.name} is outside the region that is being filled`);
  throw new PuzzleError(`${entry.name} is typed in full, as ${word}`, { fix: "clear the letters that may change" });
}

/** The words that fit a slot, best first. Among equals, those that the crossings allow come first. */
export function candidatesFor(problem: Problem, context: CrosswordContext) {
  const { top = DEFAULT_TOP, timeout } = context.options;
  const slot = slotAsked(problem, context.options.slot);
  const { entry, table, fitting } = problem.slots[slot];
  const filler = fillerFor(problem, context);
  const { domains } = filler;
  const allowed = new Set(problem.typedTwice.length === 0 && filler.begin() ? domains.wordsOf(slot) : []);
  const rank = (word: number) => (word < table.preferred ? Number.MAX_SAFE_INTEGER : table.scores[word]);
  const words = membersOf(fitting).sort((a, b) => rank(b) - rank(a) || +allowed.has(b) - +allowed.has(a) || a - b);
  const shown = words.slice(0, top || undefined);
  const fills = new Map(shown.map((word) => [word, allowed.has(word) ? null : (false as boolean | null)]));
  const open = () => shown.filter((word) => fills.get(word) === null);
  let status = allowed.size > 0 ? "solved" : "none";
  try {
    const lastWork = timeout === undefined ? domains.work + TRYING_WORK : Infinity;
    for (let nodes = FIRST_NODES; open().length > 0 && domains.work < lastWork; nodes *= 3) {
      for (const word of open()) {
        if (domains.work > lastWork) break;
        const outcome = filler.find([onlyWord(slot, word)], nodes + filler.network.cellCount);
        if (outcome !== "unknown") fills.set(word, outcome === "filled");
        if (outcome === "filled") filler.brancher.follow(filler.words());
      }
    }
    if (status === "solved" && ![...fills.values()].includes(true) && filler.find() === "none") {
      status = "none";
      for (const word of shown) fills.set(word, false);
    }
    if (open().length > 0)
      context.remark(
        {},
        `For ${open().length} of these it is still open whether the frame fills; to go on, give --timeout.`,
      );
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    status = error.reason;
  }
  if (shown.length < words.length)
    context.remark({}, `These are the best ${shown.length} of ${words.length} words; --top 0 lists them all.`);
  const candidates = shown.map(
    (word): Candidate => ({ word: table.text(word), score: table.scores[word], fillable: fills.get(word) ?? null }),
  );
  return { status, slot: entry.name, pattern: spelling(problem.puzzle, entry), total: words.length, candidates };
}
