import { cellAt } from "../../board/place.ts";
import { ModelBuilder } from "../../model/builder/builder.ts";
import type { Model } from "../../model/model.ts";
import { geometryOf } from "../../reason/sudoku/geometry.ts";
import { givenLabel } from "./facts.ts";
import type { Sudoku } from "./puzzle.ts";

/** A rule for each row, column and box, and one for each given. */
export function sudokuModel(puzzle: Sudoku): Model {
  const geometry = geometryOf(puzzle);
  const symbols = [...puzzle.symbols];
  const builder = new ModelBuilder();
  const cells = builder.array(geometry.cellCount, () => builder.enum(symbols));
  const placeOf = (cell: number) => cellAt(cell, symbols.length);
  for (const [unit, members] of geometry.units.entries()) {
    const heading = { id: `unit ${unit}`, label: geometry.unitName(unit), places: members.map(placeOf) };
    builder.rule(heading, builder.allDifferent(members.map((cell) => cells[cell])));
  }
  for (const [cell, value] of puzzle.givens.entries()) {
    if (value) builder.given(cells[cell], symbols[value - 1], givenLabel(puzzle, cell), [placeOf(cell)]);
  }
  return builder.build(Object.fromEntries(cells.map((slot, cell) => [geometry.cellName(cell), slot])));
}
