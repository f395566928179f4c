import { useState } from "preact/hooks";
import { capitalised } from "../../src/base/english.ts";
import { type LockPuzzle, nounOf } from "../../src/kits/lock/door.ts";
import { cluesScreen, type ExtraProps } from "../clues/clues-screen.tsx";
import { type Question, whyNot } from "../clues/replies.ts";
import { tasks, verbs } from "../engine/client.ts";
import { useTask } from "../engine/use-task.ts";
import { Button, Check, Field, submitting } from "../ui/controls.tsx";
import { ProblemMessage } from "../ui/message.tsx";
import { ask } from "../work/work.ts";
import { withRepeats } from "./repeats.ts";
import { sheetOf } from "./sheet.ts";

/** A whole code that fits, and is the only one that does, is ticked in the grid, which is the win. */
const attempt =
  (code: string, { length }: LockPuzzle): Question =>
  async (puzzle, controls) => {
    const reply = await whyNot(code, code)(puzzle, controls);
    const isWhole = !/[.?_*]/.test(code) && code.length >= length;
    if (reply.tone !== "good" || !isWhole) return reply;
    const { status, solutions } = await verbs.check(...ask(puzzle, controls));
    if (status === "unique") return { ticks: await tasks(controls.signal).factsOf(puzzle, solutions[0]) };
    return status === "multiple" ? { tone: "good", text: `${code} fits every clue, but so does another code.` } : reply;
  };

function Extra({ draft, puzzle, put, onText }: ExtraProps<LockPuzzle>) {
  const [code, setCode] = useState("");
  const rewriting = useTask();
  async function setRepeats(repeats: boolean): Promise<void> {
    const text = await rewriting.run((controls) => withRepeats(draft, puzzle, repeats, controls));
    if (text !== undefined) onText(text);
  }
  return (
    <>
      <form class="row try-code" onSubmit={submitting(() => put(attempt(code.trim(), puzzle)))}>
        <Field label="Try a code (a dot is unknown)">
          <input class="code" required value={code} onInput={(event) => setCode(event.currentTarget.value)} />
        </Field>
        <Button submit>Try it</Button>
      </form>
      <Check checked={puzzle.repeats} onChange={setRepeats}>
        {capitalised(nounOf(puzzle))}s may repeat
      </Check>
      <ProblemMessage problem={rewriting.problem} />
    </>
  );
}

const sizes = [3, 4, 5, 6].map((places) => [places, `${places} digits`] as const);

const example = `682: one digit is correct and in the right place
614: one digit is correct but in the wrong place
738: nothing is correct`;

export const screen = cluesScreen({ example, sheetOf, Extra, sizes, size: 4 });
