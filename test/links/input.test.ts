import lz from "lz-string";
import { describe, expect, test } from "vitest";
import { intake } from "../../src/base/intake.ts";
import { holdsLinks } from "../../src/kits/link-lines.ts";
import { runCli } from "../support/cli.ts";
import { opened } from "../support/links.ts";
import { hasShared } from "../support/needs.ts";
import { puzzlink, sharedCases } from "./support.ts";

const LOOP = puzzlink("slither/2/1/38");
const SUDOKU = puzzlink("sudoku/4/4/g1k23k3g");
const NONOGRAM = puzzlink("nonogram/3/2/212113g");

/** Each puzzle's genre or kind, or else its error. */
const outline = async (text, options?) =>
  (await opened(text, options)).map(({ kit, puzzle }) =>
    puzzle instanceof Error ? `${puzzle.line}: ${puzzle.message}` : (puzzle.genre ?? kit.kind),
  );

test("a file may mix kinds, words and damage", async () => {
  const lines = ["My favourites", "# from https://example.org", `1. ${LOOP} (easy)`, "", SUDOKU, "3g2h1a3b", NONOGRAM];
  const more = ["solo:2x2:a1e2_3e3a", "pattern:2x1:1//1", "See also https://example.org/more", "https://bit.ly/abc"];
  expect(await outline([...lines, ...more].join("\n"))).toEqual([
    "slitherlink",
    "sudoku",
    "6: this is neither a link nor a game ID",
    "nonogram",
    "sudoku",
    "nonogram",
    expect.stringMatching(/^11: this is a short link/),
  ]);
});

test.each([
  `source: ${LOOP}\nslitherlink\n3 3`,
  `From https://sudokupad.app/abc\n${".".repeat(81)}`,
  `https://example.org/?bd=${"0".repeat(81)}`,
  `source "${NONOGRAM}"\nwidth 1\nheight 1\nrows\n1\ncolumns\n1`,
  '<?xml version="1.0"?><crossword xmlns="http://crossword.info/xml"></crossword>',
  `{"title": "${LOOP}"}`,
  "From https://example.org/riddle\nThe Norwegian lives next to the blue house.",
  "3x3:b8b9b7",
])("a puzzle of another form that has a link in it is no file of links: %j", (text) => {
  expect(holdsLinks(intake(text), {})).toBe(false);
});

test("a grid on the line of a link is not taken for the puzzle", async () => {
  const grid = Array.from({ length: 4 }, () => [{}, {}, {}, {}]);
  const link = `https://f-puzzles.com/?load=${lz.compressToBase64(JSON.stringify({ size: 4, grid, antiking: true }))}`;
  const cells = "1234341221434321";
  for (const line of [`"${link}","${cells}"`, `${cells} ${link}`])
    expect(await outline(line)).toEqual(["variant-sudoku"]);
  expect(await outline(`${LOOP} ${cells}`)).toEqual(["slitherlink"]);
});

test("--genre names a bare ID's genre, or gives a link other rules", async () => {
  const twist = 'genre "Twist": "Two loops."; import "slitherlink.snt";';
  expect(await outline("2x1t0:33", { genre: "Loopy" })).toEqual(["slitherlink"]);
  expect(await outline(LOOP, { genre: twist })).toEqual(["twist"]);
  expect(await outline(LOOP, { genre: "masyu" })).toEqual([expect.stringContaining("--genre says masyu")]);
  expect(await outline(SUDOKU, { kind: "pencil" })).toEqual([expect.stringContaining("holds a sudoku puzzle")]);
});

test.each([
  ["heyawake/3/2/o0g", "heyawake/3/2/00g", [6, 11]],
  ["country/3/2/g0g", "country/3/2/00g", [1, 3]],
])("a border inside a room is kept as a rule: %s", async (walled, plain, counts) => {
  const run = await runCli(["count", puzzlink(walled), puzzlink(plain), "--json"]);
  expect(run.json.map(({ count }) => count)).toEqual(counts);
});

test("a clue that its genre cannot have is a located error", async () => {
  expect(await outline("\nloopy:2x1t0:39")).toEqual([expect.stringMatching(/^2: .* r1c2 cannot be 9/)]);
});

test.each([LOOP, SUDOKU, NONOGRAM])("%s may stand for a file, and is written back", async (link) => {
  const run = await runCli(["convert", `try ${link}, please`, "--to", "puzzlink"]);
  expect(await opened(run.stdout)).toEqual(await opened(link));
});

test("a long file of links is answered in order on several threads", async () => {
  const lines = Array.from({ length: 90 }, (_, index) => [LOOP, SUDOKU, `${LOOP}zz`][index % 3]);
  const run = await runCli(["check", "-", "--json", "--jobs", "2"], { input: `Title\n${lines.join("\n")}\nThe end\n` });
  expect(run.status).toBe(2);
  expect(run.stderr.match(/^\d+(?=: warning: this line holds no puzzle)/gm)).toEqual(["1", "92"]);
  expect(run.json.map(({ kind, status, line }) => line ?? `${kind} ${status}`)).toEqual(
    lines.map((_, index) => ["pencil unique", "sudoku unique", index + 2][index % 3]),
  );
});

describe.skipIf(!hasShared())("the shared puzzles", () => {
  test("every link and game ID fits its genre", async () => {
    const cases = [...sharedCases("links"), ...sharedCases("tatham")];
    expect(await outline(cases.map(({ url, id }) => url ?? id).join("\n"))).toEqual(cases.map(({ genre }) => genre));
  });
});
