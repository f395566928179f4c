import { type Board, cellOf, digitOf } from "../board.ts";
import type { Finding } from "../finding.ts";
import type { Role } from "../pattern.ts";
import { chainRating } from "../scale.ts";
import type { Sketch } from "../sketch.ts";
import { loosePairs } from "../strong-links.ts";
import type { Words } from "../words.ts";
import { chains } from "./chains.ts";

/** Candidates of one digit joined by strong links: one colour is wholly true, and the other wholly false. */
interface Cluster {
  colours: [number[], number[]];
  links: [number, number][];
}

/** For each digit, its clusters. */
function clustersOf(board: Board): Cluster[][] {
  return board.shared(loosePairs).map((strongLinks) => {
    const pairs = strongLinks.map(({ ends }) => [ends[0][0], ends[1][0]]);
    const coloured = new Set<number>();
    const clusters: Cluster[] = [];
    for (const [seed] of pairs) {
      if (coloured.has(seed)) continue;
      const cluster: Cluster = { colours: [[], []], links: [] };
      const colourOf = new Map([[seed, 0]]);
      for (const [candidate, colour] of colourOf) {
        coloured.add(candidate);
        cluster.colours[colour].push(candidate);
        for (const [one, other] of pairs) {
          const next = one === candidate ? other : one;
          if ((one !== candidate && other !== candidate) || colourOf.has(next)) continue;
          colourOf.set(next, 1 - colour);
          cluster.links.push([candidate, next]);
        }
      }
      clusters.push(cluster);
    }
    return clusters;
  });
}

/** For each candidate that an X-Chain eliminates, the rating of the easiest such chain. */
function chainRatings(board: Board): Map<number, number> {
  const ratings = new Map<number, number>();
  for (const { eliminations = [], rating = 0 } of chains("x", "open")(board, { rating: Number.POSITIVE_INFINITY })) {
    for (const candidate of eliminations) ratings.set(candidate, Math.min(rating, ratings.get(candidate) ?? rating));
  }
  return ratings;
}

/** The scale has no colouring, so a step rates as the easiest chain that does part of its work. */
function rated(board: Board, clusters: Cluster[], eliminations: number[], teach: Finding["teach"]): Finding {
  const whole = chainRating(6.6, clusters.flatMap(({ colours }) => colours.flat()).length);
  const ratings = board.shared(chainRatings);
  return { eliminations, teach, rating: Math.min(...eliminations.map((each) => ratings.get(each) ?? whole)) };
}

function seesAny(board: Board, candidate: number, colour: number[]): boolean {
  return colour.some((other) => board.sees(cellOf(candidate), cellOf(other)));
}

function seeingBoth(board: Board, one: number[], other: number[]): number[] {
  const digit = digitOf(one[0]);
  const found: number[] = [];
  for (let row = 0; row < board.size; row++) {
    for (const candidate of board.candidatesIn(row, digit)) {
      if (seesAny(board, candidate, one) && seesAny(board, candidate, other)) found.push(candidate);
    }
  }
  return found.filter((candidate) => !one.includes(candidate) && !other.includes(candidate));
}

function teachCluster({ colours, links }: Cluster, roles: Role[], sketch: Sketch, say: Words): string {
  for (const [one, other] of links) sketch.strong([one], [other]);
  for (const [side, colour] of colours.entries()) sketch.mark(roles[side], colour);
  const sides = colours.map(
    (colour, side) => `colour ${roles[side].toUpperCase()} (${say.places(colour.toSorted((a, b) => a - b))})`,
  );
  return `either in all of ${sides[0]} or in all of ${sides[1]}`;
}

function opening({ colours }: Cluster, say: Words): string {
  const value = say.digit(digitOf(colours[0][0]));
  return `wherever a unit has just two places for ${value}, give them opposite colours. Then ${value} goes`;
}

export function* colourTraps(board: Board): Iterable<Finding> {
  for (const cluster of board.shared(clustersOf).flat()) {
    const eliminations = cluster.links.length < 3 ? [] : seeingBoth(board, ...cluster.colours);
    if (eliminations.length === 0) continue;
    yield rated(board, [cluster], eliminations, (sketch, say) => {
      const colours = teachCluster(cluster, ["a", "b"], sketch, say);
      sketch.excludes(cluster.colours.flat(), eliminations);
      return `${opening(cluster, say)} ${colours}. A cell that sees both colours loses it either way.`;
    });
  }
}

export function* colourWraps(board: Board): Iterable<Finding> {
  for (const cluster of board.shared(clustersOf).flat()) {
    for (const colour of cluster.colours) {
      const [one, ...rest] = colour.filter((candidate) => seesAny(board, candidate, colour));
      const other = rest.find((candidate) => seesAny(board, candidate, [one]));
      if (other === undefined) continue;
      yield rated(board, [cluster], colour, (sketch, say) => {
        const colours = teachCluster(cluster, ["a", "b"], sketch, say);
        sketch.weak([one], [other]);
        return `${opening(cluster, say)} ${colours}. But ${say.places([one, other])} have the same colour and see each other, so it cannot be that colour.`;
      });
    }
  }
}

/** Colour `side` of one cluster sees colour `otherSide` of the other, so one of the opposite colours is true. */
function multiColouring(board: Board, clusters: Cluster[], side: number, otherSide: number): Finding | undefined {
  const [near, otherNear] = [clusters[0].colours[side], clusters[1].colours[otherSide]];
  const [far, otherFar] = [clusters[0].colours[1 - side], clusters[1].colours[1 - otherSide]];
  const touching = near.find((candidate) => seesAny(board, candidate, otherNear));
  if (touching === undefined) return undefined;
  const eliminations = seeingBoth(board, far, otherFar);
  if (eliminations.length === 0) return undefined;
  return rated(board, clusters, eliminations, (sketch, say) => {
    const first = teachCluster(clusters[0], ["a", "b"], sketch, say);
    const second = teachCluster(clusters[1], ["c", "d"], sketch, say);
    const [touched] = otherNear.filter((candidate) => seesAny(board, candidate, [touching]));
    sketch.weak([touching], [touched]);
    sketch.excludes([...far, ...otherFar], eliminations);
    return `${opening(clusters[0], say)} ${first}, and likewise ${second}. As ${say.places([touching, touched])} see each other, it cannot be in both ${"AB"[side]} and ${"CD"[otherSide]}. It is therefore in ${"BA"[side]} or ${"DC"[otherSide]}, and a cell that sees both these colours loses it either way.`;
  });
}

export function* multiColourings(board: Board): Iterable<Finding> {
  for (const clusters of board.shared(clustersOf)) {
    for (const [index, one] of clusters.entries()) {
      for (const other of clusters.slice(index + 1)) {
        for (let turn = 0; turn < 4; turn++) {
          const finding = multiColouring(board, [one, other], turn & 1, turn >> 1);
          if (finding) yield finding;
        }
      }
    }
  }
}
