import { expect, test } from "vitest";
import { createContext } from "../../src/api/context.ts";
import { answer } from "../../src/api/verbs/answer.ts";
import { orError } from "../../src/base/errors.ts";
import { placeName } from "../../src/board/place.ts";
import { modelKit } from "../../src/kits/built-model.ts";
import { compile } from "../../src/language/compile.ts";
import { makeRule } from "../../src/model/rule.ts";
import { rowsOf } from "../support/kits.ts";

const HEAD = `genre "Test": "Words."; board 3 by 2;
clue int<0..9> number on cells; clue int<1..9> cage on cages; answer bool on1 on cells;
a = cellAt(0, 0); b = cellAt(1, 1);`;
const CLUES = {
  number: [
    { at: ["r1c2"], value: 7 },
    { at: ["r2c3"], value: "?" },
  ],
  cage: [{ at: ["r2c2", "r2c1"] }],
};

const modelOf = (source, board = {}) => compile(`${HEAD}\n${source}`, { board: { clues: CLUES, ...board } }).model;
const names = (places) => places.map(placeName).join(" ");

test.each(
  rowsOf(`
    b.neighbours => r1c2, r2c1, r2c3
    a.around => r1c2, r2c1, r2c2
    a.ring => nowhere, nowhere, nowhere, r1c2, r2c2, r2c1, nowhere, nowhere
    a.step(Up).step(Down) => nowhere
    a.shift(1, 2) => r2c3
    b.ray(UpRight) => r1c3
    a.side(Right) => the side between r1c1 and r1c2
    b.sides[Down] => the bottom side of r2c2
    b.sideTo(b.step(Up)).cells => r1c2, r2c2
    a.sideTo(b) => nowhere
    corners.last => the bottom right corner of r2c3
    b.corner(UpLeft).cells => r1c1, r1c2, r2c1, r2c2
    a.mirror(b.corner(UpLeft)) => r2c2
    [a.distance(b), b.row, b.column, sides.length, innerSides.length, outside.length] => 2 1 1 17 7 10
    outside.last => below column 3
    outside.last.line => column 3
    outside.last.line.first => r2c3
    windows(2, 2).last => the 2x2 block at r1c2
    boxes(2, 1)[1] => box 2
    [rows[0].rim.length, rows[0].within.length, rows[0].neighbours.length] => 8 2 3
    rows[0].split(number) => r1c1, r1c3
    rows[1].until(number) => r2c1, r2c2
    rows[0].pairs.last => r1c2, r1c3
    [Up.opposite, Right.opposite] => Down Left
    number[rows[0]] => 0 7 0
    number => 7 ?
    number.map(*told?) => true false
    number.places => r1c2, r2c3
    (!number)[rows[0]] => true false true
    cage.of(b) => the cage at r2c1
    on1[nowhere] => false
  `),
)("%s is %s", (expression, shown) => {
  expect(modelOf(`invariant "{${expression}}": on1[a];`).rules[0].label).toBe(shown);
});

test("a rule's places are those that its label names, or else those that it reads", () => {
  const { rules } = modelOf(`invariant "{rows[1]}": on1[a]; invariant "pair": on1[a] != on1[b];`);
  expect(rules.map(({ places }) => names(places))).toEqual(["r2c1 r2c2 r2c3", "r1c1 r2c2"]);
});

test("hints and preferences are stated only when they are wanted, and are never rules", () => {
  const source = `n = 1; hint { n = 2; invariant "weak": on1[a]; }; prefer !on1[b]; invariant "{n}": on1[a];`;
  expect(modelOf(source)).toMatchObject({ hintRules: [], preferences: [] });
  const { rules, hintRules, preferences } = modelOf(source, { withHints: true, open: [] });
  expect([...rules, ...hintRules].map(({ label }) => label)).toEqual(["1", "weak"]);
  expect(preferences).toHaveLength(1);
});

test("with its clues open, a genre allows just those that fit a solution", async () => {
  const source = `for n, cell in number { invariant "{cell}": !on1[cell], on1[cell.neighbours].countOf(true) == n; };
    invariant on1 == cells.map(cell => cell.column == 1);`;
  const model = modelOf(source, { clues: {}, open: ["number"] });
  const { graph, board } = model;
  const shown = ({ present, values }) => ({ type: "int", term: graph.choose(present, values[0], graph.int(-1)) });
  const outputs = new Map(board.openClues.number.map((clue) => [names(clue.places), shown(clue)]));
  const rules = [...model.rules, makeRule({ id: "first", label: "first" }, [board.openClues.number[0].present])];
  const { solutions } = await answer("solve", modelKit, { ...model, rules, outputs }, createContext({ all: true }));
  expect(solutions).toHaveLength(8);
  for (const solution of solutions) expect(solution).toMatchObject({ r1c1: 1, r1c2: -1, r2c2: -1 });
});

test("the new words stay legal as names", () => {
  const source = `enum answer { Yes, No }; answer genre, board; enum prefer { A }; prefer clue;
    hint = 1; note = 2; levels, says, alias, preset = 1, 2, 3, 4; function board(x) { return x; }; board(1);
    width = 3; expose genre, board, clue, hint, note, width;`;
  expect([...compile(source).model.outputs.keys()]).toEqual(["genre", "board", "clue", "hint", "note", "width"]);
});

test("a program's outputs may have a look, with constants", () => {
  const { model } = compile(`enum Day { Mon, Tue }; bool x, y; expose x, y as "table" with Day, "Ann";`);
  expect(model.looks).toEqual([{ names: ["x", "y"], look: "table", with: [["Mon", "Tue"], "Ann"] }]);
});

test.each(
  rowsOf(`
    invariant on1[a.side(Up)]; => r1c1:top is one of the sides, but this array is not a layer on sides
    Way w; invariant on1[a.step(w)]; => needs a direction that is a constant
    clue x on cels; => expected where the layer lies
    clue x on cells as "sparkle"; => sparkle
    answer bool more on cells; => 'on1' is already the answer's cells
    answer bool line on regions; => no answer can lie on regions
    answer int<0..10> line on links; => an answer on sides holds one digit
    note int x on cells; => a layer holds bool, int<a..b> or an enum
    note bool x on cells except numbr; => there is no clue layer 'numbr'
    note bool x on cells words "one"; => 'words' needs one for each of the 2 values
    clue given of nothing; => there is no answer layer 'nothing'
    preset "p": stars = 1; => there is no param 'stars'
    genre "Again": ""; => the genre already has a title
    when true { clue x on cells; }; => belongs at the top level
    x = boxes(2, 2); => do not fit a 3x2 board
  `),
)("%s is a located error", (source, message) => {
  expect(orError(() => modelOf(source)).problem).toMatchObject({ line: 4, message: expect.stringContaining(message) });
});

test("oneOf? leaves just the placements in a group too large for a table", async () => {
  const source = 'invariant on1.oneOf?(cells, cells.placements("###/#", "##"));';
  const model = modelOf(source, { size: { width: 7, height: 6 } });
  const { count } = await answer("count", modelKit, model, createContext({}));
  expect(count).toBe(4 * (5 * 5 + 4 * 6) + (6 * 6 + 5 * 7));
});
