import { expect, test } from "vitest";
import { intake } from "../../../src/base/intake.ts";
import { readText } from "../../../src/kits/sudoku/formats/read.ts";
import { writeSudoku } from "../../../src/kits/sudoku/formats/write.ts";
import { cellsToText } from "../../../src/kits/sudoku/puzzle.ts";
import { kindOf } from "../../support/kits.ts";

const GRID = ".7.3.85..5.....6.7.9.5....192.6..1.3.6...92..7.8....9....87........3.......2....8";
const ZEROS = GRID.replaceAll(".", "0");
const read = (text, options = {}) => readText(intake(text), options);
const rows = GRID.match(/.{9}/g).map((row) => row.match(/.../g).map((box) => [...box].join(" ")));
const BORDER = "+-------+-------+-------+";
const framed = (left, right) =>
  rows.flatMap((row, at) => [...(at % 3 ? [] : [`  ${BORDER}`]), `${left(at)}| ${row.join(" | ")} |${right(at)}`]);
const menu = (at) => ["   Level: 3", "", " q - quit", "    12:05", "     1-9", "  Score 4 5 6"][at % 6];
const givens = [...GRID].flatMap((digit, at) => (digit === "." ? [] : [[Math.floor(at / 9) + 1, (at % 9) + 1, digit]]));
const inScript = (zero) => GRID.replace(/\d/g, (digit) => String.fromCharCode(zero + Number(digit)));

test.each([
  `https://example.org/#${GRID}`,
  `Try this: <https://example.org/play/${ZEROS}/hint?level=2>`,
  `[Monday](www.example.org/s.php?id=12&puzzle=${GRID.replaceAll(".", "%2E")}&x=1)`,
  `puzzle=${ZEROS}`,
  [...framed(() => "  ", menu), `  ${BORDER}   Press h for help`].join("\n"),
  [
    "    1 2 3   4 5 6   7 8 9",
    ...framed(
      (at) => `${"ABCDEFGHI"[at]} `,
      () => "",
    ),
  ].join("\n"),
  rows.map((row, at) => `${row.join(" | ")}${at % 2 ? "" : "    undo with u"}`).join("\n"),
  rows.map((row, at) => `${row.join(" ")}${at === 4 ? "    Time 3:10" : ""}`).join("\n"),
  givens.map((given) => given.join("")).join(", "),
  givens
    .map((given) => given.join(""))
    .reverse()
    .join(" ")
    .replace(/((\d{3} ){10})/g, "$1\n"),
  givens.map((given) => given.join(" ")).join("\n"),
  `Givens\n[${givens.map((given) => `(${given.join(", ")})`).join(", ")}]`,
  givens.map(([row, column, digit]) => `r${row}c${column}=${digit}`).join(" "),
  inScript(0xff10).replaceAll(".", "．").replace(/.{9}/g, "$&\n"),
  inScript(0x6f0),
  inScript(0x966).replaceAll(".", "०"),
])("the grid is found in %j", (text) => {
  expect(kindOf(text)).toBe("sudoku");
  expect(read(text).map(({ givens, symbols, message }) => message ?? cellsToText(givens, symbols))).toEqual([GRID]);
});

test.each([
  [`https://example.org/killer.htm?bd=${ZEROS}`, /variant \("killer"\)/],
  [`https://example.org/?bd=${ZEROS.slice(1)}`, /80 cells/],
  [`${givens.map((given) => given.join("")).join(" ")} 121`, /two digits for r1c2/],
])("%j is refused", (text, cause) => {
  expect(read(text)[0].message).toMatch(cause);
});

test("a full grid written in threes is no list of givens", () => {
  const full = "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
  for (const text of [full.replace(/.../g, "$& "), full.replace(/(...)(...)(...)/g, "$1 $2 $3\n")]) {
    expect(cellsToText(read(text)[0].givens, "123456789")).toBe(full);
  }
});

test.each([
  [`${GRID}\n`, "txt", []],
  [
    framed(
      () => "",
      () => "",
    ).join("\n"),
    "txt",
    [],
  ],
  [`Monday\n${GRID}`, "sdk", []],
  [`Monday\n${GRID}`, "txt", ["the title is left out"]],
  [`${GRID},4.5`, "csv", ["the other fields on its line"]],
  [`# by me\n${GRID}`, "sdk", ["the text around the grid"]],
  [`${GRID}\nGood luck`, "sdk", ["the text around the grid"]],
])("all that %j loses as %s is reported", (text, format, losses) => {
  expect(writeSudoku(read(text)[0], format).losses).toEqual(losses);
});
