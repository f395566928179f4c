import { headingOf, type LockPuzzle, nounOf, spelled } from "../../src/kits/lock/door.ts";
import type { Sheet } from "../clues/sheet.ts";
import { factValue } from "../engine/core.ts";

const ordinal = (number: number) => `${number}${["st", "nd", "rd"][number - 1] ?? "th"}`;

export function sheetOf(lock: LockPuzzle): Sheet {
  const places = Array.from({ length: lock.length }, (_, at) => ({ id: `code[${at}]`, label: ordinal(at + 1) }));
  const symbols = [...lock.symbols].map((id) => ({ id, label: spelled(lock, id) }));
  return {
    columns: [{ name: nounOf(lock), headings: symbols }],
    rows: [{ name: "place", headings: places, span: 1 }],
    oneToOne: !lock.repeats,
    valueOf: ({ id }) => id,
    pairOf: (fact) => [fact.name, String(factValue(fact))],
    // A lock is drawn with its clues first, and they are on the page already.
    answerIn: ({ parts }) => ({ parts: parts.slice(-1) }),
    cheer: "Cracked.",
    before: [],
    clues: lock.clues.map(({ guess, text, reading }, at) => ({
      number: String(at + 1),
      label: headingOf(lock, at).label,
      lead: spelled(lock, guess),
      text,
      reading,
    })),
    after: [],
  };
}
