import { useState } from "preact/hooks";
import { capitalised } from "../../src/base/english.ts";
import { type LockPuzzle, nounOf } from "../../src/kits/lock/door.ts";
import { cluesScreen, type ExtraProps } from "../clues/clues-screen.tsx";
import { whyNot } from "../clues/replies.ts";
import { Button, Check, Field, submitting } from "../ui/controls.tsx";
import { sheetOf } from "./sheet.ts";

function Extra({ work, update, puzzle, put }: ExtraProps<LockPuzzle>) {
  const [code, setCode] = useState("");
  return (
    <>
      <form class="row try-code" onSubmit={submitting(() => put(whyNot(code.trim(), code)))}>
        <Field label="Try a code (a dot is unknown)">
          <input class="code" required value={code} onInput={(event) => setCode(event.currentTarget.value)} />
        </Field>
        <Button submit>Why not?</Button>
      </form>
      <Check checked={puzzle.repeats} onChange={(repeats) => update({ options: { ...work.options, repeats } })}>
        {capitalised(nounOf(puzzle))}s may repeat
      </Check>
    </>
  );
}

const sizes = [3, 4, 5, 6].map((places) => [places, `${places} digits`] as const);

const example = `682: one digit is correct and in the right place
614: one digit is correct but in the wrong place
738: nothing is correct`;

export const screen = cluesScreen({ example, sheetOf, Extra, sizes, size: 4 });
