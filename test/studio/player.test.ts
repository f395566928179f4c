import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { exampleOf } from "../../src/kits/pencil/read.ts";
import {
  choose,
  drag,
  finishByHints,
  hears,
  isInView,
  keys,
  linkTo,
  PHONE,
  pointsOn,
  sharedFragment,
  swipe,
  touch,
  visit,
  written,
} from "../support/games.ts";
import { chromiumPath } from "../support/needs.ts";
import { button, expectAccessible, paste, press, sees, useStudio } from "../support/studio.ts";

const example = (name) => readFileSync(new URL(`../../examples/${name}`, import.meta.url), "utf8");
const NINE = linkTo("sudoku", example("sudoku.txt"));
const NEARLY_DONE = linkTo("sudoku", "..34341221434321", "Nearly");
/** The loop runs round the top two cells. */
const LOOP = linkTo("pencil", "slitherlink 2x2\n3 3\n1 1\n");

const OWN_RULES = `genre "Lone Dots": "Shade one cell in each row and column, and none with a cross.";
board 3 by 3;
clue barred on cells as "cross";
answer bool shaded on cells as "shade";
for row, r in rows { invariant "one in row {r + 1}": shaded[row].countOf(true) == 1; };
for column, c in columns { invariant "one in column {c + 1}": shaded[column].countOf(true) == 1; };
for cell in barred.places { invariant "the cross at {cell}": !shaded[cell]; };
#| lone-dots 3x3
#| . x x
#| . . x
#| . . .
`;

const goHome = (page) => page.getByRole("link", { name: "Cluewright" }).click();

describe.skipIf(!chromiumPath())("the player", () => {
  const studio = useStudio({ keepsPage: true });
  async function open(fragment) {
    const page = await studio.open("#/nowhere");
    await visit(page, fragment);
    return page;
  }

  it("takes back one move at a time, whichever tab made it", async () => {
    const first = await open(NINE);
    await hears(first, "r1c1, empty.");
    await keys(first, "1");
    const second = await first.context().newPage();
    await second.goto(first.url());
    await hears(second, "r1c1, 1.");
    await keys(second, "ArrowRight", "2", "ArrowRight", "3", "ArrowRight", "4");
    await first.bringToFront();
    await touch(first, "r1c4", "4");
    await press(first, "Undo");
    await hears(first, "r1c4, empty.");
    await hears(second, "r1c4, empty.");
    for (const page of [first, second]) expect((await written(page, 9)).slice(0, 4)).toBe("123.");
    await second.close();
  });

  it("undoes Start again and the solution after a reload, takes keys at once, and asks to keep its storage", async () => {
    const page = await open(NINE);
    await hears(page, "r1c1, empty.");
    await keys(page, "1");
    await press(page, "Start again");
    await press(page, "Show the solution");
    await sees(page, "This is the solution.");
    expect(await page.locator(".won, .cheer").count()).toBe(0);
    await page.reload();
    await page.evaluate("void (navigator.storage.persist = async () => (window.wasAsked = true))");
    await sees(page, "This is the solution.");
    await keys(page, "Control+z", "Control+z");
    await hears(page, "r1c1, 1.");
    expect(await page.evaluate("window.wasAsked")).toBe(true);

    await press(page, "Share");
    await keys(page, "5", "Escape");
    expect((await written(page, 9))[0]).toBe("1");
  });

  it("shows on the home screen how far each puzzle is", async () => {
    const page = await open(NEARLY_DONE);
    await hears(page, "r1c1, empty.");
    for (const [move, standing] of [
      [() => keys(page, "1"), "50% filled"],
      [() => press(page, "Show the solution"), "Solution shown"],
      [() => keys(page, "Control+z", "ArrowRight", "2"), "Solved"],
    ]) {
      await move();
      if (standing === "Solution shown") await sees(page, "This is the solution.");
      await goHome(page);
      await page.getByRole("link", { name: new RegExp(`Nearly.*${standing}`) }).click();
      await hears(page, "r1c1, 1.");
    }
  });

  it("keeps the ending in view on a small phone, and the pad beside the grid when it is turned", async () => {
    const page = await studio.open(NEARLY_DONE, { ...PHONE, viewport: { width: 360, height: 640 } });
    await hears(page, "r1c1, empty.");
    await keys(page, "1", "ArrowRight", "1");
    expect(await isInView(page.getByText("The grid is full, but not right."))).toBe(true);
    await button(page, /^Enter 2/).tap();
    expect(await isInView(page.getByText("Solved."))).toBe(true);

    await visit(page, LOOP);
    const at = await pointsOn(page);
    await swipe(page, at(0.5, 0.5), at(0.5, 2.5));
    await hears(page, "a line left");
    await choose(page, "Whole step");
    await page.evaluate("scrollTo(0, 0)");
    await keys(page, "?");
    for (const part of [".hint-text", ".surface"]) expect(await isInView(page.locator(part))).toBe(true);

    await visit(page, NINE);
    await hears(page, "r1c1, empty.");
    for (const [width, height] of [
      [360, 640],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of [".surface", ".pad"]) await expect.poll(() => isInView(page.locator(part))).toBe(true);
    }
  });

  it("draws lines by dragging and by keys, and crosses with the right button", async () => {
    const page = await open(LOOP);
    const at = await pointsOn(page);
    await drag(page, at(0.5, 0.5), at(0.5, 2.5));
    await page.mouse.click(...at(1, 0.5), { button: "right" });
    await press(page, "Show mistakes");
    await sees(page, "1 mistake:");
    await expectAccessible(page);
    await press(page, "Take back the mistakes");
    await keys(
      page,
      "ArrowUp",
      "ArrowLeft",
      "Shift+ArrowDown",
      "Shift+ArrowRight",
      "Shift+ArrowRight",
      "Shift+ArrowUp",
    );
    await sees(page, "Solved.");
  });

  it("takes notes, goes on from true ones and points out false ones", async () => {
    const page = await open(LOOP);
    await press(page, "Inside");
    await touch(page, "r1c1");
    await press(page, "Hint");
    await sees(page, /^Look at/);
    await touch(page, "r2c1");
    await press(page, "Hint");
    await sees(page, "1 mistake: r2c1.");
  });

  it("hints about the selected cell, and draws a chain link by link", async () => {
    const page = await open(linkTo("pencil", "slitherlink 4x4\n. . 1 .\n. . . .\n3 2 2 2\n. . 3 .\n"));
    await choose(page, "Whole step");
    await press(page, "About r1c1");
    await sees(page, /steps that lead to r1c1/);
    await keys(page, "Escape");
    await finishByHints(page, ".link-text");
    const shown = async () => [
      await page.locator(".link-text").innerText(),
      await page.locator(".surface").innerHTML(),
    ];
    const first = await shown();
    await press(page, "Next link");
    const second = await shown();
    expect([second[0] === first[0], second[1] === first[1]]).toEqual([false, false]);
  });

  it("takes pencil marks from the houses that any genre's rules have", async () => {
    const page = await open(linkTo("pencil", "futoshiki 3x3\n. . .\n. . .\n. . .\n"));
    await page.getByLabel("Automatic pencil marks").check();
    await touch(page, "r1c1", "marks 1 2 3");
    await keys(page, "2");
    await touch(page, "r3c1", "marks 1 3");
    await touch(page, "r3c3", "marks 1 2 3");
  });

  it("plays a user's own rules, and shares them", async () => {
    const page = await open("#/");
    await paste(page, OWN_RULES);
    await visit(page, await sharedFragment(page));
    await sees(page, "Shade one cell in each row and column");
    for (const name of ["r1c1", "r2c2", "r3c3"]) await touch(page, name);
    await sees(page, "Solved.");
    await press(page, "Start again");
    await finishByHints(page);
    await sees(page, "Solved.");
  });

  it("calls no answer a win while unread rules may forbid it", async () => {
    const page = await open(linkTo("pencil", "slitherlink 2x2\nunread: The loop is a square.\n. .\n. .\n"));
    await press(page, "Show the solution");
    await sees(page, "Check it against the setter's words.");
  });

  it("lists every genre with a picture, and makes one by size and level", async () => {
    const page = await open("#/pencil");
    await page.getByLabel("Find a genre").fill("light up");
    await button(page, "Play Slitherlink").waitFor({ state: "detached" });
    await page.locator(".genre-card svg").first().waitFor();
    await expectAccessible(page);
    await press(page, "New Akari");
    const size = page.getByRole("radio", { name: /×/ }).first();
    await size.check();
    const side = Number.parseInt(await size.locator("..").innerText(), 10);
    await press(page, "Make a puzzle");
    await page.getByRole("heading", { name: "Easy Akari" }).waitFor();
    await page.getByRole("application", { name: `Board, ${side} rows by ${side} columns` }).waitFor();
  });

  it("makes a variety of a genre, and offers the same again", async () => {
    const page = await open(linkTo("pencil", exampleOf({ genre: "binairo" })));
    await button(page, "Hint").waitFor();
    await press(page, "New");
    await choose(page, "Tango");
    await press(page, "Make a puzzle");
    await page.getByRole("heading", { name: "Easy Binairo: Tango" }).waitFor();
    await page.getByRole("application", { name: "Board, 6 rows by 6 columns" }).waitFor();
    await press(page, "New");
    expect(await page.getByRole("radio", { name: "Tango" }).isChecked()).toBe(true);
    await press(page, "Close");
  });

  it("opens each of several links in its own kind's screen", async () => {
    const page = await open("#/");
    await paste(page, "Two for you:\nlightup:3x3:d4d\nsolo:2x2:1a3b4d4a4b1");
    await press(page, "Open the next");
    await page.waitForURL(/#\/sudoku\//);
  });

  it.each([
    ["Try this one (https://puzz.link/p?slither/4/4/dgdh2c71), it's fun!", "4 rows by 4"],
    ["Hi!\nToday's: lightup:3x3:d4d\nSee you", "3 rows by 3"],
    [`Mine is at http://127.0.0.1:7744/${linkTo("pencil", exampleOf({ genre: "slitherlink" }))}. Enjoy`, "5 rows by 5"],
  ])("opens a link or an ID among words: %#", async (text, size) => {
    const page = await open("#/");
    await paste(page, text);
    await page.getByRole("application", { name: `Board, ${size} columns` }).waitFor();
  });
});
