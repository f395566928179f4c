import { type Board, cellOf, digitOf } from "../board.ts";
import type { Finder, Finding } from "../finding.ts";
import { conjugatePairs, groupedLinks, type StrongLink } from "../strong-links.ts";

type Shape = "skyscraper" | "two-string-kite" | "turbot-fish" | "empty-rectangle" | "grouped-turbot-fish";

/** Two strong links on one digit whose near ends exclude each other, so that one of the far ends is true. */
interface Turbot {
  units: [number, number];
  /** Far, near, near, far. */
  ends: number[][];
  eliminations: number[];
}

function allSee(board: Board, some: number[], others: number[]): boolean {
  for (const one of some) for (const other of others) if (!board.sees(cellOf(one), cellOf(other))) return false;
  return true;
}

/** Pairs each of `links` with every later one, and with each of `others`. */
function turbotsAmong(board: Board, links: StrongLink[], others: StrongLink[]): Turbot[] {
  const all = links.concat(others);
  const turbots: Turbot[] = [];
  for (let first = 0; first < links.length; first++) {
    for (let second = first + 1; second < all.length; second++) {
      const [one, other] = [all[first], all[second]];
      if (one.unit === other.unit) continue;
      for (let turn = 0; turn < 4; turn++) {
        const [near, otherNear] = [turn & 1, turn >> 1];
        if (!allSee(board, one.ends[near], other.ends[otherNear])) continue;
        const ends = [one.ends[1 - near], one.ends[near], other.ends[otherNear], other.ends[1 - otherNear]];
        const eliminations = board.seeingAll(ends[0].concat(ends[3]).map(cellOf), digitOf(ends[0][0]));
        if (eliminations.length > 0) turbots.push({ units: [one.unit, other.unit], ends, eliminations });
      }
    }
  }
  return turbots;
}

function plainTurbots(board: Board): Turbot[] {
  return board.shared(conjugatePairs).flatMap((links) => turbotsAmong(board, links, []));
}

function groupedTurbots(board: Board): Turbot[] {
  const pairs = board.shared(conjugatePairs);
  return board.shared(groupedLinks).flatMap((links, digit) => turbotsAmong(board, links, pairs[digit]));
}

function hasShape(board: Board, { units, ends }: Turbot, shape: Shape): boolean {
  const [kind, otherKind] = units.map((unit) => board.kindOf(unit));
  const joins = board.unitsHolding(ends[1].concat(ends[2]).map(cellOf)).map((unit) => board.kindOf(unit));
  if (shape === "skyscraper") return kind === otherKind && kind < 2 && joins.includes(1 - kind);
  if (shape === "two-string-kite") return kind + otherKind === 1 && joins.includes(2);
  if (shape === "empty-rectangle") return kind === 2 && otherKind < 2 && ends[2].length + ends[3].length === 2;
  return true;
}

function findingOf({ units, ends, eliminations }: Turbot): Finding {
  return {
    eliminations,
    teach(sketch, say) {
      const digit = digitOf(ends[0][0]);
      sketch.look(...units);
      for (const unit of units) sketch.onlyPlaces(unit, digit);
      sketch.mark("a", ends[0].concat(ends[3]));
      sketch.mark("b", ends[1].concat(ends[2]));
      sketch.line(ends[0], ends[1], true);
      sketch.weak(ends[1], ends[2]);
      sketch.line(ends[2], ends[3], true);
      sketch.excludes(ends[0].concat(ends[3]), eliminations);
      const [far, near, otherNear, otherFar] = ends;
      const value = say.digit(digit);
      const [one, other] = [far.concat(near), otherNear.concat(otherFar)].map((places) =>
        say.places(
          [...new Set(places)].sort((a, b) => a - b),
          "or",
        ),
      );
      const meeting =
        near.length + otherNear.length > 2
          ? `the ${value} cannot be both in ${say.places(near, "or")} and in ${say.places(otherNear, "or")}, which see each other`
          : `${say.places(near.concat(otherNear))} see each other and cannot both be ${value}`;
      return `${say.unit(units[0])} can only have ${value} in ${one}, and ${say.unit(units[1])} only in ${other}. But ${meeting}. That means ${say.either(far, otherFar)}, and no cell that sees ${say.all(new Set(far.concat(otherFar)).size)} can be.`;
    },
  };
}

export function singleDigitPatterns(shape: Shape): Finder {
  const grouped = shape === "empty-rectangle" || shape === "grouped-turbot-fish";
  return function* (board) {
    for (const turbot of board.shared(grouped ? groupedTurbots : plainTurbots)) {
      if (hasShape(board, turbot, shape)) yield findingOf(turbot);
    }
  };
}
