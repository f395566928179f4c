import PDFDocument from "pdfkit";
import { safeText } from "../../draw/escape.ts";
import type { Drawing, Font, Label, Measure, Shape } from "../../draw/layout/shapes.ts";
import { fontFiles } from "../fonts.ts";

/** A drawing's place on a page, in points from the top left. */
export interface Placed {
  drawing: Drawing;
  x: number;
  y: number;
  scale: number;
}

/** PDFKit has no public way to ask whether a font has a character. */
interface WithFont {
  _font: { font: { hasGlyphForCodePoint(codePoint: number): boolean } };
}

/** A PDF document that takes pages of shapes. */
export class Canvas {
  /** Characters that were drawn as empty boxes. */
  readonly missing = new Set<string>();
  private readonly document: PDFKit.PDFDocument;

  constructor(title: string | undefined) {
    const info = { Creator: "Cluewright", ...(title && { Title: safeText(title) }) };
    this.document = new PDFDocument({ autoFirstPage: false, font: "", info });
    for (const [name, data] of Object.entries(fontFiles())) this.document.registerFont(name, data);
  }

  readonly measure: Measure = (text, font) => this.use(font).widthOfString(text);

  addPage(size: { width: number; height: number }, contents: readonly Placed[]): void {
    const { document } = this;
    document.addPage({ size: [size.width, size.height], margin: 0 });
    for (const { drawing, x, y, scale } of contents) {
      document.save().translate(x, y).scale(scale);
      for (const shape of drawing.shapes) this.draw(shape);
      document.restore();
    }
  }

  async finish(): Promise<Uint8Array> {
    this.document.end();
    const chunks: Buffer[] = [];
    for await (const chunk of this.document) chunks.push(Buffer.from(chunk));
    return Buffer.concat(chunks);
  }

  private use({ size, bold }: Font): PDFKit.PDFDocument {
    return this.document.font(bold ? "bold" : "regular").fontSize(size);
  }

  private draw(shape: Shape): void {
    const { document } = this;
    if (shape.type === "label") this.write(shape);
    else if (shape.type === "ring") document.circle(shape.x, shape.y, shape.radius).lineWidth(1).stroke(shape.colour);
    else if (shape.type === "strokes") {
      document.lineWidth(shape.thickness).lineCap("square").strokeColor(shape.colour);
      document
        .addContent(
          shape.lines.map(([x1, y1, x2, y2]) => `${short(x1)} ${short(y1)} m ${short(x2)} ${short(y2)} l`).join("\n"),
        )
        .stroke();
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
    const shift = anchor === "start" ? 0 : document.widthOfString(text) / (anchor === "middle" ? 2 : 1);
    document.fillColor(colour).text(text, x - shift, y, { lineBreak: false, baseline: "alphabetic" });
  }
}

const short = (value: number): string => value.toFixed(2);
