import { counted } from "../../base/english.ts";
import { PuzzleError } from "../../base/errors.ts";
import { cellName } from "../../board/place.ts";
import { type Entry, entriesOf, isEmpty, isFinished, placeOf, spelling } from "./crossword.ts";
import { type CrosswordContext, type Puzzle, type Terms, termsFor } from "./puzzle.ts";
import { type Alphabet, alphabetOf, membersOf, type Table, tableOf } from "./words/table.ts";

/** An entry that needs a word. */
export interface Slot {
  entry: Entry;
  /** Its rule's label, such as "17A (B..K.)". */
  label: string;
  table: Table;
  /** For each letter of the word, the square that it fills; -1 if it is typed, or outside the region. */
  squares: number[];
  /** The words that fit the typed letters. */
  fitting: Int32Array;
  /** It only crosses the region: some word must still fit, but none is chosen. */
  loose: boolean;
}

/** What there is to fill. The search, the reasons and the model all start from this. */
export interface Problem {
  puzzle: Puzzle;
  terms: Terms;
  alphabet: Alphabet;
  slots: Slot[];
  /** The words of the entries that are typed in full. */
  typed: string[];
  /** Each typed entry that repeats an earlier one, with the names of both. Any of them rules out every fill. */
  typedTwice: { label: string; names: string[] }[];
}

export const NO_REPEATS = "no entry occurs twice";

export const sharingLabel = (most: number) => `no two entries share more than ${counted(most, "letter")} in a row`;

export async function problemOf(puzzle: Puzzle, context: CrosswordContext): Promise<Problem> {
  puzzle.terms ??= await termsFor(puzzle, context);
  return poseProblem(puzzle, puzzle.terms);
}

export function poseProblem(puzzle: Puzzle, terms: Terms): Problem {
  const entries = entriesOf(puzzle);
  const empty = puzzle.squares.flatMap((square, at) => (isEmpty(square) ? at : []));
  const toFill = new Set(terms.region ?? empty);
  const covered = new Set(entries.flatMap((entry) => entry.squares));
  const stray = [...toFill].find((square) => !covered.has(square));
  if (stray !== undefined) {
    throw new PuzzleError(`the square ${cellName(stray, puzzle.width)} is in no entry, so no word can fill it`, {
      ...placeOf(puzzle, stray),
      fix: "make it a block, or type a letter in it",
    });
  }
  const problem: Problem = { puzzle, terms, alphabet: alphabetOf(terms.lexicon), slots: [], typed: [], typedTwice: [] };
  if (isFinished(puzzle)) return problem;
  const typedIn = new Map<string, string>();
  for (const entry of entries) {
    const word = spelling(puzzle, entry);
    if (entry.squares.some((square) => toFill.has(square))) problem.slots.push(slotOf(puzzle, terms, entry, toFill));
    else if (entry.squares.some((square) => isEmpty(puzzle.squares[square]))) continue;
    else if (typedIn.has(word)) {
      const names = [typedIn.get(word) as string, entry.name];
      problem.typedTwice.push({ label: `${names.join(" and ")} may not both be ${word}`, names });
    } else typedIn.set(word, entry.name);
  }
  problem.typed = [...typedIn.keys()];
  return problem;
}

function slotOf(puzzle: Puzzle, { lexicon }: Terms, entry: Entry, toFill: ReadonlySet<number>): Slot {
  const lettersIn = (square: number) => (puzzle.squares[square].text ? puzzle.squares[square].text.split("") : [""]);
  const pattern = entry.squares.flatMap(lettersIn);
  const squares = entry.squares.flatMap((square) => lettersIn(square).map(() => (toFill.has(square) ? square : -1)));
  const table = tableOf(lexicon, pattern.length);
  if (table.count === 0) {
    const scored = Number.isFinite(lexicon.minScore) ? ` that scores ${lexicon.minScore} or more` : "";
    const slot = `${entry.name}, at ${cellName(entry.squares[0], puzzle.width)},`;
    throw new PuzzleError(`${slot} needs a word of ${pattern.length} letters, and the list has none${scored}`, {
      ...placeOf(puzzle, entry.squares[0]),
      fix: `add a block, type the entry in full, or ${scored ? "lower --min-score" : "give more --words"}`,
    });
  }
  const loose = pattern.some((letter, at) => letter === "" && squares[at] < 0);
  return {
    entry,
    label: `${entry.name} (${spelling(puzzle, entry)})`,
    table,
    squares,
    fitting: table.matching(pattern),
    loose,
  };
}

/** Whether two words have more than `most` letters in a row in common. */
export function shareTooMuch(a: string, b: string, most: number): boolean {
  for (let at = 0; at + most < a.length; at++) if (b.includes(a.slice(at, at + most + 1))) return true;
  return false;
}

/** A slot's words, less those that the rules in force bar because of the typed entries. */
export function allowedWords(slot: Slot, typed: readonly string[], distinct: boolean, maxShared?: number): Int32Array {
  const { table, fitting, loose } = slot;
  if (loose || typed.length === 0) return fitting;
  const words = fitting.slice();
  const remove = (word: number) => {
    if (word >= 0) words[word >> 5] &= ~(1 << word);
  };
  if (distinct) for (const text of typed) remove(table.find(text));
  if (maxShared !== undefined && table.length > maxShared) {
    const allTyped = typed.join(" ");
    for (const word of membersOf(words)) if (shareTooMuch(table.text(word), allTyped, maxShared)) remove(word);
  }
  return words;
}
