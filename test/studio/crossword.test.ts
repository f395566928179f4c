import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import {
  choose,
  drag,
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

const AMERICAN = linkTo(
  "crossword",
  readFileSync(new URL("../../examples/crossword-15x15.txt", import.meta.url), "utf8"),
);
const blank = (side) => linkTo("crossword", `${".".repeat(side)}\n`.repeat(side));
const PUBLISHED = JSON.parse(
  readFileSync(new URL("version-1/crossword-solving.cluewright", import.meta.url), "utf8"),
).text;
const list = (text) => ({ name: "mine.dict", mimeType: "text/plain", buffer: Buffer.from(text) });

const grid = (page) => page.getByLabel("Crossword grid");

/** The point on the screen of the middle of a square, counting from 1. */
async function squaresOn(page, side) {
  await page.locator(".crossword svg").scrollIntoViewIfNeeded();
  const { x, y, width } = await page.locator(".crossword svg").boundingBox();
  return (row, column) => [x + ((column - 0.5) * width) / side, y + ((row - 0.5) * width) / side] as const;
}

async function openFile(page, name, buffer) {
  await visit(page, "#/");
  await page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
  await grid(page).waitFor();
}

const lettersOn = (page) => page.locator(".crossword .letter").allTextContents();

/** The grid as it is drawn. */
async function rowsOn(page) {
  await grid(page).waitFor();
  const marks = await page
    .locator(".crossword svg > g")
    .evaluateAll((squares) =>
      squares.map((one) => (one.querySelector(".solid") ? "#" : (one.querySelector(".letter")?.textContent ?? "."))),
    );
  return marks.join("").match(new RegExp(`.{${Math.sqrt(marks.length)}}`, "g"));
}

describe.skipIf(!chromiumPath())("the crossword editor", () => {
  const studio = useStudio();

  it("goes from a blank grid to an exported puzzle by keyboard", async () => {
    const page = await studio.open(blank(5));
    await grid(page).focus();
    await keys(page, ".", "ArrowDown", "ArrowDown");
    await page.keyboard.type("clués!");
    expect(await rowsOn(page)).toEqual(["#....", ".....", "CLUES", ".....", "....#"]);
    await keys(page, "x");
    await sees(page, "A locked letter is in the way.");

    await keys(page, "Enter");
    const words = page.getByRole("list", { name: "Words for 7A" });
    const choice = words.getByRole("button", { name: /, fills$/ }).first();
    const [word] = (await choice.getAttribute("aria-label")).split(",");
    await expectAccessible(page);
    await choice.press("Enter");
    await keys(page, "Control+Enter");
    await sees(page, "Filled.");
    const rows = await rowsOn(page);
    expect(rows.join("/")).toMatch(new RegExp(`^#\\w{4}/\\w{5}/CLUES/${word}/\\w{4}#$`));

    const markup = "<img src=x onerror=alert(1)> & hints";
    await choose(page, "Clues");
    await page.getByLabel("Clue for 6 Across").fill(markup);
    await page.getByLabel("Author").fill("A setter");
    await expectAccessible(page);
    await page.reload();
    expect(await rowsOn(page)).toEqual(rows);
    await press(page, "Download");
    const ipuz = JSON.parse((await downloaded(page, ".ipuz")).text);
    expect(ipuz).toMatchObject({ title: "A puzzle", author: "A setter", clues: { Across: [[6, expect.any(String)]] } });
    expect(ipuz.solution.map((row) => row.join(""))).toEqual(rows);
    expect((await downloaded(page, ".puz")).text).toContain(`${markup}\0`);
    expect((await downloaded(page, "Puzzle (SVG)")).text).toContain("&lt;img");
    await press(page, "Close");
    const paper = await printed(page);
    expect(paper).toContain(markup);
    expect(paper.replace(/\s/g, "")).not.toContain("CLUES");

    await visit(page, await sharedFragment(page));
    await button(page, `6 ${markup}`).waitFor();
    await press(page, "Edit it, with the answers showing");
    await choose(page, "Clues");
    expect(await page.getByLabel("Clue for 6 Across").inputValue()).toBe(markup);
  });

  it("opens a published puzzle with its answers hidden, to be solved", async () => {
    const page = await studio.open(linkTo("crossword", PUBLISHED));
    expect(await rowsOn(page)).toEqual(["...", ".#.", "..."]);
    expect(await page.locator("main").textContent()).not.toMatch(/CAT|C A T/);
    await grid(page).pressSequentially("c.ut");
    await press(page, "Show mistakes");
    await sees(page, "1 mistake: r1c2.");
    await expectAccessible(page);
    await press(page, "Take back the mistakes");
    await press(page, "3 Laid by a hen");
    await page.keyboard.type("egg");
    await page.reload();
    expect(await rowsOn(page)).toEqual(["C.T", ".#.", "EGG"]);
    await press(page, "Edit it, with the answers showing");
    expect(await rowsOn(page)).toEqual(["CAT", "U#A", "EGG"]);
    await press(page, "Solve it, with the answers hidden");
    await press(page, "1 Signal");
    await press(page, "Reveal the entry");
    await press(page, "2 Label");
    await page.keyboard.type("tug");
    expect(await rowsOn(page)).toEqual(["C.T", "U#U", "EGG"]);
    await press(page, "1 Mouser");
    await page.keyboard.type("ca");
    await sees(page, "The grid is full, but not right.");
    await keys(page, "ArrowDown", "a");
    await sees(page, "Solved.");

    await visit(page, linkTo("crossword", PUBLISHED.replace("[[1,0,2]", '[[1,{"cell":0,"value":"A"},2]')));
    await grid(page).pressSequentially("xyz");
    expect(await rowsOn(page)).toEqual(["XAZ", ".#.", "..."]);
  });

  it("fills a region of a 15x15, undoes that, and fills it all", async () => {
    const page = await studio.open(AMERICAN);
    const at = await squaresOn(page, 15);
    await drag(page, at(1, 11), at(2, 15));
    await press(page, "Fill the region");
    await sees(page, "Filled.");
    const part = await rowsOn(page);
    expect(part[0]).toMatch(/^#+\.{4}#\w{5}$/);
    expect(part.slice(8).join("")).not.toMatch(/\w/);
    await press(page, "Undo");
    await page.mouse.click(...at(8, 8));
    await press(page, "Fill the grid");
    await sees(page, "Filled.");
    expect((await rowsOn(page)).join("")).toMatch(/^[#A-Z]{225}$/);
  });

  it("fills from a list of one's own, keeps it, and names the entries that cannot be filled", async () => {
    const page = await studio.open(blank(3));
    await choose(page, "Word list");
    await page.getByLabel("Load my own list").setInputFiles(list("123\n"));
    await page.getByRole("alert").getByText("mine.dict, line 1").waitFor();
    await page.getByLabel("Load my own list").setInputFiles(list("abc;70\ndef\nghi\nadg\nbeh\ncfi\n"));
    await sees(page, "mine.dict: 6 words");
    await expectAccessible(page);
    await page.reload();
    await grid(page).pressSequentially("ab");
    await press(page, "Download");
    const { text: svg } = await downloaded(page, "Solution (SVG)");
    expect(
      svg
        .match(/(?<=>)[A-Z](?=<)/g)
        .toSorted()
        .join(""),
    ).toBe("ABCDEFGHI");
    await press(page, "Close");
    await press(page, "Fill the grid");
    await sees(page, "Filled.");
    expect(await rowsOn(page)).toEqual(["ABC", "DEF", "GHI"]);
    await press(page, "Clear");
    await choose(page, "Word list");
    await press(page, "Forget my list");
    await press(page, "Keep it");
    await page.getByLabel("Load my own list").setInputFiles({ ...list("zzz\n"), name: "other.dict" });
    await press(page, "Go back to mine.dict");
    await sees(page, "mine.dict: 6 words");
    await grid(page).pressSequentially("z");
    await press(page, "Fill the grid");
    await sees(page, /There is no fill from this word list\. The trouble is in \d[AD] \(/);
    expect(await page.locator(".outline.clash").count()).toBeGreaterThan(0);
    await press(page, "Forget my list");
    await press(page, "Forget it");
    await sees(page, "The built-in list is in use");
  });

  it("keeps a clue with its answer and a theme with its locks, through Refill, a reload and a file", async () => {
    const page = await studio.open(blank(3));
    await grid(page).waitFor();
    await page.keyboard.type("cat!");
    await press(page, "Fill the grid");
    await sees(page, "Filled.");
    const rows = await rowsOn(page);
    await choose(page, "Clues");
    await page.getByLabel("Clue for 1 Across").fill("Mouser");
    await page.getByLabel("Clue for 4 Across", { exact: true }).fill("Second");
    await choose(page, "Word list");
    await page.getByLabel("Words to leave out").fill(rows[1]);
    await choose(page, "Clues");
    await press(page, "Refill");
    await sees(page, `For ${rows[1]} it was: Second`);
    await sees(page, "1 of 6 clues are written.");
    await page.reload();
    await choose(page, "Clues");
    await press(page, "Undo");
    await sees(page, "2 of 6 clues are written.");
    await expect.poll(() => rowsOn(page), { timeout: 60_000 }).toEqual(rows);
    await page.mouse.click(...(await squaresOn(page, 3))(2, 1));
    await page.keyboard.type("r2");
    await sees(page, "1 of 6 clues are written.");
    expect((await rowsOn(page))[1]).toBe(`R2${rows[1][2]}`);
    await keys(page, "Home");
    await page.keyboard.type(rows[1]);
    await sees(page, "2 of 6 clues are written.");

    await press(page, "Download");
    await downloaded(page, ".puz");
    await sees(page, "Left out of that file: which letters are locked.");
    const { bytes } = await downloaded(page, ".ipuz");
    await openFile(page, "mine.ipuz", bytes);
    await press(page, "Edit it, with the answers showing");
    await press(page, "Clear");
    expect(await rowsOn(page)).toEqual(["CAT", "...", "..."]);
  });

  it("takes digits, signs and a rebus from a solver, gives hints in three strengths, and needs no answers", async () => {
    const puzzle = JSON.parse(PUBLISHED);
    const solution = [
      ["XYZ", "0", "$"],
      ["U", "#", "!"],
      ["E", "G", "G"],
    ];
    const page = await studio.open();
    await openFile(page, "signs.ipuz", Buffer.from(JSON.stringify({ ...puzzle, solution, zones: [] })));
    await sees(page, 'It leaves out the field "zones".');
    await keys(page, "Insert");
    await page.keyboard.type("xyz\n");
    await page.keyboard.type("0$");
    await page.reload();
    await grid(page).waitFor();
    await keys(page, "End", "ArrowDown", "!");
    expect(await lettersOn(page)).toEqual(["XYZ", "0", "$", "!"]);
    await press(page, "3 Laid by a hen");
    await press(page, "About 3 Across");
    await sees(page, "Look at 3 Across.");
    await press(page, "Tell me more");
    await sees(page, "Square 1 of it is E.");
    await press(page, "Tell me more");
    await sees(page, "3 Across is EGG.");
    await press(page, "Apply");
    await press(page, "Show the solution");
    await sees(page, "This is the solution.");
    await press(page, "Undo");
    expect(await finishByHints(page)).toEqual(["1 Down is XYZUE."]);

    await openFile(page, "prize.ipuz", Buffer.from(JSON.stringify({ ...puzzle, solution: undefined })));
    await sees(page, "This puzzle came without its answers");
    await page.keyboard.type("cat");
    expect(await rowsOn(page)).toEqual(["CAT", ".#.", "..."]);
  });

  it("sets blocks by touch with symmetry, keeps clues with their entries, and makes a themed puzzle", async () => {
    const page = await studio.open(blank(5), PHONE);
    await choose(page, "Clues");
    await page.getByLabel("Clue for 1 Across").fill("Top");
    await page.getByLabel("Clue for 7 Across").fill("Middle");
    await choose(page, "Blocks");
    await choose(page, "Frame");
    const tap = async (row, column) => page.touchscreen.tap(...(await squaresOn(page, 5))(row, column));
    await choose(page, "Mirror");
    await tap(1, 1);
    expect(await rowsOn(page)).toEqual(["#...#", ".....", ".....", ".....", "....."]);
    await choose(page, "Diagonal");
    await sees(page, "The blocks do not have diagonal symmetry.");
    await expectAccessible(page);
    await choose(page, "Mirror");
    await page.reload();
    await choose(page, "Clues");
    await sees(page, "1 of 10 clues are written.");
    expect(await page.getByLabel("Clue for 6 Across").inputValue()).toBe("Middle");
    await choose(page, "Blocks");
    await tap(1, 5);
    expect(await page.getByLabel("Clue for 1 Across").inputValue()).toBe("Top");
    await choose(page, "Frame");
    await page.getByLabel("Width").fill("7");
    await keys(page, "Enter");
    await choose(page, "Clues");
    await sees(page, "2 of 12 clues are written.");
    expect(await page.getByLabel("Clue for 9 Across").inputValue()).toBe("Middle");

    await visit(page, blank(3));
    await press(page, "New");
    await choose(page, "British");
    await choose(page, "Medium");
    await choose(page, "7×7");
    await page.getByLabel("Theme entries").fill("riddles");
    await press(page, "Make a puzzle");
    await page.getByRole("heading", { name: "Medium crossword" }).waitFor();
    await button(page, "Refill").waitFor();
    expect((await rowsOn(page)).join("")).toMatch(/^[#A-Z]{49}$/);
    await press(page, "Clear");
    expect((await rowsOn(page)).join("").replace(/\W/g, "")).toBe("RIDDLES");
  });

  it("opens what version 1 saved, and refuses damaged state", async () => {
    const page = await studio.open("#/nowhere");
    await visitVersion1(page, "crossword");
    await press(page, "Clear");
    expect(await rowsOn(page)).toEqual(["#....", ".....", "CLUES", ".....", "....#"]);
    await grid(page).focus();
    await keys(page, "ArrowLeft", ".");
    expect(await page.getByLabel("Clue for 1 Across").inputValue()).toBe("Top");
    await visitVersion1(page, "crossword-solving");
    expect(await rowsOn(page)).toEqual(["C.T", ".#.", "EGG"]);
    await visitVersion1(page, "crossword", { locked: "all" });
    await sees(page, "It has been left as it is");
  });
});
