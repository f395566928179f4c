import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { builtPath } from "../support/built.ts";
import { runCli, scratchFolder } from "../support/cli.ts";
import { finishByHints, hears, keys, linkTo, touch } from "../support/games.ts";
import { chromiumPath, ROOT } from "../support/needs.ts";
import { button, downloaded, expectAccessible, press, sees, useStudio } from "../support/studio.ts";

const example = (name) => join(ROOT, "examples", name);
const MARKUP = `</script></title><img src=x onerror="document.title='run'"> $& {{puzzle}} <!-- é`;

async function written(...args) {
  builtPath("studio/page.html");
  const path = join(scratchFolder(), "puzzle.html");
  const result = await runCli([...args, "--out", path]);
  return { ...result, path };
}

const puzzleIn = (path) => JSON.parse(/id="puzzle">(.*?)<\/script>/s.exec(readFileSync(path, "utf8"))[1]);

describe("--out puzzle.html", () => {
  it("prints the answer that it found, and keeps it out of the page", async () => {
    const { status, stdout, path } = await written("solve", example("sudoku.txt"));
    expect([status, stdout.trim()]).toEqual([0, expect.stringMatching(/^\d{81}$/)]);
    expect(puzzleIn(path)).toMatchObject({ kind: "sudoku", text: expect.stringContaining("......35.7") });
  });

  it("keeps a crossword's clues, and writes a program's imports and params into it", async () => {
    expect(puzzleIn((await written("convert", example("garden.ipuz"))).path).text).toContain('"Across"');
    const folder = scratchFolder();
    writeFileSync(join(folder, "twice.snt"), "function twice (x) { return 2 * x; };");
    writeFileSync(join(folder, "main.snt"), 'import "twice.snt"; int<1..9> a; invariant twice(a) == 6; expose a;');
    const { text } = puzzleIn((await written("convert", join(folder, "main.snt"))).path);
    expect(text).toContain("return 2 * x");
    expect(puzzleIn((await written("convert", example("queens.snt"), "--param", "n=5")).path).text).toContain("n = 5");
  });

  it("refuses several puzzles", async () => {
    for (const verb of ["solve", "convert"]) {
      const { status, stderr } = await written(verb, example("sudokus.sdm"));
      expect([status, stderr]).toEqual([2, expect.stringContaining("holds one puzzle")]);
    }
  });
});

describe.skipIf(!chromiumPath())("a puzzle's own page", () => {
  const studio = useStudio();

  async function fromDisk(path) {
    const page = await studio.open("icon.svg");
    const asked = [];
    page.on("request", (request) => /^(blob|data):/.test(request.url()) || asked.push(request.url()));
    await page.goto(pathToFileURL(path).href);
    return { page, asked };
  }

  it("plays a generated puzzle from disk by hints alone, and asks for no other file", async () => {
    const { path } = await written("generate", "slitherlink", "--size", "4x4", "--seed", "1");
    const { page, asked } = await fromDisk(path);
    await page.getByRole("heading", { name: "Slitherlink" }).waitFor();
    expect(await button(page, "Share").count()).toBe(0);
    await button(page, "Hint").waitFor();
    await expectAccessible(page);
    await finishByHints(page);
    await sees(page, "Solved.");
    expect(asked).toEqual([pathToFileURL(path).href]);
  });

  it("is downloaded with its text as text, and keeps its progress across a reload", async () => {
    const studioPage = await studio.open(linkTo("sudoku", "1.3..4....4.4..1", MARKUP));
    await press(studioPage, "Download");
    const path = join(scratchFolder(), "puzzle.html");
    writeFileSync(path, (await downloaded(studioPage, "Web page (.html)")).bytes);
    const { page } = await fromDisk(path);
    await page.getByRole("heading", { name: MARKUP }).waitFor();
    await touch(page, "r1c2");
    await keys(page, "2");
    await page.reload();
    await hears(page, "r1c2, 2.");
    expect(await page.locator("img").count()).toBe(0);
    expect(await page.title()).toContain(MARKUP);
    await press(page, "Hint");
    await sees(page, /^Look at/);
  });

  it("plays a crossword without the word list", async () => {
    const { page } = await fromDisk((await written("convert", example("garden.ipuz"))).path);
    await button(page, "Show mistakes").click();
    await sees(page, /No mistakes/);
  });

  it("plays a logic grid, whose clues it reads itself", async () => {
    const { page } = await fromDisk((await written("convert", example("lantern-lane.txt"))).path);
    await press(page, "Hint");
    await button(page, /^(Tell me more|Mark it for me)$/).waitFor();
  });
});
