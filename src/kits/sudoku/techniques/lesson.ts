import { cellName } from "../../../board/place.ts";
import type { Fact } from "../../../model/model.ts";
import { blockersOf } from "../../../reason/sudoku/blockers.ts";
import { type Board, candidateAt, cellOf, digitOf } from "../../../reason/sudoku/board.ts";
import type { Move } from "../../../reason/sudoku/ladder.ts";
import type { SudokuStep } from "../../../reason/sudoku/pattern.ts";
import { Sketch } from "../../../reason/sudoku/sketch.ts";
import { Words } from "../../../reason/sudoku/words.ts";
import { factOf, givenLabel } from "../facts.ts";
import type { Sudoku } from "../puzzle.ts";

function factAbout(puzzle: Sudoku, candidate: number, holds: boolean): Fact {
  return factOf(puzzle, { cell: cellOf(candidate), value: digitOf(candidate) + 1, holds });
}

/** Traces each missing candidate to a filled cell, or else to an earlier elimination. */
function premisesOf(puzzle: Sudoku, board: Board, sketch: Sketch) {
  const units = new Set(sketch.rules);
  const absent = [...sketch.absent];
  const filled = new Set(absent.map(cellOf).filter((cell) => board.values[cell]));
  const eliminated: number[] = [];
  for (const digit of new Set(absent.map(digitOf))) {
    const lacking = absent.filter((each) => digitOf(each) === digit && !board.values[cellOf(each)]).map(cellOf);
    const { blockers, unblocked } = blockersOf(board, lacking, digit);
    for (const blocker of blockers) filled.add(blocker);
    for (const cell of lacking) {
      const shared = blockers.flatMap((blocker) => board.unitsHolding([cell, blocker]));
      if (shared.length > 0 && !shared.some((unit) => units.has(unit))) units.add(shared[0]);
    }
    eliminated.push(...unblocked.map((cell) => candidateAt(cell, digit)));
  }
  const cells = [...filled].sort((a, b) => a - b);
  return {
    witnesses: cells,
    rules: [
      ...[...units].map((unit) => board.geometry.unitName(unit)),
      ...cells.filter((cell) => puzzle.givens[cell]).map((cell) => givenLabel(puzzle, cell)),
    ],
    uses: [
      ...cells
        .filter((cell) => !puzzle.givens[cell])
        .map((cell) => factOf(puzzle, { cell, value: board.values[cell], holds: true })),
      ...eliminated.map((candidate) => factAbout(puzzle, candidate, false)),
    ],
  };
}

/** Puts a move into words, facts and a picture. Call it before the move is played. */
export function lessonOf(puzzle: Sudoku, board: Board, { technique, finding, rating }: Move): SudokuStep {
  const sketch = new Sketch(board);
  const say = new Words(board.geometry, puzzle.symbols);
  const eliminations = (finding.eliminations ?? []).toSorted((a, b) => a - b);
  const placements = finding.placement === undefined ? [] : [finding.placement];
  const argument = finding.teach(sketch, say);
  const { rules, uses, witnesses } = premisesOf(puzzle, board, sketch);
  const conclusion = placements.length > 0 ? say.holds(placements) : say.ruledOut(eliminations);
  const pattern = { ...sketch.toPattern(eliminations, placements), witnesses };
  const cells = new Set([...[...placements, ...eliminations].map(cellOf), ...pattern.cells]);
  return {
    text: `${technique.title}: ${argument} So ${conclusion}.`,
    technique: technique.name,
    rules,
    uses,
    learns: [
      ...placements.map((candidate) => factAbout(puzzle, candidate, true)),
      ...eliminations.map((candidate) => factAbout(puzzle, candidate, false)),
    ],
    focus: Array.from(cells, (cell) => cellName(cell, puzzle.size)),
    rating,
    pattern,
  };
}
