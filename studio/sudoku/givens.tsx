// Takes a puzzle that is typed in, and says as it goes whether the givens are enough.
import type { Sudoku } from "../../src/kits/sudoku/door.ts";
import { verbs } from "../engine/client.ts";
import { useDerived } from "../engine/use-task.ts";
import type { ScreenProps } from "../shell/screens.ts";
import { Button, Panel } from "../ui/controls.tsx";
import { Message, TaskStatus } from "../ui/message.tsx";
import { ask } from "../work/work.ts";
import { barePuzzle } from "./position.ts";
import type { State } from "./state.ts";

const TYPING_PAUSE_MS = 300;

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
