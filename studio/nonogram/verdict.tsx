// Whether a drawing's clues lead back to it alone.

import { counted } from "../../src/base/english.ts";
import { cellName, parseCell } from "../../src/board/place.ts";
import { verbs } from "../engine/client.ts";
import type { Controls, Level } from "../engine/core.ts";
import { Message } from "../ui/message.tsx";
import { ask } from "../work/work.ts";
import { textOf } from "./drawing.ts";
import type { Drawing } from "./state.ts";

export interface Verdict {
  drawing: Drawing;
  status: "empty" | "unique" | "multiple" | "unknown";
  doubts: number[];
  /** More cells may be in doubt, as time ran out. */
  isPartial?: boolean;
  level?: Level;
  needsTrials?: boolean;
}

/** For each question. The answer is wanted between one stroke and the next. */
const PATIENCE_SECONDS = 8;

export async function verdictOn(drawing: Drawing, controls: Controls): Promise<Verdict> {
  const verdict = { drawing, doubts: [] };
  if (!drawing.cells.some(Boolean)) return { ...verdict, status: "empty" };
  const question = ask({ kind: "nonogram", text: textOf(drawing) }, { timeout: PATIENCE_SECONDS, ...controls });
  const { status, differences = [] } = await verbs.check(...question);
  if (status === "unique") {
    const { level, lineSolvable } = await verbs.grade(...question);
    return { ...verdict, status, level, needsTrials: lineSolvable === false };
  }
  if (status !== "multiple") return { ...verdict, status: "unknown" };
  const forced = await verbs.forced(...question);
  if (forced.status !== "solved") {
    return { drawing, status, doubts: differences.flatMap((name) => parseCell(name, drawing) ?? []), isPartial: true };
  }
  const settled = new Set(forced.facts.filter((fact) => "is" in fact).map(({ name }) => name));
  return {
    drawing,
    status,
    doubts: [...drawing.cells.keys()].filter((cell) => !settled.has(cellName(cell, drawing.width))),
  };
}

export function VerdictText({ verdict: { status, doubts, isPartial, level, needsTrials } }: { verdict: Verdict }) {
  switch (status) {
    case "empty":
      return <Message>Draw on the grid, or import a picture. The clues follow as you go.</Message>;
    case "unknown":
      return <Message tone="warn">It is not known whether this has one solution: the search was cut short.</Message>;
    case "multiple":
      return (
        <Message tone="warn">
          <strong>Several solutions.</strong> {isPartial && "At least "}
          {counted(doubts.length, "cell")} are in doubt, each marked with a slash.
        </Message>
      );
    case "unique":
      return (
        <Message tone="good">
          <strong>One solution.</strong>{" "}
          {level && `It is ${level}, and ${needsTrials ? "needs more than" : "yields to"} one line at a time.`}
        </Message>
      );
  }
}
