import { useMemo } from "preact/hooks";
import { counted } from "../../src/base/english.ts";
import { BLANK, LARGEST_SIDE, MOST_INKS, type Tasks } from "../../src/kits/nonogram/door.ts";
import { useHistory } from "../board/history.tsx";
import { KeyHelp, SizeFields } from "../board/parts.tsx";
import { kitTasks } from "../engine/client.ts";
import { useDerived, useTask } from "../engine/use-task.ts";
import type { ScreenProps } from "../shell/screens.ts";
import { Button, Panel } from "../ui/controls.tsx";
import { ProblemMessage, TaskStatus } from "../ui/message.tsx";
import { notify } from "../ui/notices.tsx";
import { openDraft } from "../work/open.ts";
import { Board } from "./board.tsx";
import { designOf, puzzleFrom, resized, textOf, withAnotherInk, withoutInk } from "./drawing.ts";
import { Importer } from "./importer.tsx";
import { painted } from "./position.ts";
import { type Drawing, FRESH, type State } from "./state.ts";
import type { Brush } from "./strokes.ts";
import { STROKE_KEYS, Tools, useTools } from "./tools.tsx";
import { VerdictText, verdictOn } from "./verdict.tsx";

const DRAWING_PAUSE_MS = 150;

export function Designer({ drawing, work, update }: ScreenProps<State> & { drawing: Drawing }) {
  const { cells, palette } = drawing;
  const puzzle = useMemo(() => puzzleFrom(drawing), [drawing]);
  const repair = useTask();
  // A repair of the older drawing would wipe this change.
  const history = useHistory<Drawing>(
    (next) => update({ text: textOf(next), state: { version: 1, drawing: next } }),
    repair.cancel,
  );
  const change = history.commit;
  const tools = useTools(puzzle, history);
  const checking = useDerived((controls) => verdictOn(drawing, controls), [drawing], DRAWING_PAUSE_MS);
  const verdict = checking.value;

  const brush: Brush = {
    isStraight: false,
    eraser: BLANK,
    colourAt: (cell, isSecondary) => (isSecondary || cells[cell] === tools.colour ? BLANK : tools.colour),
    reaches: () => true,
    onStroke(stroke) {
      const next = painted(cells, stroke.cells, stroke.colour);
      if (next !== cells) change({ ...drawing, cells: next });
    },
  };

  async function makeFair(): Promise<void> {
    const picture = await repair.run(({ signal }) => kitTasks<Tasks>("nonogram", signal).makeFair(designOf(drawing)));
    if (!picture) return;
    change({ ...drawing, cells: Array.from(picture) });
    notify(`Changed ${counted(cells.filter((colour, cell) => colour !== picture[cell]).length, "cell")}.`);
  }

  function addInk(): void {
    change(withAnotherInk(drawing));
    tools.choose(palette.length);
  }

  const recolour = (rgb: string) =>
    change({ ...drawing, palette: palette.with(tools.colour, rgb) }, `colour ${tools.colour}`);
  const play = () =>
    openDraft({ kind: "nonogram", title: work.title, text: textOf(drawing, work.title), state: FRESH });
  // The last verdict stays until the next comes, so that the marks do not flicker with each stroke.
  const isSameSize = verdict?.drawing.width === drawing.width && verdict.drawing.height === drawing.height;
  const canRepair = verdict && verdict.status !== "empty" && (verdict.status !== "unique" || verdict.needsTrials);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the grid and the controls inside it
    <div class="play wide pinned" onKeyDown={tools.takeKey}>
      <div class="play-board">
        <Board
          {...{ puzzle, cells, brush }}
          look="design"
          zoom={tools.zoom}
          isPanning={tools.isPanning}
          flags={{ "in doubt": isSameSize ? verdict.doubts : [] }}
        />
      </div>
      <div class="stack">
        <Tools puzzle={puzzle} tools={tools} blank="Erase" />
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
        <Importer drawing={drawing} onDrawing={change} />
        <Panel title="Canvas">
          <SizeFields
            size={drawing}
            least={1}
            most={LARGEST_SIDE}
            onChange={(size) => change(resized(drawing, size))}
          />
          <div class="tools">
            <label class="button">
              <input
                type="color"
                value={palette[tools.colour]}
                onInput={(event) => recolour(event.currentTarget.value)}
              />
              {tools.colour === BLANK ? "Paper" : "This ink"}
            </label>
            <Button icon="plus" disabled={palette.length > MOST_INKS} onClick={addInk}>
              Add an ink
            </Button>
            <Button
              icon="bin"
              label="Remove this ink"
              disabled={palette.length === 2 || tools.colour === BLANK}
              onClick={() => change(withoutInk(drawing, tools.colour))}
            />
          </div>
          <Button onClick={() => change({ ...drawing, cells: cells.map(() => BLANK) })}>Clear the canvas</Button>
          <KeyHelp keys={[...STROKE_KEYS, ["X, right button", "Erase"]]} />
        </Panel>
      </div>
    </div>
  );
}
