import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { capitalised } from "../../src/base/english.ts";
import { HistoryButtons, useHistory, useStanding } from "../board/history.tsx";
import { KeyHelp } from "../board/parts.tsx";
import { verbs } from "../engine/client.ts";
import type { Fact } from "../engine/core.ts";
import { useDerived, useTask } from "../engine/use-task.ts";
import type { Strength } from "../hints/advice.ts";
import { HintDesk, StrengthChoice } from "../hints/hints.tsx";
import { Outcome } from "../player/outcome.tsx";
import { Button, Choice, Panel } from "../ui/controls.tsx";
import { Message, TaskStatus } from "../ui/message.tsx";
import { SceneView } from "../ui/scene.tsx";
import { StepViewer } from "../ui/steps.tsx";
import { ask, type Draft } from "../work/work.ts";
import { useGridHints } from "./hints.ts";
import { explanation, type Question, type Reply, solution, whyNot } from "./replies.ts";
import { factOf, factsOf, type Marks, marksOf, type Sheet, type Square, shareOf, squaresOf } from "./sheet.ts";
import { type Light, TickGrid } from "./tick-grid.tsx";

/** What a kind's own controls can do. */
export interface Asking {
  put(question: Question): void;
}

interface Props {
  puzzle: Draft;
  sheet: Sheet;
  marks: Marks;
  onMarks(marks: Marks): void;
  strength?: Strength;
  onStrength(strength: Strength): void;
  /** Told the labels of the rules that are being spoken of. */
  onCited(rules: readonly string[]): void;
  extra?(asking: Asking): ComponentChildren;
}

const TOOLS = [
  ["mark", "Mark"],
  ["ask", "Why not this?"],
] as const;

const KEYS = [
  ["Arrows", "Move"],
  ["X, O, Delete", "Cross, tick, clear"],
  ["?", "Why not this?"],
] as const;

/** Whether the marks are a whole answer that the clues allow. Undefined until they are whole, and while it is asked. */
function useIsRight(puzzle: Draft, facts: Fact[], isWhole: boolean): boolean | undefined {
  const { value, fresh } = useDerived(
    async (controls) => {
      if (!isWhole) return undefined;
      const [text, options] = ask(puzzle, controls);
      const { status } = await verbs.whyNot(text, facts, options);
      return status === "possible" || (status === "refuted" ? false : undefined);
    },
    [isWhole && facts],
  );
  return fresh ? value : undefined;
}

/** The grid, and everything that can be asked about it. */
export function Solver({ puzzle, sheet, marks, onMarks, strength, onStrength, onCited, extra }: Props) {
  const squares = useMemo(() => squaresOf(sheet), [sheet]);
  const [tool, setTool] = useState<"mark" | "ask">("mark");
  const [selected, setSelected] = useState<Square>();
  const task = useTask();
  const [reply, setReply] = useState<Reply>();
  const [index, setIndex] = useState(0);
  function clear(): void {
    task.cancel();
    setReply(undefined);
  }
  const history = useHistory(onMarks, clear);
  const desk = useGridHints({ puzzle, sheet, squares, marks, strength, commit: history.commit });
  const { hints } = desk;
  useLayoutEffect(() => void (hints.advice && clear()), [hints.advice]);
  const marking = (facts: readonly Fact[] = []) => marksOf(sheet, squares, facts);

  async function put(question: Question): Promise<void> {
    hints.show(undefined);
    setReply(undefined);
    setIndex(0);
    const given = await task.run((controls) => question(puzzle, controls));
    if (given?.ticks) history.commit(marking(given.ticks));
    else if (given) setReply(given);
  }

  function mark({ key }: Square, value: boolean | undefined): void {
    const { [key]: _, ...others } = marks;
    // While the steps are on show, the grid is theirs. The first touch gives it back.
    if (reply?.steps) clear();
    else history.commit(value === undefined ? others : { ...others, [key]: value });
  }

  const askAbout = (square: Square) =>
    put(whyNot(`${square.row.label} with ${square.column.label}`, [factOf(sheet, square, true)]));
  const cycle = (square: Square) => mark(square, marks[square.key] ? undefined : square.key in marks);

  const share = shareOf(sheet, marks);
  const isRight = useIsRight(
    puzzle,
    useMemo(() => factsOf(sheet, squares, marks), [squares, marks]),
    share === 100,
  );
  useStanding(share < 100 ? share : isRight === undefined ? undefined : isRight ? "solved" : 99);

  const step = reply?.steps?.[index];
  const cited = (step ?? reply)?.rules ?? desk.cited ?? [];
  useLayoutEffect(() => onCited(cited), [cited.join("\n")]);
  const lit = (facts: Fact[] | undefined, light: Light) =>
    Object.keys(marking(facts)).map((key) => [key, light] as const);
  const lights = new Map([...desk.lights, ...lit(step?.uses, "used"), ...lit(step?.learns ?? reply?.about, "learnt")]);
  const shown = reply?.steps ? marking(reply.steps.slice(0, index + 1).flatMap(({ learns }) => learns)) : marks;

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
            onClick={() => history.commit({})}
          />
        </div>
      </div>
      <TickGrid
        {...{ sheet, squares, lights, history, selected }}
        marks={shown}
        onSelect={setSelected}
        onPress={tool === "ask" ? askAbout : cycle}
        onMark={mark}
        onAsk={askAbout}
      />
      <div class="dock stack tight">
        {!isRight && !reply?.steps && (
          <HintDesk
            hints={hints}
            voice={desk.voice}
            about={selected && { name: selected.row.id, label: selected.row.label }}
          />
        )}
        <Outcome
          isSolved={isRight === true}
          isFull={isRight === false && !hints.advice && !reply}
          cheer={sheet.cheer}
        />
        <TaskStatus task={task} doing="Thinking" />
        {reply && <ReplyView {...{ sheet, reply, index }} onIndex={setIndex} />}
      </div>
      {extra?.({ put })}
      <StrengthChoice value={strength} onChange={onStrength} />
      <div class="tools">
        <Button pressed={reply?.steps !== undefined} onClick={() => (reply?.steps ? clear() : put(explanation))}>
          Explain
        </Button>
        <Button onClick={() => put(solution)}>Show the solution</Button>
      </div>
      <p class="small muted">Press a square once for a cross and twice for a tick.</p>
      <KeyHelp keys={KEYS} />
    </Panel>
  );
}

function ReplyView({
  sheet,
  reply,
  index,
  onIndex,
}: {
  sheet: Sheet;
  reply: Reply;
  index: number;
  onIndex(index: number): void;
}) {
  const { tone, text, rules = [], notes = [], scene, steps } = reply;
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
      {steps && <StepViewer steps={steps} index={index} onIndex={onIndex} />}
    </>
  );
}
