import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createContext } from "../../src/api/context.ts";
import { intake } from "../../src/base/intake.ts";
import { cell, parsePlace, placeName } from "../../src/board/place.ts";
import { outlinesOf, placeAt, pointOf } from "../../src/draw/board/geometry.ts";
import { highlighted } from "../../src/draw/highlight.ts";
import { SCREEN } from "../../src/draw/palette.ts";
import { sceneToSvg } from "../../src/draw/svg.ts";
import { sceneToText } from "../../src/draw/terminal.ts";
import { pencilKit as kit } from "../../src/kits/pencil/kit.ts";
import { GENRE_NAMES } from "../../src/kits/pencil/names.ts";
import { programKit } from "../../src/kits/program/kit.ts";
import { runCli, scratchFolder } from "../support/cli.ts";

const read = async (text) => [...(await kit.codec.read(intake(text), createContext({})))][0];
const puzzleOf = (genre, width, height, clues = {}) => ({ genre, width, height, options: {}, clues });
const linesOf = (puzzle, view) => sceneToText(kit.draw(puzzle, view)).split("\n");
const marksOf = (scene) =>
  scene.parts[0].marks.map(({ look, at, texts, tone }) =>
    [look, at.map(placeName), texts, tone].filter(Boolean).join(" "),
  );

test("every genre shows each clue, and its answer, in characters and in shapes", async () => {
  const texts = GENRE_NAMES.map((name) => kit.codec.exampleNamed(name));
  const { json } = await runCli(["solve", "-", "--json", "--jobs", "1"], { input: texts.join("\n") });
  for (const [index, name] of GENRE_NAMES.entries()) {
    const puzzle = await read(texts[index]);
    const lessOneLayer = Object.entries(puzzle.clues)
      .filter(([, clues]) => clues.length > 0)
      .map(([layer]) => ({ ...puzzle, clues: { ...puzzle.clues, [layer]: [] } }));
    const scenes = [
      kit.draw(puzzle, { solution: json[index].solutions[0] }),
      ...[puzzle, ...lessOneLayer].map((each) => kit.draw(each, {})),
    ];
    for (const render of [sceneToText, sceneToSvg]) {
      const drawn = scenes.map((scene) => render(scene));
      expect(new Set(drawn).size, name).toBe(scenes.length);
      expect(drawn.join(), name).not.toMatch(/NaN|undefined|Infinity/);
    }
  }
});

describe("a loop", () => {
  const puzzle = puzzleOf("slitherlink", 2, 1, { number: [{ at: ["r1c1"], value: 4 }] });
  const [small, large] = [
    { h: ["10", "10"], v: ["110"] },
    { h: ["11", "11"], v: ["101"] },
  ].map((lines) => ({ lines }));

  test("runs along the sides", () => {
    expect(linesOf(puzzle, { solution: small })).toEqual(["┏━━━┓   ·", "┃ 4 ┃", "┗━━━┛   ·"]);
  });

  test("is marked just where two solutions differ", () => {
    expect(marksOf(kit.draw(puzzle, { solution: small, other: large }))).toContain(
      "highlight r1c2:top,r1c2:bottom,r1c2:left,r1c2:right differs",
    );
  });
});

test("Kakuro's sums lie on their own sides of the diagonal", () => {
  const svg = sceneToSvg(kit.draw(puzzleOf("kakuro", 3, 3, { block: [{ at: ["r1c1"], value: [11, 17] }] }), {}));
  const [down, across] = [11, 17].map((sum) =>
    new RegExp(`x="([\\d.]+)" y="([\\d.]+)"[^>]*>${sum}<`).exec(svg).map(Number),
  );
  expect([down[1] < down[2], across[1] > across[2]]).toEqual([true, true]);
});

test("a game in progress has values, crosses and pencil marks, and a step's are in its own tone", () => {
  const entries = [
    {
      tone: "answer",
      facts: [
        { name: "r1c1", is: 2 },
        { name: "r1c2", not: 2 },
      ],
    },
    { tone: "learnt", facts: [{ name: "r1c2", not: 4 }] },
  ];
  expect(marksOf(kit.draw(puzzleOf("futoshiki", 4, 4), { entries }))).toEqual([
    "number tiles r1c1 2 answer",
    "candidates r1c2 1,,3, note",
    "candidates r1c2 ,,,4 learnt",
  ]);
  const supposed = [{ tone: "supposed", facts: [{ name: "r1c2:left", not: 1 }] }];
  expect(marksOf(kit.draw(puzzleOf("slitherlink", 2, 1), { entries: supposed }))).toEqual(["cross r1c2:left supposed"]);
});

test("a chain's links are numbered, and joined in order", () => {
  const scene = highlighted(kit.draw(puzzleOf("nurikabe", 3, 3), {}), [
    { names: ["r1c1", "nowhere"], tone: "supposed", label: "1" },
    { names: ["inside(r3c3)"], tone: "clash", label: "2" },
  ]);
  expect(marksOf(scene).slice(2)).toEqual(["link r1c1,r3c3 supposed", "badge r1c1 1 supposed", "badge r3c3 2 clash"]);
});

test("check draws an impossible puzzle with its clashing clues pointed out", async () => {
  const cwd = scratchFolder({ "p.txt": "slitherlink 3x3\n0 4 .\n. . .\n. . 2\n" });
  const { json, status } = await runCli(["check", "p.txt", "--json", "--out", "p.svg"], { cwd });
  expect([status, json[0].clashing]).toEqual([1, [["r1c1"], ["r1c2"]]]);
  expect(readFileSync(join(cwd, "p.svg"), "utf8")).toContain(SCREEN.inks.clash);
});

test("a boxed board has a Sudoku's boxes, and its cages and their sums show in characters", async () => {
  const lines = linesOf(await read(readFileSync("examples/killer-sudoku.snt", "utf8")), {});
  expect(lines[1]).toMatch(/^.²⁰· +· ╎¹³· ┃ +· +· ╎¹¹· ┃/);
});

test("a program's steps fill in the shape of its answer", async () => {
  const program = { text: "array2<array2<int<1..4>>> grid; expose grid;" };
  await programKit.model(program, createContext({}));
  const scene = programKit.draw(program, { entries: [{ tone: "learnt", facts: [{ name: "grid[1][0]", is: 3 }] }] });
  expect(sceneToText(highlighted(scene, [{ names: ["grid[1][0]"], tone: "focus" }]))).toContain("│      │\n│[3]   │");
});

test("each place is the nearest of its sort to its own middle", () => {
  const size = { width: 3, height: 2 };
  for (const name of [
    "r2c3",
    "r1c1:top",
    "r2c2:left",
    "r2c3:right",
    "r2c1:bottom",
    "r3c4:corner",
    "top:c2",
    "right:r2",
  ]) {
    const place = parsePlace(name, size);
    expect(placeName(placeAt(pointOf(place, size), place.on, size))).toBe(name);
  }
});

test("a ring of cells has an outer outline and an inner one", () => {
  const ring = [0, 1, 2, 3, 5, 6, 7, 8].map((at) => pointOf(cell(Math.floor(at / 3), at % 3), { width: 3, height: 3 }));
  const extents = outlinesOf(ring, 0.25).map((corners) => [
    corners.length,
    Math.min(...corners.flat()),
    Math.max(...corners.flat()),
  ]);
  expect(extents).toEqual([
    [4, 0.25, 2.75],
    [4, 0.75, 2.25],
  ]);
});
