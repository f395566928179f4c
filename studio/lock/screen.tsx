import { useState } from "preact/hooks";
import { factValue, type LockPuzzle, nounOf, spelled } from "../../src/api/studio/clues.ts";
import { cluesScreen, type ExtraProps } from "../clues/clues-screen.tsx";
import { whyNot } from "../clues/replies.ts";
import type { Sheet } from "../clues/sheet.ts";
import { Button, Check, Field, submitting } from "../ui/controls.tsx";
import { capitalised } from "../ui/words.ts";

const ordinal = (number: number) => `${number}${["st", "nd", "rd"][number - 1] ?? "th"}`;

function sheetOf(lock: LockPuzzle): Sheet {
  const places = Array.from({ length: lock.length }, (_, at) => ({ id: `code[${at}]`, label: ordinal(at + 1) }));
  const symbols = [...lock.symbols].map((id) => ({ id, label: spelled(lock, id) }));
  return {
    columns: [{ name: nounOf(lock), headings: symbols }],
    rows: [{ name: "place", headings: places, span: 1 }],
    oneToOne: !lock.repeats,
    valueOf: ({ id }) => id,
    pairOf: (fact) => [fact.name, String(factValue(fact))],
    before: [],
    clues: lock.clues.map(({ guess, text, reading }, at) => ({
      number: String(at + 1),
      lead: spelled(lock, guess),
      text,
      reading,
    })),
    after: [],
  };
}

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
