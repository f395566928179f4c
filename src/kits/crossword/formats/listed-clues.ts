// What the text formats share: clues that name their entry by its number, and may give its answer.
import { errorAt, type Line, type Source } from "../../../base/intake.ts";
import { type Clue, type Crossword, type Direction, type Entry, entriesOf, spelling } from "../crossword.ts";
import { foldWord, inCapitals } from "../words/fold.ts";

export const DIRECTIONS = ["across", "down"] as const;

export interface ListedClue {
  direction: Direction;
  /** Its entry's number, and then those of any entries that it runs on into. */
  label: string;
  text: string;
  answer?: string;
  line: Line;
}

/** Every entry of one direction, with its answer and its clue if it has one. */
export function entriesWithClues(crossword: Crossword, direction: Direction) {
  const clues = (crossword.clues ?? []).filter((clue) => clue.direction === direction);
  const going = entriesOf(crossword).filter((entry) => entry.direction === direction);
  return going.map((entry) => {
    const clue = clues.find(({ start }) => start === entry.squares[0]);
    const isLinked = clue && new RegExp(`^${entry.number}([,/]\\d+)+$`).test(clue.label);
    const label = isLinked ? clue.label : String(entry.number);
    return { label, answer: spelling(crossword, entry), text: clue?.text ?? "" };
  });
}

export function entryOf(source: Source, entries: readonly Entry[], { label, direction, line }: ListedClue): Entry {
  const number = Number.parseInt(label, 10);
  const going = entries.filter((entry) => entry.direction === direction);
  const entry = going.find((each) => each.number === number);
  if (entry) return entry;
  throw errorAt(source, line, `the grid has no entry ${number} ${direction}`, {
    fix: `its ${direction} entries are ${going.map((each) => each.number).join(", ")}`,
  });
}

const plainLetters = (text: string) =>
  Array.from(text, (mark) => (mark === "." ? mark : (foldWord(mark) ?? mark))).join("");

/** Gives each clue to its entry. An answer fills its entry's empty squares, and must agree with the others. */
export function addClues(source: Source, crossword: Crossword, listed: readonly ListedClue[]): void {
  const entries = entriesOf(crossword);
  const clues = new Map<Entry, Clue>();
  for (const clue of listed) {
    const { direction, label, text, answer, line } = clue;
    const entry = entryOf(source, entries, clue);
    if (clues.has(entry)) throw errorAt(source, line, `${entry.number} ${direction} has a clue already`);
    clues.set(entry, { direction, label, text, start: entry.squares[0] });
    if (answer && /^\d+$/.test(label) && !enter(crossword, entry, inCapitals(answer))) {
      const message = `${entry.number} ${direction} is ${answer} here, but ${spelling(crossword, entry)} in the grid`;
      throw errorAt(source, line, message, { fix: "make them agree" });
    }
  }
  crossword.clues = entries.flatMap((entry) => clues.get(entry) ?? []);
}

function enter(crossword: Crossword, entry: Entry, answer: string): boolean {
  const [given, typed] = [plainLetters(answer), plainLetters(spelling(crossword, entry))];
  if (given === typed) return true;
  const agrees = (letter: string, at: number) => letter === "." || typed[at] === "." || letter === typed[at];
  if (given.length !== typed.length || given.length !== entry.squares.length || ![...given].every(agrees)) return false;
  for (const [at, square] of entry.squares.entries()) crossword.squares[square].text ||= given[at].replace(".", "");
  return true;
}
