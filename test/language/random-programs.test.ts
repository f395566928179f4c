import { expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { randomProgram } from "./random-programs.ts";
import { asSet, solutionsOf } from "./support.ts";

const PROGRAMS = 70;

test.each([
  ["auto", 0],
  ["unary", 1000],
  ["binary", 2000],
])(
  "random programs have the solutions that brute force finds, with %s integers",
  { timeout: 60_000 },
  (integers, first) => {
    let withSeveral = 0;
    for (let seed = first; seed < first + PROGRAMS; seed++) {
      const program = randomProgram(new Random(seed));
      if (!program) continue;
      const found = solutionsOf(program.source, { integers, unguarded: true });
      expect(asSet(found), `seed ${seed}:\n${program.source}`).toEqual(asSet(program.solutions));
      if (found.length > 1) withSeveral++;
    }
    expect(withSeveral).toBeGreaterThan(PROGRAMS / 2);
  },
);
