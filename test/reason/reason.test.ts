import { describe, expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { falseFacts, minimalConflict } from "../../src/reason/conflict.ts";
import { revealUntilUnique } from "../../src/reason/reveal.ts";
import { engineFor, factsAt, smallModel } from "../support/small-models.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 150);
const without = (items, dropped) => items.filter((item) => item !== dropped);

describe("on small random models, against brute force", () => {
  test("each conflict clashes, and is minimal", () => {
    const random = new Random(2);
    let conflicts = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const { model, labels, points, allowedBy } = smallModel(random);
      const supposed = round % 2 ? factsAt(random.pick(points)).slice(random.below(3)) : [];
      const conflict = minimalConflict(model, engineFor(), { supposed });
      expect(conflict === undefined).toBe(allowedBy(labels, supposed).length > 0);
      if (!conflict) continue;
      conflicts++;
      const cited = conflict.rules.map(({ label }) => label);
      expect(allowedBy(cited, conflict.facts)).toEqual([]);
      for (const label of cited) expect(allowedBy(without(cited, label), supposed)).not.toEqual([]);
      for (const fact of conflict.facts) expect(allowedBy(cited, without(conflict.facts, fact))).not.toEqual([]);
    }
    expect(conflicts).toBeGreaterThan(ROUNDS / 3);
  });

  test("a player's mistakes are the facts that no solution has", () => {
    const random = new Random(3);
    for (let round = 0; round < ROUNDS / 2; round++) {
      const { model, labels, points, allowedBy } = smallModel(random, { satisfiable: true });
      const facts = factsAt(random.pick(points));
      const impossible = facts.filter((fact) => allowedBy(labels, [fact]).length === 0);
      const wrong = falseFacts(model, engineFor(), facts);
      if (impossible.length > 0) expect(wrong).toEqual(impossible);
      else expect(allowedBy(labels, wrong).length > 0).toBe(allowedBy(labels, facts).length > 0);
    }
  });

  test("revealed clues make the solution unique, and none is needless", () => {
    const random = new Random(4);
    for (let round = 0; round < ROUNDS / 3; round++) {
      const { model, labels, allowedBy } = smallModel(random, { satisfiable: true, ruleCount: 2 });
      const { solution, assign, puzzle } = revealUntilUnique(model, engineFor(), ["x"], random);
      const clues = factsAt(assign.x ?? []).filter(({ is }) => is !== null);
      expect(allowedBy(labels, clues)).toEqual([solution.x]);
      const added = puzzle.rules.slice(model.rules.length).map(({ label }) => label);
      for (const clue of clues.filter(({ name, is }) => added.includes(`${name} = ${is}`))) {
        expect(allowedBy(labels, without(clues, clue)).length).toBeGreaterThan(1);
      }
    }
  });
});
