import { type BoardDrawing, layoutBoard } from "../../draw/board/layout.ts";
import { layoutParagraph, layoutTable } from "../../draw/layout/prose.ts";
import type { Drawing, Measure } from "../../draw/layout/shapes.ts";
import type { Board, Lines, Part, Table } from "../../draw/scene.ts";
import { largest } from "../../draw/text.ts";
import type { Placed } from "./canvas.ts";

export interface Size {
  width: number;
  height: number;
}

/** A puzzle or an answer, under its heading. */
export interface Item {
  heading?: string;
  /** Set opposite the heading: the level. */
  aside?: string;
  parts: Part[];
}

export interface Typesetting {
  textSize: number;
  headingSize: number;
  /** The height that all the grids share. */
  gridRoom: number;
}

export interface Flowed {
  /** The contents of each box that was needed, placed from its top left. */
  boxes: Placed[][];
  /** Of what is in the last box. */
  height: number;
  /** The smallest cell of each style, in points. */
  cells: Partial<Record<"ruled" | "picture", number>>;
}

/** In points. A larger cell would look like a poster. */
const LARGEST_CELL = { ruled: 50, picture: 26 };
const GUTTER = 16;
/** A list this long is set in columns. */
const LONG_LIST = 16;
const NARROWEST_COLUMN = 150;
const ASIDE_GREY = "#555b66";

/** Lines that stay together unless they are taller than a page. */
type Group = Drawing[];

const heightOf = (group: Group): number => group.reduce((total, line) => total + line.height, 0);

/** Sets an item from top to bottom in boxes of one size, taking as many as it needs. Nothing is ever left out. */
export function flow(item: Item, box: Size, setting: Typesetting, measure: Measure): Flowed {
  const flowing = new Flow(box, setting.textSize, measure);
  if (item.heading) flowing.addHeading(item.heading, item.aside, setting.headingSize);
  const grids = item.parts.filter((part) => part.type === "board").length;
  let list: Lines[] = [];
  for (const [index, part] of item.parts.entries()) {
    if (part.type === "board") flowing.addGrid(part, setting.gridRoom / grids);
    else if (part.type === "table") flowing.addTable(part);
    else {
      list.push(part);
      if (item.parts[index + 1]?.type === "lines") continue;
      flowing.addLists(list);
      list = [];
    }
  }
  return flowing;
}

const drawnGrids = new WeakMap<Board, BoardDrawing>();

class Flow implements Flowed {
  readonly boxes: Placed[][] = [[]];
  readonly cells: Flowed["cells"] = {};
  height = 0;

  constructor(
    private readonly box: Size,
    private readonly size: number,
    private readonly measure: Measure,
  ) {}

  addHeading(text: string, aside: string | undefined, size: number): void {
    const asideSize = size * 0.8;
    const asideWidth = aside ? this.measure(aside, { size: asideSize }) + GUTTER : 0;
    const [first, ...rest] = layoutParagraph(text, this.box.width - asideWidth, { size, bold: true }, this.measure);
    const heading = first.shapes.at(-1);
    if (aside && heading?.type === "label") {
      first.shapes.push({
        ...heading,
        text: aside,
        x: this.box.width,
        anchor: "end",
        size: asideSize,
        bold: false,
        colour: ASIDE_GREY,
      });
    }
    for (const line of [first, ...rest]) this.put(line);
  }

  addGrid(grid: Board, room: number): void {
    const drawing = drawnGrids.get(grid) ?? layoutBoard(grid, { measure: this.measure });
    const style = grid.grid === "picture" || grid.grid === "bare" ? "picture" : "ruled";
    drawnGrids.set(grid, drawing);
    const caption = this.caption(grid.caption, this.box.width);
    this.skip();
    const left = this.box.height - this.height - heightOf(caption);
    // Shrinking a little is better than leaving a heading alone on its page.
    const tallest = Math.min(room, left > this.box.height * 0.6 ? left : this.box.height - heightOf(caption));
    const scale = Math.min(
      this.box.width / drawing.width,
      tallest / drawing.height,
      LARGEST_CELL[style] / drawing.cellHeight,
    );
    this.cells[style] = Math.min(this.cells[style] ?? Number.POSITIVE_INFINITY, drawing.cellHeight * scale);
    this.reserve(heightOf(caption) + drawing.height * scale);
    for (const line of caption) this.put(line);
    this.put(drawing, scale, (this.box.width - drawing.width * scale) / 2);
  }

  addTable(table: Table): void {
    const rows = layoutTable(table, this.box.width, this.size, this.measure);
    const scale = Math.min(1, this.box.width / largest(rows, (row) => row.width, 1));
    const caption = this.caption(table.caption, this.box.width);
    this.skip();
    const whole = heightOf(caption) + heightOf(rows) * scale;
    this.reserve(whole < this.box.height / 2 ? whole : heightOf(caption) + heightOf(rows.slice(0, 2)) * scale);
    for (const line of caption) this.put(line);
    for (const [index, row] of rows.entries()) {
      if (this.reserve(row.height * scale) && table.header && index > 0) this.put(rows[0], scale);
      this.put(row, scale);
    }
  }

  /** Lists that follow one another share their columns, as Across and Down do. */
  addLists(lists: Lines[]): void {
    const lines = lists.flatMap((list) => list.lines);
    const typical = lines.reduce((total, line) => total + line.length, 0) / lines.length;
    const possible = Math.floor((this.box.width + GUTTER) / (NARROWEST_COLUMN + GUTTER));
    const count = lines.length < LONG_LIST ? 1 : Math.max(1, Math.min(possible, typical > 45 ? 2 : 3));
    const width = (this.box.width - GUTTER * (count - 1)) / count;
    let groups = lists.flatMap((list, index) => this.groupsOf(list, width, index > 0));
    this.skip();
    while (groups.length > 0) {
      this.reserve(heightOf(groups[0]));
      const columns = balance(groups, count, this.box.height - this.height);
      const top = this.height;
      for (const [index, column] of columns.entries()) {
        this.height = top;
        for (const line of column.flat()) this.put(line, 1, index * (width + GUTTER));
      }
      this.height = top + largest(columns, (column) => heightOf(column.flat()));
      groups = groups.slice(columns.flat().length);
      if (groups.length > 0) this.nextBox();
    }
  }

  private groupsOf(list: Lines, width: number, spaced: boolean): Group[] {
    const space = (share: number): Drawing => ({ width: 0, height: this.size * share, shapes: [] });
    const groups = list.lines.map((line) => [
      ...layoutParagraph(line, width, { size: this.size }, this.measure),
      space(0.2),
    ]);
    groups[0] = [...(spaced ? [space(0.7)] : []), ...this.caption(list.caption, width), ...(groups[0] ?? [])];
    return groups.flatMap((group) => (heightOf(group) > this.box.height / 3 ? group.map((line) => [line]) : [group]));
  }

  private caption(text: string | undefined, width: number): Group {
    return text ? layoutParagraph(text, width, { size: this.size * 1.08, bold: true }, this.measure) : [];
  }

  private skip(): void {
    if (this.height > 0) this.height += this.size * 0.8;
  }

  /** Moves to a new box if this much does not fit in the present one, and says whether it did. */
  private reserve(height: number): boolean {
    const full = this.height > 0 && this.height + height > this.box.height + 0.01;
    if (full) this.nextBox();
    return full;
  }

  private nextBox(): void {
    this.boxes.push([]);
    this.height = 0;
  }

  private put(drawing: Drawing, scale = 1, x = 0): void {
    this.reserve(drawing.height * scale);
    this.boxes[this.boxes.length - 1].push({ drawing, x, y: this.height, scale });
    this.height += drawing.height * scale;
  }
}

/** The first groups, as many as fit, in up to `count` columns. If all fit, the columns are as even as they can be. */
function balance(groups: Group[], count: number, room: number): Group[][] {
  const fill = (limit: number): Group[][] => {
    const columns: Group[][] = [[]];
    let used = 0;
    for (const group of groups) {
      if (used > 0 && used + heightOf(group) > limit) {
        if (columns.length === count) break;
        columns.push([]);
        used = 0;
      }
      columns[columns.length - 1].push(group);
      used += heightOf(group);
    }
    return columns;
  };
  for (let limit = heightOf(groups.flat()) / count + 0.01; limit < room; limit += 4) {
    const columns = fill(limit);
    if (columns.flat().length === groups.length) return columns;
  }
  return fill(room);
}
