import { capitalised, counted } from "../../src/base/english.ts";
import { symmetriesFor } from "../../src/board/symmetry.ts";
import { type Entry, LARGEST_SIDE } from "../../src/kits/crossword/door.ts";
import { KeyHelp, SizeFields } from "../board/parts.tsx";
import { Choice } from "../ui/controls.tsx";
import { Message } from "../ui/message.tsx";
import { KEYS } from "./board.tsx";
import { faultsIn, SYMMETRIES, type Symmetry } from "./frame.ts";
import { resized, type Sheet } from "./sheet.ts";

interface Props {
  sheet: Sheet;
  entries: readonly Entry[];
  symmetry: Symmetry;
  onSymmetry(symmetry: Symmetry): void;
  commit(next: Sheet): void;
}

export function FramePane({ sheet, entries, symmetry, onSymmetry, commit }: Props) {
  const { crossword } = sheet;
  const symmetries = symmetriesFor(crossword, SYMMETRIES).map((one) => [one, capitalised(one)] as const);
  const blocks = crossword.squares.filter(({ block }) => block).length;
  const meanLength = entries.reduce((total, { squares }) => total + squares.length, 0) / (entries.length || 1);
  const faults = faultsIn(crossword, entries, symmetry);
  return (
    <>
      <Choice label="Symmetry of new blocks" options={symmetries} value={symmetry} onChange={onSymmetry} />
      <SizeFields size={crossword} least={2} most={LARGEST_SIDE} onChange={(size) => commit(resized(sheet, size))} />
      <p>{`${counted(entries.length, "word")} of ${meanLength.toFixed(1)} letters on average, and ${counted(blocks, "block")}.`}</p>
      {faults.length === 0 ? (
        <Message tone="good">The frame is in one piece, with no short or repeated entry.</Message>
      ) : (
        <Message tone="warn">
          {faults.map((fault) => (
            <p key={fault}>{fault}</p>
          ))}
        </Message>
      )}
      <KeyHelp keys={KEYS} />
    </>
  );
}
