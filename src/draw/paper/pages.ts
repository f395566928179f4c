import type { Size } from "../../board/place.ts";
import type { Fitting } from "./fit.ts";
import { type Flowed, flower, type Item } from "./flow.ts";
import type { Placed } from "./press.ts";

/** Sizes in points: of text, from the preferred to the least; of cells, the comfortable and the least. */
export interface Legibility {
  headingSize: number;
  textSizes: number[];
  ruled: [comfortable: number, least: number];
  picture: [comfortable: number, least: number];
}

export const TO_WRITE_IN: Legibility = {
  headingSize: 15,
  textSizes: [14, 12.5, 11, 10, 9],
  ruled: [25, 16],
  picture: [14, 8],
};
export const TO_READ: Legibility = { headingSize: 11, textSizes: [11, 10, 9], ruled: [17, 13], picture: [0.5, 0.5] };

const GAP = 24;
const USES = ["ruled", "picture"] as const;

export interface Paging extends Fitting {
  /** The printable part of a page. */
  area: Size;
  perPage: number;
  legibility: Legibility;
  /** Told of an item whose cells are too small even on a page of its own. */
  cramped?(): void;
}

/** The sizes to try, on this paper and with this least size. */
function sizesOf({ legibility, minFont, zoom }: Paging): { headingSize: number; textSizes: number[] } {
  const { headingSize, textSizes } = legibility;
  const sizes = [textSizes[0] * zoom, ...textSizes].map((size) => Math.max(minFont, size));
  return {
    headingSize: Math.max(headingSize * zoom, minFont * 1.15),
    textSizes: [...new Set(sizes)].sort((a, b) => b - a),
  };
}

function reaches({ cells }: Flowed, legibility: Legibility, level: 0 | 1): boolean {
  return USES.every((use) => (cells[use] ?? Infinity) >= legibility[use][level]);
}

type Flower = ReturnType<typeof flower>;

/** An item in its place, and the first share after it. */
interface Share {
  placed: Placed[];
  next: number;
}

/** The item within one box, if it can be read there. The text shrinks first, then the grids. */
function inOneBox(flow: Flower, box: Size, paging: Paging): Placed[] | undefined {
  const { legibility } = paging;
  const { headingSize, textSizes } = sizesOf(paging);
  let legible: Flowed | undefined;
  for (const textSize of textSizes) {
    const text = flow(box, { headingSize, textSize, gridRoom: 0 });
    if (text.boxes.length > 1 || text.height + 5 >= box.height) continue;
    const whole = flow(box, { headingSize, textSize, gridRoom: box.height - text.height - 5 });
    if (whole.boxes.length > 1 || !reaches(whole, legibility, 1)) continue;
    if (reaches(whole, legibility, 0)) return whole.boxes[0];
    // Smaller text is worth it only if the cells gain by it.
    if (USES.some((use) => (whole.cells[use] ?? 0) > 1.03 * (legible?.cells[use] ?? 0))) legible = whole;
  }
  return legible?.boxes[0];
}

/** Over as many pages as it takes, with the largest grids that add none. */
function spread(flow: Flower, paging: Paging): Placed[][] {
  const { area, legibility, cramped } = paging;
  const { headingSize, textSizes } = sizesOf(paging);
  const textSize = textSizes[Math.floor(textSizes.length / 2)];
  const [modest, generous] = [0.55, 1].map((share) =>
    flow(area, { headingSize, textSize, gridRoom: area.height * share }),
  );
  const flowed = reaches(modest, legibility, 0) && modest.boxes.length < generous.boxes.length ? modest : generous;
  if (!reaches(flowed, legibility, 1)) cramped?.();
  return flowed.boxes;
}

/** The rules across the head of a page, where the puzzles that share it need not make room for them. */
function banner(item: Item, paging: Paging): { placed: Placed[]; height: number } | undefined {
  if (!item.banner || paging.perPage === 1) return undefined;
  const { textSizes } = sizesOf(paging);
  const setting = { headingSize: 0, textSize: textSizes[Math.floor(textSizes.length / 2)], gridRoom: 0 };
  const { boxes, height } = flower({ rules: item.banner, parts: [] }, paging)(paging.area, setting);
  return boxes.length === 1 && height < paging.area.height / 4
    ? { placed: boxes[0], height: height + GAP / 3 }
    : undefined;
}

/**
 * Deals items onto pages in order. One that cannot be read in its share of a page takes whole rows of shares, or else
 * pages of its own.
 */
export class Pager {
  private page: Placed[] = [];
  private slot = 0;
  /** Of the banner on the page in hand. */
  private top = 0;
  /** While one item stands alone under a banner: how it is set with its rules beside it. */
  private unshared: Share | undefined;

  /** Gives the pages that are now full. If `measure` throws, the item is left out and nothing else changes. */
  add(item: Item, paging: Paging): Placed[][] {
    if (item.rules) this.dropBanner();
    const flow = flower(item, paging);
    const here = this.slot > 0 ? share(flow, paging, this.slot, this.top) : undefined;
    const head = here ? undefined : banner(item, paging);
    const headed = head && share(flower({ ...item, rules: undefined }, paging), paging, 0, head.height);
    const alone = here ? undefined : share(flow, paging, 0, 0);
    const found = here ?? headed ?? alone;
    const own = found ? [] : spread(flow, paging);
    const full = here ? [] : this.end();
    if (!found) return [...full, ...own];
    this.unshared = headed && alone;
    if (head && headed) [this.page, this.top] = [head.placed, head.height];
    [this.page, this.slot] = [this.page.concat(found.placed), found.next];
    return this.slot >= paging.perPage ? [...full, ...this.end()] : full;
  }

  /** The page in hand, if anything is on it. */
  end(): Placed[][] {
    this.dropBanner();
    const pages = this.slot > 0 ? [this.page] : [];
    [this.page, this.slot, this.top] = [[], 0, 0];
    return pages;
  }

  private dropBanner(): void {
    if (this.unshared) [this.page, this.slot, this.top] = [this.unshared.placed, this.unshared.next, 0];
    this.unshared = undefined;
  }
}

/** The item in the fewest shares from `slot` on that it can be read in, if the page has them. */
function share(flow: Flower, paging: Paging, slot: number, top: number): Share | undefined {
  const { area, perPage } = paging;
  const columns = Math.floor(Math.sqrt(perPage));
  const rows = Math.ceil(perPage / columns);
  const [pitchX, pitchY] = [(area.width + GAP) / columns, (area.height - top + GAP) / rows];
  const wholeRows = Array.from({ length: rows }, (_, index) => [columns, index + 1]);
  for (const [across, down] of columns === 1 ? wholeRows : [[1, 1], ...wholeRows]) {
    const first = Math.ceil(slot / across) * across;
    if (first >= perPage || first + across * down > columns * rows) return undefined;
    const placed = inOneBox(flow, { width: across * pitchX - GAP, height: down * pitchY - GAP }, paging);
    const [x, y] = [(first % columns) * pitchX, top + Math.floor(first / columns) * pitchY];
    if (placed)
      return { placed: placed.map((each) => ({ ...each, x: each.x + x, y: each.y + y })), next: first + across * down };
  }
  return undefined;
}
