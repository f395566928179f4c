// What can be said of a puzzle's givens: how hard they are and, as they are typed in, whether they are enough.
import type { Sudoku } from "../../src/api/studio/sudoku.ts";
import { verbs } from "../engine/client.ts";
import { useDerived } from "../engine/use-task.ts";
import type { ScreenProps } from "../shell/screens.ts";
import { Button, Panel } from "../ui/controls.tsx";
import { Message, TaskStatus } from "../ui/message.tsx";
import { capitalised } from "../ui/words.ts";
import { ask } from "../work/work.ts";
import { barePuzzle } from "./position.ts";
import type { State } from "./state.ts";

/** Nobody asked for the rating, so it is not worth a long wait. */
const RATING_SECONDS = 5;
const TYPING_PAUSE_MS = 300;

export function Rating({ puzzle }: { puzzle: Sudoku }) {
  const { value } = useDerived(
    (controls) => verbs.grade(...ask(barePuzzle(puzzle), { timeout: RATING_SECONDS, ...controls })),
    [puzzle],
  );
  if (value?.status === "multiple") return <span class="tag">Several solutions</span>;
  if (value?.status === "none") return <span class="tag">No solution</span>;
  return value?.level ? <span class="tag">{`${capitalised(value.level)} · ${value.rating?.toFixed(1)}`}</span> : null;
}

export function Givens(props: { puzzle: Sudoku; values: number[]; update: ScreenProps<State>["update"] }) {
  const typed = barePuzzle(props.puzzle, props.values);
  const task = useDerived((controls) => verbs.check(...ask(typed, controls)), [typed.text], TYPING_PAUSE_MS);
  const { status, conflict } = task.value ?? {};
  const start = () =>
    props.update(({ state }) => ({
      text: typed.text,
      options: typed.options,
      state: { ...state, position: undefined },
    }));
  return (
    <Panel title="Your own puzzle">
      <p>Type in the givens, from a newspaper or from your head.</p>
      {status === "unique" && <Message tone="good">These givens have one solution.</Message>}
      {status === "multiple" && <Message>These givens have several solutions so far.</Message>}
      {status === "none" && <Message tone="warn">These cannot all hold: {conflict?.join(", ")}.</Message>}
      <Button look="primary" icon="play" disabled={!props.values.some(Boolean)} onClick={start}>
        Play with these givens
      </Button>
      <TaskStatus task={task} doing="Checking" />
    </Panel>
  );
}
