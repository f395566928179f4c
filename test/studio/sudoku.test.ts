import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { TECHNIQUES } from "../../src/kits/sudoku/techniques/catalogue.ts";
import {
  choose,
  finishByHints,
  keys,
  linkTo,
  PHONE,
  printed,
  sharedFragment,
  visit,
  visitVersion1,
} from "../support/games.ts";
import { chromiumPath } from "../support/needs.ts";
import { button, downloaded, expectAccessible, press, sees, useStudio } from "../support/studio.ts";

const example = (name) => readFileSync(new URL(`../../examples/${name}`, import.meta.url), "utf8");
const HARD = linkTo("sudoku", example("sudoku.txt"));

const cell = (page, name) => page.getByRole("gridcell", { name, exact: true });
const labels = (page) => page.getByRole("gridcell").evaluateAll((cells) => cells.map((one) => one.ariaLabel));

describe.skipIf(!chromiumPath())("the Sudoku tutor", () => {
  const studio = useStudio();

  it("finishes a hard puzzle by hints alone, in three strengths", async () => {
    const page = await studio.open(HARD);
    await sees(page, /^Hard · /);
    await press(page, "Hint");
    await sees(page, /^Look at (box|row|column) \d\.$/);
    expect(await page.locator(".hint-text a, .sudoku .badge").count()).toBe(0);
    await press(page, "Tell me more");
    await page.getByRole("link", { name: "Hidden single" }).waitFor();
    expect(await page.locator(".sudoku .badge").count()).toBe(0);
    await press(page, "Tell me more");
    await page.locator(".sudoku .badge.placed").waitFor();
    await expectAccessible(page);

    await choose(page, "Pattern");
    const titles = await finishByHints(page);
    expect(titles.filter((title) => !/single|Last value/.test(title)).length).toBeGreaterThan(0);
    await sees(page, "Solved.");
    const values = (await labels(page)).map((label) => label.split(", ")[1]);
    const unitsOf = (at) => [`r${(at / 9) | 0}`, `c${at % 9}`, `b${(at / 27) | 0}${((at % 9) / 3) | 0}`];
    expect(values.join("")).toMatch(/^[1-9]{81}$/);
    expect(new Set(values.flatMap((value, at) => unitsOf(at).map((unit) => `${unit}=${value}`))).size).toBe(243);
  });

  it("is played by keyboard, with marks, undo and mistakes on request, and is kept across a reload", async () => {
    const page = await studio.open(HARD);
    await page.getByRole("grid").focus();
    await keys(page, "Shift+Digit1", "Shift+Digit2", "ArrowRight", "1");
    await cell(page, "r1c1, marks 2").waitFor();
    await keys(page, "Control+z");
    await cell(page, "r1c1, marks 1 2").waitFor();
    await keys(page, "Control+y", "7");
    await page.reload();
    await cell(page, "r1c2, 7").waitFor();
    await press(page, "Show mistakes");
    await cell(page, "r1c2, 7, mistake").waitFor();
    await press(page, "Take back the mistakes");
    await press(page, "Show mistakes");
    await sees(page, "No mistakes so far.");

    await page.getByLabel("Automatic pencil marks").check();
    await cell(page, "r1c1, marks 1 2 4 6 9").waitFor();
    await cell(page, "r2c2, marks 1 2 3").click();
    await keys(page, "Shift+Digit3", "?");
    await sees(page, "r2c2 has lost a candidate that it needs");
    await keys(page, "3", "?");
    await sees(page, "Look at");
    await press(page, "Show the solution");
    await sees(page, "Solved.");
  });

  it("makes a new puzzle that is played by touch, shared, downloaded and printed", async () => {
    const page = await studio.open(HARD, PHONE);
    await press(page, "New");
    await choose(page, "4×4");
    await press(page, "Make a puzzle");
    await page.getByRole("heading", { name: "Easy Sudoku" }).waitFor();
    await cell(page, /^r4c4/).waitFor();
    const start = await labels(page);
    const [name] = start.findLast((label) => label.endsWith("empty")).split(",");
    await cell(page, `${name}, empty`).tap();
    await button(page, "Pencil").tap();
    await button(page, /^Mark 3/).tap();
    await cell(page, `${name}, marks 3`).waitFor();
    await button(page, "Pencil").tap();
    await button(page, /^Enter 2/).tap();
    await cell(page, `${name}, 2`).waitFor();

    await visit(page, await sharedFragment(page));
    await cell(page, /^r4c4/).waitFor();
    expect(await labels(page)).toEqual(start);
    const line = start.map((label) => label.split(", ")[1].replace("empty", ".")).join("");
    expect(await printed(page)).toBe(`Easy Sudoku${line.replaceAll(".", "")}`);
    await press(page, "Download");
    expect((await downloaded(page, "line")).text).toContain(line);
  });

  it("takes a typed-in 4x4 once its givens are enough, and letters and hints on a zoomed 25x25", async () => {
    const page = await studio.open(HARD);
    await press(page, "New");
    await choose(page, "4×4");
    await press(page, "Type in my own");
    await sees(page, "several solutions so far");
    for (const [name, value] of Object.entries({ r1c1: "1", r1c3: "3", r2c2: "4", r3c3: "4", r4c1: "4", r4c4: "1" })) {
      await cell(page, `${name}, empty`).click();
      await keys(page, value);
    }
    await sees(page, "These givens have one solution.");
    await press(page, "Play with these givens");
    await cell(page, "r4c1, 4, given").waitFor();

    await visit(page, linkTo("sudoku", example("nozeku.txt")));
    await page.getByRole("grid").focus();
    await keys(page, "k", "?");
    await sees(page, "r1c1 is not K");
    await keys(page, "Delete");
    for (let times = 0; times < 2; times++) await press(page, "Zoom in");
    const board = page.locator(".board-window");
    await board.evaluate((frame) => frame.scrollTo(9999, 9999));
    await press(page, "Hint");
    await sees(page, "Look at box 1.");
    expect(await board.evaluate((frame) => frame.scrollTop + frame.scrollLeft)).toBe(0);
  });

  it("draws a chain on its technique's page, and knows when the practice step is found", async () => {
    const page = await studio.open("#/sudoku/techniques");
    await page.getByRole("heading", { name: "Sudoku techniques" }).waitFor();
    expect(await page.locator(".technique-list a").count()).toBe(TECHNIQUES.length);
    await expectAccessible(page);
    await page.getByRole("link", { name: /^XY-chain/i }).click();
    await sees(page, "In this grid.");
    for (const part of [".link.strong", ".link.weak", ".badge.eliminated"]) {
      expect(await page.locator(`.sudoku ${part}`).count()).toBeGreaterThan(0);
    }
    await expectAccessible(page);
    await press(page, "Practise it");
    await sees(page, /Find this in the grid: XY-chain/i);
    for (const name of ["Hint", "Tell me more", "Tell me more", "Apply"]) await press(page, name);
    await sees(page, "That is the step");
    await press(page, "Start again");
    await sees(page, "Find this in the grid");
  });

  it("accepts any instance of the technique that is practised, and nothing else", async () => {
    const page = await studio.open("#/sudoku/techniques/hidden-single");
    await press(page, "Practise it");
    // The position's three hidden singles, after the first, which is wrong.
    for (const move of ["r6c3=6", "r6c3=5", "r4c3=6", "r7c1=6"]) {
      const [name, value] = move.split("=");
      await sees(page, "Find this in the grid");
      await cell(page, `${name}, empty`).click();
      await keys(page, value);
      await cell(page, `${name}, ${value}`).waitFor();
      await sees(page, move === "r6c3=6" ? "Find this in the grid" : "That is the step");
      await press(page, "Start again");
    }
  });

  it("opens what version 1 saved, and refuses a position that does not fit", async () => {
    const page = await studio.open("#/nowhere");
    await visitVersion1(page, "sudoku");
    await cell(page, "r2c2, 3").waitFor();
    await cell(page, "r1c1, marks 1 2").waitFor();
    const position = { entries: [1], marks: [0], struck: [0] };
    await visitVersion1(page, "sudoku", { position });
    await sees(page, "It has been left as it is");
  });
});
