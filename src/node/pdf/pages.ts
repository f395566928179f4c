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
  cramped?(item: Item): void;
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
  if (!reaches(flowed, legibility, 1)) cramped?.(item);
  return flowed.boxes;
}

/**
 * Deals the items onto pages in order. One that cannot be read in its share of a page takes whole rows of shares, or
 * else pages of its own.
 */
export function* paginate(items: Iterable<Item>, paging: Paging): Generator<Placed[]> {
  const { area, perPage } = paging;
  const columns = Math.floor(Math.sqrt(perPage));
  const rows = Math.ceil(perPage / columns);
  const [pitchX, pitchY] = [(area.width + GAP) / columns, (area.height + GAP) / rows];
  const spans = [
    [1, 1],
    ...Array.from({ length: rows }, (_, index) => [columns, index + 1]).slice(columns === 1 ? 1 : 0),
  ];
  let page: Placed[] = [];
  let slot = 0;
  for (const item of items) {
    let placed: Placed[] | undefined;
    const span = spans.find(([across, down]) => {
      placed = inOneBox(item, { width: across * pitchX - GAP, height: down * pitchY - GAP }, paging);
      return placed;
    });
    const [across, down] = span ?? [columns, rows];
    slot = Math.ceil(slot / across) * across;
    if (slot >= perPage || slot + across * down > columns * rows) {
      yield page;
      [page, slot] = [[], 0];
    }
    if (!placed) {
      yield* spread(item, paging);
      continue;
    }
    const [left, top] = [(slot % columns) * pitchX, Math.floor(slot / columns) * pitchY];
    page = page.concat(placed.map((each) => ({ ...each, x: each.x + left, y: each.y + top })));
    slot += across * down;
  }
  if (slot > 0) yield page;
}
