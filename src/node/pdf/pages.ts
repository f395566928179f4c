import type { Measure } from "../../draw/layout/shapes.ts";
import type { Placed } from "./canvas.ts";
import { type Flowed, flow, type Item, type Size } from "./flow.ts";

/** Sizes in points: of text, from the preferred to the least; of cells, the comfortable and the least. */
export interface Legibility {
  headingSize: number;
  textSizes: number[];
  ruled: [comfortable: number, least: number];
  picture: [comfortable: number, least: number];
}

export const TO_WRITE_IN: Legibility = {
  headingSize: 13,
  textSizes: [11, 10, 9, 8],
  ruled: [22, 15],
  picture: [12, 7.5],
};
export const TO_READ: Legibility = { headingSize: 10.5, textSizes: [9, 8, 7], ruled: [12, 8], picture: [0.5, 0.5] };

const GAP = 26;

export interface Paging {
  /** The printable part of a page. */
  area: Size;
  perPage: number;
  legibility: Legibility;
  measure: Measure;
  /** Told of an item whose cells are too small even on a page of its own. */
  cramped?(): void;
}

function reaches({ cells }: Flowed, legibility: Legibility, level: 0 | 1): boolean {
  return (["ruled", "picture"] as const).every((style) => (cells[style] ?? Infinity) >= legibility[style][level]);
}

/** The item within one box, if it can be read there. The text shrinks first, then the grids. */
function inOneBox(item: Item, box: Size, { legibility, measure }: Paging): Placed[] | undefined {
  let legible: Flowed | undefined;
  for (const textSize of legibility.textSizes) {
    const text = flow(item, box, { ...legibility, textSize, gridRoom: 0 }, measure);
    if (text.boxes.length > 1) continue;
    const whole = flow(item, box, { ...legibility, textSize, gridRoom: box.height - text.height - 5 }, measure);
    if (whole.boxes.length > 1 || text.height + 5 >= box.height || !reaches(whole, legibility, 1)) continue;
    if (reaches(whole, legibility, 0)) return whole.boxes[0];
    // Smaller text is worth it only if the cells gain by it.
    const gained = (["ruled", "picture"] as const).some(
      (style) => (whole.cells[style] ?? 0) > (legible?.cells[style] ?? 0),
    );
    if (gained) legible = whole;
  }
  return legible?.boxes[0];
}

/** Over as many pages as it takes. */
function spread(item: Item, { area, legibility, measure, cramped }: Paging): Placed[][] {
  const taking = (share: number): Flowed =>
    flow(item, area, { ...legibility, textSize: legibility.textSizes[1], gridRoom: area.height * share }, measure);
  const modest = taking(0.55);
  const flowed = reaches(modest, legibility, 0) ? modest : taking(1);
  if (!reaches(flowed, legibility, 1)) cramped?.();
  return flowed.boxes;
}

/**
 * Deals items onto pages in order. One that cannot be read in its share of a page takes whole rows of shares, or else
 * pages of its own.
 */
export class Pager {
  private page: Placed[] = [];
  private slot = 0;

  /** Gives the pages that are now full. If `measure` throws, the item is left out and nothing else changes. */
  add(item: Item, paging: Paging): Placed[][] {
    const { area, perPage } = paging;
    const columns = Math.floor(Math.sqrt(perPage));
    const rows = Math.ceil(perPage / columns);
    const [pitchX, pitchY] = [(area.width + GAP) / columns, (area.height + GAP) / rows];
    const wholeRows = Array.from({ length: rows }, (_, index) => [columns, index + 1]);
    for (const [across, down] of columns === 1 ? wholeRows : [[1, 1], ...wholeRows]) {
      const placed = inOneBox(item, { width: across * pitchX - GAP, height: down * pitchY - GAP }, paging);
      if (!placed) continue;
      this.slot = Math.ceil(this.slot / across) * across;
      const full = this.slot >= perPage || this.slot + across * down > columns * rows ? this.end() : [];
      const [left, top] = [(this.slot % columns) * pitchX, Math.floor(this.slot / columns) * pitchY];
      this.page = this.page.concat(placed.map((each) => ({ ...each, x: each.x + left, y: each.y + top })));
      this.slot += across * down;
      return this.slot >= perPage ? [...full, ...this.end()] : full;
    }
    const own = spread(item, paging);
    return [...this.end(), ...own];
  }

  /** The page in hand, if anything is on it. */
  end(): Placed[][] {
    const pages = this.slot > 0 ? [this.page] : [];
    [this.page, this.slot] = [[], 0];
    return pages;
  }
}
