import "./clues.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { tasks } from "../engine/client.ts";
import { useDerived, useTask } from "../engine/use-task.ts";
import type { Screen, ScreenProps } from "../shell/screens.ts";
import type { NewPuzzles } from "../toolbar/new.tsx";
import { Toolbar } from "../toolbar/toolbar.tsx";
import { Panel } from "../ui/controls.tsx";
import { Loading } from "../ui/message.tsx";
import { ClueList } from "./clue-list.tsx";
import type { Reply } from "./replies.ts";
import type { Marks, Sheet } from "./sheet.ts";
import { type Dialogue, Solver } from "./solver.tsx";

export interface CluesState {
  marks: Marks;
}

export interface ExtraProps<Puzzle> extends ScreenProps<CluesState> {
  puzzle: Puzzle;
  put: Dialogue["put"];
}

/** What one kind adds to the screen that locks and logic grids share. */
interface ClueKind<Puzzle> extends Pick<NewPuzzles, "sizes" | "size"> {
  /** A few lines that show how one is written. */
  example: string;
  sheetOf(puzzle: Puzzle): Sheet;
  Extra?(props: ExtraProps<Puzzle>): ComponentChildren;
}

const TYPING_PAUSE_MS = 400;

const SAVED_STATE = v.optional(v.object({ marks: v.record(v.string(), v.boolean()) }), { marks: {} });

function useDialogue(work: ScreenProps<CluesState>["work"]): Dialogue {
  const task = useTask();
  const [reply, setReply] = useState<Reply>();
  const [index, onIndex] = useState(0);
  function clear(): void {
    task.cancel();
    setReply(undefined);
  }
  useLayoutEffect(clear, [work.text, work.options]);
  const put: Dialogue["put"] = async (question) => {
    setReply(undefined);
    onIndex(0);
    const given = await task.run((controls) => question(work, controls));
    if (given) setReply(given);
  };
  return { task, reply, index, onIndex, put, clear };
}

export function cluesScreen<Puzzle>({ example, sheetOf, Extra, ...making }: ClueKind<Puzzle>): Screen<CluesState> {
  function View({ work, update }: ScreenProps<CluesState>) {
    const { value: read, problem } = useDerived(
      async ({ signal }) => {
        const puzzle = (await tasks(signal).read(work)) as Puzzle;
        return { puzzle, sheet: sheetOf(puzzle) };
      },
      [work.text, work.options],
      TYPING_PAUSE_MS,
    );
    const dialogue = useDialogue(work);
    const { reply, index } = dialogue;
    const cited = (reply?.hint ?? reply?.steps?.[index] ?? reply)?.rules ?? [];
    const blank = { label: "Type my own", draft: () => ({ kind: work.kind, title: "My puzzle", text: "" }) };
    return (
      <>
        <Toolbar work={work} update={update} {...making} otherStarts={[blank]} />
        <div class="split clues">
          <ClueList
            text={work.text}
            example={example}
            sheet={read?.sheet}
            problem={problem}
            cited={cited}
            onText={(text) => update({ text })}
          />
          {!read && !problem && <Loading />}
          {problem && (
            <Panel>
              <p class="muted">
                Type or paste the puzzle. Its grid will appear here as soon as every line can be read.
              </p>
            </Panel>
          )}
          {read && !problem && (
            <Solver
              sheet={read.sheet}
              marks={work.state.marks}
              onMarks={(marks) => update({ state: { marks } })}
              dialogue={dialogue}
            >
              {Extra && <Extra work={work} update={update} puzzle={read.puzzle} put={dialogue.put} />}
            </Solver>
          )}
        </div>
      </>
    );
  }
  return { View, state: SAVED_STATE };
}
