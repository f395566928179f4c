import { useMemo, useState } from "preact/hooks";
import { BLANK, type Nonogram } from "../../src/kits/nonogram/door.ts";
import { useHistory } from "../board/history.tsx";
import { KeyHelp, useReveal } from "../board/parts.tsx";
import { Rating } from "../board/rating.tsx";
import { verbs } from "../engine/client.ts";
import type { Controls } from "../engine/core.ts";
import { useTask } from "../engine/use-task.ts";
import type { ScreenProps } from "../shell/screens.ts";
import { Button, Panel } from "../ui/controls.tsx";
import { Message, TaskStatus } from "../ui/message.tsx";
import { openDraft } from "../work/open.ts";
import { ask } from "../work/work.ts";
import { type Advice, AdviceText, adviceOn, stillApplies } from "./advice.tsx";
import { Board } from "./board.tsx";
import { blankDrawing, draftOf, drawingOf } from "./drawing.ts";
import { Picture } from "./picture.tsx";
import * as moves from "./position.ts";
import { demandFit, type State } from "./state.ts";
import type { Brush } from "./strokes.ts";
import { STROKE_KEYS, Tools, useTools } from "./tools.tsx";

const KEYS = [...STROKE_KEYS, ["X, right button", "Cross"], ["?", "Hint, then more, then apply"]] as const;

export function Game({ puzzle, work, update }: ScreenProps<State> & { puzzle: Nonogram }) {
  const opening = useMemo(() => moves.openingPosition(puzzle), [puzzle]);
  const position = work.state.position ?? opening;
  demandFit(puzzle, position);
  const history = useHistory<moves.Position>((next) =>
    update(({ state }) => ({ state: { ...state, position: next } })),
  );
  const tools = useTools(puzzle, history);
  const [answer, setAnswer] = useState<{ advice: Advice; asked: moves.Position }>();
  const task = useTask();
  useReveal(answer, [".flag.hinted", ".cells .lit", ".flag.mistake"]);

  const { cells } = position;
  const isSolved = moves.isSolved(puzzle, position);
  const advice = answer && !isSolved && stillApplies(answer.advice, answer.asked, position) ? answer.advice : undefined;
  const hint = advice?.type === "step" ? advice : undefined;
  const isGiven = (cell: number) => opening.cells[cell] !== moves.UNKNOWN;

  const brush: Brush = {
    isStraight: true,
    eraser: moves.UNKNOWN,
    colourAt(cell, isSecondary) {
      const colour = isSecondary ? BLANK : tools.colour;
      return cells[cell] === colour && !isGiven(cell) ? moves.UNKNOWN : colour;
    },
    // So that crosses can be dragged along a line without wiping its blocks.
    reaches: (cell, start) => !isGiven(cell) && [moves.UNKNOWN, cells[start]].includes(cells[cell]),
    onStroke(stroke) {
      const next = moves.painted(cells, stroke.cells, stroke.colour);
      if (next !== cells) history.commit({ ...position, cells: next });
    },
  };

  async function consult(job: (controls: Controls) => Promise<Advice | undefined>): Promise<void> {
    const found = await task.run(job);
    setAnswer(found && { advice: found, asked: position });
  }

  function pressHint(): void {
    if (isSolved) return;
    if (!hint) return void consult((controls) => adviceOn(work, puzzle, position, controls));
    setAnswer(hint.isTold ? undefined : { advice: { ...hint, isTold: true }, asked: position });
    if (hint.isTold) history.commit(moves.follow(position, hint.learned));
  }

  async function mistakes(controls: Controls): Promise<Advice | undefined> {
    const found = await adviceOn(work, puzzle, position, controls);
    return found?.type === "step" || found?.type === "ambiguous" ? { type: "sound" } : found;
  }

  async function solve(): Promise<void> {
    const result = await task.run((controls) => verbs.solve<string[]>(...ask(work, controls)));
    if (result?.solutions[0]) history.commit(moves.positionOf(puzzle, result.solutions[0]));
    else if (result?.status === "none") setAnswer({ advice: { type: "unsolvable" }, asked: position });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (tools.takeKey(event)) return;
    if (event.key === "?") pressHint();
    else if (event.key === "Escape") setAnswer(undefined);
  }

  const flags = {
    given: isSolved ? [] : puzzle.givens.map(({ cell }) => cell).filter(isGiven),
    narrowed: position.ruledOut.map(([cell]) => cell).filter((cell) => !isSolved && cells[cell] === moves.UNKNOWN),
    hinted: hint?.isTold ? hint.learned.map(({ cell }) => cell) : [],
    mistake: advice?.type === "mistakes" ? advice.wrong.map(({ cell }) => cell) : [],
  };
  const { author, copyright, licence } = puzzle.credits;
  const credit = [author && `By ${author}`, copyright, licence].filter(Boolean).join(" · ");
  const edit = () => openDraft(draftOf(drawingOf(puzzle, moves.pictureOf(position)), `${work.title}, edited`));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the grid and the controls inside it
    <div class="play wide pinned" onKeyDown={onKeyDown}>
      <div class="play-board">
        <Board
          {...{ puzzle, cells, brush, flags }}
          look={isSolved ? "won" : "game"}
          zoom={tools.zoom}
          isPanning={tools.isPanning}
          litLines={hint?.lines}
        />
      </div>
      <div class="stack">
        <Tools puzzle={puzzle} tools={tools} blank="Cross" />
        <Panel title="Solve it" actions={<Rating puzzle={work} />}>
          {isSolved ? (
            <>
              <Message tone="good">Solved. Every row and column fits its clue.</Message>
              <Picture canvas={puzzle} cells={cells} />
            </>
          ) : (
            <div class="tools">
              <Button look="primary" icon={hint?.isTold ? "tick" : "hint"} onClick={pressHint}>
                {!hint ? "Hint" : hint.isTold ? "Apply" : "Tell me more"}
              </Button>
              <Button onClick={() => consult(mistakes)}>Show mistakes</Button>
            </div>
          )}
          <div class="news" aria-live="polite">
            {advice && (
              <AdviceText
                puzzle={puzzle}
                advice={advice}
                onMend={(wrong) => history.commit(moves.mend(position, wrong))}
              />
            )}
          </div>
          <TaskStatus task={task} doing="Looking" />
          <div class="tools">
            {isSolved ? (
              <Button onClick={edit}>Edit this picture</Button>
            ) : (
              <Button onClick={solve}>Show the solution</Button>
            )}
            <Button onClick={() => history.commit(opening)}>Start again</Button>
          </div>
          <KeyHelp keys={KEYS} />
          {credit && <p class="small muted">{credit}</p>}
        </Panel>
        <Button icon="pencil" onClick={() => openDraft(draftOf(blankDrawing(15)))}>
          Draw or import your own
        </Button>
      </div>
    </div>
  );
}
