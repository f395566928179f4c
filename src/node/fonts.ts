import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font as FontData } from "fontkit";
import { PuzzleError } from "../base/errors.ts";
import type { Content } from "../base/intake.ts";
import type { Measure } from "../draw/layout/shapes.ts";

/** They cover accented Latin, Greek, Cyrillic, Hebrew and Arabic. */
const BUILT_IN = ["DejaVuSansCondensed.ttf", "DejaVuSansCondensed-Bold.ttf"];
const UNSEEN = /\p{Default_Ignorable_Code_Point}/u;
const MOST_NAMED = 10;

/** A file inside an installed package. */
export function packageFile(path: string): Buffer {
  return readFileSync(createRequire(import.meta.url).resolve(path));
}

export interface Face {
  data: Buffer;
  font: FontData;
  /** Its name, if its file holds several. */
  member?: string;
}

function faceOf(content: Content): Face {
  const { name, data: given } =
    typeof content === "object" && "data" in content ? content : { name: undefined, data: content };
  const data = Buffer.from(given);
  try {
    const opened = create(data);
    const font = "fonts" in opened ? opened.fonts[0] : opened;
    // Tables are read only when they are first needed.
    font.glyphForCodePoint(0x20).advanceWidth;
    return { data, font, member: "fonts" in opened ? (font.postscriptName ?? undefined) : undefined };
  } catch {
    throw new PuzzleError("this is not a font", { file: name, fix: "give a .ttf, .otf or .ttc file after --font" });
  }
}

/** The fonts of PNG and PDF files: the user's in order, and then our own. Each character takes the first that has it. */
export class Typeface {
  readonly faces: Face[];
  /** Regular, then bold. */
  private readonly weights: { faces: Face[]; glyphs: Map<string, { face: Face; width: number } | undefined> }[];

  constructor(given: Content | readonly Content[] = []) {
    const own = [given].flat().map(faceOf);
    const builtIn = BUILT_IN.map((name) => faceOf(packageFile(`dejavu-fonts-ttf/ttf/${name}`)));
    this.faces = [...own, ...builtIn];
    this.weights = [false, true].map((bold) => {
      const misfit = ({ font }: Face) => Number(/bold/i.test(font.subfamilyName ?? "") !== bold);
      const faces = [own, builtIn].flatMap((group) => group.toSorted((a, b) => misfit(a) - misfit(b)));
      return { faces, glyphs: new Map() };
    });
  }

  /** Refuses text that no font can draw. */
  readonly measure: Measure = (text, { size, bold }) => {
    let width = 0;
    for (const character of text) width += (this.glyph(character, bold) ?? this.lacking(character, text)).width;
    return width * size;
  };

  /** Undefined for a character that is never seen, and that no font has. */
  faceFor(character: string, bold: boolean | undefined): Face | undefined {
    return this.glyph(character, bold)?.face;
  }

  private glyph(character: string, bold: boolean | undefined) {
    const { faces, glyphs } = this.weights[bold ? 1 : 0];
    if (!glyphs.has(character)) {
      const code = character.codePointAt(0) ?? 0;
      const face = faces.find(({ font }) => font.hasGlyphForCodePoint(code));
      glyphs.set(
        character,
        face && { face, width: face.font.glyphForCodePoint(code).advanceWidth / face.font.unitsPerEm },
      );
    }
    return glyphs.get(character);
  }

  private lacking(character: string, text: string): { width: number } {
    if (UNSEEN.test(character)) return { width: 0 };
    const missing = [...new Set(text)].filter((each) => !this.glyph(each, false) && !UNSEEN.test(each));
    const named = missing.slice(0, MOST_NAMED).join(" ") + (missing.length > MOST_NAMED ? " and more" : "");
    throw new PuzzleError(`no font here can draw ${named}`, {
      fix: "name a font that can with --font FILE, or write an .svg",
    });
  }
}
