import "./clues.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { HistoryButtons, useHistory } from "../board/history.tsx";
import { useTyping } from "../board/typing.ts";
import { tasks } from "../engine/client.ts";
import { useDerived } from "../engine/use-task.ts";
import { STRENGTHS } from "../hints/advice.ts";
import type { Screen, ScreenProps } from "../shell/screens.ts";
import type { NewPuzzles } from "../toolbar/new.tsx";
import { Toolbar } from "../toolbar/toolbar.tsx";
import { Button, Panel } from "../ui/controls.tsx";
import { Loading, Message } from "../ui/message.tsx";
import type { Draft } from "../work/work.ts";
import { ClueList } from "./clue-list.tsx";
import { OtherReading, survey } from "./readings.tsx";
import { groundsOf, type Marks, type Sheet } from "./sheet.ts";
import { type Asking, Solver } from "./solver.tsx";

const STATE = v.object({
  marks: v.record(v.string(), v.boolean()),
  /** What the puzzle said when the marks were made. Absent until it is first needed. */
  grounds: v.optional(v.array(v.string())),
  /** How much a hint gives away at first. */
  strength: v.optional(v.picklist(STRENGTHS)),
});
type State = v.InferOutput<typeof STATE>;

export interface ExtraProps<Puzzle> extends Asking {
  draft: Draft;
  puzzle: Puzzle;
  /** A change to the text that Undo takes back. */
  onText(text: string): void;
}

/** What one kind adds to the screen that locks and logic grids share. */
interface ClueKind<Puzzle> extends Pick<NewPuzzles, "sizes" | "size"> {
  /** A few lines that show how one is written. */
  example: string;
  sheetOf(puzzle: Puzzle): Sheet;
  Extra?(props: ExtraProps<Puzzle>): ComponentChildren;
}

const TYPING_PAUSE_MS = 400;
const NO_MARKS: Marks = {};

export function cluesScreen<Puzzle>({ example, sheetOf, Extra, ...making }: ClueKind<Puzzle>): Screen<State> {
  function View({ work, update }: ScreenProps<State>) {
    const { kind, title, text, options, state } = work;
    const {
      value: read,
      problem,
      fresh,
    } = useDerived(
      async ({ signal }) => {
        const draft = { kind, title, text, options };
        const puzzle = (await tasks(signal).read(draft)) as Puzzle;
        const sheet = sheetOf(puzzle);
        return { draft, puzzle, sheet, grounds: groundsOf(sheet) };
      },
      [text, JSON.stringify(options)],
      TYPING_PAUSE_MS,
    );
    const surveyed = useDerived(async (controls) => read && survey(read.draft, controls), [read]);
    const [cited, setCited] = useState<readonly string[]>([]);
    const change = (part: Partial<State>) => update((latest) => ({ state: { ...latest.state, ...part } }));

    // The text says all there is to say of a puzzle, so an option that came with an earlier one goes with it.
    const setText = (next: string) =>
      update(({ state: latest }) => ({
        text: next,
        options: {},
        state: Object.keys(latest.marks).length > 0 ? { ...latest, grounds: latest.grounds ?? read?.grounds } : latest,
      }));
    const rewrite = useHistory(setText).commit;
    const type = useTyping(text, setText);
    // What follows from some clues still does when more are added, but not when one has changed or gone.
    const marksHold =
      Object.keys(state.marks).length === 0 || (state.grounds ?? []).every((one) => read?.grounds.includes(one));

    const blank = { label: "Type my own", draft: () => ({ kind, title: "My puzzle", text: "" }) };
    return (
      <>
        <Toolbar work={work} update={update} {...making} otherStarts={[blank]} />
        <div class="split clues">
          <ClueList {...{ text, example, problem, cited }} sheet={read?.sheet} onText={type} onReworded={rewrite}>
            {fresh && surveyed.fresh && surveyed.value && <OtherReading survey={surveyed.value} onText={rewrite} />}
            {!marksHold && (
              <Message>
                <p>Your marks were made for other clues, so they are off the grid.</p>
                <Button onClick={() => change({ grounds: read?.grounds })}>Put them back</Button>
              </Message>
            )}
          </ClueList>
          {!read && !problem && <Loading />}
          {problem && (
            <Panel>
              <p class="muted">
                Type or paste the puzzle. Its grid will appear here as soon as every line can be read.
              </p>
              <div class="row">
                <HistoryButtons />
              </div>
            </Panel>
          )}
          {read && !problem && (
            <Solver
              key={read}
              puzzle={read.draft}
              sheet={read.sheet}
              marks={marksHold ? state.marks : NO_MARKS}
              onMarks={(marks) => change({ marks, grounds: read.grounds })}
              strength={state.strength}
              onStrength={(strength) => change({ strength })}
              onCited={setCited}
              extra={
                Extra &&
                (({ put }) => (
                  <Extra draft={read.draft} puzzle={read.puzzle} put={put} onText={(next) => fresh && rewrite(next)} />
                ))
              }
            />
          )}
        </div>
      </>
    );
  }
  return { View, state: v.optional(STATE, { marks: {} }) };
}
