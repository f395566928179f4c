// A puzzle's own colours, for paper that has none.

import type { Mark, Part } from "../scene.ts";

const marksOf = (parts: readonly Part[]) => parts.flatMap((part) => (part.type === "board" ? part.marks : []));

/** Colours that the clues of `puzzle` name become letters, in the puzzle and in its answer. Any other becomes grey. */
export function inLetters(puzzle: readonly Part[]): { hasLetters: boolean; redraw(parts: readonly Part[]): Part[] } {
  const clued = [...new Set(marksOf(puzzle).flatMap(({ look, colours = [] }) => (look === "runs" ? colours : [])))];
  const hasLetters = clued.length > 1;
  const letterOf = (colour: string) => (hasLetters ? "abcdefghijklmnopqrstuvwxyzABCDEF"[clued.indexOf(colour)] : "");
  const plain = ({ colours, ...mark }: Mark): Mark | [] => {
    if (!colours) return mark;
    if (mark.look === "runs") return { ...mark, texts: mark.texts?.map((text, at) => text + letterOf(colours[at])) };
    if (clued.length === 0)
      return mark.look === "shade" && colours[0] !== "#000000" ? { ...mark, look: "grey shade" } : mark;
    if (!clued.includes(colours[0])) return [];
    return hasLetters ? { ...mark, look: "grey shade letter", texts: [letterOf(colours[0])] } : mark;
  };
  const redraw = (parts: readonly Part[]) =>
    parts.map((part) => (part.type === "board" ? { ...part, marks: part.marks.flatMap(plain) } : part));
  return { hasLetters, redraw };
}
