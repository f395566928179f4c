// Checked by `npm run typecheck`, and never run.
import { expectTypeOf } from "vitest";
import { check, ModelBuilder, solutions, solve } from "../../../src/entries/index.ts";

const m = new ModelBuilder();
const grid = m.grid(9, 9, () => m.int(1, 9));
const pet = m.enum(["cat", "dog"]);
const model = m.build({
  grid,
  picture: m.grid(2, 2, () => m.bool()),
  pet,
  pets: m.array(3, () => m.enum(["cat", "dog"])),
  rows: m.grid(2, 5, () => m.char()),
  total: m.sum(grid[0]),
  power: m.int(0, 2n ** 70n).wide(),
  chosen: m.choose(m.bool(), pet, "dog"),
  picked: m.element([1, 2, 3], grid[0][0]),
  pair: [grid[0][0], grid[0][1]],
});

interface Solution {
  grid: number[][];
  picture: boolean[][];
  pet: "cat" | "dog";
  pets: ("cat" | "dog")[];
  rows: string[];
  total: number;
  power: number | bigint;
  chosen: "cat" | "dog";
  picked: number;
  pair: number[];
}

expectTypeOf((await solve(model)).solutions).toEqualTypeOf<Solution[]>();
expectTypeOf((await check(model)).solutions).toEqualTypeOf<Solution[]>();
for await (const solution of solutions(model)) expectTypeOf(solution).toEqualTypeOf<Solution>();

// @ts-expect-error: not one of its names
pet.eq("eel");
// @ts-expect-error: not one of its names
m.given(pet, "eel");
// @ts-expect-error: an integer is not a condition
m.rule("a rule", grid[0][0]);
// @ts-expect-error: the kinds differ
grid[0][0].eq(m.bool());
// @ts-expect-error: a constant cannot be exposed
m.build({ three: 3 });
