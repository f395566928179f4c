import type { Problem } from "../../base/errors.ts";
import type { InPrint } from "../kit.ts";
import { type Crossword, isEmpty } from "./crossword.ts";

function unfitness({ clues = [], origin }: Crossword): Problem | undefined {
  const blank = clues.filter(({ text }) => text.trim() === "");
  if (clues.length > 0 && blank.length === 0) return undefined;
  const lack = blank.length === clues.length ? "no clues" : `no clue for ${blank[0].label} ${blank[0].direction}`;
  return {
    message: `this crossword has ${lack}, so nobody could solve it from a book`,
    file: origin?.file,
    fix: "add its clues first; `cluewright convert --to pdf` draws the grid as it is",
  };
}

export function inPrint(crossword: Crossword): InPrint {
  const { squares, diagramless } = crossword;
  const rules = [
    "Write each clue's answer from its number, across or down, with one letter to a square.",
    squares.some(({ barRight, barBelow }) => barRight || barBelow) && "A heavy bar ends a word.",
    squares.some(({ text }) => text.length > 1) && "Some squares hold several letters.",
    diagramless && "The blocks and the numbers are yours to find.",
  ];
  return {
    noun: "Crossword",
    hasLevel: false,
    rules: rules.filter(Boolean).join(" "),
    unfit: unfitness(crossword),
    lacksAnswer: squares.some(isEmpty),
  };
}
