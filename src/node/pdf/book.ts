import { INK } from "../../draw/colour.ts";
import { safeText } from "../../draw/escape.ts";
import { layoutParagraph } from "../../draw/layout/prose.ts";
import { type Label, RULE_GREY, type Shape } from "../../draw/layout/shapes.ts";
import type { Part, Scene } from "../../draw/scene.ts";
import { Canvas, type Placed } from "./canvas.ts";
import type { Item } from "./flow.ts";
import { type Legibility, paginate, TO_READ, TO_WRITE_IN } from "./pages.ts";

/** In points. */
const PAPERS = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
  a5: { width: 419.53, height: 595.28 },
};

export type Paper = keyof typeof PAPERS;

export interface Entry {
  title: string;
  level?: string;
  puzzle: Scene;
  /** Absent leaves it out of the answers. */
  answer?: Scene;
}

export interface BookSettings {
  title?: string;
  paper?: Paper;
  perPage?: number;
  warn?(message: string): void;
}

const MARGIN = 46;
const FOOTER = 12;
const FEWEST_ANSWERS_PER_PAGE = 6;

/** The puzzles, numbered from 1, and then their answers under the same numbers. */
export async function bookToPdf(entries: readonly Entry[], settings: BookSettings = {}): Promise<Uint8Array> {
  const { title, perPage = 1 } = settings;
  const book = new Book(settings);
  const numbered = entries.map((entry, index) => ({ ...entry, heading: `${index + 1}. ${entry.title}` }));
  const puzzles = numbered.map(({ heading, level, puzzle }) => ({ heading, aside: level, parts: puzzle.parts }));
  const answers = numbered.flatMap(({ heading, puzzle, answer }) =>
    answer ? { heading, parts: answerParts(answer, puzzle) } : [],
  );
  await book.addSection(title, puzzles, perPage, TO_WRITE_IN);
  await book.addSection(
    title ? `${title}: Answers` : "Answers",
    answers,
    Math.max(perPage, FEWEST_ANSWERS_PER_PAGE),
    TO_READ,
  );
  return book.finish();
}

/** One page, or more if the scene is long. */
export async function sceneToPdf(
  scene: Scene,
  settings: Pick<BookSettings, "paper" | "warn"> = {},
): Promise<Uint8Array> {
  const book = new Book({ ...settings, title: scene.title });
  await book.addSection(undefined, [{ heading: scene.title, parts: scene.parts }], 1, {
    ...TO_WRITE_IN,
    picture: TO_READ.picture,
  });
  return book.finish();
}

/** An answer does not repeat its puzzle's clues. */
function answerParts(answer: Scene, puzzle: Scene): Part[] {
  const printed = new Set(puzzle.parts.map((part) => JSON.stringify(part)));
  const fresh = answer.parts.filter((part) => !printed.has(JSON.stringify(part)));
  return (fresh.length > 0 ? fresh : answer.parts).map((part) =>
    part.type === "grid" && part.style === "picture" ? { ...part, rowClues: undefined, columnClues: undefined } : part,
  );
}

class Book {
  private readonly canvas: Canvas;
  private readonly paper: (typeof PAPERS)[Paper];
  private pageNumber = 0;

  constructor(private readonly settings: BookSettings) {
    this.canvas = new Canvas(settings.title);
    this.paper = PAPERS[settings.paper ?? "a4"];
  }

  async addSection(header: string | undefined, items: Item[], perPage: number, legibility: Legibility): Promise<void> {
    const { canvas, paper } = this;
    const width = paper.width - 2 * MARGIN;
    const head = header ? this.header(header, width) : [];
    const top = head.length > 0 ? head[head.length - 1].y + 16 : MARGIN;
    const area = { width, height: paper.height - top - MARGIN - FOOTER };
    const cramped = ({ heading }: Item): void =>
      this.settings.warn?.(
        `the cells of ${heading ? `"${safeText(heading)}"` : "the grid"} are very small on this paper`,
      );
    for (const page of paginate(items, { area, perPage, legibility, measure: canvas.measure, cramped })) {
      const body = page.map((each) => ({ ...each, x: each.x + MARGIN, y: each.y + top }));
      canvas.addPage(paper, [...head, ...body, this.footer()]);
      // Lets Ctrl-C be heard during a long book.
      await new Promise(setImmediate);
    }
  }

  finish(): Promise<Uint8Array> {
    const missing = [...this.canvas.missing];
    if (missing.length > 0) {
      this.settings.warn?.(
        `the font lacks ${missing.slice(0, 10).join(" ")}${missing.length > 10 ? " and more" : ""}; boxes are printed instead`,
      );
    }
    return this.canvas.finish();
  }

  /** The section's name over a rule. */
  private header(text: string, width: number): Placed[] {
    const set = (size: number) => layoutParagraph(text, width, { size, bold: true }, this.canvas.measure);
    const lines = set(16).length > 1 ? set(11) : set(16);
    const rule: Shape = { type: "strokes", colour: RULE_GREY, thickness: 0.6, lines: [[0, 3, width, 3]] };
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
