import { PuzzleError } from "../../../base/errors.ts";
import { extensionOf, type Source } from "../../../base/intake.ts";
import type { Written } from "../../kit.ts";
import { containerOf } from "../card.ts";
import type { Crossword } from "../crossword.ts";
import { readText, writeText } from "./text.ts";

export const FORMATS = ["txt", "puz", "ipuz"] as const;

/** The content decides the format, and failing that the extension, so that a damaged file meets its own reader. */
export async function readCrosswords(source: Source, kept: string): Promise<(Crossword | PuzzleError)[]> {
  const format = containerOf(source) ?? extensionOf(source.name);
  if (format === "puz") return [(await import("./puz-read.ts")).readPuz(source, kept)];
  if (format === "ipuz") return [(await import("./ipuz-read.ts")).readIpuz(source, kept)];
  if (format === "jpz") return [(await import("./jpz.ts")).readJpz(source, kept)];
  return readText(source, kept);
}

export async function writeCrossword(crossword: Crossword, format: string): Promise<Written> {
  if (format === "puz") return (await import("./puz-write.ts")).writePuz(crossword);
  if (format === "ipuz") return (await import("./ipuz-write.ts")).writeIpuz(crossword);
  if (format !== "txt") {
    throw new PuzzleError(`a crossword cannot be written as "${format}"`, { fix: `use one of ${FORMATS.join(", ")}` });
  }
  const { lossesIn } = await import("./losses.ts");
  return { data: writeText(crossword), losses: lossesIn(crossword, ["the title"]) };
}
