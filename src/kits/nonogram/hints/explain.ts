import { cellName } from "../../../board/place.ts";
import type { Fact } from "../../../model/model.ts";
import { minimise } from "../../../reason/minimise.ts";
import type { Lesson, Path } from "../../../reason/path.ts";
import type { Step } from "../../../reason/step.ts";
import type { Context } from "../../kit.ts";
import { claimOf, factsAt } from "../facts.ts";
import { lineName, type Nonogram } from "../puzzle.ts";
import type { Board } from "../solver/board.ts";
import { type Hint, Hints } from "./hints.ts";
import type { LineHint } from "./line-hint.ts";
import { cellsOf, linksOf } from "./links.ts";
import { ratingOf } from "./rating.ts";
import { sentenceOf } from "./wording.ts";

/** What to draw for a step. */
export interface Pattern {
  /** The lines to look at: by name, and counted from 0, the rows and then the columns. */
  lines: string[];
  lineIndexes: number[];
  /** The cell that a contradiction starts from. */
  cell?: string;
}

/** In longer lines, finding the fewest known cells that a hint needs would cost more than the hint. */
const LONGEST_LINE_TRIMMED = 64;

export function nonogramPath(puzzle: Nonogram, known: readonly Fact[], context: Context): Path {
  const claims = known.map((fact) => claimOf(puzzle, fact));
  const hints = new Hints(puzzle, claims, context);
  let teach: ((hint: Hint) => Step) | undefined;
  const moveOf = (hint: Hint): Lesson => ({
    technique: hint.technique,
    effort: hint.technique === "contradiction" ? new Set(hint.lines).size : 0,
    play: () => hints.take(hint),
    teach() {
      teach ??= teacherOf(puzzle, hints);
      return teach(hint);
    },
  });
  return {
    next: () => hints.next().then((hint) => hint && moveOf(hint)),
    isSolved: () => hints.solved,
    rate: (efforts, techniques) => ratingOf(puzzle, efforts, techniques.search ?? 0, hints.solved),
  };
}

/** Takes each hint, and puts it into words. */
function teacherOf(puzzle: Nonogram, hints: Hints): (hint: Hint) => Step {
  const { board } = hints;
  // One list of facts for each cell, shared by all the steps that use it.
  const noted = Array.from({ length: puzzle.width * puzzle.height }, (_, cell) => factsAt(puzzle, board, cell));
  return (hint) => {
    const lines = "changes" in hint ? [hint.line] : [...new Set(hint.lines)];
    const used = "changes" in hint ? cellsNeeded(board, hint) : new Set(lines.flatMap((line) => cellsOf(board, line)));
    const uses = [...used].flatMap((cell) => noted[cell]);
    const text = sentenceOf(puzzle, hint);
    const chain = hint.technique === "contradiction" ? linksOf(puzzle, board, hint) : undefined;
    const learns = hints.take(hint).flatMap((cell) => {
      const before = noted[cell];
      noted[cell] = factsAt(puzzle, board, cell);
      return noted[cell].filter((fact) => "is" in fact || !before.some((old) => "not" in old && old.not === fact.not));
    });
    const rules = lines.map((line) => lineName(puzzle, line));
    const pattern: Pattern = {
      lines: rules,
      lineIndexes: lines,
      ...("cell" in hint && { cell: cellName(hint.cell, puzzle.width) }),
    };
    const cells = "changes" in hint ? cellsOf(board, hint.line) : [hint.cell];
    const focus = cells.map((cell) => cellName(cell, puzzle.width));
    return { text, technique: hint.technique, rules, uses, learns, focus, ...(chain && { chain }), pattern };
  };
}

/** Known cells of the line from which the hint follows, and from no fewer. */
function cellsNeeded(board: Board, { line, changes }: LineHint): number[] {
  const { words, colours, solver } = board;
  const cells = cellsOf(board, line);
  if (cells.length > LONGEST_LINE_TRIMMED) return cells;
  const planes = board.cells.slice(board.plane(line, 0), board.plane(line + 1, 0));
  const possible = (place: number, colour: number) =>
    (solver.result[colour * words + (place >> 5)] >>> (place & 31)) & 1;
  const follows = ({ place, colours: left }: LineHint["changes"][number]) => {
    for (let colour = 0; colour < colours; colour++)
      if (possible(place, colour) && !left.includes(colour)) return false;
    return true;
  };
  const known = [...cells.keys()].filter((place) => board.coloursOf(cells[place]).length < colours);
  const isEnough = (kept: number[]) => {
    const forgetful = planes.slice();
    for (const place of known.filter((one) => !kept.includes(one)))
      for (let colour = 0; colour < colours; colour++) forgetful[colour * words + (place >> 5)] |= 1 << (place & 31);
    solver.solve(board.lines[line], forgetful, 0);
    return changes.every(follows);
  };
  // The cells at the line's start are the first to be forgotten.
  return minimise(known.toReversed(), isEnough)
    .reverse()
    .map((place) => cells[place]);
}
