import type { FigureName } from "../../board/look.ts";
import { GROUPS } from "../figures/groups.ts";
import { OBJECTS } from "../figures/objects.ts";
import { POINTERS } from "../figures/pointers.ts";
import { ON_SIDES } from "../figures/sides.ts";
import { SIGNS } from "../figures/signs.ts";
import { SOLIDS } from "../figures/solids.ts";
import { WRITING } from "../figures/writing.ts";
import { type Drawing, estimateWidth } from "../layout/shapes.ts";
import { SCREEN } from "../palette.ts";
import { type Board, SMALLEST_CODE } from "../scene.ts";
import { largest } from "../text.ts";
import { drawGrid } from "./grid.ts";
import { type Pad, type Painter, Pen } from "./pen.ts";
import { type Piece, Plan } from "./plan.ts";
import { drawRulers } from "./rulers.ts";

const PAINTERS: Record<FigureName, Painter> = {
  ...SOLIDS,
  ...OBJECTS,
  ...SIGNS,
  ...ON_SIDES,
  ...GROUPS,
  ...WRITING,
  ...POINTERS,
};

const RULED_CELL = 40;
const PICTURE_CELL = 20;
/** In cells. A QR code asks for four. */
const QUIET_MARGIN = 4;
const MARGIN = 0.1;

/** Its origin is the grid's top left corner, so a place lies at `pointOf(place)` times the size of a cell. */
export interface BoardDrawing extends Drawing {
  origin: { x: number; y: number };
  cellWidth: number;
  cellHeight: number;
  /** In cells: the smallest text, and the most that `least` could be without crowding any. */
  text: { smallest: number; limit: number };
}

interface Settings extends Partial<Pick<Pad, "measure" | "palette" | "least">> {
  /** Keeps the grid's own lines, for one board and palette that are drawn again and again with other marks. */
  grids?: Map<string, Pen>;
}

export function layoutBoard(board: Board, settings: Settings = {}): BoardDrawing {
  const { measure = estimateWidth, palette = SCREEN, least = 0, grids } = settings;
  const plan = new Plan(board);
  // A small picture keeps its lines, which show where its blank cells are.
  const isBare =
    board.grid === "picture" &&
    !board.boxes &&
    !plan.has("runs", "letter") &&
    Math.min(board.width, board.height) >= SMALLEST_CODE;
  const bareCell = Math.max(2, Math.min(24, Math.floor(640 / Math.max(board.width, board.height))));
  const cellHeight = isBare ? bareCell : ["picture", "bare"].includes(board.grid) ? PICTURE_CELL : RULED_CELL;
  const widthOf = ({ name, texts, mark }: Piece): number =>
    name === "word" && mark.at[0].on === "cell"
      ? Math.ceil(
          measure(texts.join(" ").replaceAll(" ", "0"), {
            size: Math.max(plan.textSize, least) * cellHeight,
            bold: true,
          }) / 0.8,
        )
      : 0;
  const cellWidth = largest(plan.pieces, widthOf, cellHeight);

  const pen = new Pen(plan, { cellWidth, cellHeight, palette, measure, least });
  if (!isBare || !plan.has("shade")) {
    const key = `${cellWidth} ${cellHeight}`;
    const grid = grids?.get(key) ?? new Pen(plan, pen.pad);
    if (!grids?.has(key)) drawGrid(grid);
    grids?.set(key, grid);
    pen.trace(grid);
  }
  // Solids come first, since what stands on one takes its colour from it.
  const isSolid = ({ name }: Piece) => name in SOLIDS;
  for (const piece of [...plan.pieces.filter(isSolid), ...plan.pieces.filter((piece) => !isSolid(piece))]) {
    pen.figure = piece.name;
    PAINTERS[piece.name](pen, piece);
  }

  if (board.isNumbered) drawRulers(pen);

  const margin = (isBare ? QUIET_MARGIN : MARGIN) * cellHeight;
  const { left, top, right, bottom } = pen.bounds;
  const origin = { x: Math.ceil(margin - left * cellWidth), y: Math.ceil(margin - top * cellHeight) };
  const [width, height] = [origin.x + right * cellWidth + margin, origin.y + bottom * cellHeight + margin];
  return { width, height, origin, cellWidth, cellHeight, text: pen.text, shapes: pen.shapes };
}
