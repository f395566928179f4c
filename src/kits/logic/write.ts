import type { Written } from "../kit.ts";
import { toJson } from "./json.ts";
import type { LogicPuzzle } from "./puzzle.ts";
import { describesRow } from "./reader/categories.ts";

export const FORMATS = ["txt", "json", "snt"];

export async function writeLogic(puzzle: LogicPuzzle, format: string): Promise<Written> {
  if (format === "json") return { data: toJson(puzzle) };
  if (format === "txt") return { data: toText(puzzle) };
  const { ProgramWriter } = await import("./program.ts");
  const data = new ProgramWriter(puzzle).write();
  return puzzle.questions.length > 0 ? { data, losses: ["a program has no closing question"] } : { data };
}

/** The lines that state the layout, unless the introduction does. */
function layoutLines({ board, row, axis, size, categories, introduction }: LogicPuzzle): string[] {
  if (board) return [`board: ${board.width}x${board.height}`];
  if (row && axis !== undefined) return [`axis: ${categories[axis].name}`];
  return row && !introduction.some(describesRow) ? [`${row}s: ${size}`] : [];
}

function toText(puzzle: LogicPuzzle): string {
  const { title, introduction, categories, clues, questions } = puzzle;
  const listing = (values: string[]) =>
    (/^(?:is|has|had|ate|likes|owns|drives|only) /.test(values[0])
      ? values.map((value) => `one ${value}`)
      : values
    ).join(", ");
  const blocks = [
    [...(title ? [title] : []), ...introduction, ...layoutLines(puzzle)],
    categories.map(({ name, heading, values }) => `${heading ?? name}: ${listing(values)}`),
    clues.map(({ number, text }) => `${number}. ${text}`),
    questions.map(({ text }) => text),
  ];
  return `${blocks
    .filter(({ length }) => length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}
