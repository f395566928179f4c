import { useMemo } from "preact/hooks";
import { listed } from "../../src/base/english.ts";
import { lineName, type Nonogram, type Pattern } from "../../src/kits/nonogram/door.ts";
import { verbs } from "../engine/client.ts";
import { inkOn, type Step } from "../engine/core.ts";
import { useDerived } from "../engine/use-task.ts";
import type { Position } from "../player/game.ts";
import { Player } from "../player/player.tsx";
import type { ScreenProps } from "../shell/screens.ts";
import { Button } from "../ui/controls.tsx";
import { Message } from "../ui/message.tsx";
import { openDraft } from "../work/open.ts";
import { ask } from "../work/work.ts";
import { blankDrawing, draftOf, drawingOf, goalOf } from "./drawing.ts";
import { cellsOf, gameOf, pictureOf, positionOf } from "./game.ts";
import { cellsOnLine, progressOf } from "./lines.ts";
import { Picture } from "./picture.tsx";
import { demandFit, type State } from "./state.ts";

const MOST_LINES_NAMED = 4;
const PATIENCE_SECONDS = 5;

function blocksOf(puzzle: Nonogram) {
  const { rows, columns, height } = puzzle;
  return [...rows, ...columns].map((clue, line) => ({
    clue,
    cells: cellsOnLine(puzzle, line),
    /** The middle of each number, which for an empty line is a 0. */
    points: Array.from({ length: clue.length || 1 }, (_, block) => {
      const away = block + 0.5 - (clue.length || 1);
      return line < height ? [away, line + 0.5] : [line - height + 0.5, away];
    }),
  }));
}

/** A block is struck off once it is in place from either end. In colour, each has its ink's letter too. */
function ClueMarks({ puzzle, position }: { puzzle: Nonogram; position: Position }) {
  const lines = useMemo(() => blocksOf(puzzle), [puzzle]);
  const struck = useMemo(() => {
    const colours = cellsOf(puzzle, position);
    return lines.flatMap(({ clue, cells, points }) => {
      const { isFinished, first, last } = progressOf(
        clue,
        cells.map((cell) => colours[cell]),
      );
      return points.filter((_, block) => isFinished || block < first || block >= points.length - last);
    });
  }, [lines, position]);
  const letters = useMemo(
    () =>
      (puzzle.colours.length > 2 ? lines : []).flatMap(({ clue, points }) =>
        clue.map(({ ink }, block) => (
          <text
            key={points[block]}
            transform={`translate(${points[block]}) scale(0.05)`}
            x="7"
            y="9"
            fill={inkOn(puzzle.colours[ink].rgb)}
          >
            {puzzle.colours[ink].symbol}
          </text>
        )),
      ),
    [lines],
  );
  const { width, height } = puzzle;
  // Ink covers the grid's own lines, and a player must count its cells.
  const rules = [
    ...Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0v${height}`),
    ...Array.from({ length: height - 1 }, (_, y) => `M0 ${y + 1}h${width}`),
  ];
  return (
    <g class="clue-marks">
      <path class="rules" d={rules.join("")} />
      {letters}
      <path class="veil" d={struck.map(([x, y]) => `M${x - 0.5} ${y - 0.5}h.96v.96h-.96z`).join("")} />
      <path class="strike" d={struck.map(([x, y]) => `M${x - 0.28} ${y + 0.28}l.56-.56`).join("")} />
    </g>
  );
}

export function Playing({ puzzle, work, update }: ScreenProps<State> & { puzzle: Nonogram }) {
  const { kind, text, state } = work;
  const goal = useMemo(() => goalOf(puzzle), [puzzle]);
  const game = useMemo(
    () => ({ ...gameOf(puzzle, { kind, text }), intended: goal && positionOf(puzzle.width, goal).values }),
    [puzzle],
  );
  const checked = useDerived(
    async (controls) => goal && verbs.check(...ask(work, { timeout: PATIENCE_SECONDS, ...controls })),
    [goal],
  );
  const design = () => goal && openDraft(draftOf(drawingOf(puzzle, goal), work.title));
  const opening = useMemo(() => {
    if (!state.position) return undefined;
    demandFit(puzzle, state.position);
    return positionOf(puzzle.width, state.position.cells, state.position.ruledOut);
  }, [puzzle, state.position]);

  function where({ pattern, learns }: Step): string {
    const lines = (pattern as Pattern).lineIndexes;
    return lines.length > MOST_LINES_NAMED
      ? `${learns[0].name}, since no line helps alone`
      : listed(lines.map((line) => lineName(puzzle, line)));
  }

  function won(position: Position) {
    const cells = pictureOf(puzzle, position);
    return (
      <>
        <Picture canvas={puzzle} cells={cells} />
        <Button onClick={() => openDraft(draftOf(drawingOf(puzzle, cells), `${work.title}, edited`))}>
          Edit this picture
        </Button>
      </>
    );
  }

  return (
    <Player
      {...{ game, state, opening }}
      onState={(change) =>
        update(({ state }) => ({
          state: { ...state, ...change, version: 2, position: change.play ? undefined : state.position },
        }))
      }
      tutor={{ where }}
      overlayOf={(position) => <ClueMarks {...{ puzzle, position }} />}
      newsOf={({ position, isSolved }) =>
        isSolved
          ? won(position)
          : checked.value?.status === "multiple" && (
              <Message tone="warn">
                <p>These clues fit other pictures besides the one that was drawn, and any of them wins.</p>
                <Button icon="pencil" onClick={design}>
                  Open the drawing
                </Button>
              </Message>
            )
      }
    >
      <Button icon="pencil" onClick={() => openDraft(draftOf(blankDrawing(15)))}>
        Draw or import your own
      </Button>
    </Player>
  );
}
