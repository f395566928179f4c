import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { capitalised } from "../../src/base/english.ts";
import { HistoryButtons, historyKey, useHistory } from "../board/history.tsx";
import type { Fact } from "../engine/core.ts";
import type { Task } from "../engine/use-task.ts";
import { Button, Choice, Panel } from "../ui/controls.tsx";
import { Message, TaskStatus } from "../ui/message.tsx";
import { SceneView } from "../ui/scene.tsx";
import { Links, StepViewer } from "../ui/steps.tsx";
import { checkMarks, explanation, hint, type Question, type Reply, solution, whyNot } from "./replies.ts";
import { factOf, isFilled, type Marks, marksOf, type Sheet, type Square, squaresOf } from "./sheet.ts";
import { type Light, TickGrid } from "./tick-grid.tsx";

/** The conversation with the solver. Its reply also lights up clues, so the screen owns it. */
export interface Dialogue {
  task: Task;
  reply?: Reply;
  /** The step on show. */
  index: number;
  onIndex(index: number): void;
  put(question: Question): void;
  clear(): void;
}

interface Props {
  sheet: Sheet;
  marks: Marks;
  onMarks(marks: Marks): void;
  dialogue: Dialogue;
  /** More controls, below the buttons. */
  children?: ComponentChildren;
}

const TOOLS = [
  ["mark", "Mark"],
  ["ask", "Why not this?"],
] as const;

/** The grid, and everything that can be asked about it. */
export function Solver({ sheet, marks, onMarks, dialogue, children }: Props) {
  const { task, reply = {}, index, put, clear } = dialogue;
  const squares = useMemo(() => squaresOf(sheet), [sheet]);
  const [tool, setTool] = useState<"mark" | "ask">("mark");
  const history = useHistory(onMarks, clear);
  const marking = (facts: Fact[] = []) => marksOf(sheet, squares, facts);
  const canMark = (facts: Fact[]) => Object.keys(marking(facts)).length > 0;
  const factsIn = (some: Marks) =>
    [...squares.values()].flatMap((square) => (square.key in some ? factOf(sheet, square, some[square.key]) : []));

  function change(next: Marks): void {
    history.commit(next);
    if (isFilled(sheet, next) && !isFilled(sheet, marks)) put(checkMarks(factsIn(next)));
  }

  useLayoutEffect(() => {
    const isTyping = ({ target }: Event) => (target as Element).matches("textarea, input:not([type])");
    const onKeyDown = (event: KeyboardEvent) => isTyping(event) || historyKey(event, history);
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  function mark({ key }: Square, value: boolean | undefined): void {
    const { [key]: _, ...others } = marks;
    // While the steps are on show, the grid is theirs. The first touch gives it back.
    if (reply.steps) clear();
    else change(value === undefined ? others : { ...others, [key]: value });
  }

  const askAbout = (square: Square) =>
    put(whyNot(`${square.row.label} with ${square.column.label}`, [factOf(sheet, square, true)]));
  const cycle = (square: Square) => mark(square, marks[square.key] ? undefined : square.key in marks);

  const step = reply.hint ?? reply.steps?.[index];
  const lit = (facts: Fact[] | undefined, light: Light) =>
    Object.keys(marking(facts)).map((key) => [key, light] as const);
  const lights = new Map([
    ...lit(step?.uses, "used"),
    ...lit(step?.learns ?? reply.about, "learnt"),
    ...lit(reply.wrong, "wrong"),
  ]);
  const shown = reply.steps ? marking(reply.steps.slice(0, index + 1).flatMap(({ learns }) => learns)) : marks;

  return (
    <Panel>
      <h2 class="visually-hidden">Grid</h2>
      <div class="row spread">
        <Choice label="What a press on a square does" hideLabel options={TOOLS} value={tool} onChange={setTool} />
        <div class="row">
          <HistoryButtons history={history} />
          <Button
            icon="bin"
            label="Clear the grid"
            disabled={Object.keys(marks).length === 0}
            onClick={() => change({})}
          />
        </div>
      </div>
      <TickGrid
        sheet={sheet}
        squares={squares}
        marks={shown}
        lights={lights}
        onPress={tool === "ask" ? askAbout : cycle}
        onMark={mark}
        onAsk={askAbout}
      />
      <div class="dock stack tight">
        <div class="row asks">
          <Button look="primary" icon="hint" onClick={() => put(hint(factsIn(marks), canMark))}>
            Hint
          </Button>
          <Button onClick={() => put(checkMarks(factsIn(marks)))}>Check</Button>
          <Button pressed={reply.steps !== undefined} onClick={() => (reply.steps ? clear() : put(explanation))}>
            Explain
          </Button>
          <Button onClick={() => put(solution)}>Solve</Button>
        </div>
        <TaskStatus task={task} doing="Thinking" />
        <ReplyView sheet={sheet} dialogue={dialogue} onTake={(facts) => change({ ...marks, ...marking(facts) })} />
      </div>
      {children}
      <p class="small muted">
        Press a square once for a cross and twice for a tick. Keys: arrows, <kbd>x</kbd>, <kbd>o</kbd> for a tick, and{" "}
        <kbd>?</kbd> for why not.
      </p>
    </Panel>
  );
}

function ReplyView(props: Pick<Props, "sheet" | "dialogue"> & { onTake(facts: Fact[]): void }) {
  const { sheet, onTake } = props;
  const { reply, index, onIndex } = props.dialogue;
  if (!reply) return null;
  const { tone, text, rules = [], notes = [], scene, steps, hint: next } = reply;
  return (
    <>
      {text && (
        <Message tone={tone}>
          <p>{text}</p>
          {rules.length > 0 && (
            <ul class="rule-list">
              {rules.map((rule) => (
                <li key={rule}>{capitalised(rule)}</li>
              ))}
            </ul>
          )}
        </Message>
      )}
      {scene && <SceneView scene={sheet.answerIn?.(scene) ?? scene} />}
      {notes.map((note) => (
        <p key={note}>{note.replace("with --no-repeats", "then")}</p>
      ))}
      {next && (
        <div class="row hint">
          <p class="step-text" role="status">
            {next.text}
          </p>
          <Button icon="tick" onClick={() => onTake(next.learns)}>
            Mark it for me
          </Button>
        </div>
      )}
      <Links chain={next?.chain} />
      {steps && <StepViewer steps={steps} index={index} onIndex={onIndex} />}
    </>
  );
}
