import { decode, encode } from "fast-png";
import jsQR from "jsqr";
import { describe, expect, it } from "vitest";
import {
  choose,
  drag,
  finishByHints,
  hears,
  keys,
  linkTo,
  PHONE,
  pointsOn,
  printed,
  sharedFragment,
  swipe,
  visit,
  visitVersion1,
} from "../support/games.ts";
import { chromiumPath } from "../support/needs.ts";
import { button, downloaded, expectAccessible, press, sees, useStudio } from "../support/studio.ts";

// ###.
// #...
// ##.#
// ...#
const SMALL = linkTo("nonogram", "width 4\nheight 4\nrows\n3\n1\n2,1\n1\ncolumns\n3\n1,1\n1\n2\n");
const TWO_DIAGONALS = linkTo("nonogram", "width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1\n");

const struckOff = async (page) => (await page.locator(".clue-marks .strike").getAttribute("d")).split("M").length - 1;

/** A red square and a blue one, corner to corner on white. */
function squaresPng(half = 4) {
  const side = 2 * half;
  const colourAt = (x, y) => (x < half !== y < half ? [255, 255, 255] : x < half ? [200, 0, 0] : [0, 0, 200]);
  const pixels = Array.from({ length: side * side }, (_, at) => colourAt(at % side, Math.floor(at / side)));
  return {
    name: "squares.png",
    mimeType: "image/png",
    buffer: Buffer.from(encode({ width: side, height: side, channels: 3, data: Uint8Array.from(pixels.flat()) })),
  };
}

describe.skipIf(!chromiumPath())("nonograms in the studio", () => {
  const studio = useStudio();

  it("solves GCHQ's card, and draws a code that scans", async () => {
    const page = await studio.open();
    await page.getByRole("button", { name: "GCHQ's Christmas card" }).click();
    await press(page, "Hint");
    await sees(page, /^Look at (row|column) \d+\.$/);
    await press(page, "Tell me more");
    await expectAccessible(page);
    await press(page, "Show the solution");
    await sees(page, "This is the solution.");
    const { data, width, height, channels } = decode(await page.getByRole("img", { name: "The picture" }).screenshot());
    const rgba = new Uint8ClampedArray(width * height * 4).map((_, at) => data[(at >> 2) * channels]);
    expect(jsQR(rgba, width, height).data).toBe("www.gchq.gov.uk/puzz");
  });

  it("is played by dragging and by keyboard, with struck clues and mistakes, and any solution wins", async () => {
    const page = await studio.open(SMALL);
    const at = await pointsOn(page);
    await drag(page, at(1, 1), at(2, 3));
    await sees(page, "Row: 3, finished. Column: 1, finished.");
    expect(await struckOff(page)).toBe(3);
    await drag(page, at(4, 1), at(1, 1), "right");
    await page.reload();
    await press(page, "Show mistakes");
    await sees(page, "2 mistakes: r2c1; r3c1.");
    await press(page, "Take back the mistakes");
    await drag(page, at(2, 1), at(3, 1));
    await drag(page, at(3, 4), at(4, 4));
    await page.mouse.click(...at(3, 2));
    await sees(page, "Solved.");
    await press(page, "Undo");
    await button(page, "Hint").waitFor();

    await visit(page, TWO_DIAGONALS);
    await sees(page, "Several solutions");
    await keys(page, "?");
    await sees(page, "Nothing more is forced");
    await keys(page, "Space", "ArrowDown", "ArrowRight", "Space");
    await sees(page, "Solved.");
    await keys(page, "Control+z", "Control+z", "ArrowLeft", "Space");
    await button(page, "Hint").waitFor();
    await keys(page, "ArrowUp", "ArrowRight", "Space");
    await sees(page, "Solved.");
  });

  it("is painted by a finger, and finishes a new colour puzzle by hints", async () => {
    const page = await studio.open(SMALL, PHONE);
    const at = await pointsOn(page);
    await swipe(page, at(1, 1), at(3, 1));
    await sees(page, "Column: 3, finished.");
    await press(page, "New");
    await choose(page, "3");
    await choose(page, "5×5");
    await press(page, "Make a puzzle");
    await button(page, "Colour b").waitFor();
    await expectAccessible(page);
    await finishByHints(page);
    await sees(page, "Solved.");
  });

  it("shows a drawing's doubts as it is drawn, mends them, and shares, downloads and prints it", async () => {
    const page = await studio.open(SMALL);
    await press(page, "New");
    await choose(page, "5×5");
    await press(page, "Draw my own");
    await sees(page, "Draw on the grid");
    const at = await pointsOn(page);
    await page.mouse.click(...at(1, 1));
    await sees(page, "One solution.");
    await page.mouse.click(...at(3, 3));
    await sees(page, "4 cells are in doubt");
    await expectAccessible(page);
    await page.reload();
    await sees(page, "4 cells are in doubt");
    await press(page, "Make it fair");
    await sees(page, "One solution.");

    expect(await printed(page)).toMatch(/My nonogram.*\d{10,}/);
    await press(page, "Download");
    expect((await downloaded(page, ".non")).text).toMatch(/^title "My nonogram"\nwidth 5\n.*goal "[01]{25}"/s);
    await press(page, "Close");
    await visit(page, await sharedFragment(page));
    await button(page, "Hint").waitFor();
    await finishByHints(page);
    await sees(page, "Solved.");
  });

  it("imports a picture, traces it again in colour, and refuses a file that is none", async () => {
    const page = await studio.open();
    await page.getByLabel("Choose a file").setInputFiles(squaresPng());
    await page.getByRole("heading", { name: "squares" }).waitFor();
    await sees(page, "64 cells are in doubt");
    const importer = page.getByLabel("Import a PNG, JPEG or PBM");
    await importer.setInputFiles({ ...squaresPng(), buffer: Buffer.from("no picture") });
    await page.getByRole("alert").getByText("squares.png").waitFor();
    await page.reload();
    await page.getByLabel("Longer side").fill("4");
    await keys(page, "Enter");
    await page.getByRole("application", { name: "Board, 4 rows by 4 columns" }).waitFor();
    await press(page, "Undo");
    // The inks are changed while the new picture is still being traced.
    await page.getByLabel("Inks").evaluate((inks: HTMLInputElement) => {
      const change = () => Object.assign(inks, { value: "2" }).dispatchEvent(new Event("change"));
      document.addEventListener("change", change, { once: true });
    });
    await importer.setInputFiles(squaresPng(3));
    await page.getByRole("application", { name: "Board, 6 rows by 6 columns" }).waitFor();
    await sees(page, "One solution.");
    await press(page, "Play it");
    await button(page, "Hint").waitFor();
    await button(page, "Colour b").waitFor();
  });

  it.each(["1001", "0110"])("reopens the ambiguous drawing %s as the picture that was drawn", async (goal) => {
    const page = await studio.open("#/nowhere");
    await visit(page, linkTo("nonogram", `width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1\ngoal "${goal}"\n`));
    await sees(page, "These clues fit other pictures");
    await press(page, "Show the solution");
    await hears(page, goal[0] === "1" ? "r1c1, filled" : "r1c1, cross");
    await press(page, "Undo");
    await press(page, "Open the drawing");
    await sees(page, "4 cells are in doubt");
    await press(page, "Download");
    expect((await downloaded(page, ".non")).text).toContain(`goal "${goal}"`);
  });

  it("opens what version 1 saved, and refuses a position that does not fit", async () => {
    const page = await studio.open("#/nowhere");
    await visitVersion1(page, "nonogram");
    await sees(page, "r1c1, filled. Row: 3, finished.");
    await visitVersion1(page, "nonogram-design");
    await sees(page, "4 cells are in doubt");
    const position = { cells: [7], ruledOut: [] };
    await visitVersion1(page, "nonogram", { position });
    await sees(page, "It has been left as it is");
  });
});
