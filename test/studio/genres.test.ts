import { execFileSync } from "node:child_process";
import { beforeAll, describe, expect, it } from "vitest";
import { solutionPartOf } from "../../src/board/genre.ts";
import { hasFigure } from "../../src/board/look.ts";
import { answerSketch } from "../../src/draw/genre/sketch.ts";
import { GENRE_NAMES } from "../../src/kits/pencil/names.ts";
import { exampleOf } from "../../src/kits/pencil/read.ts";
import { genreOf } from "../../src/kits/pencil/rules.ts";
import { builtPath } from "../support/built.ts";
import { finishByHints, linkTo, pointsOn, visit } from "../support/games.ts";
import { chromiumPath } from "../support/needs.ts";
import { press, sees, useStudio } from "../support/studio.ts";

/** Each place of a layer that is not 0, as a row and a column from 1, with halves for sides. */
function placesIn(part) {
  const inTable = (rows, down, across) =>
    rows.flatMap((row, y) => [...row].map((value, x) => ({ row: y + down, column: x + across, value: Number(value) })));
  return Array.isArray(part) ? inTable(part, 1, 1) : [...inTable(part.h, 0.5, 1), ...inTable(part.v, 1, 0.5)];
}

/** By the mouse and the keys alone: a number is typed, and a figure is clicked until it comes round. */
async function enter(page, genre, solution) {
  await page.locator(".surface").waitFor();
  const at = await pointsOn(page);
  const isTyped = (await page.locator(".pad").count()) > 0;
  for (const layer of genre.layers.filter(({ role }) => role === "answer")) {
    const places = placesIn(solution[solutionPartOf(layer)]).filter(({ value }) => answerSketch(layer, value));
    const least = layer.fields[0].min > 0 || !answerSketch(layer, 0) ? 1 : 0;
    for (const { row, column, value } of places) {
      const { look, texts } = answerSketch(layer, value);
      const isKeyed = isTyped && layer.on === "cells";
      if (hasFigure(look, "bridge") && (await isBridged(page, at(row, column)))) continue;
      await page.mouse.click(...at(row, column), { clickCount: isKeyed ? 1 : value - least + 1 });
      if (isKeyed) await page.keyboard.type(texts[0].toLowerCase());
    }
  }
}

/** One click draws the whole of a bridge, so its other parts need none. */
const isBridged = (page, [x, y]) =>
  page.evaluate(
    ([x, y]) =>
      [-4, 0, 4].some((off) =>
        [...document.querySelectorAll<SVGPathElement>(".surface path[stroke='#1d4f9c']")].some((path) => {
          const { x: left, y: top } = new DOMPoint(x, y).matrixTransform(path.getScreenCTM().inverse());
          return path.isPointInStroke(new DOMPoint(left + off, top + off));
        }),
      ),
    [x, y],
  );

describe.skipIf(!chromiumPath())("every genre in the player", () => {
  const studio = useStudio({ keepsPage: true });

  const examples = GENRE_NAMES.map((genre) => exampleOf({ genre }));
  let results = [];
  beforeAll(() => {
    const command = [builtPath("cluewright.cjs"), "solve", "-", "--json", "--jobs", "1"];
    const lines = execFileSync(process.execPath, command, { input: examples.join("\n"), encoding: "utf8" });
    results = lines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  });

  it.each(GENRE_NAMES)("%s is won by hand, and then by hints alone", async (name) => {
    const text = examples[GENRE_NAMES.indexOf(name)];
    const { solutions } = results[GENRE_NAMES.indexOf(name)];
    const page = await studio.open("#/nowhere");
    await visit(page, linkTo("pencil", text));
    await enter(page, genreOf({ genre: name }), solutions[0]);
    await sees(page, "Solved.");
    await press(page, "Start again");
    expect((await finishByHints(page)).length).toBeGreaterThan(0);
    await sees(page, "Solved.");
  });
});
