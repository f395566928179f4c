import { describe, expect, it } from "vitest";
import { intake } from "../../src/base/intake.ts";
import { holdsGroups, valuesOf } from "../../src/board/clues.ts";
import { clueLayersOf } from "../../src/board/genre.ts";
import { GENRE_NAMES } from "../../src/kits/pencil/names.ts";
import { exampleOf, readPuzzles } from "../../src/kits/pencil/read.ts";
import { genreOf } from "../../src/kits/pencil/rules.ts";
import { puzzleToText } from "../../src/kits/pencil/text/write.ts";
import { cluesOn, refitted, withGroup, withPlaced, withReplaced } from "../../studio/setter/edits.ts";
import { nextFrom, spotsOf } from "../../studio/setter/places.ts";
import { afterKey, asShown, choicesOf, cycleOf, keysOf, withField } from "../../studio/setter/values.ts";
import { choose, keys, linkTo, PHONE, pointsOn, swipe, visit } from "../support/games.ts";
import { chromiumPath } from "../support/needs.ts";
import { button, expectAccessible, paste, press, sees, useStudio } from "../support/studio.ts";

function read(text) {
  const [puzzle] = readPuzzles(intake(text), { options: {}, resources: {} });
  if (puzzle instanceof Error) throw puzzle;
  return puzzle;
}

/** The clues, in no particular order. */
const meaningOf = (puzzle) =>
  clueLayersOf(genreOf(puzzle)).flatMap((layer) =>
    cluesOn(puzzle, layer)
      .map((clue) => `${layer.name} ${layer.on === "lines" ? clue.at : clue.at.toSorted()} ${valuesOf(layer, clue)}`)
      .sort(),
  );

/** What the pad's buttons make of a clue, when they are pressed to spell this one. */
function entered(layer, wanted) {
  let [told, typed] = [holdsGroups(layer.on) ? {} : cycleOf(layer)[0], ""];
  for (const [at, value] of valuesOf(layer, wanted).entries()) {
    const index = layer.list ? 0 : at;
    const field = layer.fields[index];
    const clue = () => told && { at: [], ...told };
    if (value === null || (value === "?" && told)) continue;
    if (field.type !== "int") {
      expect(choicesOf(layer, field)).toContain(value);
      told = withField(layer, clue(), index, value);
      continue;
    }
    const pad = keysOf(layer, field);
    const spelling = pad.includes("A") && value > 0 ? pad[value - Math.max(1, field.min)] : String(value);
    if (!layer.list) typed = "";
    for (const key of (at > 0 && pad.includes(",") ? "," : "") + spelling) {
      expect([...pad, "?"]).toContain(key);
      ({ typed, told = told } = afterKey(layer, clue(), index, typed, key));
    }
  }
  return told;
}

describe("a setter's edits", () => {
  it.each(GENRE_NAMES)("make the example of %s from a blank board", (name) => {
    const example = read(exampleOf({ genre: name }));
    const genre = genreOf(example);
    let puzzle = { ...example, clues: {} };
    expect(read(puzzleToText(puzzle, genre)).clues).toEqual({});
    for (const layer of clueLayersOf(genre).map((one) => asShown(genre, one))) {
      const names = spotsOf(layer, puzzle).map((spot) => spot.name);
      for (const clue of cluesOn(example, layer)) {
        expect(names).toEqual(expect.arrayContaining(clue.at));
        if (holdsGroups(layer.on)) {
          puzzle = withGroup(puzzle, layer, clue.at);
          // Each state on the way is saved as text, and must open again.
          expect(meaningOf(read(puzzleToText(puzzle, genre)))).toEqual(meaningOf(puzzle));
          puzzle = withReplaced(puzzle, layer, cluesOn(puzzle, layer).at(-1), entered(layer, clue));
        } else puzzle = withPlaced({ puzzle, genre }, layer, clue.at, entered(layer, clue));
      }
    }
    expect(meaningOf(read(puzzleToText(puzzle, genre)))).toEqual(meaningOf(example));
    const smaller = { ...puzzle, width: puzzle.width - 2, height: puzzle.height - 2 };
    if (smaller.height < 4) return;
    const cut = refitted({ puzzle: smaller, genre: genreOf(smaller) });
    expect(meaningOf(read(puzzleToText(cut, genre)))).toEqual(meaningOf(cut));
  });

  it.each(["cells", "sides", "corners", "points", "outside"])("reach every place among %s by the arrows", (on) => {
    const spots = spotsOf({ on, looks: [] }, { width: 4, height: 3 });
    const reached = new Set([spots[0]]);
    for (const spot of reached) {
      for (const way of [
        [0, 1],
        [0, -1],
        [1, 0],
        [-1, 0],
      ])
        reached.add(nextFrom(spots, spot.point, way) ?? spot);
    }
    expect(reached.size).toBe(spots.length);
  });
});

const OWN = `genre "Warm": "Digits rise along a line, and a cage has its sum.";
board 3 square;
param strict = false;
clue heat on lines as "thermo";
clue int<1..27> cage on cages as "cage";
clue int<1..9> edge on outside as "number";
answer int<1..3> digit on cells as "number";
for house in rows.concat(columns) { invariant "{house}": digit[house].uniq?; };
for line in heat { invariant "{line}": line.pairs.all?(pair => digit[pair[0]] < digit[pair[1]]); };
for total, group in cage { invariant "{group}": digit[group].sum == total; };
for n, place in edge { invariant "{place}": digit[place.line.first] == n; };
when strict { invariant "the middle is 1": digit[cellAt(1, 1)] == 1; };
`;

const savedText = (page) =>
  page.evaluate(() => JSON.parse(localStorage[`cluewright.work.${location.hash.slice(-12)}`]).text);

async function stroke(page, ...cells) {
  const at = await pointsOn(page);
  await page.mouse.move(...at(...cells[0]));
  await page.mouse.down();
  for (const cell of cells.slice(1)) await page.mouse.move(...at(...cell), { steps: 4 });
  await page.mouse.up();
}

describe.skipIf(!chromiumPath())("the setter's bench", () => {
  const studio = useStudio();

  it("says what is forced, which clues clash and when there is one solution, and gives a link and a game", async () => {
    const page = await studio.open(linkTo("pencil", exampleOf({ genre: "slitherlink" })));
    await press(page, "New");
    await press(page, "Set my own");
    for (const [field, side] of [
      ["Width", "3"],
      ["Height", "2"],
    ]) {
      await page.getByLabel(field).fill(side);
      await page.getByLabel(field).press("Enter");
      await page.getByRole("application", { name: field === "Width" ? "by 3 columns" : "2 rows" }).waitFor();
    }
    await stroke(page, [1, 1]);
    await keys(page, "0");
    await sees(page, /Several solutions\. Two of them differ in \d+ places\. 7 places are forced\./);
    await keys(page, "ArrowRight", "4", "ArrowDown");
    await sees(page, "These cannot all hold");
    expect(await page.locator(".rule-list li").allTextContents()).toEqual(["the 0 at r1c1", "the 4 at r1c2"]);
    await expectAccessible(page);
    await page.reload();
    await press(page, "Undo");
    await sees(page, "Several solutions.");
    await stroke(page, [2, 3]);
    await press(page, "Type 4");
    await sees(page, /One solution\. Easy, rated/);

    await press(page, "Share");
    const link = await page.getByLabel("For puzz.link").inputValue();
    expect(link).toBe("https://puzz.link/p?slither/3/2/ahe");
    const shared = new URL(await page.getByLabel("Link", { exact: true }).inputValue()).hash;
    await press(page, "Close");
    await press(page, "Play it");
    await button(page, "Hint").waitFor();
    await press(page, "Undo");
    await sees(page, /One solution\. Easy, rated/);
    await press(page, "Play it");
    await press(page, "Show the solution");
    await press(page, "Edit the clues");
    await page.getByLabel("Width").fill("2");
    await keys(page, "Enter");
    await sees(page, "1 clue no longer fitted.");
    await press(page, "Undo");
    await page.goto(studio.url(shared));
    await button(page, "Hint").waitFor();
  });

  it("draws lines, cages and clues outside for a user's own rules, by mouse and by keyboard", async () => {
    const page = await studio.open("#/nowhere");
    await visit(page, linkTo("pencil", OWN));
    await press(page, "Edit the clues");
    await button(page, "Heat").waitFor();
    await stroke(page, [1, 1], [2, 2], [3, 3], [3, 2], [3, 3]);
    await press(page, "Cage");
    await stroke(page, [3, 1]);
    await keys(page, "Shift+ArrowRight", "Shift+ArrowRight", "6");
    await stroke(page, [0, 2]);
    await keys(page, "3");
    await sees(page, "One solution.");
    expect(await savedText(page)).toContain("heat: r1c1 r2c2 r3c3\ncage: r3c1 r3c2 r3c3 = 6\ntop: . 3 .\n");
    await page.getByLabel("Strict").click();
    await sees(page, "the middle is 1");
  });

  it("sets a variant Sudoku, and gives an f-puzzles link that opens as the same puzzle", async () => {
    const page = await studio.open("#/nowhere");
    await visit(page, linkTo("pencil", "variant-sudoku 4x4\n"));
    await press(page, "Edit the clues");
    await press(page, "Thermo");
    await stroke(page, [1, 1], [1, 4]);
    await press(page, "Cage");
    await stroke(page, [2, 1], [3, 1]);
    await keys(page, "7");
    await press(page, "White dot");
    await stroke(page, [4, 2.5]);
    await page.getByLabel("Anti knight").click();
    await page.getByRole("checkbox", { name: "Anti knight", checked: true }).waitFor();
    const made = read(await savedText(page));
    expect(meaningOf(made)).toEqual(["whiteDot r4c3:left ", "cage r2c1,r3c1 7", "thermo r1c1,r1c2,r1c3,r1c4 "]);
    await press(page, "Share");
    const link = await page.getByLabel("For f-puzzles").inputValue();
    await press(page, "Close");
    await paste(page, link);
    await button(page, "Hint").waitFor();
    const again = read(await savedText(page));
    expect([meaningOf(again), again.options.antiKnight]).toEqual([meaningOf(made), true]);
  });

  it("carves regions by touch, and gives them values", async () => {
    const page = await studio.open(
      linkTo("pencil", "kenken 3x3\nA A A\nB B B\nC C C\nA = 6+\nB = 6+\nC = 6+\n"),
      PHONE,
    );
    await press(page, "Edit the clues");
    await choose(page, "Another");
    const at = await pointsOn(page);
    await swipe(page, at(1, 2), at(2, 2));
    await press(page, "Type 3");
    await press(page, "Multiply");
    const { clues } = read(await savedText(page));
    expect(clues.cage.map(({ at }) => at.join(" ")).sort()).toEqual([
      "r1c1",
      "r1c2 r2c2",
      "r1c3",
      "r2c1",
      "r2c3",
      "r3c1 r3c2 r3c3",
    ]);
    expect(clues.cage.find(({ at }) => at.length === 2).value).toEqual([3, "Multiply"]);
  });
});
