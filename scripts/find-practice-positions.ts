// Searches generated puzzles for a position to practise each Sudoku technique on, and prints the table in practice.ts.
// Usage: npx jiti scripts/find-practice-positions.ts [number of puzzles]
import { Budget } from "../src/base/budget.ts";
import { Random } from "../src/base/random.ts";
import { factsOfMarks } from "../src/kits/sudoku/facts.ts";
import { Draft } from "../src/kits/sudoku/generate/draft.ts";
import { requestOf } from "../src/kits/sudoku/generate/request.ts";
import type { Sudoku } from "../src/kits/sudoku/puzzle.ts";
import { lessonOf } from "../src/kits/sudoku/techniques/lesson.ts";
import { Board } from "../src/reason/sudoku/board.ts";
import { TECHNIQUES, type Technique } from "../src/reason/sudoku/catalogue.ts";
import { easiestMove, ladderFor, type Move, play } from "../src/reason/sudoku/ladder.ts";

const budget = new Budget();
const ladder = ladderFor(9, true);
const best = new Map<Technique, { cost: number; row: string }>();
const EASIER_STEP_COST = 1000;

/** A good position has no easier step, a short argument, few marks to search and little crossed out. */
function consider(puzzle: Sudoku, board: Board, move: Move, easiest: Move): void {
  const struck = factsOfMarks(puzzle, board.masks, board.values);
  const easier = move === easiest ? 0 : EASIER_STEP_COST * (0.1 + move.rating - easiest.rating);
  const words = lessonOf(puzzle, board, move).text.length / 10;
  const cost = easier + words + 3 * struck.length + Math.abs(board.empty - 32);
  if (cost >= (best.get(move.technique)?.cost ?? Number.POSITIVE_INFINITY)) return;
  const grid = [...board.values].map((value, cell) => puzzle.givens[cell] || ".abcdefghi"[value]).join("");
  const marks = struck.map((fact) => `${fact.name.replace(/\D/g, "")}${"not" in fact ? fact.not : ""}`);
  best.set(move.technique, { cost, row: [grid, ...marks].join(" ") });
}

const request = requestOf({ symmetry: "none" });
const random = new Random(1);
for (let left = Number(process.argv[2] ?? 20_000); left > 0; left--) {
  const draft = new Draft(request, random, budget);
  for (const group of random.shuffle(request.groups)) {
    draft.takeIf(group, () => draft.isStillUnique(group, Number.POSITIVE_INFINITY));
  }
  const puzzle = { ...request, givens: draft.givens };
  const board = new Board(puzzle, puzzle.givens, budget);
  const unmet = ladder.filter((technique) => (best.get(technique)?.cost ?? EASIER_STEP_COST) >= EASIER_STEP_COST / 10);
  for (let move = easiestMove(board, ladder); move; move = easiestMove(board, ladder)) {
    if (move.rating > 2.5 || left % 20 === 0 || unmet.includes(move.technique)) consider(puzzle, board, move, move);
    for (const technique of unmet) {
      const other = technique.rating < move.rating + 1.5 && move.rating > 1.5 && easiestMove(board, [technique]);
      if (other) consider(puzzle, board, other, move);
    }
    play(board, move.finding);
  }
}
for (const technique of TECHNIQUES) console.log(`  "${technique.name}": "${best.get(technique)?.row}",`);
