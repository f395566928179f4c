// The clues whose places the rules are built around: regions, cages, lines and blocks.
import type { Random } from "../../base/random.ts";
import { holdsGroups } from "../../board/clues.ts";
import { ACROSS_SIDES, neighboursOf, piecesOf, stepFrom } from "../../board/neighbours.ts";
import { cellName, outside, placeName, type Size } from "../../board/place.ts";
import type { BoardPuzzle, Clue } from "../../board/puzzle.ts";
import { type Symmetry, symmetricGroups, twinsOf } from "../../board/symmetry.ts";
import { changedAt, type Groups, isWhole, randomGroups, spread } from "./groups.ts";
import type { Manner } from "./manner.ts";
import { rectanglesRedrawn, withRectangles } from "./symmetric-rooms.ts";

/** For each layer that is laid, its groups. A block is a group of one cell. */
export type Layout = ReadonlyMap<Manner, Groups>;

const BLOCKED = { scattered: 0.2, crossword: 0.36 };
const [, RIGHT, , DOWN] = ACROSS_SIDES;

export class Layouts {
  constructor(
    private readonly manners: readonly Manner[],
    private readonly size: Size,
    private readonly symmetry: Symmetry,
    private readonly random: Random,
  ) {}

  /** `marked` are the cells that hold something in a solution that was found with no layout. */
  fresh(marked: readonly number[]): Layout {
    const layout = new Map<Manner, Groups>();
    const lined = this.manners.filter(({ layer, says }) => layer.on === "lines" && !says("diagonals"));
    for (const manner of this.manners.filter(({ isLaid, layer }) => isLaid && layer.on !== "outside")) {
      if (manner.says("around the solution") && marked.length > 0) {
        layout.set(manner, spread(this.size, piecesOf(marked, this.size), this.random));
        continue;
      }
      if (this.isMirrored(manner)) {
        layout.set(manner, withRectangles([], manner.sizes, this.size, this.symmetry, this.random));
        continue;
      }
      const taken = new Set(lined.flatMap((other) => layout.get(other) ?? []).flat());
      const groups = holdsGroups(manner.layer.on)
        ? randomGroups(manner, this.size, this.random, taken, 1 / lined.length)
        : this.blocks(manner);
      layout.set(manner, manner.count ? this.random.shuffle(groups).slice(0, manner.count) : groups);
    }
    return layout;
  }

  /** Undefined if nothing can change at that cell. */
  changed(layout: Layout, cell: number): Layout | undefined {
    const { size, random } = this;
    const [manner, groups] = random.pick([...layout]);
    if (this.isMirrored(manner)) {
      return new Map(layout).set(manner, rectanglesRedrawn(groups, cell, manner.sizes, size, this.symmetry, random));
    }
    const next = holdsGroups(manner.layer.on)
      ? changedAt(groups, cell, manner, size, random)
      : this.toggled(groups, cell, manner);
    return next && new Map(layout).set(manner, next);
  }

  /** With every value still to be found. */
  clues(layout: Layout): BoardPuzzle["clues"] {
    const blocked = new Set([...layout].flatMap(([{ says }, groups]) => (says("crossword") ? groups.flat() : [])));
    const laid = this.manners.filter(({ isLaid }) => isLaid);
    return Object.fromEntries(laid.map((manner) => [manner.layer.name, this.cluesOf(manner, layout, blocked)]));
  }

  private isMirrored({ says }: Manner): boolean {
    return says("rectangles") && this.symmetry !== "none";
  }

  private cluesOf(manner: Manner, layout: Layout, blocked: ReadonlySet<number>): Clue[] {
    const { layer, says } = manner;
    const { width, height } = this.size;
    const isWhite = (cell: number | undefined) => cell !== undefined && !blocked.has(cell);
    if (layer.on === "outside") {
      const above = Array.from({ length: width }, (_, at) => (isWhite(at) ? outside("top", at) : []));
      const beside = Array.from({ length: height }, (_, at) => (isWhite(at * width) ? outside("left", at) : []));
      return [...above, ...beside].flat().map((place) => ({ at: [placeName(place)], value: "?" }));
    }
    const inOrder = (group: number[]) => (layer.on === "lines" ? group : group.toSorted((a, b) => a - b));
    const groups = (layout.get(manner) ?? []).map(inOrder).sort(([a], [b]) => a - b);
    return groups.map((group) => {
      const startsRun = (field: number) => isWhite(stepFrom(group[0], [DOWN, RIGHT][field % 2], this.size));
      const value = layer.fields.map((_, field) => (!says("crossword") || startsRun(field) ? "?" : null));
      const at = group.map((cell) => cellName(cell, width));
      return says("untold") ? { at } : { at, value };
    });
  }

  private blocks(manner: Manner): Groups {
    const { size, symmetry, random } = this;
    const wanted = BLOCKED[manner.says("crossword") ? "crossword" : "scattered"] * size.width * size.height;
    let blocks: Groups = [];
    for (const [cell] of random.shuffle(symmetricGroups(size, symmetry))) {
      if (blocks.length < wanted && !blocks.flat().includes(cell))
        blocks = this.toggled(blocks, cell, manner) ?? blocks;
    }
    return blocks;
  }

  /** The other cells stay in one piece. In a crossword, a cell that is left alone in a run is blocked too. */
  private toggled(blocks: Groups, cell: number, { says }: Manner): Groups | undefined {
    const { size, symmetry } = this;
    const blocked = new Set(blocks.flat());
    const isClearing = blocked.has(cell);
    for (const twin of twinsOf(cell, size, symmetry)) blocked[isClearing ? "delete" : "add"](twin);
    const whites = () =>
      Array.from({ length: size.width * size.height }, (_, at) => at).filter((at) => !blocked.has(at));
    const isAlone = (white: number) =>
      [ACROSS_SIDES.slice(0, 2), ACROSS_SIDES.slice(2)].some((steps) =>
        neighboursOf(white, size, steps).every((near) => blocked.has(near)),
      );
    const doubted = new Set(says("crossword") ? whites() : []);
    for (const white of doubted) {
      doubted.delete(white);
      if (blocked.has(white) || !isAlone(white)) continue;
      blocked.add(white);
      for (const near of neighboursOf(white, size)) doubted.add(near);
    }
    const isSound =
      blocked.has(cell) !== isClearing &&
      blocked.size <= 1.4 * BLOCKED[says("crossword") ? "crossword" : "scattered"] * size.width * size.height &&
      isWhole(whites(), size);
    return isSound ? Array.from(blocked, (block) => [block]) : undefined;
  }
}
