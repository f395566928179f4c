import { PuzzleError } from "../../../base/errors.ts";
import { intake } from "../../../base/intake.ts";
import { linksIn } from "../../../links/link.ts";
import type { Written } from "../../kit.ts";
import { type Aspects, lossesOf } from "../../losses.ts";
import { CREDITS, type Nonogram, type NonogramSolution } from "../puzzle.ts";
import { writeCounted } from "./counted.ts";
import { writeJson } from "./json.ts";
import { nonogramLink, readNonogramLink } from "./links.ts";
import { writeOlsak } from "./olsak.ts";
import { readNonograms } from "./read.ts";

export const FORMATS = ["non", "xml", "g", "mk", "nin", "cwd", "json", "puzzlink"] as const;

const ASPECTS: Aspects<Nonogram> = {
  "the clues": ({ rows, columns }) => [rows, columns].flat().map((clue) => clue.map(({ length }) => length)),
  "the goal picture": ({ goal }) => goal?.map((row) => row.replace(/[^.]/g, "#")),
  "the pre-filled cells": ({ givens }) => givens.map(({ cell, colours }) => [cell, colours.length]),
  "the player's saved progress": ({ entries }) => entries?.map(({ cell }) => cell),
  "the colours of the ink and the background": ({ colours }) => colours.map(({ symbol, rgb }) => symbol + rgb).sort(),
  ...Object.fromEntries(CREDITS.map((credit) => [`the ${credit}`, ({ credits }: Nonogram) => credits[credit]])),
};

/** A solution is written as the goal, where the format has one. */
export async function writeNonogram(given: Nonogram, format: string, solution?: NonogramSolution): Promise<Written> {
  const puzzle = { ...given, goal: solution ?? given.goal };
  if (format === "puzzlink") {
    const text = nonogramLink(puzzle);
    const readBack = () => linksIn({ text, number: 1 }, undefined, false).map(readNonogramLink);
    return { data: `${text}\n`, losses: lossesOf(puzzle, readBack, ASPECTS) };
  }
  const data = await written(puzzle, format);
  const again = await readNonograms(intake({ name: `written.${format}`, data })).catch((error) => {
    if (error instanceof PuzzleError) return [error];
    throw error;
  });
  return { data, losses: lossesOf(puzzle, () => again, ASPECTS) };
}

async function written(puzzle: Nonogram, format: string): Promise<string> {
  if (format === "non") return (await import("./non.ts")).writeNon(puzzle, puzzle.goal);
  if (format === "xml") return (await import("./webpbn.ts")).writeWebpbn(puzzle, puzzle.goal);
  if (format === "json") return writeJson(puzzle);
  if (format === "g") return writeOlsak(puzzle);
  if (puzzle.colours.length > 2)
    throw new PuzzleError(`.${format} cannot hold a puzzle in several colours`, { fix: "use non, xml, g or json" });
  return writeCounted(puzzle, format as "nin" | "mk" | "cwd");
}
