import { type Board, cellOf, digitOf } from "../board.ts";
import type { Finder, Finding } from "../finding.ts";
import { looseGroups, loosePairs, type StrongLink } from "../strong-links.ts";

type Shape = "skyscraper" | "two-string-kite" | "turbot-fish" | "empty-rectangle" | "grouped-turbot-fish";

/** Two strong links on one digit whose near ends exclude each other, so that one of the far ends is true. */
interface Turbot {
  units: [number, number];
  /** Far, near, near, far. */
  ends: number[][];
  eliminations: number[];
}

/** At `end * size + row`: the columns of the digit's candidates that see all of that end. */
function sightsOf(board: Board, ends: number[][]): number[] {
  const sights: number[] = [];
  for (const end of ends) {
    for (let row = 0; row < board.size; row++) {
      let columns = board.placesOf(row, digitOf(end[0]));
      for (let at = 0; columns && at < end.length; at++) columns &= board.seenIn(row, cellOf(end[at]));
      sights.push(columns);
    }
  }
  return sights;
}

/** Pairs each of `links` with every later one, and with each of `others`. */
function turbotsAmong(board: Board, links: StrongLink[], others: StrongLink[]): Turbot[] {
  const { size, geometry } = board;
  if (links.length === 0 || links.length + others.length < 2) return [];
  const all = links.concat(others);
  // Link `n` has the ends `2n` and `2n + 1`.
  const allEnds: number[][] = [];
  for (const { ends } of all) allEnds.push(ends[0], ends[1]);
  const sights = sightsOf(board, allEnds);
  const excludes = (one: number, other: number) => {
    for (const candidate of allEnds[other]) {
      const own = geometry.unitsOf[cellOf(candidate)];
      if (!((sights[one * size + own[0]] >> (own[1] - size)) & 1)) return false;
    }
    return true;
  };
  const shareTarget = (one: number, other: number) => {
    for (let row = 0; row < size; row++) if (sights[one * size + row] & sights[other * size + row]) return true;
    return false;
  };
  const turbots: Turbot[] = [];
  for (let first = 0; first < links.length; first++) {
    for (let second = first + 1; second < all.length; second++) {
      if (all[first].unit === all[second].unit) continue;
      for (let turn = 0; turn < 4; turn++) {
        const near = 2 * first + (turn & 1);
        const otherNear = 2 * second + (turn >> 1);
        if (!excludes(near, otherNear) || !shareTarget(near ^ 1, otherNear ^ 1)) continue;
        const ends = [near ^ 1, near, otherNear, otherNear ^ 1].map((end) => allEnds[end]);
        const eliminations = board.seeingAll(ends[0].concat(ends[3]).map(cellOf), digitOf(ends[0][0]));
        turbots.push({ units: [all[first].unit, all[second].unit], ends, eliminations });
      }
    }
  }
  return turbots;
}

function plainTurbots(board: Board): Turbot[] {
  return board.shared(loosePairs).flatMap((links) => turbotsAmong(board, links, []));
}

function groupedTurbots(board: Board): Turbot[] {
  const pairs = board.shared(loosePairs);
  return board.shared(looseGroups).flatMap((links, digit) => turbotsAmong(board, links, pairs[digit]));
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
