import type { Size } from "../../board/place.ts";
import { layoutParagraph, layoutTable } from "../layout/prose.ts";
import type { Drawing } from "../layout/shapes.ts";
import type { Lines, Part, Table } from "../scene.ts";
import { largest, readsRightToLeft, splitLabel } from "../text.ts";
import { balance, type Group, heightOf } from "./columns.ts";
import { type CellUse, Fitter, type Fitting, useOf } from "./fit.ts";
import type { Placed } from "./press.ts";

/** A puzzle or an answer, under its heading. */
export interface Item {
  heading?: string;
  /** Set opposite the heading: the level. */
  aside?: string;
  /** How to play it, for the first of a run of puzzles. */
  rules?: Part[];
  /** The same, to stand at the head of a page if the next puzzle shares them. */
  banner?: Part[];
  parts: Part[];
}

export interface Typesetting {
  textSize: number;
  headingSize: number;
  /** The height that all the grids share. With none they are left out, which measures the rest. */
  gridRoom: number;
}

export interface Flowed {
  /** The contents of each box that was needed, placed from its top left. */
  boxes: Placed[][];
  /** Of what is in the last box. */
  height: number;
  /** The smallest cell of each use, in points. */
  cells: Partial<Record<CellUse, number>>;
}

const GUTTER = 16;
/** A list this long is set in columns. */
const LONG_LIST = 16;
/** In multiples of the text's size. */
const NARROWEST_COLUMN = 13;
const KEY_CELL = 1.7;

/** Sets one item from top to bottom in boxes of one size, taking as many as it needs. Nothing is ever left out. */
export function flower(item: Item, fitting: Fitting): (box: Size, setting: Typesetting) => Flowed {
  const [rules, parts] = [item.rules ?? [], item.parts].map((list) =>
    list.map((part) => (part.type === "board" ? new Fitter(part, fitting) : part)),
  );
  const boards = parts.filter((part) => part instanceof Fitter);
  const tallness = boards.reduce((total, board) => total + board.layout().height, 0);
  return (box, { textSize, headingSize, gridRoom }) => {
    const flow = new Flow(box, textSize, fitting);
    if (item.heading) flow.addHeading(item.heading, item.aside, headingSize);
    for (const part of rules) {
      if (part instanceof Fitter) flow.addKey(part);
      else if (part.type === "lines") flow.addLists([part]);
    }
    let lists: Lines[] = [];
    for (const [index, part] of parts.entries()) {
      if (part instanceof Fitter) flow.addBoard(part, (gridRoom * part.layout().height) / tallness);
      else if (part.type === "table") flow.addTable(part);
      else {
        lists.push(part);
        const next = parts[index + 1];
        if (!(next instanceof Fitter) && next?.type === "lines") continue;
        flow.addLists(lists);
        lists = [];
      }
    }
    return flow;
  };
}

class Flow implements Flowed {
  readonly boxes: Placed[][] = [[]];
  readonly cells: Flowed["cells"] = {};
  height = 0;
  /** What heads each box after the first. */
  private runningHead: Group = [];

  constructor(
    private readonly box: Size,
    private readonly size: number,
    private readonly fitting: Fitting,
  ) {}

  addHeading(text: string, aside: string | undefined, size: number): void {
    const { measure, minFont, palette } = this.fitting;
    const asideFont = { size: Math.max(minFont, size * 0.8), bold: false };
    const font = { size, bold: true };
    const [lead, words] = splitLabel(text);
    const needed = largest(words.split(" "), (word) => measure(lead + word, font)) + size / 2;
    const room = this.box.width - (aside ? measure(aside, asideFont) + GUTTER : 0);
    // Better below the heading than beside a word that is split.
    const isBeside = needed <= room || needed > this.box.width;
    const [first, ...rest] = layoutParagraph(text, isBeside ? room : this.box.width, font, measure);
    const heading = first.shapes.at(-1);
    if (aside && !isBeside) rest.push(...layoutParagraph(aside, this.box.width, asideFont, measure));
    else if (aside && heading?.type === "label") {
      first.shapes.push({
        ...heading,
        ...asideFont,
        text: aside,
        x: this.box.width,
        anchor: "end",
        colour: palette.inks.given,
      });
    }
    for (const line of [first, ...rest]) this.put(line);
    this.runningHead = this.caption(`${text} (continued)`, this.box.width).slice(0, 1);
  }

  /** Its words are as large as the text. */
  addKey(key: Fitter): void {
    const { cellHeight, height } = key.layout();
    const { drawing, scale, isLegible } = key.within({
      ...this.box,
      height: (height / cellHeight) * KEY_CELL * this.size,
    });
    if (isLegible) this.put(drawing, scale);
    else this.addBoard(key, this.box.height);
  }

  addBoard(fitter: Fitter, room: number): void {
    const { width } = this.box;
    const caption = this.caption(fitter.board.caption, width);
    this.skip();
    const left = this.box.height - this.height - heightOf(caption);
    const whole = this.box.height - heightOf(caption) - heightOf(this.runningHead) - this.size;
    if (room <= 0) {
      for (const line of caption) this.put(line);
      return;
    }
    // Shrinking a little is better than leaving a heading alone on its page.
    const heights = [Math.min(room, left > this.box.height * 0.6 ? left : whole), Math.max(left, room / 2), whole];
    const height = heights.find((each) => fitter.within({ width, height: each }).isLegible);
    if (height === undefined) {
      this.addDivided(fitter, {
        width,
        height: (left > this.box.height * 0.6 ? Math.min(left, whole) : whole) - 3 * this.size,
      });
      return;
    }
    const { drawing, scale } = fitter.within({ width, height });
    const use = useOf(fitter.board);
    if (fitter.board.grid !== "bare")
      this.cells[use] = Math.min(this.cells[use] ?? Infinity, drawing.cellHeight * scale);
    this.reserve(heightOf(caption) + drawing.height * scale);
    for (const line of caption) this.put(line);
    this.put(drawing, scale, (width - drawing.width * scale) / 2);
  }

  addTable(table: Table): void {
    const { measure, minFont } = this.fitting;
    const rows = layoutTable(table, this.box.width, this.size, measure);
    const scale = Math.min(1, this.box.width / largest(rows, (row) => row.width, 1));
    const columns = largest(table.rows, (row) => row.length);
    if (this.size * scale < minFont && columns > 2) {
      // Each half keeps the first column, which names the rows.
      const middle = Math.ceil(columns / 2);
      for (const isFirst of [true, false]) {
        const half = <Cell>(row: Cell[]) => row.filter((_, column) => column === 0 || column < middle === isFirst);
        this.addTable({ ...table, header: table.header && half(table.header), rows: table.rows.map(half) });
      }
      return;
    }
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

  /** Lists that follow one another share their columns, as Across and Down do. A new page repeats a list's heading. */
  addLists(lists: Lines[]): void {
    const lines = lists.flatMap((list) => list.lines);
    const typical = lines.reduce((total, line) => total + line.length, 0) / lines.length;
    const possible = Math.floor(
      (this.box.width + GUTTER) / ((typical < 26 ? 0.78 : 1) * NARROWEST_COLUMN * this.size + GUTTER),
    );
    const isLong = lines.length >= LONG_LIST && !lists.some((list) => list.isVerbatim);
    const count = isLong ? Math.max(1, Math.min(possible, typical > 45 ? 2 : 4)) : 1;
    const width = (this.box.width - GUTTER * (count - 1)) / count;
    const isRtl = lines.filter(readsRightToLeft).length > lines.length / 2;
    let groups = lists.flatMap((list, index) =>
      this.groupsOf(list, width, index > 0).map((lines, at) => ({ lines, list, at })),
    );
    this.skip();
    while (groups.length > 0) {
      this.reserve(heightOf(groups[0].lines));
      const columns = balance(
        groups.map(({ lines }) => lines),
        count,
        this.box.height - this.height,
      );
      const top = this.height;
      for (const [index, column] of columns.entries()) {
        this.height = top;
        for (const line of column.flat()) this.put(line, 1, (isRtl ? count - 1 - index : index) * (width + GUTTER));
      }
      this.height = top + largest(columns, (column) => heightOf(column.flat()));
      groups = groups.slice(columns.flat().length);
      const [next] = groups;
      if (next) this.nextBox();
      if (next?.at > 0) next.lines = [...this.caption(next.list.caption, width), ...next.lines];
    }
  }

  private addDivided(fitter: Fitter, room: Size): void {
    const { parts, scale } = fitter.divided(room);
    for (const [row, across] of parts.entries()) {
      for (const [column, part] of across.entries()) {
        const where = [
          parts.length > 1 && `${row + 1} of ${parts.length} down`,
          across.length > 1 && `${column + 1} of ${across.length} across`,
        ];
        const note = `Join the parts: this is ${where.filter(Boolean).join(", ")}.`;
        const caption = parts.flat().length > 1 ? this.caption(note, room.width) : [];
        if (row + column > 0) this.skip();
        this.reserve(heightOf(caption) + part.height * scale);
        for (const line of caption) this.put(line);
        this.put(part, scale);
      }
    }
  }

  private groupsOf(list: Lines, width: number, spaced: boolean): Group[] {
    const space = (share: number): Drawing => ({ width: 0, height: this.size * share, shapes: [] });
    const groups = list.lines.map((line) => [
      ...layoutParagraph(line, width, { size: this.size }, this.fitting.measure),
      space(0.2),
    ]);
    groups[0] = [...(spaced ? [space(0.7)] : []), ...this.caption(list.caption, width), ...(groups[0] ?? [])];
    return groups.flatMap((group) => (heightOf(group) > this.box.height / 3 ? group.map((line) => [line]) : [group]));
  }

  private caption(text: string | undefined, width: number): Group {
    return text ? layoutParagraph(text, width, { size: this.size * 1.08, bold: true }, this.fitting.measure) : [];
  }

  private skip(): void {
    if (this.height > 0) this.height += this.size * 0.6;
  }

  /** Moves to a new box if this much does not fit in the present one, and says whether it did. */
  private reserve(height: number): boolean {
    const isFresh = this.boxes[this.boxes.length - 1].length <= (this.boxes.length > 1 ? this.runningHead.length : 0);
    const full = !isFresh && this.height + height > this.box.height + 0.01;
    if (full) this.nextBox();
    return full;
  }

  private nextBox(): void {
    this.boxes.push(this.runningHead.map((drawing) => ({ drawing, x: 0, y: 0, scale: 1 })));
    this.height = heightOf(this.runningHead);
    this.skip();
  }

  private put(drawing: Drawing, scale = 1, x = 0): void {
    this.reserve(drawing.height * scale);
    this.boxes[this.boxes.length - 1].push({ drawing, x, y: this.height, scale });
    this.height += drawing.height * scale;
  }
}
