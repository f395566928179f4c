import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { TECHNIQUES } from "../../src/reason/sudoku/catalogue.ts";
import {
  choose,
  finishByHints,
  hears,
  keys,
  linkTo,
  PHONE,
  pointsOn,
  printed,
  sharedFragment,
  touch,
  visit,
  visitVersion1,
  written,
} from "../support/games.ts";
import { chromiumPath } from "../support/needs.ts";
import { button, downloaded, expectAccessible, press, sees, useStudio } from "../support/studio.ts";

const example = (name) => readFileSync(new URL(`../../examples/${name}`, import.meta.url), "utf8");
const HARD = linkTo("sudoku", example("sudoku.txt"), "Mine");

async function enter(page, moves: string) {
  for (const [name, key] of moves.split(" ").map((move) => move.split("="))) {
    await touch(page, name);
    await keys(page, key);
  }
}

describe.skipIf(!chromiumPath())("the Sudoku tutor", () => {
  const studio = useStudio({ keepsPage: true });
  async function open(fragment) {
    const page = await studio.open("#/nowhere");
    await visit(page, fragment);
    return page;
  }

  it("finishes a hard puzzle by hints alone, in three strengths", async () => {
    const page = await open(HARD);
    await sees(page, /^Hard · /);
    await press(page, "Hint");
    await sees(page, /^Look at (box|row|column) \d\.$/);
    expect(await page.locator(".hint-text a, .surface .badge").count()).toBe(0);
    await press(page, "Tell me more");
    await page.getByRole("link", { name: "Hidden single" }).waitFor();
    expect(await page.locator(".surface .badge").count()).toBe(0);
    await press(page, "Tell me more");
    await page.locator(".surface .badge.placed").waitFor();
    await expectAccessible(page);

    await choose(page, "Whole step");
    const texts = await finishByHints(page);
    expect(texts.filter((text) => !/single|Last value/.test(text)).length).toBeGreaterThan(0);
    await sees(page, "Solved.");
    const values = await written(page, 9);
    const unitsOf = (at) => [`r${(at / 9) | 0}`, `c${at % 9}`, `b${(at / 27) | 0}${((at % 9) / 3) | 0}`];
    expect(values).toMatch(/^[1-9]{81}$/);
    expect(new Set([...values].flatMap((value, at) => unitsOf(at).map((unit) => `${unit}=${value}`))).size).toBe(243);
  });

  it("is played by keyboard, and taking back a mistake restores the marks that it removed", async () => {
    const page = await open(HARD);
    await hears(page, "r1c1, empty.");
    await keys(page, "Shift+Digit1", "Shift+Digit2", "ArrowRight", "7", "1", "ArrowLeft");
    await hears(page, "r1c1, marks 2.");
    await press(page, "Show mistakes");
    await sees(page, "r1c2 is not 1");
    await press(page, "Take back the mistakes");
    await hears(page, "r1c1, marks 1 2.");
    await press(page, "Show mistakes");
    await sees(page, "No mistakes so far.");

    await page.getByLabel("Automatic pencil marks").check();
    await hears(page, "r1c1, marks 1 2 4 6 9.");
    await touch(page, "r2c2", "marks 1 2 3");
    await keys(page, "Shift+Digit3", "?");
    await sees(page, "r2c2 has lost a candidate that it needs");
    await press(page, "Take back the mistakes");
    await hears(page, "r2c2, marks 1 2 3.");
  });

  it("makes a new puzzle that is played by touch, shared, downloaded and printed", async () => {
    const page = await studio.open(HARD, PHONE);
    await press(page, "New");
    await choose(page, "4×4");
    await press(page, "Make a puzzle");
    await page.getByRole("application", { name: "Board, 4 rows by 4 columns" }).waitFor();
    const line = await written(page, 4);
    const [row, column] = [(line.lastIndexOf(".") >> 2) + 1, (line.lastIndexOf(".") % 4) + 1];
    await page.touchscreen.tap(...(await pointsOn(page))(row, column));
    await button(page, "Pencil").tap();
    await button(page, /^Mark 3/).tap();
    await button(page, "Pencil").tap();
    await button(page, /^Enter 2/).tap();
    await hears(page, `r${row}c${column}, 2.`);

    await visit(page, await sharedFragment(page));
    expect(await written(page, 4)).toBe(line);
    expect(await printed(page)).toContain(line.replaceAll(".", ""));
    await press(page, "Download");
    expect((await downloaded(page, "line")).text).toContain(line);
  });

  it("shares, downloads and prints givens as they are typed, and lets them be corrected in play", async () => {
    const page = await open(HARD);
    await press(page, "New");
    await choose(page, "4×4");
    await press(page, "Type in my own");
    await sees(page, "several solutions so far");
    await enter(page, "r1c1=1 r1c3=3 r2c2=4 r3c3=4 r4c1=4 r4c4=1");
    await sees(page, "These givens have one solution.");
    const line = "1.3..4....4.4..1";
    const link = await sharedFragment(page);
    expect(await printed(page)).toContain("134441");
    await press(page, "Download");
    expect((await downloaded(page, "line")).text).toContain(line);
    await press(page, "Close");

    await enter(page, "r4c4=2");
    await press(page, "Play with these givens");
    await button(page, "Hint").waitFor();
    await enter(page, "r1c2=2");
    await press(page, "Correct the givens");
    await enter(page, "r4c4=1");
    await press(page, "Play with these givens");
    await button(page, "Hint").waitFor();
    await touch(page, "r4c4", "1, given");
    await touch(page, "r1c2", "2");

    await visit(page, link);
    expect(await written(page, 4)).toBe(line);
  });

  it("takes letters, and brings a hint into view, on a zoomed 25x25", async () => {
    const page = await open(linkTo("sudoku", example("nozeku.txt")));
    await hears(page, "r1c1, empty.");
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

  it("draws a chain on its technique's page, and goes back from practice to the player's own puzzle", async () => {
    const page = await open(HARD);
    await enter(page, "r2c2=3");
    await page.getByRole("link", { name: "Learn the techniques" }).click();
    await page.getByRole("heading", { name: "Sudoku techniques" }).waitFor();
    expect(await page.locator(".technique-list a").count()).toBe(TECHNIQUES.length);
    await page.getByRole("link", { name: /^XY-chain/i }).click();
    await sees(page, "In this grid.");
    for (const part of [".link.strong", ".link.weak", ".badge.eliminated"]) {
      expect(await page.locator(`.surface ${part}`).count()).toBeGreaterThan(0);
    }
    await expectAccessible(page);
    await press(page, "Practise it");
    await sees(page, /Find this in the grid: XY-chain/i);
    for (const name of ["Hint", "Tell me more", "Tell me more", "Apply"]) await press(page, name);
    await sees(page, "That is the step");
    await page.goBack();
    await press(page, "Practise it");
    await press(page, "Start again");
    await sees(page, "Find this in the grid");
    expect(await page.evaluate("localStorage.length")).toBe(2);

    await page.getByRole("link", { name: "Back to the puzzle" }).click();
    await page.getByRole("heading", { name: "Mine" }).waitFor();
    await touch(page, "r2c2", "3");
    await press(page, "Undo");
    await hears(page, "r2c2, empty.");
    await page.getByRole("link", { name: "Cluewright" }).click();
    await button(page, "Delete Mine").waitFor();
    expect(await page.getByRole("region", { name: "Your work" }).getByRole("link").count()).toBe(1);
  });

  it.each([
    ["hidden-single", "r6c3=5", "That is the step"],
    ["hidden-single", "r7c1=6", "That is the step"],
    ["hidden-single", "r6c3=6", "That is not right: r6c3 is not 6"],
    ["pointing", "r9c3=3", "That is not right: r9c3 is not 3"],
  ])("in the practice of %s, answers %s", async (technique, moves, reply) => {
    const page = await open(`#/sudoku/techniques/${technique}`);
    await press(page, "Practise it");
    await sees(page, "Find this in the grid");
    await enter(page, moves);
    await sees(page, reply);
  });

  it("takes back its praise of a practice step when a true mark is rubbed out too", async () => {
    const page = await open("#/sudoku/techniques/pointing");
    await press(page, "Practise it");
    for (const name of ["Hint", "Tell me more", "Tell me more", "Apply"]) await press(page, name);
    await sees(page, "That is the step");
    await press(page, "Show the solution");
    await sees(page, "This is the solution.");
    const truth = (await written(page, 9))[74];
    await press(page, "Undo");
    await enter(page, `r9c3=Shift+Digit${truth}`);
    await sees(page, "That is not right: r9c3 has lost a candidate that it needs");
  });

  it("opens what version 1 saved, and refuses a position that does not fit", async () => {
    const page = await studio.open("#/nowhere");
    await visitVersion1(page, "sudoku");
    await touch(page, "r2c2", "3");
    await touch(page, "r1c1", "marks 1 2");
    const cells = (at = -1, value = 0) => Array.from({ length: 81 }, (_, cell) => (cell === at ? value : 0));
    const from = { entries: cells(), marks: cells(), struck: cells(0, 0b1) };
    const practice = { technique: "pointing", from };
    await visitVersion1(page, "sudoku", { automaticMarks: true, strength: "pattern", position: from, practice });
    await sees(page, "Pointing");
    await touch(page, "r1c1", "marks 2 4 6 9");
    expect(await page.getByRole("radio", { name: "Whole step" }).isChecked()).toBe(true);
    await visitVersion1(page, "sudoku", { position: { entries: [1], marks: [0], struck: [0] } });
    await sees(page, "It has been left as it is");
  });

  it("opens the givens that version 1 was part way through taking", async () => {
    const page = await studio.open("#/nowhere");
    const none = Array(16).fill(0);
    const position = { entries: none.with(5, 4), marks: none, struck: none };
    const state = { version: 1, automaticMarks: false, strength: "where", position };
    const work = { version: 1, kind: "sudoku", title: "My Sudoku", text: ".".repeat(16), options: {}, state };
    await visit(page, "#/sudoku/000000000000", { "cluewright.work.000000000000": JSON.stringify(work) });
    await press(page, "Play with these givens");
    await button(page, "Hint").waitFor();
    await touch(page, "r2c2", "4, given");
  });
});
