import { readFileSync } from "node:fs";
import lz from "lz-string";
import { describe, expect, test } from "vitest";
import { PuzzleError } from "../../src/base/errors.ts";
import { Random } from "../../src/base/random.ts";
import { fPuzzles } from "../genres/variant-cases.ts";
import { answerTo, opened } from "../support/links.ts";
import { hasShared, sharedPath } from "../support/needs.ts";
import { sharedCases } from "./support.ts";

const packed = (data) => lz.compressToBase64(typeof data === "string" ? data : JSON.stringify(data));
const link = (data) => `https://www.f-puzzles.com/?load=${packed(data)}`;
const given = (digits) =>
  Object.fromEntries(
    [...digits].flatMap((d, at) =>
      d === "." ? [] : [[`R${(at >> 2) + 1}C${(at % 4) + 1}`, { value: Number(d), given: true }]],
    ),
  );
const thermometer = [{ lines: [["R1C1", "R1C2"]] }];
const line = [{ lines: [["R2C1", "R2C2"]] }];
const cluesIn = async (text) => (await opened(text)).map(({ puzzle }) => puzzle.clues ?? puzzle.message);

test.each([
  [".Sum~5~R1C1.NFA~x.Shape~9x9~0-8", /the shape 9x9~0-8, the constraint Sum and the constraint NFA/],
  [".Modular~2~R1C1~R1C2", /Modular~2/],
  [".SameValues~2~R1C1~R1C2~R2C4~R2C5", /SameValues on sets/],
  [".Thermo~R1C1~R0C2", /damaged: Thermo needs a cell/],
  [`3x3::k:${"769:".repeat(80)}`, /80 cells/],
  ["<".repeat(80).padEnd(81, "9"), /r1c1 leads to no sum/],
  ["https://sudokupad.app/abc123defg", /short link/],
  ["https://f-puzzles.com/?id=yx4k2abc", /short link/],
  [link(fPuzzles(4)).slice(0, -12), /damaged: it is cut short/],
  [link("[1, 2"), /damaged/],
  [link(fPuzzles(4, { nabner: thermometer })), /constraint nabner/],
  [
    link(fPuzzles(4, { thermometer: [{ lines: [["R1C1", "R5C1"]] }] })),
    /"thermometer\[0\].lines\[0\]\[1\]" must be a cell/,
  ],
  [
    link(fPuzzles(4, { line, killercage: [{ cells: ["R1C1"], value: "<3" }] })),
    /only drawn.*a cage marked "<3" and a line/,
  ],
  [link(fPuzzles(4, { ruleset: "Knights differ.", thermometer })), /several solutions.*Knights differ/],
  [link(fPuzzles(17)), /shape 17x17/],
])("refuses %s", (input, cause) => expect(answerTo("check", input)).rejects.toThrow(cause));

test("refuses a link that unpacks to too much", async () => {
  // Each code after the first stands for the phrase before it, and one more letter.
  const bits = (value, width) => value.toString(2).padStart(width, "0").split("").reverse().join("");
  const codes = Array.from({ length: 6000 }, (_, at) => bits(at + 4, 32 - Math.clz32(at + 4)));
  const sixes = (bits(0, 2) + bits(65, 8) + codes.join("")).match(/.{6}/g);
  const base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const bomb = `https://f-puzzles.com/?load=${sixes.map((six) => base64[Number.parseInt(six, 2)]).join("")}`;
  await expect(answerTo("check", bomb)).rejects.toThrow(/over 8 MB/);
});

test("rule text is shown if the constraints are enough, and extras go only on request", async () => {
  const proper = { ...given("12343412214343.."), R4C4: { value: 9 } };
  const ruleset = "Normal “rules”.";
  for (const [json, kind] of [
    [{ ruleset, thermometer }, "pencil"],
    [{ ruleset }, "sudoku"],
  ]) {
    const result = await answerTo("check", JSON.stringify(fPuzzles(4, json, proper)));
    expect(result).toMatchObject({ kind, status: "unique", unread: ruleset });
  }
  const drawn = link(fPuzzles(4, { ruleset, line }));
  expect(await answerTo("check", drawn, { ignoreExtras: true })).toMatchObject({ status: "multiple", unread: ruleset });
});

test("an ISS jigsaw keeps the boxes unless it is told not to", async () => {
  const jigsaw = ".Shape~4x4.Jigsaw~0001011122232333";
  const counts = [jigsaw, `${jigsaw}.NoBoxes`].map(async (text) => (await answerTo("count", text)).count);
  expect((await Promise.all(counts)).map(Number)).toEqual([120, 144]);
});

test("a line of one cell says nothing", async () => {
  expect(Number((await answerTo("count", ".Shape~4x4.Between~R3C3.Thermo~R1C1.Zipper~R4C4")).count)).toBe(288);
});

test("a plain Sudoku is the Sudoku kit's, and is written back", async () => {
  const { kind, data } = await answerTo("convert", ".Shape~4x4.~R1C1_1~R2C3_2", { to: "fpuzzles" });
  expect(kind).toBe("sudoku");
  expect((await answerTo("convert", data, { to: "txt" })).data).toBe("1.....2.........\n");
});

test("a damaged link or string gives a puzzle or a clear error", async () => {
  const random = new Random(1);
  const json = JSON.stringify(
    fPuzzles(4, { thermometer, line, arrow: [{ cells: ["R1C1"], lines: [["R1C1", "R2C2"]] }] }),
  );
  for (const clean of [
    json,
    link(json),
    ".Shape~4x4.Quad~R1C1~1.XSum~R2~3.LittleKiller~5~R2C1.Jigsaw~0001011122232333",
  ]) {
    for (let round = 0; round < 100; round++) {
      const text = [...clean];
      text.splice(random.below(text.length), random.below(3), random.pick(["", "0", "null", "[]", random.pick(text)]));
      const outcome = await opened(text.join("")).catch((error) => error);
      if (outcome instanceof Error) expect(outcome, text.join("")).toBeInstanceOf(PuzzleError);
    }
  }
});

test("reads SudokuPad's own format", async () => {
  const boxes = [0, 1, 2, 3].map((box) => [0, 1, 2, 3].map((at) => [(box & 2) + (at >> 1), 2 * (box & 1) + (at & 1)]));
  const zipped = `{ca:[{v:'title: It\\'s small'},{ce:[[0,0],[0,1]],v:7,unique:t,c:CFCFCF}],ce:[[,,,],[,,{v:3},],[,,,],[,,,]],re:${JSON.stringify(boxes)},metadata:{antiknight:t}}`;
  for (const prefix of ["scl", "ctc"]) {
    const [{ puzzle }] = await opened(`https://sudokupad.app/${prefix}${packed(zipped)}?setting-nogrid=0`);
    const clues = { cage: [{ at: ["r1c1", "r1c2"], value: 7 }], given: [{ at: ["r2c3"], value: 3 }] };
    expect(puzzle).toMatchObject({ title: "It's small", options: { antiKnight: true }, clues });
  }
});

test("a constraint to a line is one puzzle, and a puzzle to a line is a batch", async () => {
  const whole = ".~R1C1_1.Thermo~R2C1~R2C2.Cage~5~R3C1~R3C2";
  const [clues] = await cluesIn(whole);
  expect(await cluesIn(`# Saved\n${whole.replaceAll(".", "\r\n.")}\n`)).toEqual([clues]);
  expect(await cluesIn(`https://sigh.github.io/Interactive-Sudoku-Solver/?q=${whole.replaceAll("~", "%7E")}`)).toEqual([
    clues,
  ]);
  expect(await cluesIn(`${whole}\n${whole}\n`)).toEqual([clues, clues]);
});

describe.skipIf(!hasShared())("the shared puzzles", () => {
  const rows = () =>
    ["puzzles", "gpl-3.0", "mpl-2.0"]
      .flatMap((name) =>
        readFileSync(sharedPath("data/variants", `${name}.jsonl`), "utf8")
          .trim()
          .split("\n"),
      )
      .map((text) => JSON.parse(text));

  test("are refused by name", async () => {
    for (const { puzzle, why, name } of rows().filter((row) => row.expect === "refuse")) {
      const message = await answerTo("check", puzzle).then(JSON.stringify, (error) => `refused: ${error.message}`);
      const names = /^(constraint|shape)/.test(why)
        ? why.split(/[,;] /).map((one) => one.replace(/^(constraint|shape) /, ""))
        : ["only drawn"];
      for (const one of ["refused", ...names]) expect(message, name).toContain(one);
    }
  });

  // The benchmark has the slow ones.
  test("give their verdicts and solutions", { timeout: 120_000 }, async () => {
    for (const { puzzle, name, expect: status, solution } of rows().filter(
      (row) => row.iss_seconds < 0.02 && /unique|multiple/.test(row.expect),
    )) {
      const { solutions, ...result } = await answerTo("check", puzzle);
      expect(result.status, name).toBe(status);
      const digits = solutions[0].cells?.flat() ?? [...solutions[0]].map((symbol) => Number.parseInt(symbol, 36));
      if (status === "unique" && solution) expect(digits, name).toEqual(solution.cells.flat());
    }
  });

  test("that have no solution are found so", async () => {
    const impossible = rows().filter((row) => row.iss_seconds < 0.02 && row.expect === "none");
    expect(impossible.length).toBeGreaterThan(0);
    for (const { puzzle, name } of impossible) expect((await answerTo("solve", puzzle)).status, name).toBe("none");
  });

  test("Solo's IDs are proper", { timeout: 60_000 }, async () => {
    for (const { id } of sharedCases("tatham").filter(({ genre }, at) => genre === "variant-sudoku" && at % 3 === 0)) {
      expect((await answerTo("check", id)).status, id).toBe("unique");
    }
  });
});
