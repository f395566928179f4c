import { lowestBit } from "../../../base/counting.ts";
import { PuzzleError } from "../../../base/errors.ts";
import type { Claim } from "../../../board/layer.ts";
import type { Fact } from "../../../model/model.ts";
import { minimise } from "../../../reason/minimise.ts";
import { isEmpty } from "../crossword.ts";
import { claimOf, factOf } from "../facts.ts";
import type { Filler, Restriction } from "../fill/filler.ts";
import { allRules, type Rules } from "../fill/network.ts";
import type { CrosswordContext } from "../puzzle.ts";
import { fillerFor } from "../search.ts";
import { NO_REPEATS, type Problem, sharingLabel } from "../slots.ts";
import { keptLetters } from "../words/load.ts";

/** Some of a problem's rules, with what is supposed about its squares. */
export interface Premises extends Rules {
  claims: readonly Claim<string>[];
  /** Whole entries, which the slots may not repeat. */
  typed: readonly string[];
}

export function allPremises(problem: Problem, claims: readonly Claim<string>[] = []): Premises {
  return { ...allRules(problem), claims, typed: problem.typed };
}

export function labelsOf({ slots, distinct, maxShared }: Premises, { slots: inOrder }: Problem): string[] {
  return [
    ...inOrder.filter((slot) => slots.includes(slot)).map(({ label }) => label),
    ...(distinct ? [NO_REPEATS] : []),
    ...(maxShared === undefined ? [] : [sharingLabel(maxShared)]),
  ];
}

export function restrictionsOf({ network }: Filler, claims: readonly Claim<string>[]): Restriction[] {
  return claims.flatMap(({ cell, value, holds }) => {
    const code = network.problem.alphabet.codeOf(value);
    return network.slots.flatMap(({ squares, table }, slot): Restriction[] => {
      const at = squares.indexOf(cell);
      return at < 0 ? [] : [{ slot, kept: (block) => table.having(block, at, code) ^ (holds ? 0 : -1) }];
    });
  });
}

/** A filler that has begun under the premises. `possible` is false if the crossings alone refute them. */
export function suppose(problem: Problem, premises: Premises, context: CrosswordContext) {
  const filler = fillerFor({ ...problem, typed: [...premises.typed] }, context, premises);
  return { filler, possible: filler.begin(restrictionsOf(filler, premises.claims)) };
}

/** The squares that have one letter left, in a filler that has just begun. */
export function settledIn({ network, domains }: Filler): Map<number, string> {
  const { planes, letters } = network.problem.alphabet;
  const settled = new Map<number, string>();
  network.slots.forEach(({ squares }, slot) => {
    squares
      .filter((square) => square >= 0)
      .forEach((square, index) => {
        const first = network.cellOfPin[network.firstPin[slot] + index * planes];
        const masks = domains.masks.subarray(first, first + planes);
        if (masks.some((mask) => (mask & (mask - 1)) !== 0)) return;
        settled.set(square, letters[masks.reduceRight((code, mask) => code * 32 + lowestBit(mask), 0)]);
      });
  });
  return settled;
}

/** Facts sorted by whether the frame alone decides them. */
export function sortFacts({ puzzle, slots }: Problem, facts: readonly Fact[], context: CrosswordContext) {
  const toFill = new Set(slots.flatMap(({ squares }) => squares));
  const kept = keptLetters(context.options);
  const originals = new Map<Claim<string>, Fact>();
  const againstFrame: { fact: Fact; label: string }[] = [];
  for (const fact of facts) {
    const claim = claimOf(puzzle, fact, kept);
    const square = puzzle.squares[claim.cell];
    const { name } = factOf(puzzle, claim);
    if (toFill.has(claim.cell)) originals.set(claim, fact);
    else if (isEmpty(square)) throw new PuzzleError(`${name} is outside the region that is being filled`);
    else {
      const text = square.block ? "#" : square.text;
      if ((text === claim.value || [...text][0] === claim.value) !== claim.holds)
        againstFrame.push({ fact, label: square.block ? `${name} is a block` : `${name} = ${text}` });
    }
  }
  const factsOf = (claims: readonly Claim<string>[]) => claims.map((claim) => originals.get(claim) as Fact);
  return { claims: [...originals.keys()], againstFrame, factsOf };
}

/**
 * A minimal part of `items` that is still `enough`, given that the whole is. The first are the likeliest to be needed.
 * Small parts are tried first, since they are also the quickest to try.
 */
export function leastOf<Item>(items: readonly Item[], enough: (part: Item[]) => boolean): Item[] {
  let size = 0;
  while (size < items.length && !enough(items.slice(0, size))) size = Math.max(1, size * 2);
  return minimise(items.slice(0, size), enough);
}

/** Drops each slot, rule and whole entry that is not needed for the premises to be `enough`. */
export function leastPremises(premises: Premises, enough: (part: Premises) => boolean): Premises {
  let least = premises;
  const adopt = (change: Partial<Premises>) => {
    if (!enough({ ...least, ...change })) return false;
    least = { ...least, ...change };
    return true;
  };
  leastOf(premises.slots, (slots) => adopt({ slots }));
  if (least.maxShared !== undefined) adopt({ maxShared: undefined });
  adopt({ distinct: false });
  return least;
}

/** The network's slots, nearest first to the given ones. */
export function slotsAround({ network }: Filler, centres: readonly number[]) {
  const order = new Set(centres);
  for (const slot of order) for (const next of network.neighbours(slot)) order.add(next);
  return [...new Set([...order, ...network.slots.keys()])].map((slot) => network.slots[slot]);
}
