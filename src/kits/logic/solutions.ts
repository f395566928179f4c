import { PuzzleError } from "../../base/errors.ts";
import { contentLines, errorAt, type Source } from "../../base/intake.ts";
import { isRecord } from "../../base/json.ts";
import { inRuns } from "../../base/lists.ts";
import type { Fact, Values } from "../../model/model.ts";
import { holds } from "./meaning.ts";
import {
  type Frame,
  type Item,
  idOf,
  isFixed,
  itemsOf,
  type LogicPuzzle,
  type LogicSolution,
  listedCategories,
  shortName,
} from "./puzzle.ts";

export function solutionOf(frame: Frame, values: Values): LogicSolution {
  return Object.fromEntries(
    listedCategories(frame).map(([key, category]) => {
      const items = itemsOf(frame, category).sort(
        (a, b) => Number(values[idOf(frame, a)]) - Number(values[idOf(frame, b)]),
      );
      const ordered = items.map(({ value }) => frame.categories[category].values[value]);
      return [key, frame.board ? inRuns(ordered, frame.board.width) : ordered];
    }),
  );
}

/** Where each item stands in a solution; 0 if it is missing. */
export function positionsIn(frame: Frame, solution: LogicSolution): (item: Item) => number {
  const lists = new Map(listedCategories(frame).map(([key, category]) => [category, solution[key]?.flat() ?? []]));
  return (item) =>
    isFixed(frame, item)
      ? item.value + 1
      : (lists.get(item.category) ?? []).indexOf(frame.categories[item.category].values[item.value]) + 1;
}

export function verify(puzzle: LogicPuzzle, solution: LogicSolution): boolean {
  const positionOf = positionsIn(puzzle, solution);
  const complete = listedCategories(puzzle).every(
    ([key, category]) =>
      solution[key]?.flat().length === puzzle.size && itemsOf(puzzle, category).every((item) => positionOf(item) > 0),
  );
  return complete && puzzle.clues.every(({ condition }) => holds(puzzle, condition, positionOf));
}

/** A line for each category or, on a board, for each row. `factsInText` reads it back. */
export function solutionText(frame: Frame, solution: LogicSolution): string {
  const { axis, categories, board } = frame;
  const lists = Object.entries(solution);
  if (board && lists.length === 1) return (lists[0][1] as string[][]).map((row) => row.join(", ")).join("\n");
  if (axis !== undefined && !Object.hasOwn(solution, categories[axis].name))
    lists.unshift([categories[axis].name, categories[axis].values]);
  return lists.map(([name, values]) => `${name}: ${values.flat().join(", ")}`).join("\n");
}

type Fault = (message: string, fix?: string) => PuzzleError;

function factsInList(frame: Frame, key: string, list: unknown, fault: Fault): Fact[] {
  const { categories, size, board } = frame;
  const category =
    board && key === "board" ? 0 : categories.findIndex(({ name }) => name.toLowerCase() === key.toLowerCase());
  if (category < 0)
    throw fault(
      `"${key}" is not a category`,
      `use ${listedCategories(frame)
        .map(([name]) => name)
        .join(", ")}`,
    );
  const cells = Array.isArray(list) ? list.flat() : [];
  if (cells.length !== size)
    throw fault(`${key} needs ${size} values, not ${cells.length}`, "write . or null for each one that is unknown");
  const { values, numbers, graded } = categories[category];
  return cells.flatMap((cell, index) => {
    const written = String(cell ?? ".")
      .trim()
      .toLowerCase();
    if (/^[._?]?$/.test(written)) return [];
    const value = values.findIndex(
      (text) => text.toLowerCase() === written || shortName(text).toLowerCase() === written,
    );
    if (value < 0) throw fault(`"${cell}" is not a value of ${key}`, `use ${values.join(", ")}`);
    if (category !== frame.axis || !numbers || graded)
      return [{ name: idOf(frame, { category, value }), is: index + 1 }];
    if (value !== index) throw fault(`${key} gives the order, so it must be listed as in the puzzle`);
    return [];
  });
}

export function factsInData(frame: Frame, data: unknown): Fact[] {
  const fault: Fault = (message, fix) => new PuzzleError(message, { fix });
  const lists = frame.board && Array.isArray(data) ? { board: data } : data;
  if (!isRecord(lists))
    throw fault(
      "an answer must list each category's values in position order",
      `write it like {"${listedCategories(frame)[0][0]}": [...]}`,
    );
  return Object.entries(lists).flatMap(([key, list]) => (list === null ? [] : factsInList(frame, key, list, fault)));
}

export function factsInText(frame: Frame, source: Source): Fact[] {
  const cellsOf = (text: string) => text.trim().split(text.includes(",") ? /,(?!\d{3}\b)/ : / +/);
  const lines = contentLines(source).flatMap((line) => line.text.split(";").map((text) => ({ ...line, text })));
  if (frame.board && lines.length > 0 && !lines[0].text.includes(":"))
    return factsInList(
      frame,
      "board",
      lines.map(({ text }) => cellsOf(text)),
      (message, fix) => errorAt(source, lines[0], message, { fix }),
    );
  return lines.flatMap((line) => {
    const fault: Fault = (message, fix) => errorAt(source, line, message, { fix });
    const [, key, list] = /^ *([^:]+?) *:(.*)$/.exec(line.text) ?? [];
    if (!key)
      throw fault(
        "expected a category and its values in position order",
        `write it like "${frame.categories[0].name}: ${frame.categories[0].values[0]}, ., ."`,
      );
    return factsInList(frame, key, cellsOf(list), fault);
  });
}
