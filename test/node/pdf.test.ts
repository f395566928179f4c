import { expect, test } from "vitest";
import { estimateWidth } from "../../src/draw/layout/shapes.ts";
import { PRINT } from "../../src/draw/palette.ts";
import { printScenes } from "../../src/draw/paper/book.ts";
import { flower } from "../../src/draw/paper/flow.ts";
import { Pager, TO_WRITE_IN } from "../../src/draw/paper/pages.ts";
import { openPdf } from "../../src/node/press.ts";
import { Binder } from "../../src/present/binder.ts";
import { partsOf } from "../../src/present/booklet.ts";
import { crosswordScene, logicScene, nonogramScene, sudokuScene } from "../draw/scenes.ts";
import { pagesOf, squeezed, textsOf } from "../support/pdf.ts";

const entry = (title, scene, level?) => ({ title, level, ...partsOf(scene(false), scene(true)), secondsLeft: 1e9 });

async function bookToPdf(leaves, settings, warnings = []) {
  const chunks = [];
  const press = await openPdf(settings, (bytes) => chunks.push(bytes));
  const binder = new Binder(press, settings, (message) => warnings.push(message));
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

test.each([150, 170, 190, 250])("in a column of %i points, a level splits no word of its heading", (width) => {
  const item = { heading: "26. Numberlink", aside: "extreme", parts: [] };
  const flow = flower(item, { measure: estimateWidth, palette: PRINT, minFont: 0 });
  const { boxes } = flow({ width, height: 200 }, { textSize: 10, headingSize: 15, gridRoom: 0 });
  const texts = boxes[0].flatMap(({ drawing }) => drawing.shapes.map((shape) => shape.type === "label" && shape.text));
  expect(texts).toEqual(["26.", "Numberlink", "extreme"]);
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

test.each([
  [1, 0],
  [2, 0],
  [5, 0],
  [16, 0],
  [4, 20],
])("with %i to a page and text of %i points, nothing leaves the page or overlaps", (perPage, minFont) => {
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
  const items = scenes.map(({ parts }) => ({ heading: "Title", rules: [{ type: "lines", lines: ["Play."] }], parts }));
  const pager = new Pager();
  const paging = { area, perPage, legibility: TO_WRITE_IN, measure: estimateWidth, palette: PRINT, minFont, zoom: 1 };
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

async function linesToPdf(title, ...lines) {
  const chunks = [];
  printScenes([{ title, parts: [{ type: "lines", lines }] }], await openPdf({}, (bytes) => chunks.push(bytes)));
  return Buffer.concat(chunks);
}

test("text stays text, and what no font can draw is refused", async () => {
  expect((await pagesOf(await linesToPdf(") Tj ( \\ <b>")))[0]).toContain(")Tj(\\<b>");
  await expect(linesToPdf("Title", "a 日本")).rejects.toThrow("no font here can draw 日 本");
});

test("right-to-left text reads in order, and starts at the right", async () => {
  const [texts] = await textsOf(await linesToPdf(undefined, "7. שלום עולם גדול"));
  const [label, words] = [/7/, /שלום/].map((pattern) => texts.find(({ text }) => pattern.test(text)));
  expect(words.text).toContain("שלום עולם גדול");
  expect(label.x).toBeGreaterThan(words.x);
  expect(words.x).toBeGreaterThan(300);
});

test("a grid too large for the least size is divided, and loses no number", async () => {
  const pages = await textsOf(await bookToPdf([entry("Sunday", wordy)], { minFont: 20, answers: "none" }));
  expect(Math.min(...pages.flat().map(({ size }) => size))).toBeGreaterThanOrEqual(20);
  const parts = pages.filter((texts) => texts.some(({ text }) => text.startsWith("Join the parts")));
  const numbers = new Set(parts.flat().flatMap(({ text }) => text.split(" ")));
  const corners = wordy(false).parts[0].marks.flatMap(({ texts = [] }) => texts);
  expect(parts.length).toBeGreaterThan(1);
  expect(corners.filter((corner) => !numbers.has(corner))).toEqual([]);
});

test("a page is written before the next puzzles come", () => {
  const pages = [];
  const binder = new Binder({ measure: estimateWidth, addPage: (page) => pages.push(page) }, {}, () => {});
  for (let count = 0; count < 3; count++) binder.add({ status: "unique", leaf: entry("Sudoku", sudokuScene) });
  expect(pages).toHaveLength(3);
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
