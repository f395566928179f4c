// What the solver has to say of a position.

import { capitalised, listed } from "../../src/base/english.ts";
import type { Claim } from "../../src/board/layer.ts";
import { cellName } from "../../src/board/place.ts";
import { claimOf, lineName, type Nonogram, type Pattern } from "../../src/kits/nonogram/door.ts";
import { verbs } from "../engine/client.ts";
import type { Controls } from "../engine/core.ts";
import { Mistakes } from "../hints/hints.tsx";
import { Message } from "../ui/message.tsx";
import { ask, type Draft } from "../work/work.ts";
import { knownIn, type Position } from "./position.ts";

export interface Hint {
  type: "step";
  text: string;
  technique: string | null;
  lines: number[];
  learned: Claim[];
  /** At first a hint says only where to look. */
  isTold: boolean;
}

export type Advice = Hint | { type: "mistakes"; wrong: Claim[] } | { type: "sound" | "unsolvable" | "ambiguous" };

const MOST_LINES_NAMED = 4;

/** The easiest step from here. Undefined if the search was stopped. */
export async function adviceOn(
  work: Draft,
  puzzle: Nonogram,
  position: Position,
  controls: Controls,
): Promise<Advice | undefined> {
  const known = knownIn(puzzle, position);
  const { status, steps, wrong } = await verbs.explain(...ask(work, { known, steps: 1, ...controls }));
  if (wrong) return { type: "mistakes", wrong: wrong.map((fact) => claimOf(puzzle, fact)) };
  if (status === "none") return { type: "unsolvable" };
  if (status === "interrupted") return undefined;
  if (steps.length === 0) return { type: "ambiguous" };
  const [{ text, technique, pattern, learns }] = steps;
  const learned = learns.map((fact) => claimOf(puzzle, fact));
  return { type: "step", text, technique, lines: (pattern as Pattern).lineIndexes, learned, isTold: false };
}

/** A hint stays on show while the player fills in its cells one by one. */
export function stillApplies(advice: Advice, asked: Position, now: Position): boolean {
  if (asked === now) return true;
  if (advice.type !== "step") return false;
  const settled = new Map(advice.learned.filter(({ holds }) => holds).map(({ cell, value }) => [cell, value]));
  const isKept = (colour: number, cell: number) => colour === asked.cells[cell] || colour === settled.get(cell);
  return now.cells.every(isKept) && [...settled].some(([cell, colour]) => now.cells[cell] !== colour);
}

function whereToLook(puzzle: Nonogram, { lines, learned }: Hint): string {
  if (lines.length > MOST_LINES_NAMED)
    return `No line helps alone. Try each way for ${cellName(learned[0].cell, puzzle.width)}.`;
  return `Look at ${listed(lines.map((line) => lineName(puzzle, line)))}.`;
}

export function AdviceText(props: { puzzle: Nonogram; advice: Advice; onMend(wrong: Claim[]): void }) {
  const { puzzle, advice } = props;
  switch (advice.type) {
    case "step":
      return (
        <p class="hint-text">
          {advice.isTold && <strong>{capitalised(advice.technique ?? "deduction")}. </strong>}
          {advice.isTold ? advice.text : whereToLook(puzzle, advice)}
        </p>
      );
    case "mistakes":
      return (
        <Mistakes
          items={advice.wrong.map(({ cell }) => cellName(cell, puzzle.width))}
          onMend={() => props.onMend(advice.wrong)}
        />
      );
    case "sound":
      return <Message tone="good">No mistakes so far.</Message>;
    case "unsolvable":
      return <Message tone="bad">This puzzle has no solution: its clues contradict each other.</Message>;
    case "ambiguous":
      return <Message>Nothing more is forced, as this puzzle has several solutions. Any of them wins.</Message>;
  }
}
