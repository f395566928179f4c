import { expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { lowerRules } from "../../src/propagate/lower/rules.ts";
import { Network } from "../../src/propagate/network.ts";
import { randomModel } from "../support/random-models.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 400);

test("a rule's propagators keep every solution of any partial state, and are exact on a full one", () => {
  let [lowered, declined] = [0, 0];
  for (let seed = 0; seed < ROUNDS; seed++) {
    const random = new Random(seed);
    const { model, unknowns, shown, points } = randomModel(random, { isLarge: seed % 4 === 0 });
    const watched = [...unknowns, ...shown.filter((term) => !model.graph.isConstant(term) && seed % 4 === 1)];
    const groups = model.rules.map((rule) => rule.terms);
    const { store, sets, definitions, variableOf } = lowerRules(model.graph, groups, watched);
    for (const [index, set] of sets.entries()) {
      if (!set) {
        declined++;
        continue;
      }
      lowered++;
      const network = new Network(store, [...set, ...definitions]);
      const fits = (point) => watched.every((term) => store.has(variableOf(term), Number(point(term))));
      const allowed = points.filter((point) => groups[index].every(point));
      const target = random.pick(points);
      for (const term of [undefined, ...random.shuffle([...unknowns])]) {
        const isPossible = term === undefined || store.fix(variableOf(term), Number(target(term)));
        const before = isPossible ? allowed.filter(fits) : [];
        const isStable = isPossible && network.propagate() === "stable";
        expect(isStable ? allowed.filter(fits).length : 0, `seed ${seed}`).toBe(before.length);
        if (!isStable) break;
        if (unknowns.every((unknown) => store.isFixed(variableOf(unknown))))
          expect(before, `seed ${seed}`).not.toEqual([]);
      }
      store.undo(0);
    }
  }
  expect(lowered).toBeGreaterThan(ROUNDS * 2);
  expect(declined).toBeGreaterThan(ROUNDS / 40);
});
