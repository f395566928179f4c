// Whether the clues have one answer and, if they would have under another usual reading, the way to it.
import { verbs } from "../engine/client.ts";
import type { Controls } from "../engine/core.ts";
import { Button } from "../ui/controls.tsx";
import { Message } from "../ui/message.tsx";
import { ask, type Draft } from "../work/work.ts";
import { reworded } from "./rewording.tsx";

/** Nobody asked, so it is not worth a long wait. */
const PATIENCE_SECONDS = 10;

export interface Survey {
  status: string;
  /** `text` is the puzzle's, reworded, if that has been read back and has the one solution. */
  other?: { reading: string; text?: string };
}

export async function survey(puzzle: Draft, controls: Controls): Promise<Survey> {
  const check = (text: string) => verbs.check(...ask({ ...puzzle, text }, { timeout: PATIENCE_SECONDS, ...controls }));
  const { status, otherReading } = await check(puzzle.text);
  if (!otherReading) return { status };
  const { reading, rewordings, solution } = otherReading;
  const text = rewordings.reduce((now, { text: clue, as }) => reworded(now, clue, as[0]) ?? now, puzzle.text);
  const again = await check(text).catch(() => undefined);
  const isSound = again?.status === "unique" && JSON.stringify(again.solutions[0]) === JSON.stringify(solution);
  return { status, other: { reading, text: isSound ? text : undefined } };
}

export function OtherReading({ survey: { status, other }, onText }: { survey: Survey; onText(text: string): void }) {
  if (!other) return null;
  const { reading, text } = other;
  return (
    <Message tone="warn">
      <p>
        As it is read, this has {status === "none" ? "no solution" : "several solutions"}. It has exactly one if{" "}
        {reading}.
      </p>
      {text !== undefined && <Button onClick={() => onText(text)}>Read it that way</Button>}
    </Message>
  );
}
