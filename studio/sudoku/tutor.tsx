import { useMemo, useState } from "preact/hooks";
import type { Sudoku } from "../../src/kits/sudoku/door.ts";
import { movedBy } from "../board/cells.ts";
import { HistoryButtons, historyKey, useHistory } from "../board/history.tsx";
import { KeyHelp, useReveal, ZoomButtons } from "../board/parts.tsx";
import { Rating } from "../board/rating.tsx";
import { verbs } from "../engine/client.ts";
import type { Controls } from "../engine/core.ts";
import { useTask } from "../engine/use-task.ts";
import type { ScreenProps } from "../shell/screens.ts";
import { Button, Check, Choice, Panel } from "../ui/controls.tsx";
import { Message, TaskStatus } from "../ui/message.tsx";
import { ask } from "../work/work.ts";
import { type Advice, adviceOn, mistakesIn, needsNoMarks, spotlightOn, stillApplies } from "./advice.ts";
import { Givens } from "./givens.tsx";
import { SudokuGrid } from "./grid.tsx";
import { AdviceText, PracticeText, techniqueLink } from "./hints.tsx";
import { Pad, typedValue } from "./pad.tsx";
import * as moves from "./position.ts";
import { useSought } from "./practice.ts";
import { demandFit, STRENGTHS, type State } from "./state.ts";

const KEYS = [
  ["Arrows", "Move"],
  ["A value", "Enter it, or take it back"],
  ["Shift+value", "Pencil mark"],
  ["Space", "Pencil on or off"],
  ["Delete", "Erase"],
  ["?", "Hint, then more, then apply"],
] as const;

const STRENGTH_OPTIONS = [
  ["where", "Where to look"],
  ["technique", "Technique"],
  ["pattern", "Pattern"],
] as const;

export function Tutor({ puzzle, work, update }: ScreenProps<State> & { puzzle: Sudoku }) {
  const { size, givens } = puzzle;
  const { automaticMarks, strength, practice } = work.state;
  const change = (part: Partial<State>) => update(({ state }) => ({ state: { ...state, ...part } }));
  const opening = useMemo(() => practice?.from ?? moves.openingPosition(puzzle), [puzzle]);
  const position = work.state.position ?? opening;
  demandFit(puzzle, position);
  const history = useHistory<moves.Position>((next) => change({ position: next }));
  const [cursor, setCursor] = useState(Math.max(0, givens.indexOf(0)));
  const [isPencil, setPencil] = useState(false);
  const [zoom, setZoom] = useState(1);
  const [answer, setAnswer] = useState<{ advice: Advice; asked: moves.Position }>();
  const task = useTask();
  useReveal(answer, [".badge.placed", ".badge.eliminated", ".outline.unit", ".slash"]);

  const advice = answer && stillApplies(answer.advice, answer.asked, position) ? answer.advice : undefined;
  const hint = advice?.type === "step" ? advice : undefined;
  const values = moves.valuesOf(puzzle, position);
  const isSolved = moves.isSolved(puzzle, position);
  const sought = useSought(puzzle, position, practice);
  const isBlank = givens.every((value) => value === 0);
  const showsCandidates = automaticMarks || (hint?.strength === "pattern" && !needsNoMarks(hint.step));
  const marks = showsCandidates ? moves.candidatesIn(puzzle, position) : position.marks;

  function put(value: number, asMark: boolean): void {
    if (givens[cursor] || (asMark && values[cursor])) return;
    if (asMark) history.commit(moves.toggleMark(position, cursor, value, showsCandidates));
    else if (values[cursor] === value) history.commit(moves.erase(position, cursor));
    else history.commit(moves.enter(puzzle, position, cursor, value));
  }
  const erase = () => history.commit(moves.erase(position, cursor));

  async function consult(job: (controls: Controls) => Promise<Advice | undefined>): Promise<void> {
    const found = await task.run(job);
    setAnswer(found && { advice: found.type === "step" ? { ...found, strength } : found, asked: position });
  }

  async function nextStep(controls: Controls): Promise<Advice | undefined> {
    const practised = sought && (await adviceOn(puzzle, position, { ...controls, techniques: [sought] }));
    return practised && practised.type !== "sound" ? practised : adviceOn(puzzle, position, controls);
  }

  function pressHint(): void {
    if (isSolved || isBlank) return;
    if (!hint) return void consult(nextStep);
    const stronger = STRENGTHS[STRENGTHS.indexOf(hint.strength) + 1];
    setAnswer(stronger && { advice: { ...hint, strength: stronger }, asked: position });
    if (stronger) return;
    history.commit(moves.follow(puzzle, position, hint.step.pattern));
    setCursor(hint.step.pattern.placements[0]?.cell ?? cursor);
  }

  async function solve(): Promise<void> {
    const result = await task.run((controls) => verbs.solve<string>(...ask(moves.barePuzzle(puzzle), controls)));
    if (result?.solutions[0]) history.commit(moves.positionOfSolution(puzzle, result.solutions[0]));
    else if (result?.status === "none") setAnswer({ advice: { type: "unsolvable" }, asked: position });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (historyKey(event, history) || event.ctrlKey || event.metaKey || event.altKey) return;
    const isOnGrid = event.target instanceof SVGElement;
    const moved =
      event.target instanceof HTMLInputElement ? undefined : movedBy(event.key, { width: size, height: size }, cursor);
    const { value, isShifted } = typedValue(puzzle, event);
    if (moved !== undefined) setCursor(moved);
    else if (event.key === "?") pressHint();
    else if (value) put(value, isPencil !== isShifted);
    else if (["Delete", "Backspace", "0", "."].includes(event.key)) erase();
    else if (event.key === " " && isOnGrid) setPencil(!isPencil);
    else if (event.key === "Escape") setAnswer(undefined);
    else return;
    event.preventDefault();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the grid and the controls inside it
    <div class="play pinned" onKeyDown={onKeyDown}>
      <div class="play-board">
        <div class={zoom > 1 ? "board-window zoomed" : "board-window"}>
          <div style={{ width: `${zoom * 100}%` }}>
            <SudokuGrid
              puzzle={puzzle}
              values={values}
              marks={marks}
              spotlight={hint && spotlightOn(puzzle, hint.step, hint.strength)}
              wrong={advice?.type === "mistakes" ? advice.wrong : undefined}
              cursor={cursor}
              onCursor={setCursor}
            />
          </div>
        </div>
      </div>
      <div class="stack">
        <Panel>
          <Pad
            puzzle={puzzle}
            values={values}
            marks={values[cursor] ? 0 : marks[cursor]}
            isPencil={isPencil}
            onValue={(value) => put(value, isPencil)}
          />
          <div class="tools">
            <Button icon="pencil" pressed={isPencil} onClick={() => setPencil(!isPencil)}>
              Pencil
            </Button>
            <Button icon="erase" label="Erase" onClick={erase} />
            <HistoryButtons history={history} />
            {size > 9 && <ZoomButtons zoom={zoom} most={size / 6} onZoom={setZoom} />}
          </div>
        </Panel>
        {isBlank ? (
          <Givens puzzle={puzzle} values={values} update={update} />
        ) : (
          <Panel title="Tutor" actions={<Rating puzzle={moves.barePuzzle(puzzle)} />}>
            {isSolved ? (
              <Message tone="good">Solved. Every row, column and box is right.</Message>
            ) : (
              <div class="tools">
                <Button look="primary" icon={hint?.strength === "pattern" ? "tick" : "hint"} onClick={pressHint}>
                  {!hint ? "Hint" : hint.strength === "pattern" ? "Apply" : "Tell me more"}
                </Button>
                <Button onClick={() => consult((controls) => mistakesIn(puzzle, position, controls))}>
                  Show mistakes
                </Button>
              </div>
            )}
            <div class="news" aria-live="polite">
              {advice ? (
                <AdviceText
                  puzzle={puzzle}
                  advice={advice}
                  onMend={(wrong) => history.commit(moves.mend(position, wrong))}
                />
              ) : practice && !values.every(Boolean) ? (
                <PracticeText technique={practice.technique} isDone={!sought} />
              ) : (
                !isSolved && values.every(Boolean) && <Message tone="warn">The grid is full, but not right.</Message>
              )}
            </div>
            <TaskStatus task={task} doing="Looking" />
            <Choice
              label="A hint starts with"
              options={STRENGTH_OPTIONS}
              value={strength}
              onChange={(chosen) => change({ strength: chosen })}
            />
            <Check checked={automaticMarks} onChange={(checked) => change({ automaticMarks: checked })}>
              Automatic pencil marks
            </Check>
            <div class="tools">
              <Button disabled={isSolved} onClick={solve}>
                Show the solution
              </Button>
              <Button onClick={() => history.commit(practice?.from ?? moves.emptyPosition(puzzle))}>Start again</Button>
            </div>
            <a href={techniqueLink()}>Learn the techniques</a>
            <KeyHelp keys={KEYS} />
          </Panel>
        )}
      </div>
    </div>
  );
}
