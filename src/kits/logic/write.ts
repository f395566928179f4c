import { paragraphs } from "../../base/english.ts";
import type { Written } from "../kit.ts";
import { type Aspects, mostFaithful } from "../losses.ts";
import { commented, LIKE_ANOTHER_KIND, titleLines } from "../titles.ts";
import { readJson, toJson } from "./json.ts";
import type { LogicPuzzle } from "./puzzle.ts";
import { describesRow } from "./reader/story.ts";
import { readText } from "./reader/text.ts";

export const FORMATS = ["txt", "json", "snt"];

const ASPECTS: Aspects<LogicPuzzle> = {
  "the categories as they are": ({ categories }) => categories.map(({ name, values }) => [name, values]),
  "the meaning of the clues": ({ clues }) => clues.map(({ condition }) => condition),
  "the layout": ({ row, board, axis, ring }) => [row, board, axis, ring],
  "the questions": ({ questions }) => questions,
  "the title": ({ title }) => title,
  "the introduction as it is": ({ introduction }) => introduction,
  "the categories' headings": ({ categories }) => categories.map(({ heading }) => heading),
  "the clues' own wording": ({ clues }) => clues.map(({ text }) => text),
  "the clues' numbers": ({ clues }) => clues.map(({ number }) => number),
};

export async function writeLogic(puzzle: LogicPuzzle, format: string): Promise<Written> {
  const { title, introduction, questions, unread = [] } = puzzle;
  if (format === "json") return mostFaithful(puzzle, [toJson(puzzle)], readJson, ASPECTS);
  if (format === "txt") {
    // An introduction that would be read as part of the puzzle is written as comments.
    const tellings = [
      ...(introduction.some((line) => LIKE_ANOTHER_KIND.test(line)) ? [] : [[...introduction, ...layoutLines(puzzle)]]),
      [...introduction.flatMap(commented), ...layoutLines({ ...puzzle, introduction: [] })],
    ];
    const texts = tellings.flatMap((story) => titleLines(title).map((line) => toText(puzzle, [...line, ...story])));
    return mostFaithful(puzzle, texts, readText, ASPECTS);
  }
  const { ProgramWriter } = await import("./program.ts");
  const losses = [
    ...(questions.length > 0 ? ["a program has no closing question"] : []),
    ...(introduction.length > 0 ? ["the introduction"] : []),
  ];
  return { data: new ProgramWriter(puzzle).write(), losses: [...losses, ...unread] };
}

/** The lines that state the layout, unless the introduction does. */
function layoutLines({ board, row, axis, size, categories, introduction }: LogicPuzzle): string[] {
  if (board) return [`board: ${board.width}x${board.height}`];
  if (row && axis !== undefined) return [`axis: ${categories[axis].name}`];
  return row && !introduction.some(describesRow) ? [`${row}s: ${size}`] : [];
}

function toText({ categories, clues, questions }: LogicPuzzle, opening: string[]): string {
  const listing = (values: string[]) =>
    (/^(?:is|has|had|ate|likes|owns|drives|only) /.test(values[0])
      ? values.map((value) => `one ${value}`)
      : values
    ).join(", ");
  return paragraphs([
    opening,
    categories.map(({ name, heading, values }) => `${heading ?? name}: ${listing(values)}`),
    clues.map(({ number, text }) => `${number}. ${text}`),
    questions.map(({ text }) => text),
  ]);
}
