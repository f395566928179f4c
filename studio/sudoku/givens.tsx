// Takes givens that are typed in or corrected, and says as it goes whether they are enough.
import { useMemo } from "preact/hooks";
import type { Sudoku } from "../../src/kits/sudoku/door.ts";
import { useHistory } from "../board/history.tsx";
import { verbs } from "../engine/client.ts";
import { useDerived } from "../engine/use-task.ts";
import type { Position } from "../player/game.ts";
import { useHand } from "../player/hand.ts";
import { entered } from "../player/position.ts";
import { Table } from "../player/table.tsx";
import type { ScreenProps } from "../shell/screens.ts";
import { Button, Panel } from "../ui/controls.tsx";
import { Message, TaskStatus } from "../ui/message.tsx";
import { ask } from "../work/work.ts";
import { barePuzzle, gameOf, valuesOf } from "./game.ts";
import type { State } from "./state.ts";

const TYPING_PAUSE_MS = 300;

const emptied = (puzzle: Sudoku): Sudoku => ({ ...puzzle, givens: puzzle.givens.map(() => 0) });

/** The puzzle whose givens are these. */
export const puzzleTyped = (puzzle: Sudoku, typed: Position) => barePuzzle(puzzle, valuesOf(emptied(puzzle), typed));

export function Givens({
  puzzle,
  typed,
  update,
}: {
  puzzle: Sudoku;
  typed: Position;
  update: ScreenProps<State>["update"];
}) {
  const game = useMemo(() => gameOf(emptied(puzzle)), [puzzle]);
  const history = useHistory(update);
  const commit = (next: Position, run?: string) =>
    history.commit(({ state }) => ({ state: { ...state, typed: next } }), run);
  const hand = useHand({ game, position: typed, commit });
  const { text, options } = puzzleTyped(puzzle, typed);
  const task = useDerived(
    (controls) => verbs.check(...ask({ kind: "sudoku", text, options }, controls)),
    [text],
    TYPING_PAUSE_MS,
  );
  const { status, conflict } = task.value ?? {};
  // An entry that lay under a given would come back if that given were rubbed out.
  const uncovered = (play?: Position) => play && entered(play, Object.keys(typed.values), undefined);
  const play = () =>
    history.commit(({ state }) => ({
      text,
      options,
      state: { ...state, typed: undefined, play: uncovered(state.play) },
    }));
  return (
    <Table {...{ game, hand, history }}>
      <Panel title="Your own puzzle">
        <p>Type in the givens, or correct them. What you have solved so far is kept.</p>
        {status === "unique" && <Message tone="good">These givens have one solution.</Message>}
        {status === "multiple" && <Message>These givens have several solutions so far.</Message>}
        {status === "none" && <Message tone="warn">These cannot all hold: {conflict?.join(", ")}.</Message>}
        <Button look="primary" icon="play" disabled={Object.keys(typed.values).length === 0} onClick={play}>
          Play with these givens
        </Button>
        <TaskStatus task={task} doing="Checking" />
      </Panel>
    </Table>
  );
}
