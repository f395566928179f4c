import lz from "lz-string";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { pencilKit } from "../../src/kits/pencil/kit.ts";
import { lengthOf } from "../../src/reason/step.ts";
import { harness } from "../support/kits.ts";
import { answerTo, opened } from "../support/links.ts";
import { withLinks } from "../support/steps.ts";
import { casesOn, fillings, fPuzzles } from "./variant-cases.ts";

const { ask, generate } = harness(pencilKit);
const SOLVED = [..."123456789456789123789123456231674895875912364694538217317265948542897631968341572"].map(Number);
const boxes = (size, side = Math.sqrt(size)) =>
  Array.from({ length: size * size }, (_, at) => Math.floor(at / size / side) * side + Math.floor((at % size) / side));
const idOf = (at, size) => `R${Math.floor(at / size) + 1}C${(at % size) + 1}`;

/** By puzzle, since most formats read alike. */
const solved = new Map();

async function solutionsOf(input) {
  const options = { all: true, genre: "variant-sudoku" };
  const [{ puzzle }] = await opened(input, options);
  const key = JSON.stringify([puzzle.width, puzzle.options, Object.entries(puzzle.clues ?? {}).sort()]);
  const solutions = solved.get(key) ?? (await answerTo("solve", input, options)).solutions;
  solved.set(key, solutions);
  return solutions.map(({ cells }) => cells.flat().join("")).sort();
}

/** Both formats give just these grids, and so do the link and the text that we write. */
async function expectGrids(grids, inputs) {
  const written = [];
  for (const to of ["fpuzzles", "txt"])
    written.push((await answerTo("convert", inputs[0], { to, genre: "variant-sudoku" })).data);
  for (const input of [...inputs, ...written])
    expect(await solutionsOf(input), input).toEqual(grids.map((grid) => grid.join("")).sort());
}

describe.each([
  [4, Array(16).fill(0)],
  [9, SOLVED.map((digit, at) => (at > 4 && [1, 2, 5, 9].includes(digit) ? 0 : digit))],
])("on a grid of side %i", (size, givens) => {
  const grids = fillings(size, givens, boxes(size));
  const given = [...givens.entries()].filter(([, digit]) => digit > 0);
  const reading = (grid) => (cell) => grid[cell[0] * size + cell[1]];

  test.each(Object.keys(casesOn(size, () => 1, new Random(1))))("%s agrees with a plain checker", async (name) => {
    const random = new Random(size);
    let [instance, kept] = [undefined, []];
    // It should tell some grids from others, if it can.
    for (let tries = 0; tries < 60 && (kept.length === 0 || kept.length === grids.length); tries++) {
      const previous = instance;
      instance = casesOn(size, reading(random.pick(grids)), random)[name]();
      kept = grids.filter((grid) => instance.holds(reading(grid)));
      if (previous?.iss && previous.iss === instance.iss) break;
    }
    const cells = Object.fromEntries(given.map(([at, value]) => [idOf(at, size), { value, given: true }]));
    for (const [at, more] of Object.entries(instance.cells ?? {})) cells[at] = { ...cells[at], ...more };
    const json = JSON.stringify(fPuzzles(size, instance.json, cells));
    const iss = `.Shape~${size}x${size}${instance.iss}${given.map(([at, digit]) => `.~${idOf(at, size)}_${digit}`).join("")}`;
    const link = `https://sudokupad.app/fpuzzles${encodeURIComponent(lz.compressToBase64(json))}`;
    await expectGrids(kept, instance.iss ? [iss, link] : [link]);
  });
});

test.each([
  ["a jigsaw", "0001011122232333"],
  ["regions in pieces", "0110011022332233"],
  ["one region", "-00--00---------"],
  ["no boxes", "----------------"],
])("%s agrees with a plain checker", async (_, layout) => {
  const regions = [...layout].map((label) => (label === "-" ? null : Number(label)));
  const cells = Object.fromEntries(regions.map((region, at) => [idOf(at, 4), { region }]));
  const inputs = [`.Shape~4x4.NoBoxes.Jigsaw~${layout}`, JSON.stringify(fPuzzles(4, {}, cells), null, 2)];
  await expectGrids(fillings(4, Array(16).fill(0), regions), inputs);
});

test("a jigsaw keeps the boxes unless it says otherwise", async () => {
  const layout = "0110011022332233";
  const both = fillings(4, Array(16).fill(0), boxes(4)).map(String);
  const grids = fillings(4, Array(16).fill(0), [...layout]).filter((grid) => both.includes(String(grid)));
  await expectGrids(grids, [`.Shape~4x4.Jigsaw~${layout}`]);
});

test.each([
  ".~R1C1_1.~R1C1_2",
  ".X~R1C1~R1C2.V~R1C1~R1C2",
  ".GreaterThan~R1C1~R1C2.GreaterThan~R1C2~R1C1",
  ".Cage~50~R1C1~R1C2",
])("%s has no solution", async (input) => expect((await answerTo("check", input)).status).toBe("none"));

// Made by Simon Tatham's Solo.
const KILLER =
  "solo:3x3k:zzzc,___aaa__a_a_b__a__a_a_____a___a__a_a_aa__a_aa_a_aaaaa_b_a___a__aa____a_a_a_a__a________a______aa__aaaa,9_10_17_6a7a11d14a9_8a8_6_13b11a14c8_11b20a9_13_17a13_9_5h17_9a9_11_5a14b15c10b6_10a13a11a16b8a3b";
const JIGSAW =
  "solo:9j:a1a6_2p1b2_9_5_7k4a6k1_3_5_4b2p5_1a2a,fb_cdb___a__a_c_aa_ab_b__abcbgbab_bbb_b__a_____aab_ca__abaac_ga";
const X = "solo:3x3x:2g5b8_3b2d1b9a3e1d1a9c7a8d4e1a4b9d4b6_5b8g4";

test.each([
  [KILLER, /combinations/],
  [JIGSAW, /pointing|claiming|pair/],
  [X, /hidden-single/],
])("steps are true, short and named: %s", async (id, technique) => {
  const { steps, status } = await answerTo("explain", id);
  const [{ cells }] = (await answerTo("solve", id)).solutions;
  expect(status).toBe("solved");
  expect(steps.map((step) => step.technique).join()).toMatch(technique);
  expect(Math.max(...steps.map(lengthOf))).toBeLessThanOrEqual(12);
  for (const { text } of withLinks(steps)) expect(text).toMatch(/^.{1,299}\.$/);
  for (const { name, is, not } of steps.flatMap(({ learns }) => learns)) {
    const digit = cells[name[1] - 1][name[3] - 1];
    expect(is === undefined ? digit !== not : digit === is).toBe(true);
  }
});

test("the rule of 45 cites the house and its cages", async () => {
  const cages = ["r1c1 r1c2 r2c1 = 15", "r1c3 r2c3 r2c2 = 15", "r3c1 r3c2 = 10"];
  const { steps } = await ask("explain", `killer 9x9\n${cages.map((cage) => `cage: ${cage}\n`).join("")}`, {
    steps: 1,
  });
  expect(steps[0]).toMatchObject({ technique: "rule of 45", learns: [{ name: "r3c3", is: 5 }] });
  expect(steps[0].rules).toEqual(["box 1", "the 15 cage at r1c1", "the 15 cage at r1c3", "the 10 cage at r3c1"]);
});

test("forced gives the true candidates", async () => {
  const { facts } = await answerTo("forced", ".Shape~4x4.Thermo~R1C1~R1C2~R1C3");
  const against = (name) => facts.filter((fact) => fact.name === name).map((fact) => fact.not);
  expect(["r1c1", "r1c2", "r1c4"].map((name) => against(name).sort())).toEqual([[3, 4], [1, 4], []]);
});

test.each([
  "killer,anti-king",
  "thermo,arrow",
  "jigsaw",
  "palindrome,little-killer",
  "sandwich,odd-even",
  "negative-kropki",
])("generates %s", async (variant) => {
  const { puzzle, solution } = await generate(1, { genre: "variant-sudoku", variant, size: 6 });
  expect(await ask("check", puzzle)).toMatchObject({ status: "unique", solutions: [solution] });
  const [{ puzzle: read }] = await opened(puzzle);
  expect(
    Object.keys({ ...read.clues, ...read.options }).filter((name) => name !== "given").length,
  ).toBeGreaterThanOrEqual(variant.split(",").length);
});

test("a setter's own rule is generated and explained beside ours", async () => {
  const genre = `genre "Parity Lines": "Odd and even alternate on a red line.";
    import "variant-sudoku.snt";
    clue parity on lines as "red line" layout "3 to 4 cells";
    for line in parity { for [a, b] in line.pairs { invariant "{line}": digit[a].odd? != digit[b].odd?; }; };`;
  const { puzzle } = await generate(1, { genre, variant: "parity", size: 6 });
  expect(puzzle).toMatch(/^parity: /m);
  expect((await ask("explain", puzzle)).status).toBe("solved");
});
