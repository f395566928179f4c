import { bitCount, lowestBit } from "../../../base/counting.ts";
import { bitsOf, choices } from "../bits.ts";
import type { Board } from "../board.ts";
import type { Finder, Finding } from "../finding.ts";
import { looseDigits } from "../loose-digits.ts";

/** One digit's places along the rows, or along the columns. */
interface View {
  digit: number;
  /** The units of the first line and of the first crossing line. */
  first: number;
  firstCrossing: number;
  /** For each line, the crossing lines at which it has the digit. */
  lines: number[];
  /** How many lines, and how many crossing lines, pass through a box. */
  depth: number;
  width: number;
}

function viewsOf(board: Board): View[] {
  const { size, boxHeight, boxWidth } = board.geometry;
  const views: View[] = [];
  for (const digit of bitsOf(board.shared(looseDigits))) {
    for (const first of [0, size]) {
      const lines = board.units[0].map((_, line) => board.placesOf(first + line, digit));
      const [depth, width] = first === 0 ? [boxHeight, boxWidth] : [boxWidth, boxHeight];
      if (lines.some(Boolean)) views.push({ digit, first, firstCrossing: size - first, lines, depth, width });
    }
  }
  return views;
}

function unionOf({ lines }: View, chosen: number): number {
  let union = 0;
  for (let rest = chosen; rest; rest &= rest - 1) union |= lines[lowestBit(rest)];
  return union;
}

function candidatesAt(board: Board, { first, digit }: View, lines: number, crossings: number): number[] {
  return bitsOf(lines).flatMap((line) => board.candidatesIn(first + line, digit, crossings));
}

function fishOf(board: Board, view: View, base: number, cover: number, eliminations: number[]): Finding {
  return {
    eliminations,
    teach(sketch, say) {
      const bases = bitsOf(base).map((line) => view.first + line);
      const covers = bitsOf(cover).map((line) => view.firstCrossing + line);
      const fins = candidatesAt(board, view, base, ~cover);
      sketch.look(...bases, ...covers);
      for (const unit of bases) sketch.onlyPlaces(unit, view.digit);
      sketch.mark("base", candidatesAt(board, view, base, cover));
      sketch.mark("fin", fins);
      sketch.excludes(fins, eliminations);
      const digit = say.digit(view.digit);
      const [line, crossing] = view.first === 0 ? ["row", "column"] : ["column", "row"];
      const body = `${say.units(bases)} each need ${digit}, and can only have it in ${say.units(covers)}`;
      const spent = `use up the ${digit} of ${say.all(covers.length)} ${crossing}s`;
      if (fins.length === 0) return `${body}. No two ${line}s can have it in the same ${crossing}, so they ${spent}.`;
      return `${body}, or in the fin at ${say.places(fins)}. Either the fin holds ${digit}, or these ${line}s ${spent}. Any other cell of those ${crossing}s that sees the whole fin loses ${digit} either way.`;
    },
  };
}

export function basicFish(count: number): Finder {
  return function* (board) {
    for (const view of board.shared(viewsOf)) {
      for (const { chosen, union } of choices(view.lines, count)) {
        const others = board.geometry.everyValue & ~chosen;
        if (unionOf(view, others) & union) {
          yield fishOf(board, view, chosen, union, candidatesAt(board, view, others, union));
        }
      }
    }
  };
}

/** The ways to cover the base lines with as many crossing lines, leaving fins in one box and something to eliminate. */
function finnedCovers(view: View, base: number, union: number): { cover: number; band: number; stack: number }[] {
  const { lines, depth, width } = view;
  const count = bitCount(base);
  const found = [];
  for (let top = 0; top < lines.length; top += depth) {
    const band = ((1 << depth) - 1) << top;
    if (!(band & base)) continue;
    const outside = unionOf(view, base & ~band);
    if (bitCount(outside) > count) continue;
    const targets = unionOf(view, band & ~base);
    for (let left = 0; left < lines.length; left += width) {
      const stack = ((1 << width) - 1) << left;
      const needed = outside | (union & ~stack);
      if (!(targets & stack & union) || bitCount(needed) > count) continue;
      const optional = union & ~needed;
      for (let fins = optional; fins; fins = (fins - 1) & optional) {
        const cover = union & ~fins;
        if (bitCount(cover) === count && cover & stack & targets) found.push({ cover, band, stack });
      }
    }
  }
  return found;
}

/** A sashimi fish is one that would fall apart into singles without its fins. */
export function finnedFish(count: number, kind: "finned" | "sashimi"): Finder {
  return function* (board) {
    for (const view of board.shared(viewsOf)) {
      board.budget.tick(board.size);
      for (const { chosen, union } of choices(view.lines, count, count + view.width - 1)) {
        for (const { cover, band, stack } of finnedCovers(view, chosen, union)) {
          const thinnest = Math.min(...bitsOf(chosen).map((line) => bitCount(view.lines[line] & cover)));
          if (thinnest === 0 || (thinnest === 1) !== (kind === "sashimi")) continue;
          yield fishOf(board, view, chosen, cover, candidatesAt(board, view, band & ~chosen, cover & stack));
        }
      }
    }
  };
}
