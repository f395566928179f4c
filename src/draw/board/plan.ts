// What every way of drawing a board needs to know of it.

import { type Figure, type FigureName, parseLook, WAYS } from "../../board/look.ts";
import type { Place } from "../../board/place.ts";
import { safeText } from "../escape.ts";
import type { Board, Mark, Tone } from "../scene.ts";
import { largest } from "../text.ts";
import { keyOf, moved, type Point, pointOf, STEPS } from "./geometry.ts";

/** One figure of one mark. */
export interface Piece extends Figure {
  mark: Mark;
  tone: Tone;
  /** The mark's, made safe. */
  texts: string[];
  /** The other figures of its look. */
  beside: FigureName[];
}

/** No line, a thin one or a heavy one. */
export type Weight = 0 | 1 | 2;

const WRITING: readonly FigureName[] = ["number", "letter", "word", "text"];
const CORNERED: readonly FigureName[] = ["corner", "region", "cage"];
const ONWARDS = STEPS.filter(([across, down]) => across + down > 0);
export const isWriting = (name: FigureName): boolean => WRITING.includes(name);

/** A look's way as a step, or undefined if it has none. */
export const stepOf = ({ way }: Figure): Point | undefined => way && [WAYS[way][1], WAYS[way][0]];

/** What a figure of writing shows. A `?` on another figure is left out, since that figure says as much. */
export function writingOf({ text, texts, beside }: Piece): string[] {
  if (text !== undefined) return [safeText(text)];
  return texts.length === 1 && texts[0] === "?" && beside.length > 0 && !beside.includes("arrow") ? [] : texts;
}

export class Plan {
  readonly pieces: Piece[];
  /** Of a cell's number, in cells: the same in all, and smaller if some have several digits. */
  readonly textSize: number;
  readonly hasCornerText: boolean;
  private readonly isPatched: boolean;
  private trail: Map<number, Piece> | undefined;
  private readonly covered = new Map<string, Map<number, Piece>>();

  constructor(readonly board: Board) {
    this.pieces = board.marks.flatMap((mark) => {
      const { figures } = parseLook(mark.look);
      const texts = mark.texts?.map(safeText) ?? [];
      if (mark.at.length === 0) return [];
      // Spelt out, since pieces that were spread have many shapes and are drawn at a third of the speed.
      return figures.map(({ name, colour, size, way, text }, index) => {
        const beside = figures.filter((_, other) => other !== index).map((other) => other.name);
        return { name, colour, size, way, text, mark, texts, tone: mark.tone ?? "given", beside };
      });
    });
    const longest = largest(this.pieces, ({ name, texts, mark }) =>
      isWriting(name) && mark.at[0].on === "cell" ? (texts[0]?.length ?? 0) : 0,
    );
    this.textSize = longest > 2 ? 0.42 : longest > 1 ? 0.52 : 0.6;
    this.isPatched = this.pieces.some(({ name, tone }) => name === "patch" && tone !== "given");
    this.hasCornerText = this.pieces.some(({ name, texts }) => CORNERED.includes(name) && texts.length > 0);
  }

  readonly pointOf = (place: Place): Point => pointOf(place, this.board);

  has(...names: FigureName[]): boolean {
    return this.pieces.some(({ name }) => names.includes(name));
  }

  /** The last piece with that figure at a point. */
  pieceAt(name: FigureName, point: Point): Piece | undefined {
    let found = this.covered.get(name);
    if (!found) {
      const pieces = this.pieces.filter((piece) => piece.name === name);
      found = new Map();
      for (const piece of pieces) for (const place of piece.mark.at) found.set(keyOf(this.pointOf(place)), piece);
      this.covered.set(name, found);
    }
    return found.size === 0 ? undefined : found.get(keyOf(point));
  }

  /** The piece of a `trail` that has this number. */
  trailAt(number: number): Piece | undefined {
    this.trail ??= new Map(
      this.pieces.filter(({ name }) => name === "trail").map((piece) => [Number(piece.texts[0]), piece]),
    );
    return this.trail.get(number);
  }

  /** Whether a cell of the board has its centre there. */
  hasCell(centre: Point): boolean {
    const [x, y] = centre;
    return x > 0 && y > 0 && x < this.board.width && y < this.board.height && !this.pieceAt("hole", centre);
  }

  /** The grid's own line at a side, given its middle and the step across it. */
  ruleAt(middle: Point, across: Point): Weight {
    const [before, after] = [this.hasCell(moved(middle, across, -0.5)), this.hasCell(moved(middle, across, 0.5))];
    if (!before || !after) return before || after ? 2 : 0;
    const { boxes } = this.board;
    return boxes && (across[0] === 0 ? middle[1] % boxes.height : middle[0] % boxes.width) === 0 ? 2 : 1;
  }

  /** The sides at which a `patch` meets another number, to its right or below it. That one has the other sides. */
  patchRim({ mark, texts }: Piece): { middle: Point; out: Point }[] {
    // A puzzle's givens are not parted until its answer is begun.
    if (!this.isPatched) return [];
    const rim = [];
    for (const centre of mark.at.map(this.pointOf)) {
      for (const out of ONWARDS) {
        const other = this.pieceAt("patch", moved(centre, out));
        if (other && other.texts[0] !== texts[0]) rim.push({ middle: moved(centre, out, 0.5), out });
      }
    }
    return rim;
  }
}
