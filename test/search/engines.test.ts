import { describe, expect, test } from "vitest";
import * as Integer from "../../src/base/integer.ts";
import { Random } from "../../src/base/random.ts";
import { Contest } from "../../src/search/contest.ts";
import { exactCover } from "../../src/search/cover/entrant.ts";
import { linearBounds } from "../../src/search/linear/entrant.ts";
import { sat } from "../../src/search/sat/entrant.ts";
import { learning } from "../../src/search/sat/learning.ts";
import { reachableTotals } from "../../src/search/totals/entrant.ts";
import { propagation } from "../../src/search/tree/entrant.ts";
import { randomLinearModel } from "../support/random-linear-models.ts";
import { randomModel } from "../support/random-models.ts";
import { engineFor } from "../support/small-models.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 300);
const ENGINES = [reachableTotals, exactCover, linearBounds, propagation, sat, learning(1)];
const MAKERS = { "every operator": randomModel, "sums, tours and covers": randomLinearModel };
/** These take only models of their own kinds, and only these questions. */
const SPECIALISTS = new Map([
  [exactCover, "list"],
  [reachableTotals, "cost"],
]);

/** The least share of the models that the engines must take on. */
function leastShare(entrants, make, question) {
  const speciality = SPECIALISTS.get(entrants.at(-1));
  if (!speciality) return 0.7;
  return speciality === question && make === randomLinearModel ? 0.05 : 0;
}

const hasLargeNumber = (graph) =>
  Array.from({ length: graph.size }, (_, term) => graph.max(term)).some((max) => max > 2 ** 40);

/** Lets engines take turns so short that they are paused at every kind of step. False if all of them decline. */
async function settle(contest, entrants) {
  const contenders = new Map();
  try {
    for (let effort = 1; ; effort++) {
      for (const entrant of entrants) {
        if (!contenders.has(entrant)) contenders.set(entrant, await entrant.enter(contest));
        if (contest.isOver || contenders.get(entrant)?.turn(effort)) return true;
      }
      if (![...contenders.values()].some(Boolean)) return false;
    }
  } finally {
    for (const contender of contenders.values()) contender?.dispose?.();
  }
}

const truths = new Map(Object.values(MAKERS).map((make) => [make, []]));

/** A fresh model, and what brute force says of it, which is worked out once for all engines. */
function draw(make, seed) {
  const drawn = make(new Random(seed), { isLarge: seed % 4 === 0 });
  const { model, shown, cost } = drawn;
  if (!truths.get(make)[seed]) {
    const { solutions } = drawn;
    const answers = [...new Set(solutions.map((solution) => shown.map(solution).join()))].sort();
    const costs = solutions.map((solution) => solution(cost));
    truths.get(make)[seed] = { answers, least: costs.length > 0 ? costs.reduce(Integer.min) : undefined };
  }
  return { model, cost, ...truths.get(make)[seed] };
}

function contestOn(model, seed, question) {
  const engine = engineFor({ seed: seed % 3 });
  return new Contest(model, { ...engine, engine: async () => engine }, question);
}

const teams = [...ENGINES.map((entrant) => [entrant.name, [entrant]]), ["all engines in turn", ENGINES]];

const trials = teams.flatMap(([name, entrants]) =>
  Object.entries(MAKERS).map(([kind, make]) => ({ name, entrants, kind, make })),
);

describe.each(trials)("$name, on random models of $kind, against brute force", ({ entrants, make }) => {
  const isSuited = make === randomModel ? entrants[0] === propagation : entrants[0] !== propagation;
  const rounds = isSuited && !entrants.includes(sat) ? ROUNDS / (entrants[0] === linearBounds ? 2 : 1) : ROUNDS / 4;

  test("lists each solution once", async () => {
    let settled = 0;
    for (let seed = 0; seed < rounds; seed++) {
      const { model, answers } = draw(make, seed);
      const listed = [];
      const onFound = ({ values }) => listed.push(values.x.join());
      const contest = contestOn(model, seed, { wanted: Number.POSITIVE_INFINITY, onFound });
      if (!(await settle(contest, entrants))) continue;
      settled++;
      expect(listed.sort(), `seed ${seed}`).toEqual(answers);
    }
    expect(settled).toBeGreaterThanOrEqual(rounds * leastShare(entrants, make, "list"));
  });

  test("finds one solution if there is any", async () => {
    for (let seed = 0; seed < rounds / 3; seed++) {
      const { model, answers } = draw(make, seed);
      const contest = contestOn(model, seed, {});
      if (await settle(contest, entrants)) expect(contest.count, `seed ${seed}`).toBe(Math.min(answers.length, 1));
    }
  });

  test("finds the least cost, and never claims a bound above it", async () => {
    let settled = 0;
    let large = 0;
    for (let seed = 0; seed < rounds; seed++) {
      const { model, cost, least } = draw(make, seed);
      const onFloor = (floor) => expect(floor > least, `seed ${seed}`).toBe(false);
      const contest = contestOn(model, seed, { cost, onFloor });
      if (!(await settle(contest, entrants))) continue;
      settled++;
      if (hasLargeNumber(model.graph)) large++;
      expect(contest.ceiling, `seed ${seed}`).toBe(least);
    }
    expect(settled).toBeGreaterThanOrEqual(rounds * leastShare(entrants, make, "cost"));
    if (!SPECIALISTS.has(entrants.at(-1))) expect(large).toBeGreaterThan(0);
  });
});
