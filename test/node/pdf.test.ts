import { expect, test } from "vitest";
import { Binder } from "../../src/cli/binder.ts";
import { estimateWidth } from "../../src/draw/layout/shapes.ts";
import { sceneToPdf } from "../../src/node/pdf/book.ts";
import { Pager, TO_WRITE_IN } from "../../src/node/pdf/pages.ts";
import { partsOf } from "../../src/present/booklet.ts";
import { crosswordScene, logicScene, nonogramScene, sudokuScene } from "../draw/scenes.ts";
import { pagesOf, squeezed } from "../support/pdf.ts";

const entry = (title, scene, level?) => ({ title, level, ...partsOf(scene(false), scene(true)), secondsLeft: 1e9 });

async function bookToPdf(leaves, settings, warnings = []) {
  const chunks = [];
  const report = { take: ({ message }) => warnings.push(message) };
  const binder = new Binder(settings, (bytes) => chunks.push(bytes), report);
  for (const leaf of leaves) binder.add({ status: "unique", leaf });
  await binder.finish();
  return Buffer.concat(chunks);
}

const FILL = Array.from({ length: 21 }, (_, row) =>
  Array.from({ length: 21 }, (_, column) => ((row * 2 + column) % 5 === 0 ? "#" : "ABCDEFG"[(row * column) % 7])).join(
    "",
  ),
);
const wordy = (solved) =>
  crosswordScene(FILL, (word) => `Déjà vu for a setter, ${"and so on, ".repeat(word.length)}(${word.length})`, solved);

test("pages hold their share, with titles, levels and numbers, and the answers come last", async () => {
  const entries = ["easy", "hard", "expert"].map((level) => entry("Sudoku", sudokuScene, level));
  const pages = await pagesOf(await bookToPdf([...entries, entry("Ωμέγα", logicScene)], { title: "Noël", perPage: 2 }));
  expect(pages).toEqual([
    expect.stringMatching(/^Noël1\.Sudokueasy5376195.*2\.Sudokuhard.*791$/),
    expect.stringMatching(/^Noël3\.Sudokuexpert.*4\.Ωμέγα1\.Zoëkeepsthezebra\.2\.Σοφία.*Дмитрий.*2$/),
    expect.stringMatching(/^Noël:Answers1\.Sudoku534678912.*4\.Ωμέγα123OwnerZoë.*snail3$/),
  ]);
});

test("a long list of clues flows over pages, each clue whole and once", async () => {
  const pdf = await bookToPdf([entry("Sunday", wordy)], { paper: "letter", perPage: 4 });
  const pages = await pagesOf(pdf);
  const clues = wordy(false).parts.flatMap((part) => part.lines ?? []);
  expect(pages.length).toBeGreaterThan(2);
  expect(clues.filter((clue) => !pages.some((page) => page.includes(squeezed(clue))))).toEqual([]);
  expect(pages.join("").match(/Déjà/g)).toHaveLength(clues.length);
  expect(Buffer.from(pdf).toString("latin1")).toMatch(/MediaBox \[0 0 612 792\].*FontFile2/s);
  expect(Buffer.from(pdf).includes("/Subtype /Image")).toBe(false);
});

test.each([1, 2, 5, 16])("with %i to a page, nothing leaves the page or overlaps", (perPage) => {
  const table = { type: "table", header: ["a", "b"], rows: Array(90).fill([{ text: "cell ".repeat(40) }, {}]) };
  const scenes = [
    sudokuScene(),
    logicScene(),
    nonogramScene(FILL),
    sudokuScene(),
    wordy(false),
    { parts: [table] },
    logicScene(),
  ];
  const area = { width: 500, height: 700 };
  const items = scenes.map(({ parts }) => ({ heading: "Title", parts }));
  const pager = new Pager();
  const paging = { area, perPage, legibility: TO_WRITE_IN, measure: estimateWidth };
  for (const page of [...items.flatMap((item) => pager.add(item, paging)), ...pager.end()]) {
    const boxes = page.map(({ x, y, scale, drawing }) => [
      x,
      y,
      x + drawing.width * scale - 0.1,
      y + drawing.height * scale - 0.1,
    ]);
    const outside = boxes.filter(
      ([left, top, right, bottom]) => Math.min(left, top) < -0.1 || right > 500 || bottom > 700,
    );
    const overlaps = (a, b) => a !== b && a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
    expect(boxes).not.toEqual([]);
    expect([...outside, ...boxes.filter((box) => boxes.some((other) => overlaps(box, other)))]).toEqual([]);
  }
});

test("text stays text, and characters that the font lacks are reported", async () => {
  const warnings = [];
  const scene = { title: ") Tj ( \\ <b>", parts: [{ type: "lines", lines: ["日"] }] };
  const [page] = await pagesOf(await sceneToPdf(scene, { warn: (message) => warnings.push(message) }));
  expect(page).toContain(")Tj(\\<b>");
  expect(warnings).toEqual([expect.stringContaining("lacks 日")]);
});

test("a page is written before the next puzzles come", () => {
  const chunks = [];
  const binder = new Binder({ perPage: 1 }, (bytes) => chunks.push(bytes), {});
  for (let count = 0; count < 3; count++) binder.add({ status: "unique", leaf: entry("Sudoku", sudokuScene) });
  expect(
    Buffer.concat(chunks)
      .toString("latin1")
      .match(/\/Type \/Page\b/g),
  ).toHaveLength(2);
});

test("a puzzle that cannot be set in its time leaves a gap that says so", async () => {
  const lines = Array.from({ length: 100_000 }, (_, line) => `clue ${line} goes on`);
  const endless = { ...entry("Long", () => ({ parts: [{ type: "lines", lines }] })), secondsLeft: 0 };
  const warnings = [];
  const pages = await pagesOf(await bookToPdf([endless, entry("Sudoku", sudokuScene)], { perPage: 1 }, warnings));
  expect(warnings).toEqual(["puzzle 1 of the book could not be drawn in the time allowed"]);
  expect(pages.slice(0, 2)).toEqual([
    expect.stringMatching(/^1.LongThispuzzlecouldnot/),
    expect.stringMatching(/^2.Sudoku537/),
  ]);
});
