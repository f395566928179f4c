import { inRuns } from "../../base/lists.ts";
import { boardOfTexts } from "../../draw/marks.ts";
import type { Part, Scene, TableCell } from "../../draw/scene.ts";
import type { View } from "../kit.ts";
import {
  type Item,
  idOf,
  isFixed,
  itemsOf,
  type LogicPuzzle,
  type LogicSolution,
  positionsOf,
  shortName,
} from "./puzzle.ts";
import { positionsIn } from "./solutions.ts";
import { tickGrids } from "./tick-grid.ts";

/** What a person writes in, or the answer: a table with a row for each position, or the board. */
function answerPart(
  puzzle: LogicPuzzle,
  positionOf: (item: Item) => number,
  isMarked: (item: Item | undefined) => boolean,
): Part {
  const { categories, axis, board } = puzzle;
  const cell = (category: number, position: number): TableCell => {
    const item = itemsOf(puzzle, category).find((candidate) => positionOf(candidate) === position);
    return { text: item ? shortName(categories[category].values[item.value]) : "", marked: isMarked(item) };
  };
  const shown = [...categories.keys()].filter((category) => category !== axis);
  if (board) {
    const cells = positionsOf(puzzle).map((position) => {
      const parts = shown.map((category) => cell(category, position));
      return {
        text: parts
          .map(({ text }) => text)
          .filter(Boolean)
          .join(", "),
        marked: parts.some(({ marked }) => marked),
      };
    });
    return boardOfTexts(inRuns(cells, board.width));
  }
  const heading = axis === undefined ? (puzzle.row ?? "position") : categories[axis].name;
  const labels = positionsOf(puzzle).map((position) => ({
    text: axis === undefined ? String(position) : categories[axis].values[position - 1],
  }));
  // Whichever way round is narrower.
  if (shown.length > puzzle.size) {
    const rows = shown.map((category) => [
      { text: categories[category].name },
      ...positionsOf(puzzle).map((position) => cell(category, position)),
    ]);
    return { type: "table", header: [heading, ...labels.map(({ text }) => text)], rows };
  }
  const rows = labels.map((label, index) => [label, ...shown.map((category) => cell(category, index + 1))]);
  return { type: "table", header: [heading, ...shown.map((category) => categories[category].name)], rows };
}

export function draw(puzzle: LogicPuzzle, { solution, other, entries, ...view }: View<LogicSolution>): Scene {
  const facts = view.facts ?? entries?.flatMap((entry) => entry.facts);
  const { title, introduction, categories, clues, questions } = puzzle;
  if (facts) {
    const settled = new Map(
      facts.flatMap((fact) => ("is" in fact && typeof fact.is === "number" ? [[fact.name, fact.is]] : [])),
    );
    return {
      title,
      parts: [
        answerPart(
          puzzle,
          (item) => settled.get(idOf(puzzle, item)) ?? 0,
          (item) => view.facts !== undefined && !item,
        ),
        ...(entries ? tickGrids(puzzle, entries) : []),
      ],
    };
  }
  if (solution) {
    const both = (other ? [solution, other] : [solution]).map((one) => positionsIn(puzzle, one));
    const differs = (item?: Item) =>
      item !== undefined && both.some((positionOf) => positionOf(item) !== both[0](item));
    return { title, parts: both.map((positionOf) => answerPart(puzzle, positionOf, differs)) };
  }
  const blocks = [
    introduction,
    categories.map(({ name, values }) => `${name}: ${values.join(", ")}`),
    clues.map(({ number, text }) => `${number}. ${text}`),
    questions.map(({ text }) => text),
  ];
  const blank = answerPart(
    puzzle,
    (item) => (isFixed(puzzle, item) ? item.value + 1 : 0),
    () => false,
  );
  return {
    title,
    parts: [...blocks.filter(({ length }) => length > 0).map((lines): Part => ({ type: "lines", lines })), blank],
  };
}
