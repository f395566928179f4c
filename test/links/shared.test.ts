import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { GENRE_NAMES } from "../../src/kits/pencil/names.ts";
import { ask } from "../genres/harness.ts";
import { hasShared } from "../support/needs.ts";
import { decoded, sharedCases } from "./support.ts";

/** With keys in order, as the data's hashes have them. */
const asJson = (solution) => JSON.stringify(solution, ["borders", "cells", "h", "lines", "v"]);
const hashOf = (solution) => createHash("sha256").update(asJson(solution)).digest("hex");

/** Each genre's two shortest. The benchmark has them all. */
function sampleOf(name, field) {
  const cases = sharedCases(name).sort((a, b) => a[field].length - b[field].length);
  const genres = GENRE_NAMES.filter((genre) => genre !== "variant-sudoku");
  return genres.flatMap((genre) => cases.filter((line) => line.genre === genre).slice(0, 2));
}

describe.skipIf(!hasShared())("a sample of the shared puzzles", () => {
  test("each link has its solution alone", async () => {
    for (const { url, solution, solution_sha256: hash } of sampleOf("links", "url")) {
      const { solutions } = await ask("check", decoded(url));
      expect(solutions.map(hashOf), url).toEqual([hash ?? hashOf(solution)]);
    }
  });

  test("each game ID is unique", async () => {
    for (const { id } of sampleOf("tatham", "id")) expect((await ask("check", decoded(id))).status, id).toBe("unique");
  });
});
