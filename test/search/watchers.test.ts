// Boards too large for brute force: the watchers must leave exactly the solutions that the clauses do.
import { expect, test } from "vitest";
import { Budget } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { modelOf } from "../../src/kits/pencil/rules.ts";
import { Learner } from "../../src/sat/learner/learner.ts";
import { enumerate } from "../../src/search/enumerate.ts";
import { cellsOf, nameOf, scattered } from "../genres/harness.ts";
import { engineFor } from "../support/small-models.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 12);
const MOST_LISTED = 60;

function few(random, size, count, values) {
  const cells = random.shuffle(cellsOf(size)).slice(0, count);
  return cells.map(([row, column]) => ({ at: [nameOf(row, column)], value: random.pick(values) }));
}

const BOARDS = {
  nurikabe: [5, 5, (random, size) => ({ number: few(random, size, 3, [2, 4, 5, 5, 6, 7, "?"]) })],
  fillomino: [4, 4, (random, size) => ({ given: few(random, size, 6, [1, 2, 3, 3, 4, 4, 5, 6, 11]) })],
  slitherlink: [5, 4, (random, size) => ({ number: scattered(random, size, 0.4, () => random.pick([1, 2, 2, 3])) })],
  masyu: [6, 6, (random, size) => ({ pearl: few(random, size, 5, ["White", "White", "Black"]) })],
  cave: [5, 5, (random, size) => ({ number: few(random, size, 5, [3, 4, 5, 6]) })],
  hashi: [4, 3, (random, size) => ({ island: few(random, size, 9, ["?", 2, 2, 3]) })],
};

function solutionsOf(model, engine) {
  const solutions = [];
  for (const solution of enumerate(model, engine)) {
    if (solutions.push(JSON.stringify(solution)) > MOST_LISTED) return "many";
  }
  return solutions.sort();
}

test.each(Object.entries(BOARDS))("%s", (genre, [width, height, cluesOf]) => {
  let solvable = 0;
  for (let seed = 0; seed < ROUNDS; seed++) {
    const clues = cluesOf(new Random(seed), { width, height });
    const model = modelOf({ genre, width, height, options: {}, clues });
    const expected = solutionsOf(model, engineFor({ budget: new Budget(5) }));
    const watched = engineFor({
      newSolver: (settings) => new Learner(settings),
      seed: seed % 2,
      budget: new Budget(5),
    });
    expect(solutionsOf(model, watched), JSON.stringify(clues)).toEqual(expected);
    if (expected.length > 0) solvable++;
  }
  expect(solvable).toBeGreaterThan(0);
});
