import { capitalised, counted } from "../../src/base/english.ts";
import { symmetriesFor } from "../../src/board/symmetry.ts";
import { type Entry, LARGEST_SIDE, type Tasks } from "../../src/kits/crossword/door.ts";
import { KeyHelp, SizeFields } from "../board/parts.tsx";
import { kitTasks } from "../engine/client.ts";
import { useDerived } from "../engine/use-task.ts";
import { Choice } from "../ui/controls.tsx";
import { Message } from "../ui/message.tsx";
import { KEYS } from "./board.tsx";
import { faultsIn, SYMMETRIES, type Symmetry } from "./frame.ts";
import { resized, type Sheet } from "./sheet.ts";
import type { WordOptions } from "./words.tsx";

const PAUSE_IN_TYPING = 300;

interface Props {
  sheet: Sheet;
  entries: readonly Entry[];
  symmetry: Symmetry;
  options: WordOptions;
  onSymmetry(symmetry: Symmetry): void;
  commit(next: Sheet): void;
}

export function FramePane({ sheet, entries, symmetry, options, onSymmetry, commit }: Props) {
  const { crossword } = sheet;
  const symmetries = symmetriesFor(crossword, SYMMETRIES).map((one) => [one, capitalised(one)] as const);
  const blocks = crossword.squares.filter(({ block }) => block).length;
  const meanLength = entries.reduce((total, { squares }) => total + squares.length, 0) / (entries.length || 1);
  const { value: flaws = [] } = useDerived(
    ({ signal }) => kitTasks<Tasks>("crossword", signal).findFlaws(crossword, options),
    [crossword, options],
    PAUSE_IN_TYPING,
  );
  const faults = [...faultsIn(crossword, entries, symmetry), ...flaws.map(({ text }) => text)];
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
