import bidiFactory, { type Bidi } from "bidi-js";
import { RIGHT_TO_LEFT } from "../draw/text.ts";

let bidi: Bidi | undefined;

/**
 * A line as runs from left to right, each of one direction and one face. The shaper reverses any run that is in a
 * right-to-left script, and no other, so each run's text is in the order that it needs.
 */
export function visualRuns<Face>(
  line: string,
  isRtl: boolean,
  faceOf: (character: string) => Face | undefined,
): { face: Face; text: string }[] {
  const isMixed = isRtl || RIGHT_TO_LEFT.test(line);
  if (isMixed) bidi ??= bidiFactory();
  const embedding = isMixed ? bidi?.getEmbeddingLevels(line, isRtl ? "rtl" : "ltr") : undefined;
  const runs: { face: Face; level: number; start: number; text: string }[] = [];
  for (const { 0: character, index } of line.matchAll(/./gsu)) {
    const level = embedding?.levels[index] ?? 0;
    const shown = (level % 2 === 1 && bidi?.getMirroredCharacter(character)) || character;
    const [face, last] = [faceOf(shown), runs.at(-1)];
    if (face === undefined) continue;
    if (last?.face === face && last.level === level) last.text += shown;
    else runs.push({ face, level, start: index, text: shown });
  }
  if (!embedding || !bidi) return runs;
  const order = bidi.getReorderedIndices(line, embedding);
  return runs
    .toSorted((a, b) => order.indexOf(a.start) - order.indexOf(b.start))
    .map(({ face, level, text }) => ({
      face,
      text: (level % 2 === 1) === RIGHT_TO_LEFT.test(text) ? text : [...text].reverse().join(""),
    }));
}
