import { useEffect, useState } from "preact/hooks";
import { cellName } from "../../src/board/place.ts";
import { type Crossword, filledWith, isEmpty } from "../../src/kits/crossword/door.ts";
import { verbs } from "../engine/client.ts";
import type { Controls } from "../engine/core.ts";
import { useTask } from "../engine/use-task.ts";
import { Button } from "../ui/controls.tsx";
import { Message, TaskStatus, type Tone } from "../ui/message.tsx";
import { fewOf } from "./frame.ts";
import type { Selection } from "./selection.ts";
import { type Sheet, written } from "./sheet.ts";
import { askOf, type WordOptions } from "./words.tsx";

interface Outcome {
  /** The squares that it speaks of. It is shown only while they are the grid's. */
  squares: Crossword["squares"];
  tone: Tone;
  text: string;
  /** Names of entries that cannot be filled together. */
  clash?: string[];
  filled?: Crossword;
}

const CLASH_SECONDS = 10;

const randomSeed = () => Math.floor(Math.random() * 2 ** 31);

/** Fills the region, or else the grid. */
export function useFill(sheet: Sheet, { region }: Selection, options: WordOptions, commit: (next: Sheet) => void) {
  const task = useTask();
  const [outcome, setOutcome] = useState<Outcome>();
  useEffect(() => setOutcome(undefined), [options]);
  const { squares } = sheet.crossword;
  const scope = region ?? [...squares.keys()];
  const corners =
    region && [region[0], region[region.length - 1]].map((at) => cellName(at, sheet.crossword.width)).join(":");

  async function attempt(from: Crossword, controls: Controls<string[]>): Promise<Outcome> {
    if (!scope.some((at) => isEmpty(from.squares[at]))) {
      return { squares, tone: "info", text: "There is no empty square to fill here." };
    }
    const [text, asked] = askOf(from, options, { region: corners, seed: randomSeed(), ...controls });
    const { status, solutions, meanScore, weakestScore } = await verbs.solve<string[]>(text, asked);
    if (solutions[0]) {
      const filled = filledWith(from, solutions[0]);
      const text = `Filled. The new words score ${Math.round(Number(meanScore))} on average, and ${weakestScore} at the least.`;
      return { squares: filled.squares, tone: "good", text, filled };
    }
    if (status !== "none") return { squares, tone: "info", text: "Stopped. A fill may still exist." };
    const { conflict = [], clashingEntries } = await verbs.check(text, { ...asked, timeout: CLASH_SECONDS });
    const cause = conflict.length > 0 ? ` The trouble is in ${fewOf(conflict)}.` : "";
    const clash = clashingEntries as string[] | undefined;
    return { squares, tone: "warn", text: `There is no fill from this word list.${cause}`, clash };
  }

  async function fill(from: Sheet): Promise<void> {
    setOutcome(undefined);
    const result = await task.run((controls) => attempt(from.crossword, controls));
    setOutcome(result);
    if (result?.filled) commit({ ...from, crossword: result.filled });
  }

  const cleared = () => written(sheet, scope);
  return {
    task,
    outcome: outcome?.squares === squares ? outcome : undefined,
    isRegion: region !== undefined,
    canClear: scope.some((at) => squares[at].text !== "" && !sheet.locked.includes(at)),
    fill: () => fill(sheet),
    refill: () => fill(cleared()),
    clear: () => commit(cleared()),
  };
}

export function FillControls({ filler }: { filler: ReturnType<typeof useFill> }) {
  const { outcome, canClear, isRegion } = filler;
  return (
    <>
      <div class="tools">
        <Button look="primary" icon="play" onClick={filler.fill}>
          {isRegion ? "Fill the region" : "Fill the grid"}
        </Button>
        <Button disabled={!canClear} onClick={filler.refill}>
          Refill
        </Button>
        <Button disabled={!canClear} onClick={filler.clear}>
          Clear
        </Button>
      </div>
      <TaskStatus task={filler.task} doing="Filling" />
      <div class="news" aria-live="polite">
        {outcome && <Message tone={outcome.tone}>{outcome.text}</Message>}
      </div>
    </>
  );
}
