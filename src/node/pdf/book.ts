import { Budget } from "../../base/budget.ts";
import { INK } from "../../draw/colour.ts";
import { safeText } from "../../draw/escape.ts";
import { layoutParagraph } from "../../draw/layout/prose.ts";
import { type Label, type Measure, strokes } from "../../draw/layout/shapes.ts";
import { PRINT } from "../../draw/palette.ts";
import type { Scene } from "../../draw/scene.ts";
import { Canvas, type Placed } from "./canvas.ts";
import type { Item, Size } from "./flow.ts";
import { type Legibility, Pager, TO_READ, TO_WRITE_IN } from "./pages.ts";

/** In points. */
const PAPERS = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
  a5: { width: 419.53, height: 595.28 },
};

export interface BookSettings {
  title?: string;
  paper?: keyof typeof PAPERS;
  warn?(message: string): void;
}

const MARGIN = 46;
const FOOTER = 12;

/** One page, or more if the scene is long. */
export function sceneToPdf(scene: Scene, settings: Pick<BookSettings, "paper" | "warn"> = {}): Uint8Array {
  const chunks: Uint8Array[] = [];
  const book = new Book({ ...settings, title: scene.title }, (bytes) => chunks.push(bytes));
  book.startSection(undefined, 1, { ...TO_WRITE_IN, picture: TO_READ.picture });
  book.add({ heading: scene.title, parts: scene.parts });
  book.finish();
  return Buffer.concat(chunks);
}

/** Numbered pages in sections. Each page is written as soon as it is full. */
export class Book {
  private readonly canvas: Canvas;
  private readonly paper: Size;
  private readonly pager = new Pager();
  private section = { head: [] as Placed[], top: MARGIN, perPage: 1, legibility: TO_READ };
  private pageNumber = 0;

  constructor(
    private readonly settings: BookSettings,
    write: (bytes: Uint8Array) => void,
  ) {
    this.canvas = new Canvas(settings.title, write);
    this.paper = PAPERS[settings.paper ?? "a4"];
  }

  startSection(header: string | undefined, perPage: number, legibility: Legibility): void {
    this.print(this.pager.end());
    const head = header ? this.header(header, this.paper.width - 2 * MARGIN) : [];
    this.section = { head, top: head.length > 0 ? head[head.length - 1].y + 16 : MARGIN, perPage, legibility };
  }

  /** If the budget runs out, nothing of the item is printed. */
  add(item: Item, budget = new Budget()): void {
    const { canvas, paper, section } = this;
    const area = { width: paper.width - 2 * MARGIN, height: paper.height - section.top - MARGIN - FOOTER };
    const measure: Measure = (text, font) => {
      budget.tick();
      return canvas.measure(text, font);
    };
    const name = item.heading ? `"${safeText(item.heading)}"` : "the grid";
    const cramped = () => this.settings.warn?.(`the cells of ${name} are very small on this paper`);
    this.print(this.pager.add(item, { ...section, area, measure, cramped }));
  }

  finish(): void {
    this.print(this.pager.end());
    const missing = [...this.canvas.missing];
    if (missing.length > 0) {
      const more = missing.length > 10 ? " and more" : "";
      this.settings.warn?.(`the font lacks ${missing.slice(0, 10).join(" ")}${more}; boxes are printed instead`);
    }
    this.canvas.finish();
  }

  private print(pages: Placed[][]): void {
    const { head, top } = this.section;
    for (const page of pages) {
      const body = page.map((each) => ({ ...each, x: each.x + MARGIN, y: each.y + top }));
      this.canvas.addPage(this.paper, [...head, ...body, this.footer()]);
    }
  }

  /** The section's name over a rule. */
  private header(text: string, width: number): Placed[] {
    const set = (size: number) => layoutParagraph(text, width, { size, bold: true }, this.canvas.measure);
    const lines = set(16).length > 1 ? set(11) : set(16);
    const rule = strokes(PRINT.rule, 0.6, [[0, 3, width, 3]]);
    return [...lines, { width, height: 0, shapes: [rule] }].map((drawing, index) => ({
      drawing,
      x: MARGIN,
      y: MARGIN - 10 + index * lines[0].height,
      scale: 1,
    }));
  }

  private footer(): Placed {
    const number: Label = {
      type: "label",
      text: String(++this.pageNumber),
      x: 0,
      y: 0,
      size: 9,
      colour: INK,
      anchor: "middle",
    };
    return {
      drawing: { width: 0, height: 0, shapes: [number] },
      x: this.paper.width / 2,
      y: this.paper.height - MARGIN + FOOTER,
      scale: 1,
    };
  }
}
