import { PuzzleError } from "../../../base/errors.ts";
import { extensionOf, intake, type Source } from "../../../base/intake.ts";
import type { Written } from "../../kit.ts";
import { lossesOf, mostFaithful } from "../../losses.ts";
import type { Crossword } from "../crossword.ts";
import { asSpelt, folded } from "../words/fold.ts";
import { cluedText, readCluedText } from "./clued-text.ts";
import { containerOf } from "./container.ts";
import { ASPECTS } from "./losses.ts";
import { frameTexts } from "./text.ts";

export const FORMATS = ["txt", "puz", "ipuz", "jpz", "xd", "manuscript"] as const;

/** The content decides the format, and failing that the extension, so that a damaged file meets its own reader. */
export async function readCrosswords(source: Source, kept: string): Promise<(Crossword | PuzzleError)[]> {
  const read = await readerOf(containerOf(source) ?? extensionOf(source.name));
  return read(source).map((each) => (each instanceof PuzzleError ? each : folded(each, kept)));
}

async function readerOf(format: string): Promise<(source: Source) => (Crossword | PuzzleError)[]> {
  const alone = (read: (source: Source) => Crossword) => (source: Source) => [read(source)];
  if (format === "puz") return alone((await import("./puz-read.ts")).readPuz);
  if (format === "ipuz") return alone((await import("./ipuz-read.ts")).readIpuz);
  if (format === "jpz") return alone((await import("./jpz-read.ts")).readJpz);
  return format === "xd" ? alone((await import("./xd.ts")).readXd) : readCluedText;
}

export async function writeCrossword(given: Crossword, format: string): Promise<Written> {
  const crossword = asSpelt(given);
  if (format === "txt" || format === "manuscript") {
    // Text has no bars, so the entries that its lists name are those without them.
    const squares = crossword.squares.map(({ text, block }) => ({ text, block }));
    const clued = cluedText({ ...crossword, squares }, format === "manuscript");
    const isFrame = format === "txt" && !crossword.clues?.some(({ text }) => text);
    return mostFaithful(crossword, isFrame ? frameTexts(crossword) : [clued], readCluedText, ASPECTS);
  }
  const { data, losses = [] } = await written(crossword, format);
  const read = await readerOf(format);
  return { data, losses: [...lossesOf(crossword, () => read(intake(data)), ASPECTS), ...losses] };
}

async function written(crossword: Crossword, format: string): Promise<Written> {
  if (format === "puz") return (await import("./puz-write.ts")).writePuz(crossword);
  if (format === "ipuz") return (await import("./ipuz-write.ts")).writeIpuz(crossword);
  if (format === "jpz") return { data: (await import("./jpz-write.ts")).writeJpz(crossword) };
  if (format === "xd") return { data: (await import("./xd.ts")).writeXd(crossword) };
  throw new PuzzleError(`a crossword cannot be written as "${format}"`, { fix: `use one of ${FORMATS.join(", ")}` });
}
