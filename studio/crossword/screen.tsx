import { useMemo, useState } from "preact/hooks";
import { capitalised, counted } from "../../src/base/english.ts";
import { type Crossword, crosswordOfRows, writeIpuz } from "../../src/kits/crossword/door.ts";
import { tasks, verbs } from "../engine/client.ts";
import type { Controls, Level } from "../engine/core.ts";
import { useDerived } from "../engine/use-task.ts";
import type { Screen, ScreenProps } from "../shell/screens.ts";
import { Toolbar } from "../toolbar/toolbar.tsx";
import { Choice, Field } from "../ui/controls.tsx";
import { Loading, ProblemMessage } from "../ui/message.tsx";
import type { Draft } from "../work/work.ts";
import { Editor } from "./editor.tsx";
import { symmetryOf } from "./frame.ts";
import { adoptList, useOwnList } from "./own-list.ts";
import { isPlayable, Player } from "./player.tsx";
import { lettered, openingLocks, type Sheet, withAnswersNoted, withCluesFollowing, withLocksStated } from "./sheet.ts";
import { FRESH, SAVED_STATE, type State } from "./state.ts";
import { wordOptions } from "./words.tsx";
import "./crossword.css";

const SIZES = [5, 7, 11, 13, 15, 21].map((size) => [size, `${size}×${size}`] as const);
/** A level is that of the rarest word, and the built-in list has none rare enough to be extreme. */
const LEVELS = ["easy", "medium", "hard", "expert"] as const;
const STYLES = [
  ["american", "American"],
  ["british", "British"],
] as const;

const textOf = (crossword: Crossword) => String(writeIpuz(crossword).data);

function blankGrid(size: number | string = 15): Draft<State> {
  const rows = Array<string>(Number(size)).fill(".".repeat(Number(size)));
  return { kind: "crossword", title: "My crossword", text: textOf(crosswordOfRows(rows)), state: FRESH };
}

/** The work as a sheet. Its text is read only when it did not come from here: at first, or from another tab. */
function useSheet({ work, update }: ScreenProps<State>) {
  const { kind, text, options, state } = work;
  const [held, setHeld] = useState<{ text: string; crossword: Crossword }>();
  const { problem } = useDerived(
    async ({ signal }) => {
      if (held?.text !== text)
        setHeld({ text, crossword: (await tasks(signal).read({ kind, text, options })) as Crossword });
    },
    [text],
  );
  // After an undo the last grid stays on show until the new text is read, so that the cursor is kept.
  const crossword = held?.crossword;
  const sheet = useMemo(
    () =>
      crossword && {
        crossword: withAnswersNoted(crossword),
        locked: state.locked ?? openingLocks(crossword),
        shelved: state.shelved,
      },
    [crossword, state.locked, state.shelved],
  );
  function onSheet(edited: Sheet): void {
    if (held?.text !== text || edited === sheet) return;
    const { crossword: changed, locked, shelved } = withCluesFollowing(edited);
    const next = { ...changed, locked: undefined };
    const written = textOf(next);
    setHeld({ text: written, crossword: next });
    // Settled at the first change, so that it does not drift as blocks come and go.
    const usual = symmetryOf(crossword ?? next, undefined);
    update((latest) => ({
      text: written,
      state: { ...latest.state, symmetry: latest.state.symmetry ?? usual, locked, shelved },
    }));
  }
  return { sheet, onSheet, problem };
}

function View({ work, update }: ScreenProps<State>) {
  const { sheet, onSheet, problem } = useSheet({ work, update });
  const own = useOwnList();
  const options = useMemo(() => wordOptions(work, own.list), [work.options, work.state.source, own.list]);
  const [style, setStyle] = useState<(typeof STYLES)[number][0]>("american");
  const [theme, setTheme] = useState("");
  const text = useMemo(() => sheet && textOf({ ...withLocksStated(sheet), title: work.title }), [sheet, work.title]);

  async function make(order: { difficulty: Level }, controls: Controls<string[]>): Promise<Draft<State> | undefined> {
    const asked = { ...options, ...order, style, theme, ...controls };
    const { puzzle, solution, level = order.difficulty } = await verbs.generate<string[]>("crossword", asked);
    if (!puzzle || !solution) return undefined;
    const locked = lettered((await tasks(controls.signal).read({ kind: "crossword", text: puzzle })) as Crossword);
    return {
      kind: "crossword",
      title: `${capitalised(level)} crossword`,
      text: textOf(crosswordOfRows(solution)),
      options: work.options,
      state: { ...FRESH, source: work.state.source, locked },
    };
  }

  function body() {
    if (!sheet || !own.isReady) return !problem && <Loading />;
    const { isSolving = work.state.locked === undefined } = work.state;
    if (isSolving && isPlayable(sheet.crossword)) return <Player crossword={sheet.crossword} {...{ work, update }} />;
    return <Editor {...{ sheet, onSheet, options, own, work, update }} />;
  }

  const newFields = (
    <>
      <Choice label="Style" options={STYLES} value={style} onChange={setStyle} />
      <Field label="Theme entries, with commas between (optional)">
        <input value={theme} onInput={(event) => setTheme(event.currentTarget.value)} />
      </Field>
    </>
  );
  return (
    <>
      <Toolbar
        work={{ ...work, text: text ?? work.text }}
        {...{ update, make, newFields }}
        solveWith={options}
        leftOut={
          sheet?.shelved.length ? [`${counted(sheet.shelved.length, "clue")} whose entries or answers have gone`] : []
        }
        levels={LEVELS}
        sizes={SIZES}
        size={15}
        otherStarts={[{ label: "Start from a blank grid", draft: blankGrid }]}
      />
      <ProblemMessage problem={problem} />
      {body()}
    </>
  );
}

async function fromFile(file: File, signal?: AbortSignal): Promise<Draft<State>> {
  await adoptList(file, signal);
  return { ...blankGrid(), state: { ...FRESH, source: "own" } };
}

export const screen: Screen<State> = { View, state: SAVED_STATE, fromFile };
