import { cellAt, cellName } from "../../board/place.ts";
import { ModelBuilder } from "../../model/builder/builder.ts";
import type { Model } from "../../model/model.ts";
import { BLANK, type Clue, cellOnLine, gapBefore, givenLabel, lineLength, lineName, type Nonogram } from "./puzzle.ts";

/** Accepts the lines that have this clue, read as colour numbers. There is a state for each cell of each block. */
function automatonOf(clue: Clue) {
  const transitions: [number, number, number][] = [[0, BLANK, 0]];
  let states = 1;
  /** The states from which the next block may begin. */
  let ready = [0];
  for (const [block, { length, ink }] of clue.entries()) {
    for (let cell = 0; cell < length; cell++) {
      for (const state of ready) transitions.push([state, ink, states]);
      ready = [states++];
    }
    const gap = states++;
    transitions.push([ready[0], BLANK, gap], [gap, BLANK, gap]);
    ready = gapBefore(clue, block + 1) ? [gap] : [ready[0], gap];
  }
  return { start: 0, accepting: ready, transitions };
}

/** With `only`, the clues of other lines are left out. */
export function modelOf(puzzle: Nonogram, only?: ReadonlySet<number>): Model {
  const m = new ModelBuilder();
  const symbols = puzzle.colours.map(({ symbol }) => symbol);
  const cells = m.array(puzzle.width * puzzle.height, () => m.enum(symbols));
  const placeOf = (cell: number) => cellAt(cell, puzzle.width);
  for (const [line, clue] of [...puzzle.rows, ...puzzle.columns].entries()) {
    if (only && !only.has(line)) continue;
    const members = m.array(lineLength(puzzle, line), (place) => cellOnLine(puzzle, line, place));
    const along = members.map((cell) => cells[cell]);
    const holds =
      symbols.length === 2
        ? m.runs(
            along.map((cell) => cell.eq(symbols[1])),
            clue.map(({ length }) => length),
          )
        : m.automaton(
            along.map((cell) => cell.ordinal),
            automatonOf(clue),
          );
    m.rule({ id: `line ${line}`, label: lineName(puzzle, line), places: members.map(placeOf) }, holds);
  }
  for (const given of puzzle.givens) {
    const [cell, label] = [cells[given.cell], givenLabel(puzzle, given)];
    const places = [placeOf(given.cell)];
    if (given.colours.length === 1) m.given(cell, symbols[given.colours[0]], label, places);
    else m.rule({ id: `cell ${given.cell}`, label, places }, cell.in(given.colours.map((colour) => symbols[colour])));
  }
  return m.build(Object.fromEntries(cells.map((cell, index) => [cellName(index, puzzle.width), cell])));
}
