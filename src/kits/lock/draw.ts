import { boardOfTexts } from "../../draw/marks.ts";
import type { Part, Scene, TableCell } from "../../draw/scene.ts";
import type { View } from "../kit.ts";
import { type LockPuzzle, spelled } from "./puzzle.ts";
import { settingLines } from "./write.ts";

export function draw(puzzle: LockPuzzle, { solution, other, facts: forced, entries }: View<string>): Scene {
  const facts = forced ?? entries?.flatMap((entry) => entry.facts);
  const row = (code?: string): TableCell[] =>
    Array.from({ length: puzzle.length }, (_, place) => {
      const settled = facts?.find((fact) => fact.name === `code[${place}]` && "is" in fact);
      const symbol = facts ? settled && "is" in settled && String(settled.is) : code?.[place];
      const marked = forced ? !symbol : other !== undefined && other[place] !== solution?.[place];
      return { text: symbol ? spelled(puzzle, symbol) : "", marked };
    });
  const rows = puzzle.clues.map(({ guess, text }) => [
    { text: spelled(puzzle, [...guess].join(puzzle.names ? "" : " ")) },
    { text },
  ]);
  const settings = settingLines(puzzle);
  const parts: Part[] = settings.length > 0 ? [{ type: "lines", lines: settings }] : [];
  const codes = other === undefined ? [row(solution)] : [row(solution), row(other)];
  parts.push(
    { type: "table", rows },
    puzzle.names
      ? { type: "table", caption: "Code", rows: codes }
      : boardOfTexts(
          codes,
          codes[0].map((_, place) => `code[${place}]`),
        ),
  );
  return { title: puzzle.title, parts };
}
