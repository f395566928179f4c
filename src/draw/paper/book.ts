import { Budget } from "../../base/budget.ts";
import type { Size } from "../../board/place.ts";
import { INK } from "../colour.ts";
import { safeText } from "../escape.ts";
import { layoutParagraph } from "../layout/prose.ts";
import { type Label, type Measure, strokes } from "../layout/shapes.ts";
import { greyed, type Palette, PRINT } from "../palette.ts";
import type { Scene } from "../scene.ts";
import type { Item } from "./flow.ts";
import { type Legibility, Pager, TO_READ, TO_WRITE_IN } from "./pages.ts";
import type { Placed, Press } from "./press.ts";

/** In points, and how much larger than on A4 things may be. */
const PAPERS = {
  a4: { width: 595.28, height: 841.89, zoom: 1 },
  letter: { width: 612, height: 792, zoom: 1 },
  a5: { width: 419.53, height: 595.28, zoom: 1 },
  a3: { width: 841.89, height: 1190.55, zoom: 1.4 },
};

export interface BookSettings {
  paper?: keyof typeof PAPERS;
  /** In points. */
  minFont?: number;
  blackAndWhite?: boolean;
  warn?(message: string): void;
}

const MARGIN = 42;
/** Large print needs all the page that a printer can reach. */
const NARROW_MARGIN = 26;

/** A page for one scene, or more if it is long. Several share their pages. */
export function printScenes(scenes: readonly Scene[], press: Press): void {
  const book = new Book(press, {});
  book.startSection(undefined, scenes.length > 2 ? 4 : scenes.length, { ...TO_WRITE_IN, picture: TO_READ.picture });
  for (const { title, parts } of scenes) book.add({ heading: title, parts });
  book.finish();
}

/** Numbered pages in sections. Each page goes to the press as soon as it is full. */
export class Book {
  private readonly paper: Size & { zoom: number };
  private readonly minFont: number;
  private readonly margin: number;
  private readonly palette: Palette;
  private readonly pager = new Pager();
  private section = { head: [] as Placed[], top: 0, perPage: 1, legibility: TO_READ };
  private pageNumber = 0;

  constructor(
    private readonly press: Press,
    private readonly settings: BookSettings,
  ) {
    this.paper = PAPERS[settings.paper ?? "a4"];
    // A hair over, since a file rounds its sizes.
    this.minFont = (settings.minFont ?? 0) * 1.002;
    this.margin = this.minFont > 12 ? NARROW_MARGIN : MARGIN;
    this.palette = settings.blackAndWhite ? greyed(PRINT) : PRINT;
  }

  startSection(header: string | undefined, perPage: number, legibility: Legibility): void {
    this.print(this.pager.end());
    const head = header ? this.header(header, this.paper.width - 2 * this.margin) : [];
    this.section = { head, top: head.length > 0 ? head[head.length - 1].y + 14 : this.margin, perPage, legibility };
  }

  /** If the budget runs out, nothing of the item is printed. */
  add(item: Item, budget = new Budget()): void {
    const { press, paper, section, margin, minFont, palette } = this;
    const area = {
      width: paper.width - 2 * margin,
      height: paper.height - section.top - margin - 1.4 * this.footerSize,
    };
    const measure: Measure = (text, font) => {
      budget.tick();
      return press.measure(text, font);
    };
    const name = item.heading ? `"${safeText(item.heading)}"` : "the grid";
    const cramped = () => this.settings.warn?.(`the cells of ${name} are very small on this paper`);
    this.print(this.pager.add(item, { ...section, area, measure, minFont, palette, zoom: paper.zoom, cramped }));
  }

  finish(): void {
    this.print(this.pager.end());
    this.press.finish();
  }

  private get footerSize(): number {
    return Math.max(10, this.minFont);
  }

  private print(pages: Placed[][]): void {
    const { head, top } = this.section;
    for (const page of pages) {
      const body = page.map((each) => ({ ...each, x: each.x + this.margin, y: each.y + top }));
      this.press.addPage(this.paper, [...head, ...body, this.footer()]);
    }
  }

  /** The section's name over a rule. */
  private header(text: string, width: number): Placed[] {
    const set = (size: number) =>
      layoutParagraph(text, width, { size: Math.max(size, this.minFont), bold: true }, this.press.measure);
    const lines = set(16).length > 1 ? set(11) : set(16);
    const rule = strokes(PRINT.rule, 0.6, [[0, 3, width, 3]]);
    return [...lines, { width, height: 0, shapes: [rule] }].map((drawing, index) => ({
      drawing,
      x: this.margin,
      y: this.margin - 6 + index * lines[0].height,
      scale: 1,
    }));
  }

  private footer(): Placed {
    const text = String(++this.pageNumber);
    const number: Label = { type: "label", text, x: 0, y: 0, size: this.footerSize, colour: INK, anchor: "middle" };
    const drawing = { width: 0, height: 0, shapes: [number] };
    return { drawing, x: this.paper.width / 2, y: this.paper.height - this.margin, scale: 1 };
  }
}
