import { useMemo } from "preact/hooks";
import { counted } from "../../src/base/english.ts";
import { cellAt } from "../../src/board/place.ts";
import { BLANK, LARGEST_SIDE, MOST_INKS, type Tasks } from "../../src/kits/nonogram/door.ts";
import { useHistory } from "../board/history.tsx";
import { KeyHelp, SizeFields } from "../board/parts.tsx";
import { kitTasks } from "../engine/client.ts";
import type { Mark } from "../engine/drawing.ts";
import { useDerived, useTask } from "../engine/use-task.ts";
import type { Position } from "../player/game.ts";
import { useHand } from "../player/hand.ts";
import { keysOf, Table } from "../player/table.tsx";
import type { ScreenProps } from "../shell/screens.ts";
import { Button, Panel } from "../ui/controls.tsx";
import { ProblemMessage, TaskStatus } from "../ui/message.tsx";
import { notify } from "../ui/notices.tsx";
import { openDraft } from "../work/open.ts";
import { designOf, puzzleFrom, resized, textOf, withAnotherInk, withoutInk } from "./drawing.ts";
import { gameOf, layerOf, pictureOf, positionOf } from "./game.ts";
import { Importer } from "./importer.tsx";
import { UNKNOWN } from "./lines.ts";
import { type Drawing, FRESH, type State, type Tracing } from "./state.ts";
import { VerdictText, verdictOn } from "./verdict.tsx";

const DRAWING_PAUSE_MS = 150;

export function Designer({ drawing, work, update }: ScreenProps<State> & { drawing: Drawing }) {
  const { cells, palette } = drawing;
  const puzzle = useMemo(() => puzzleFrom(drawing), [drawing]);
  const repair = useTask();
  // A repair of the older drawing would wipe this change.
  const history = useHistory<{ drawing: Drawing; tracing?: Tracing }>(
    (next) => update(({ state }) => ({ text: textOf(next.drawing), state: { ...state, ...next } })),
    repair.cancel,
  );
  const change = (next: Drawing, run?: string) => history.commit({ drawing: next }, run);
  const layer = useMemo(() => layerOf(puzzle, "blank"), [palette.join()]);
  const game = useMemo(() => ({ ...gameOf(puzzle, work, layer), isFreehand: true }), [puzzle]);
  const position = useMemo(
    () =>
      positionOf(
        drawing.width,
        cells.map((colour) => colour || UNKNOWN),
      ),
    [drawing],
  );
  const commit = (next: Position, run?: string) => change({ ...drawing, cells: pictureOf(puzzle, next) }, run);
  const hand = useHand({ game, position, commit });
  const ink = hand.tool?.choice.value ?? BLANK;
  const checking = useDerived((controls) => verdictOn(drawing, controls), [drawing], DRAWING_PAUSE_MS);
  const verdict = checking.value;

  async function makeFair(): Promise<void> {
    const picture = await repair.run(({ signal }) => kitTasks<Tasks>("nonogram", signal).makeFair(designOf(drawing)));
    if (!picture) return;
    change({ ...drawing, cells: Array.from(picture) });
    notify(`Changed ${counted(cells.filter((colour, cell) => colour !== picture[cell]).length, "cell")}.`);
  }

  function addInk(): void {
    change(withAnotherInk(drawing));
    hand.choose(palette.length - 1);
  }

  const recolour = (rgb: string) => change({ ...drawing, palette: palette.with(ink, rgb) }, `colour ${ink}`);
  const play = () =>
    openDraft({ kind: "nonogram", title: work.title, text: textOf(drawing, work.title), state: FRESH });
  // The last verdict stays until the next comes, so that the marks do not flicker with each stroke.
  const isSameSize = verdict?.drawing.width === drawing.width && verdict.drawing.height === drawing.height;
  const marks = useMemo((): Mark[] => {
    const doubts = isSameSize ? verdict.doubts.map((cell) => cellAt(cell, drawing.width)) : [];
    return [{ look: "highlight", at: doubts, tone: "doubt" }];
  }, [verdict, isSameSize]);
  const canRepair = verdict && verdict.status !== "empty" && (verdict.status !== "unique" || verdict.needsTrials);
  return (
    <Table {...{ game, hand, history, marks }}>
      <Panel title="Is it fair?" actions={!checking.fresh && !checking.problem && <span class="tag">Checking…</span>}>
        <div class={checking.fresh ? "verdict" : "verdict stale"}>{verdict && <VerdictText verdict={verdict} />}</div>
        <ProblemMessage problem={checking.problem} />
        <div class="tools">
          <Button disabled={!canRepair} onClick={makeFair}>
            Make it fair
          </Button>
          <Button look="primary" icon="play" disabled={!cells.some(Boolean)} onClick={play}>
            Play it
          </Button>
        </div>
        <TaskStatus task={repair} doing="Changing as few cells as it can" />
      </Panel>
      <Importer
        drawing={drawing}
        tracing={work.state.tracing}
        onTraced={(next, tracing) => history.commit({ drawing: next, tracing })}
      />
      <Panel title="Canvas">
        <SizeFields size={drawing} least={1} most={LARGEST_SIDE} onChange={(size) => change(resized(drawing, size))} />
        <div class="tools">
          <label class="button">
            <input type="color" value={palette[ink]} onInput={(event) => recolour(event.currentTarget.value)} />
            {ink === BLANK ? "Paper" : "This ink"}
          </label>
          <Button icon="plus" disabled={palette.length > MOST_INKS} onClick={addInk}>
            Add an ink
          </Button>
          <Button
            icon="bin"
            label="Remove this ink"
            disabled={palette.length === 2 || ink === BLANK}
            onClick={() => change(withoutInk(drawing, ink))}
          />
        </div>
        <Button onClick={() => change({ ...drawing, cells: cells.map(() => BLANK) })}>Clear the canvas</Button>
        <KeyHelp keys={keysOf(hand)} />
      </Panel>
    </Table>
  );
}
