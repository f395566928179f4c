import { expect, test } from "vitest";
import { cell } from "../../src/board/place.ts";
import { applyAssignment } from "../../src/language/assignment.ts";
import { compile } from "../../src/language/compile.ts";
import { ModelBuilder } from "../../src/model/builder/builder.ts";

const sizesOf = ({ rules }) => {
  expect(new Set(rules.map(({ id }) => id)).size).toBe(rules.length);
  return rules.map(({ label, terms }) => [label, terms.length]);
};

test("a program's rules merge only under a label that it gave them", () => {
  const { model } = compile(`int x; invariant x > 1; x += 1; invariant x > 1;
    invariant "x > 1 (line 1)": x != 7; invariant "x = 5": x != 8; invariant "x = 5": x != 9; expose x;`);
  const assigned = applyAssignment(model, { x: 5 });
  expect(sizesOf(assigned)).toEqual([
    ["x > 1 (line 1)", 1],
    ["x > 1 (line 1)", 1],
    ["x > 1 (line 1)", 1],
    ["x = 5", 2],
    ["x = 5", 1],
  ]);
  expect(assigned.rules.flatMap(({ slot }) => slot ?? [])).toEqual(["x"]);
});

test("the builder's rules keep their places, and merge with none of its own", () => {
  const m = new ModelBuilder();
  const x = m.int(0, 9);
  m.background(x.ne(1));
  m.rule("the rules of the puzzle", x.ne(2));
  m.rule({ id: "a", label: "the 3", places: [cell(0, 1)] }, x.ne(3));
  m.rule({ id: "b", label: "the 3", places: [cell(2, 0)] }, x.ne(4));
  m.given(x, 5, "a = b = c");
  const model = m.build({ x });
  expect(sizesOf(model).map(([, terms]) => terms)).toEqual([1, 1, 1, 1, 1]);
  expect(model.rules.slice(2)).toMatchObject([{ places: [cell(0, 1)] }, { places: [cell(2, 0)] }, { slot: "x" }]);
});
