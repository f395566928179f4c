import PDFDocument from "pdfkit";
import type { Size } from "../board/place.ts";
import { safeText } from "../draw/escape.ts";
import {
  ANCHOR_SHIFTS,
  type Fills,
  type Label,
  type Measure,
  type Path,
  type Shape,
  short,
} from "../draw/layout/shapes.ts";
import type { Placed, Press } from "../draw/paper/press.ts";
import { RIGHT_TO_LEFT } from "../draw/text.ts";
import { visualRuns } from "./bidi.ts";
import type { Face, Typeface } from "./fonts.ts";

/** PDFKit has no public way to ask for a text's glyphs. */
interface WithFont {
  _font: { id: string; encode(text: string): [glyphs: string[]]; ref(): unknown };
}

/** A grid's numbers come by the hundred thousand, and need no shaping. */
const NUMBER = /^\d{1,4}$/;
const NUMBERS_AT_ONCE = 500;

/** A PDF document that takes pages of shapes, and passes on its bytes as it goes. */
export class PdfPress implements Press {
  readonly measure: Measure;
  private readonly document: PDFKit.PDFDocument;
  /** By weight and text. */
  private readonly glyphs = [false, true].map(() => new Map<string, string>());

  constructor(
    private readonly typeface: Typeface,
    title: string | undefined,
    private readonly passOn: (bytes: Uint8Array) => void,
  ) {
    const info = { Creator: "Cluewright", ...(title && { Title: safeText(title) }) };
    this.document = new PDFDocument({ autoFirstPage: false, font: "", info });
    this.measure = typeface.measure;
    for (const [index, { data, member }] of typeface.faces.entries())
      this.document.registerFont(`face ${index}`, data, member);
    // Loaded now, so that no puzzle's time pays for it.
    for (const bold of [false, true]) this.use(typeface.faceFor("1", bold), 1).widthOfString("Aa 1");
  }

  addPage(size: Size, contents: readonly Placed[]): void {
    const { document } = this;
    document.addPage({ size: [size.width, size.height], margin: 0 });
    this.drain();
    for (const { drawing, x, y, scale } of contents) {
      const { shapes, origin = { x: 0, y: 0 } } = drawing;
      document.save().translate(x, y).scale(scale);
      if (drawing.isClipped) document.rect(0, 0, drawing.width, drawing.height).clip();
      document.translate(origin.x, origin.y);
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

  private use(face: Face | undefined, size: number): PDFKit.PDFDocument {
    return this.document.font(`face ${this.typeface.faces.indexOf(face as Face)}`).fontSize(size);
  }

  private draw(shape: Shape): void {
    this.document.save();
    if (shape.type === "label") this.write(shape);
    else if (shape.type === "path") this.trace(shape);
    else this.fill(shape);
    this.document.restore();
  }

  private trace({ d, fill, stroke, thickness = 1, dash, ends }: Path): void {
    const { document } = this;
    document
      .lineWidth(thickness)
      .lineCap(ends ?? "square")
      .lineJoin(ends === "round" ? ends : "miter");
    // A dot is a dash of no length, which PDFKit refuses.
    if (dash) document.dash(Math.max(dash[0], 0.01), { space: dash[1] });
    if (fill) document.fillColor(fill);
    if (stroke) document.strokeColor(stroke);
    document.path(d).addContent(fill && stroke ? "B" : fill ? "f" : "S");
  }

  /** One path for the whole colour, so that no seam shows between neighbours. */
  private fill({ cellWidth, cellHeight, x, y, colour, runs }: Fills): void {
    const rectangles = runs.map(([row, column, length]) => `${column} ${row} ${length} 1 re`);
    this.document
      .transform(cellWidth, 0, 0, cellHeight, x, y)
      .fillColor(colour)
      .addContent(rectangles.join("\n"))
      .fill();
  }

  /** Labels of one colour and weight, in one text object. */
  private writeNumbers(labels: Label[]): void {
    const [{ bold, colour }] = labels;
    const document = this.use(this.typeface.faceFor("1", bold), 1).fillColor(colour);
    const font = (document as unknown as WithFont)._font;
    document.page.fonts[font.id] ??= font.ref();
    const known = this.glyphs[bold ? 1 : 0];
    const lines = labels.map((label) => {
      const { text, size, x, y, anchor } = label;
      if (!known.has(text)) known.set(text, font.encode(text)[0].join(""));
      const left = x - this.measure(text, label) * ANCHOR_SHIFTS[anchor];
      return `${short(size)} 0 0 ${short(-size)} ${short(left)} ${short(y)} Tm <${known.get(text)}> Tj`;
    });
    document.addContent(`BT /${font.id} 1 Tf\n${lines.join("\n")}\nET`);
  }

  private write({ text, anchor, x, y, size, bold, colour, turned, isRtl = false }: Label): void {
    const runs = visualRuns(text, isRtl, (character) => this.typeface.faceFor(character, bold)).map((run) => {
      // Without features, PDFKit shapes word by word, which leaves the words in their order.
      const features = RIGHT_TO_LEFT.test(run.text) ? [] : undefined;
      return { ...run, features, width: this.use(run.face, size).widthOfString(run.text, { features }) };
    });
    if (turned) this.document.rotate(-90, { origin: [x, y] });
    let left = x - runs.reduce((total, { width }) => total + width, 0) * ANCHOR_SHIFTS[anchor];
    for (const { face, text, features, width } of runs) {
      this.use(face, size)
        .fillColor(colour)
        .text(text, left, y, { lineBreak: false, baseline: "alphabetic", features });
      left += width;
    }
  }
}

/** The run of numbers, alike in colour and weight, that starts at this shape. */
function numbersAt(shapes: readonly Shape[], start: number): Label[] {
  const run: Label[] = [];
  for (let at = start; at < shapes.length && run.length < NUMBERS_AT_ONCE; at++) {
    const shape = shapes[at];
    if (shape.type !== "label" || shape.turned || !NUMBER.test(shape.text)) break;
    if (run.length > 0 && (shape.colour !== run[0].colour || shape.bold !== run[0].bold)) break;
    run.push(shape);
  }
  return run;
}
