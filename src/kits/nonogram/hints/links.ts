// A contradiction, line by line.
import { cellName } from "../../../board/place.ts";
import type { Step } from "../../../reason/step.ts";
import { factsAt } from "../facts.ts";
import { cellOnLine, lineName, type Nonogram } from "../puzzle.ts";
import type { Board } from "../solver/board.ts";
import type { Contradiction } from "./contradiction.ts";
import { colourWord, linkSentence } from "./wording.ts";

export function cellsOf(board: Board, line: number): number[] {
  return Array.from({ length: board.lines[line].length }, (_, place) => cellOnLine(board, line, place));
}

/** Each link learns only the cells that a later line crosses. The board is left as it was. */
export function linksOf(puzzle: Nonogram, board: Board, { cell, colour, lines }: Contradiction): Step[] {
  const mark = board.mark;
  const factsIn = (cells: readonly number[]) => cells.flatMap((each) => factsAt(puzzle, board, each));
  const name = cellName(cell, puzzle.width);
  board.assign(cell, colour);
  const text = `Suppose ${name} is ${colourWord(puzzle, colour)}.`;
  const links: Step[] = [{ text, technique: null, rules: [], uses: [], learns: factsIn([cell]), focus: [name] }];
  for (const [at, line] of lines.entries()) {
    const cells = cellsOf(board, line);
    const before = cells.map((each) => board.coloursOf(each).length);
    const uses = factsIn(cells);
    const fits = board.settle(line);
    const later = new Set(lines.slice(at + 1).flatMap((other) => cellsOf(board, other)));
    const changes = cells
      .map((each, place) => ({ place, colours: board.coloursOf(each) }))
      .filter(({ place, colours }) => colours.length < before[place] && later.has(cells[place]));
    if (fits && changes.length === 0) continue;
    links.push({
      text: linkSentence(puzzle, line, changes),
      technique: null,
      rules: [lineName(puzzle, line)],
      uses,
      learns: factsIn(changes.map(({ place }) => cells[place])),
      focus: cells.map((each) => cellName(each, puzzle.width)),
    });
  }
  board.propagate(new Set());
  board.undo(mark);
  return links;
}
