import { INK, inkOn, PAPER, safeColour } from "../colour.ts";
import { columnCount, edgeAbove, edgeBefore, someCell, type Weight } from "../edges.ts";
import { safeText } from "../escape.ts";
import type { Cell, EdgeClue, Grid } from "../scene.ts";
import { largest } from "../text.ts";
import {
  BASELINE_DROP,
  type Drawing,
  FillCollector,
  type Label,
  MARK_INK,
  MARK_WASH,
  type Measure,
  RULE_GREY,
  type Shape,
  type Strokes,
} from "./shapes.ts";

const RULED_CELL = 40;
const CLUED_CELL = 20;
const ANSWER_INK = "#1d4f9c";
/** In cells. A QR code asks for four. */
const QUIET_MARGIN = 4;
const SMALLEST_CODE = 21;

/** Where the cells are. */
interface Lattice {
  x: number;
  y: number;
  cellWidth: number;
  cellHeight: number;
}

export interface GridDrawing extends Drawing {
  /** The height of one cell. */
  cell: number;
}

export function layoutGrid(grid: Grid, measure: Measure): GridDrawing {
  const [rows, columns] = [grid.rows.length, columnCount(grid)];
  const clued = grid.rowClues !== undefined || grid.columnClues !== undefined;
  const picture = grid.style === "picture";
  const inked = picture && someCell(grid, (cell) => cell.fill && !cell.given);
  // A small board keeps its lines, which show where its blank cells are.
  const bare = picture && !clued && Math.min(rows, columns) >= SMALLEST_CODE;
  const side = bare
    ? Math.max(2, Math.min(24, Math.floor(640 / Math.max(rows, columns))))
    : picture
      ? CLUED_CELL
      : RULED_CELL;
  const texts = picture ? [] : [...new Set(grid.rows.flat().map((cell) => safeText(cell.text ?? "")))];
  const textSize =
    side * (texts.some((text) => text.length > 2) ? 0.42 : texts.some((text) => text.length > 1) ? 0.5 : 0.6);
  const cellWidth = largest(texts, (text) => Math.ceil(measure(text, { size: textSize, bold: true })) + 10, side);

  // A finished picture stands clear of its clues, so that a scanner sees it alone.
  const margin = bare ? QUIET_MARGIN * side : 2;
  const gap = !clued ? 0 : inked ? 2 * side : 3;
  const depth = (clues: EdgeClue[][] | undefined): number =>
    clues ? largest(clues, (line) => line.length) * side + gap : 0;
  const lattice = {
    x: margin + depth(grid.rowClues),
    y: margin + depth(grid.columnClues),
    cellWidth,
    cellHeight: side,
  };
  const far = inked ? Math.max(margin, gap) : margin;

  const fills = cellFills(grid, lattice);
  const lines = bare && inked ? [] : rules(grid, lattice, inked && clued);
  return {
    cell: side,
    width: lattice.x + columns * cellWidth + far,
    height: lattice.y + rows * side + far,
    shapes: [
      // In a picture the ink covers the lines, so that its blocks are solid.
      ...(inked ? [...lines, ...fills] : [...fills, ...lines]),
      ...edgeClues(grid, lattice, gap, measure),
      ...cellContents(grid, lattice, textSize),
    ],
  };
}

function cellFills(grid: Grid, lattice: Lattice): Shape[] {
  const collector = new FillCollector(lattice);
  for (const [row, cells] of grid.rows.entries()) {
    for (const [column, { fill, marked, absent }] of cells.entries()) {
      if (!absent && (fill || marked)) collector.add(fill ? safeColour(fill) : MARK_WASH, row, column);
    }
  }
  return collector.shapes;
}

function rules(grid: Grid, { x, y, cellWidth, cellHeight }: Lattice, faint: boolean): Strokes[] {
  const picture = grid.style === "picture";
  const ruled = picture && grid.rowClues && !grid.boxes ? { ...grid, boxes: { width: 5, height: 5 } } : grid;
  const thin: Strokes = {
    type: "strokes",
    colour: faint ? "#eceef1" : RULE_GREY,
    thickness: picture ? 0.75 : 1,
    lines: [],
  };
  const heavy: Strokes = {
    type: "strokes",
    colour: faint ? "#d9dce1" : INK,
    thickness: faint ? 1 : picture ? 1.5 : 3,
    lines: [],
  };
  const trace = (
    length: number,
    weightAt: (at: number) => Weight,
    line: (from: number, to: number) => Strokes["lines"][0],
  ): void => {
    for (let from = 0, to = 1; from < length; from = to++) {
      const weight = weightAt(from);
      while (to < length && weightAt(to) === weight) to++;
      if (weight > 0) (weight === 2 ? heavy : thin).lines.push(line(from, to));
    }
  };
  const [rows, columns] = [grid.rows.length, columnCount(grid)];
  for (let row = 0; row <= rows; row++) {
    const top = y + row * cellHeight;
    trace(
      columns,
      (column) => edgeAbove(ruled, row, column),
      (from, to) => [x + from * cellWidth, top, x + to * cellWidth, top],
    );
  }
  for (let column = 0; column <= columns; column++) {
    const left = x + column * cellWidth;
    trace(
      rows,
      (row) => edgeBefore(ruled, row, column),
      (from, to) => [left, y + from * cellHeight, left, y + to * cellHeight],
    );
  }
  return [thin, heavy].filter(({ lines }) => lines.length > 0);
}

function centred(text: string, x: number, y: number, size: number, colour: string, bold?: boolean): Label {
  return { type: "label", text, x, y: y + size * BASELINE_DROP, size, colour, bold, anchor: "middle" };
}

function edgeClues(grid: Grid, lattice: Lattice, gap: number, measure: Measure): Shape[] {
  const side = lattice.cellHeight;
  const labels: Label[] = [];
  const place = (clue: EdgeClue, tiles: FillCollector, row: number, column: number, x: number, y: number): void => {
    const text = safeText(clue.text);
    const fill = clue.fill === undefined ? undefined : safeColour(clue.fill);
    if (fill && fill !== PAPER) tiles.add(fill, row, column);
    const size = side * Math.min(0.62, 0.84 / measure(text, { size: 1 }));
    labels.push(centred(text, x, y, size, inkOn(fill)));
  };
  // Clues count back from the grid's edge, so their rows or columns are negative.
  const beside = new FillCollector({ ...lattice, x: lattice.x - gap, cellWidth: side });
  for (const [row, clues] of (grid.rowClues ?? []).entries()) {
    for (const [at, clue] of clues.entries()) {
      const back = at - clues.length;
      place(clue, beside, row, back, lattice.x - gap + (back + 0.5) * side, lattice.y + (row + 0.5) * side);
    }
  }
  const above = new FillCollector({ ...lattice, y: lattice.y - gap });
  for (const [column, clues] of (grid.columnClues ?? []).entries()) {
    for (const [at, clue] of clues.entries()) {
      const back = at - clues.length;
      place(
        clue,
        above,
        back,
        column,
        lattice.x + (column + 0.5) * lattice.cellWidth,
        lattice.y - gap + (back + 0.5) * side,
      );
    }
  }
  return [...beside.shapes, ...above.shapes, ...labels];
}

function cellContents(grid: Grid, { x, y, cellWidth, cellHeight: side }: Lattice, size: number): Shape[] {
  const hasGivens = someCell(grid, (cell) => cell.given);
  const inkOf = (cell: Cell): string => {
    if (cell.fill) return inkOn(cell.fill);
    return cell.marked ? MARK_INK : hasGivens && !cell.given ? ANSWER_INK : INK;
  };
  const shapes: Shape[] = [];
  // A mark is an underline, or a slash where there is no text, so that it survives black-and-white print.
  const marks = new Map<string, Strokes>();
  for (const [row, cells] of grid.rows.entries()) {
    for (const [column, cell] of cells.entries()) {
      if (cell.absent || !(cell.text || cell.corner || cell.circled || cell.marked)) continue;
      const [left, top, colour] = [x + column * cellWidth, y + row * side, inkOf(cell)];
      const [middleX, middleY] = [left + cellWidth / 2, top + side / 2];
      if (cell.circled) shapes.push({ type: "ring", colour: RULE_GREY, x: middleX, y: middleY, radius: side / 2 - 1 });
      if (cell.corner) {
        const corner = centred(
          safeText(cell.corner),
          left + side * 0.07,
          top + side * 0.18,
          side * 0.27,
          inkOn(cell.fill),
        );
        shapes.push({ ...corner, anchor: "start" });
      }
      if (cell.text)
        shapes.push(centred(safeText(cell.text), middleX, middleY + side * 0.02, size, colour, cell.given));
      if (!cell.marked) continue;
      const strokes = marks.get(colour) ?? { type: "strokes", colour, thickness: Math.max(0.5, side / 20), lines: [] };
      marks.set(colour, strokes);
      const reach = side / 4;
      const [start, end] = cell.text ? [side * 0.36, side * 0.36] : [reach, -reach];
      strokes.lines.push([middleX - reach, middleY + start, middleX + reach, middleY + end]);
    }
  }
  return [...shapes, ...marks.values()];
}
