import { PuzzleError } from "../../base/errors.ts";
import { cellAt, cellName } from "../../board/place.ts";
import { table } from "../../model/globals/index.ts";
import { Graph } from "../../model/graph.ts";
import type { Model, Output, Term } from "../../model/model.ts";
import { givenRule, makeRule } from "../../model/rule.ts";
import { NO_REPEATS, type Problem, type Slot, sharingLabel } from "./slots.ts";
import { membersOf } from "./words/table.ts";

/** Letters in all the tables. Beyond this the encoding would pass its own limit, after a long wait. */
const MOST_TABLE_LETTERS = 4_000_000;

/** An unknown for each empty square, a table of words for each slot, and the rules between entries. */
export function crosswordModel({ puzzle, terms, alphabet, slots, typed, typedTwice }: Problem): Model {
  const graph = new Graph();
  const symbols = alphabet.letters;
  const wordsOf = slots.map((slot) => membersOf(slot.fitting));
  checkSize(slots.reduce((sum, slot, index) => sum + wordsOf[index].length * slot.table.length, 0));
  const newLetter = () => (symbols.length > 1 ? graph.newInt(0, symbols.length - 1) : graph.int(0));
  const unknowns = new Map<number, Term>();
  for (const square of slots.flatMap((slot) => slot.squares))
    if (square >= 0 && !unknowns.has(square)) unknowns.set(square, newLetter());

  // A typed letter that no listed word has gets a code of its own.
  const codeOf = (letter: string) =>
    alphabet.codeOf(letter) >= 0 ? alphabet.codeOf(letter) : symbols.length + letter.charCodeAt(0);
  const constants = (text: string) => text.split("").map((letter) => graph.int(codeOf(letter)));
  const lettersOf = ({ entry }: Slot) =>
    entry.squares.flatMap((at) => {
      const { text } = puzzle.squares[at];
      return text ? constants(text) : (unknowns.get(at) ?? newLetter());
    });
  const spelled = slots.map(lettersOf);
  const placeOf = (square: number) => cellAt(square, puzzle.width);
  const rules = slots.map(({ entry, label, table: words }, index) => {
    const rows = wordsOf[index].map((word) => words.text(word).split("").map(codeOf));
    return makeRule({ id: entry.name, label, places: entry.squares.map(placeOf) }, [
      table(graph, spelled[index], rows),
    ]);
  });

  const chosen = spelled.filter((_, index) => !slots[index].loose);
  const pairs = chosen.flatMap((a, index) => [...chosen.slice(0, index), ...typed.map(constants)].map((b) => [a, b]));
  const differ = (a: Term[], b: Term[]) => graph.not(graph.and(a.map((letter, at) => graph.equal(letter, b[at]))));
  const equallyLong = pairs.filter(([a, b]) => a.length === b.length);
  const distinct = equallyLong.map(([a, b]) => differ(a, b));
  rules.push(makeRule({ id: "no repeats", label: NO_REPEATS }, distinct));
  for (const [at, { label }] of typedTwice.entries())
    rules.push(makeRule({ id: `repeat ${at}`, label }, [graph.bool(false)]));
  const { maxShared } = terms;
  if (maxShared !== undefined) {
    const runs = (word: Term[]) => word.slice(maxShared).map((_, at) => word.slice(at, at + maxShared + 1));
    const apart = pairs.flatMap(([a, b]) => runs(a).flatMap((x) => runs(b).map((y) => differ(x, y))));
    rules.push(makeRule({ id: "sharing", label: sharingLabel(maxShared) }, apart));
  }

  const outputs = new Map<string, Output>();
  puzzle.squares.forEach(({ text }, square) => {
    const [name, unknown, [letter]] = [cellName(square, puzzle.width), unknowns.get(square), text];
    if (unknown !== undefined) outputs.set(name, { type: "char", term: unknown, symbols });
    if (letter === undefined) return;
    // The tables hold typed letters as constants. This lets a wrong answer be blamed on one.
    const choices = [...new Set([letter, ...symbols])];
    const term = choices.length > 1 ? graph.newInt(0, choices.length - 1) : graph.int(0);
    outputs.set(name, { type: "char", term, symbols: choices });
    rules.push(givenRule(name, text, [graph.equal(term, graph.int(0))], [placeOf(square)]));
  });
  return { graph, rules, outputs, objectives: [] };
}

function checkSize(letters: number): void {
  if (letters <= MOST_TABLE_LETTERS) return;
  throw new PuzzleError(
    `as clauses, this frame's words would take ${letters} letters, and the limit is ${MOST_TABLE_LETTERS}`,
    { fix: "type more letters, or use --region or --min-score; the crossword search itself has no such limit" },
  );
}
