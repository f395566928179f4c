import { describe, expect, test } from "vitest";
import { Random } from "../../../src/base/random.ts";
import { ClueWriter } from "../../../src/kits/logic/clue-writer.ts";
import { logicKit } from "../../../src/kits/logic/kit.ts";
import { holds } from "../../../src/kits/logic/meaning.ts";
import { itemsOf, POSITION } from "../../../src/kits/logic/puzzle.ts";
import { THEMES } from "../../../src/kits/logic/themes.ts";
import { harness, rowsOf } from "../../support/kits.ts";
import { MAGAZINE_PUZZLES } from "./magazine-wordings.ts";
import { PUZZLES } from "./wordings.ts";

const { read, refusal, settle } = harness(logicKit);
const TRIALS = 400;
const arrangements = new Map();

/**
 * Compares a clue with a formula on random arrangements. In the formula an item's name, with its category's initial if
 * it is shared, is its position; `of("age", x)` is the amount at position x; `row(x)` and `col(x)` count from 1.
 */
function expectMeaning(puzzle, formula) {
  const { categories, size, axis, board } = puzzle;
  const random = new Random(7);
  const names = categories.flatMap(({ name, values }) =>
    values.map((value) => {
      const shared = categories.filter((other) => other.values.includes(value)).length > 1;
      return `${shared || /^\W*\d/.test(value) ? `${name}_` : ""}${value}`.replace(/\W/g, "");
    }),
  );
  const expected = new Function(...names, "of", "row", "col", "gap", "one", `return ${formula}`);
  const shape = [categories.length, size, axis].join();
  const arrangement = () =>
    categories.map((_, category) => {
      const positions = itemsOf(puzzle, category).map(({ value }) => value + 1);
      return category === axis ? positions : random.shuffle(positions);
    });
  if (!arrangements.has(shape)) arrangements.set(shape, Array.from({ length: TRIALS }, arrangement));
  for (const places of arrangements.get(shape)) {
    const of = (name, position) => {
      const category = categories.findIndex((other) => other.name === name);
      return categories[category].numbers[places[category].indexOf(position)];
    };
    const width = board?.width ?? size;
    const helpers = [
      of,
      (x) => Math.ceil(x / width),
      (x) => ((x - 1) % width) + 1,
      (a, b) => Math.abs(a - b),
      (...tests) => tests.filter(Boolean).length === 1,
    ];
    const actual = holds(puzzle, puzzle.clues[0].condition, ({ category, value }) =>
      category === POSITION ? value + 1 : places[category][value],
    );
    if (actual !== expected(...places.flat(), ...helpers)) expect.fail(`read as: ${puzzle.clues[0].reading}`);
  }
}

describe.each([...PUZZLES, ...MAGAZINE_PUZZLES])("$name", ({ heading, wordings, refused }) => {
  const line = heading.split("\n").length + 1;

  test.each(rowsOf(wordings))("%s", async (clue, formula) =>
    expectMeaning(await settle(`${heading}\n1. ${clue}`), formula),
  );

  test.each(rowsOf(refused))("refuses: %s", async (clue, cause = "") => {
    const problem = await settle(`${heading}\n${clue}`).then(
      ({ clues }) => expect.fail(`read as: ${clues[0]?.reading}`),
      (error) => error.problem,
    );
    expect(problem).toMatchObject({ line, message: expect.stringContaining(cause) });
    for (const rewording of problem.rewordings?.as ?? []) expect(refusal(`${heading}\n${rewording}`)).toBeUndefined();
  });
});

test.each(THEMES)("every sentence of $title is read as true", (theme) => {
  const { order, categories } = theme;
  const random = new Random(3);
  const lists = categories.map(({ values }) => random.shuffle(values.split(" ")));
  const writer = new ClueWriter(theme, lists, random);
  const styles = "same different offset before near end between either neither pairs several".split(" ");
  const clues = Array.from({ length: 550 }, (_, index) => writer.write(styles[index % styles.length])).filter(Boolean);
  const axis =
    "row" in order ? "houses: 15" : `${order.name}: ${lists[0].map((_, index) => order.value(index)).join(", ")}`;
  const puzzle = read(
    [axis, ...categories.map(({ name }, index) => `${name}: ${lists[index].join(", ")}`), ...clues].join("\n"),
  );
  expect(puzzle.clues).toHaveLength(clues.length);
  expect(puzzle.clues.filter(({ condition }) => !holds(puzzle, condition, ({ value }) => value + 1))).toEqual([]);
});
