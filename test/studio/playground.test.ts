import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { keys, pointsOn, sharedFragment, visit } from "../support/games.ts";
import { chromiumPath, ROOT } from "../support/needs.ts";
import { button, expectAccessible, paste, press, sees, useStudio } from "../support/studio.ts";

/** Splitting a product of two large primes. */
const ENDLESS = `param product = ${(2n ** 89n - 1n) * (2n ** 107n - 1n)};
int<2..${2n ** 110n}> a, b;
invariant a * b == product, a < b;
expose a, b;`;

const gchq = (name) => JSON.parse(readFileSync(join(ROOT, `examples/data/gchq/${name}.json`), "utf8"));

const runsOf = (line) =>
  line
    .join("")
    .match(/#+/g)
    .map((run) => run.length);

/** The picture as it is painted: whether the middle of each cell is inside the dark shape. */
const inkOf = (picture, side) =>
  picture.evaluate((svg, side) => {
    // Its own units are cells.
    const ink = svg.querySelector('path[shape-rendering="crispEdges"][transform]');
    const middles = Array.from({ length: side }, (_, at) => at + 0.5);
    return middles.map((y) => middles.map((x) => (ink.isPointInStroke(new DOMPoint(x, y)) ? "#" : ".")));
  }, side);

const marked = async (page, selector) => (await page.locator(selector).allTextContents()).join("");

describe.skipIf(!chromiumPath())("the playground", () => {
  const studio = useStudio();

  it("solves GCHQ's nonogram from its program, and draws it", async () => {
    const page = await studio.open();
    await press(page, /^GCHQ in three rules/);
    await press(page, "Solve");
    await sees(page, "Solved.");
    const rows = await inkOf(page.getByRole("img", { name: /^picture, 25 rows/ }), 25);
    expect(rows.map(runsOf)).toEqual(gchq("rows"));
    expect(rows.map((_, column) => runsOf(rows.map((row) => row[column])))).toEqual(gchq("columns"));
    await press(page, "Next solution");
    await sees(page, "This is the only solution.");
    await expectAccessible(page);
  });

  it("shows a genre's board beside its rules as they change, and shares the puzzle to play", async () => {
    const page = await studio.open();
    await press(page, /^Nonogram rules/);
    await page.locator(".preview .scene-grid").getByText("10").waitFor();
    await press(page, "Open a genre's rules");
    await press(page, "Slitherlink");
    await sees(page, "One solution.");
    const editor = page.getByRole("textbox", { name: "Program" });
    const source = () =>
      page.evaluate(() => JSON.parse(localStorage[`cluewright.work.${location.hash.slice(-12)}`]).text);
    await page.mouse.click(...(await pointsOn(page))(1, 1));
    await page.keyboard.type("4");
    await sees(page, "the 4 at r1c1");
    expect(await source()).toContain("#| slitherlink 5x5\n#| 4 2 2 . .\n");
    expect(await marked(page, ".spot-clash")).toContain("fence[cell.sides].countOf(true) == n");
    await press(page, "Undo");

    await press(page, "Shared rules");
    await press(page, "Import rules/lines.snt");
    await editor.press("ControlOrMeta+End");
    await page.keyboard.insertText('invariant "a corner": fence.linesAt(cells[0]) == nine;');
    await sees(page, /Line \d+: .*nine/);
    expect(await marked(page, ".cm-lintRange-error")).toBe("nine");
    await keys(page, ...Array(5).fill("Backspace"));
    await page.keyboard.insertText("4;");
    await page.getByRole("listitem").getByText("a corner", { exact: true }).waitFor();
    await expectAccessible(page);

    const guide = await page.getByRole("link", { name: "Language guide" }).getAttribute("href");
    await visit(page, await sharedFragment(page));
    await button(page, "Hint").waitFor();
    await sees(page, "No solution");
    await visit(page, guide);
    await page.getByRole("link", { name: "the language", exact: true }).click();
    await page.locator("[aria-current=page]", { hasText: "The language" }).waitFor();
  });

  it("stops an endless solve, and then solves another", async () => {
    const page = await studio.open();
    await paste(page, ENDLESS);
    await press(page, "Solve");
    await sees(page, "Solving…");
    const ended = Promise.any(page.workers().map((worker) => new Promise((resolve) => worker.on("close", resolve))));
    await press(page, "Stop");
    await sees(page, "Stopped before an answer was found.");
    await ended;
    await page.getByLabel("product", { exact: true }).fill("35");
    await press(page, "Solve");
    await sees(page, "a = 5");
  });

  it("takes params, pages through every solution, and counts them", async () => {
    const page = await studio.open();
    await press(page, /^Queens/);
    await page.getByLabel("n", { exact: true }).fill("5");
    await press(page, "Solve");
    const seen = new Set();
    for (let number = 1; number <= 10; number++) {
      await sees(page, new RegExp(`^Solution ${number}\\b`));
      seen.add(await page.getByRole("img", { name: /^column/ }).getAttribute("aria-label"));
      if (number < 10) await press(page, "Next solution");
    }
    expect(seen.size).toBe(10);
    expect(await button(page, "Next solution").isDisabled()).toBe(true);
    await press(page, "Count");
    await sees(page, "Exactly 10 solutions.");
  });

  it("highlights, completes, helps and finds errors as the user types, and keeps the text", async () => {
    const page = await studio.open();
    await paste(page, "array[3]<int<1..3>> row;\nexpose row;\n");
    await page.getByRole("textbox", { name: "Program" }).press("ControlOrMeta+End");
    await page.keyboard.type("invariant rwo.uni");
    await page.getByRole("option", { name: /^uniq\?/ }).click();
    await page.keyboard.type(";");
    await sees(page, /Line 3: .*rwo.*row/);
    expect(await marked(page, ".cm-lintRange-error")).toBe("rwo");
    expect(await page.locator(".token-keyword").allTextContents()).toContain("invariant");
    await page.locator(".token-call").hover();
    await sees(page, "No two elements are equal.");
    await page.reload();
    await sees(page, "invariant rwo.uniq?;");

    const editor = page.getByRole("textbox", { name: "Program" });
    await editor.fill("oops");
    await page.reload();
    await editor.press("ControlOrMeta+z");
    await sees(page, "invariant rwo.uniq?;");
    await press(page, "Redo");
    await expect.poll(() => editor.textContent()).toBe("oops");
  });

  it("underlines the rules that clash, and no others", async () => {
    const page = await studio.open();
    await paste(
      page,
      'int<1..9> a, b;\ninvariant "big": a > 7;\ninvariant b < 8;\ninvariant a + b == 5;\nexpose a, b;',
    );
    await press(page, "Check");
    await sees(page, "These rules cannot all hold");
    const underlined = await marked(page, ".spot-clash");
    expect(underlined).toMatch(/a > 7.*a \+ b == 5/);
    expect(underlined).not.toContain("b < 8");
    await expectAccessible(page);
  });

  it("explains a step at a time, lighting up the rule and the cells", async () => {
    const page = await studio.open();
    const rules = 'invariant "first": row[0] == 4;\ninvariant "second": row[1] == row[0] + 3;';
    await paste(page, `array[2]<int<1..9>> row;\n${rules}\nexpose row;`);
    await press(page, "Explain");
    await page.getByText("All steps").click();
    await press(page, /"first".*row\[0\] is 4/);
    await page.getByRole("img", { name: /: 4 \.$/ }).waitFor();
    expect(await marked(page, ".spot-step")).toContain("row[0] == 4");
    await press(page, /row\[1\] is 7/);
    await page.getByRole("img", { name: /: 4 7$/ }).waitFor();
    expect(await marked(page, ".spot-step")).toContain("row[0] + 3");
    const leftOf = async (ink) => (await page.locator(`.scene-grid path[stroke="var(${ink})"]`).boundingBox()).x;
    expect((await leftOf("--good")) - (await leftOf("--link"))).toBeCloseTo(40, 0);
  });

  it("makes a puzzle from rules, and draws what it reveals", async () => {
    const page = await studio.open();
    await press(page, /^Queens/);
    await press(page, "New");
    await page.getByRole("option", { name: "column" }).waitFor({ state: "attached" });
    await expectAccessible(page);
    await press(page, "Make a puzzle");
    await page.getByRole("heading", { name: "Queens (easy)" }).waitFor();
    const posed = await page.getByRole("img", { name: /^column/ }).getAttribute("aria-label");
    const { column } = JSON.parse(await page.getByLabel("Known values").inputValue());
    const rows = posed.split(": ")[1].split("; ");
    expect(rows.map((row) => row.split(" ").indexOf("♛"))).toEqual(column.map((value) => value ?? -1));
    await press(page, "Check");
    await sees(page, "Unique.");
  });
});
