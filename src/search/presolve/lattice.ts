// The integer solutions of linear equations, by Euclid's algorithm on whole columns, in big integers.
import type { Budget } from "../../base/budget.ts";
import type { LinearForm } from "../../model/linear-form.ts";
import type { Term } from "../../model/term.ts";

/** Entries that are left out are zero. */
export type Vector = Map<Term, bigint>;

/** The solutions are the origin plus any whole multiples of the directions, each in one way. */
export interface Lattice {
  origin: Vector;
  directions: Vector[];
}

/** Numbers can grow quickly in a dense system. Past these it is left to the engines. */
const MOST_STEPS = 500_000;
const LONGEST_ENTRY = 1n << 20_000n;

/** Where every form is zero. */
export function solveEquations(forms: readonly LinearForm[], budget: Budget): Lattice | "impossible" | "too large" {
  const unknowns = new Set(forms.flatMap((form) => [...form.factors.keys()]));
  const origin: Vector = new Map();
  let directions = Array.from(unknowns, (unknown): Vector => new Map([[unknown, 1n]]));
  let steps = 0;
  for (const form of forms) {
    let moving = directions.map((vector) => ({ vector, slope: dot(form, vector) })).filter(({ slope }) => slope !== 0n);
    steps += directions.length;
    while (moving.length > 1) {
      const gentlest = moving.reduce((a, b) => (size(b.slope) < size(a.slope) ? b : a));
      for (const other of moving) {
        if (other === gentlest) continue;
        const times = other.slope / gentlest.slope;
        other.slope -= times * gentlest.slope;
        steps += gentlest.vector.size;
        budget.tick(gentlest.vector.size);
        if (!addMultiple(other.vector, -times, gentlest.vector) || steps > MOST_STEPS) return "too large";
      }
      moving = moving.filter(({ slope }) => slope !== 0n);
    }
    const shortfall = -BigInt(form.constant) - dot(form, origin);
    const last = moving.at(0);
    if ((last ? shortfall % last.slope : shortfall) !== 0n) return "impossible";
    if (!last) continue;
    if (!addMultiple(origin, shortfall / last.slope, last.vector) || steps > MOST_STEPS) return "too large";
    directions = directions.filter((vector) => vector !== last.vector);
  }
  return { origin, directions };
}

const size = (value: bigint) => (value < 0n ? -value : value);

function dot({ factors }: LinearForm, vector: Vector): bigint {
  let sum = 0n;
  for (const [unknown, entry] of vector) sum += entry * BigInt(factors.get(unknown) ?? 0);
  return sum;
}

/** False if an entry grew too long. */
function addMultiple(vector: Vector, times: bigint, other: Vector): boolean {
  for (const [unknown, entry] of other) {
    const sum = (vector.get(unknown) ?? 0n) + times * entry;
    if (size(sum) > LONGEST_ENTRY) return false;
    vector.set(unknown, sum);
  }
  return true;
}
