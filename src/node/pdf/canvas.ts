import PDFDocument from "pdfkit";
import { safeText } from "../../draw/escape.ts";
import {
  ANCHOR_SHIFTS,
  type Drawing,
  type Font,
  type Label,
  type Measure,
  type Shape,
  short,
} from "../../draw/layout/shapes.ts";
import { fontFiles } from "../fonts.ts";

/** A drawing's place on a page, in points from the top left. */
export interface Placed {
  drawing: Drawing;
  x: number;
  y: number;
  scale: number;
}

/** PDFKit has no public way to ask whether a font has a character, nor for a text's glyphs. */
interface WithFont {
  _font: {
    id: string;
    font: { hasGlyphForCodePoint(codePoint: number): boolean };
    encode(text: string): [glyphs: string[]];
    ref(): unknown;
  };
}

/** A grid's numbers come by the hundred thousand, and need no shaping. */
const NUMBER = /^\d{1,4}$/;
const NUMBERS_AT_ONCE = 500;

/** A PDF document that takes pages of shapes, and passes on its bytes as it goes. */
export class Canvas {
  /** Characters that were drawn as empty boxes. */
  readonly missing = new Set<string>();
  private readonly document: PDFKit.PDFDocument;
  /** By weight and text: a number's glyphs, and its width at size 1. */
  private readonly numbers = [false, true].map(() => new Map<string, { glyphs: string; width: number }>());

  constructor(
    title: string | undefined,
    private readonly passOn: (bytes: Uint8Array) => void,
  ) {
    const info = { Creator: "Cluewright", ...(title && { Title: safeText(title) }) };
    this.document = new PDFDocument({ autoFirstPage: false, font: "", info });
    for (const [name, data] of Object.entries(fontFiles())) {
      // Loaded now, so that no puzzle's time pays for it.
      this.document.registerFont(name, data).font(name).widthOfString("Aa 1");
    }
  }

  readonly measure: Measure = (text, font) =>
    NUMBER.test(text) ? this.numberIn(font, text).width * font.size : this.use(font).widthOfString(text);

  addPage(size: { width: number; height: number }, contents: readonly Placed[]): void {
    const { document } = this;
    document.addPage({ size: [size.width, size.height], margin: 0 });
    this.drain();
    for (const { drawing, x, y, scale } of contents) {
      document
        .save()
        .translate(x, y)
        .scale(scale)
        .translate(drawing.origin?.x ?? 0, drawing.origin?.y ?? 0);
      const { shapes } = drawing;
      for (let at = 0; at < shapes.length; ) {
        const numbers = numbersAt(shapes, at);
        if (numbers.length > 0) this.writeNumbers(numbers);
        else this.draw(shapes[at]);
        at += numbers.length || 1;
      }
      document.restore();
    }
  }

  finish(): void {
    this.document.end();
    this.drain();
  }

  private drain(): void {
    for (let bytes = this.document.read(); bytes; bytes = this.document.read()) this.passOn(bytes as Buffer);
  }

  private numberIn(font: Font, text: string): { glyphs: string; width: number } {
    const known = this.numbers[font.bold ? 1 : 0];
    let number = known.get(text);
    if (!number) {
      const document = this.use({ bold: font.bold, size: 1 });
      const [glyphs] = (document as unknown as WithFont)._font.encode(text);
      number = { glyphs: glyphs.join(""), width: document.widthOfString(text) };
      known.set(text, number);
    }
    return number;
  }

  /** Labels of one colour and weight, in one text object. */
  private writeNumbers(labels: Label[]): void {
    const document = this.use(labels[0]).fillColor(labels[0].colour);
    const font = (document as unknown as WithFont)._font;
    document.page.fonts[font.id] ??= font.ref();
    const lines = labels.map((label) => {
      const { glyphs, width } = this.numberIn(label, label.text);
      const { size, x, y, anchor } = label;
      return `${short(size)} 0 0 ${short(-size)} ${short(x - width * size * ANCHOR_SHIFTS[anchor])} ${short(y)} Tm <${glyphs}> Tj`;
    });
    document.addContent(`BT /${font.id} 1 Tf\n${lines.join("\n")}\nET`);
  }

  private use({ size, bold }: Font): PDFKit.PDFDocument {
    return this.document.font(bold ? "bold" : "regular").fontSize(size);
  }

  private draw(shape: Shape): void {
    const { document } = this;
    if (shape.type === "label") this.write(shape);
    else if (shape.type === "path") {
      const { d, fill, stroke, thickness = 1, dash, ends = "square" } = shape;
      document
        .save()
        .lineWidth(thickness)
        .lineCap(ends)
        .lineJoin(ends === "round" ? ends : "miter");
      if (dash) document.dash(Math.max(dash[0], 0.01), { space: dash[1] });
      if (fill) document.fillColor(fill);
      if (stroke) document.strokeColor(stroke);
      document
        .path(d)
        .addContent(fill && stroke ? "B" : fill ? "f" : "S")
        .restore();
    } else {
      // One path for the whole colour, so that no seam shows between neighbours.
      document.save().transform(shape.cellWidth, 0, 0, shape.cellHeight, shape.x, shape.y).fillColor(shape.colour);
      document
        .addContent(shape.runs.map(([row, column, length]) => `${column} ${row} ${length} 1 re`).join("\n"))
        .fill()
        .restore();
    }
  }

  private write(label: Label): void {
    const { text, anchor, x, y, colour } = label;
    const document = this.use(label);
    for (const character of text.match(/[^ -~]/gu) ?? []) {
      const { font } = (document as unknown as WithFont)._font;
      if (!font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0)) this.missing.add(character);
    }
    const shift = anchor === "start" ? 0 : document.widthOfString(text) * ANCHOR_SHIFTS[anchor];
    document.fillColor(colour).text(text, x - shift, y, { lineBreak: false, baseline: "alphabetic" });
  }
}

/** The run of numbers, alike in colour and weight, that starts at this shape. */
function numbersAt(shapes: readonly Shape[], start: number): Label[] {
  const run: Label[] = [];
  for (let at = start; at < shapes.length && run.length < NUMBERS_AT_ONCE; at++) {
    const shape = shapes[at];
    if (shape.type !== "label" || !NUMBER.test(shape.text)) break;
    if (run.length > 0 && (shape.colour !== run[0].colour || shape.bold !== run[0].bold)) break;
    run.push(shape);
  }
  return run;
}
