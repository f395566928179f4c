import { useMemo, useState } from "preact/hooks";
import type { Nonogram } from "../../src/kits/nonogram/door.ts";
import { tasks } from "../engine/client.ts";
import { useDerived } from "../engine/use-task.ts";
import type { Screen, ScreenProps } from "../shell/screens.ts";
import { Toolbar } from "../toolbar/toolbar.tsx";
import { Choice } from "../ui/controls.tsx";
import { Loading, ProblemMessage } from "../ui/message.tsx";
import type { Draft } from "../work/work.ts";
import { Designer } from "./designer.tsx";
import { blankDrawing, draftOf, textOf } from "./drawing.ts";
import { traced } from "./importer.tsx";
import { keepPicture } from "./pictures.ts";
import { Playing } from "./playing.tsx";
import { FRESH, SAVED_STATE, type State } from "./state.ts";
import "./nonogram.css";

const SIZES = [5, 10, 15, 20, 25, 30].map((size) => [size, `${size}×${size}`] as const);
const INK_COUNTS = [1, 2, 3, 4].map((count) => [count, String(count)] as const);
const OTHER_STARTS = [
  { label: "Draw my own", draft: (size: number | string = 15) => draftOf(blankDrawing(Number(size))) },
];

function Reading(props: ScreenProps<State>) {
  const { kind, text } = props.work;
  const read = useDerived(({ signal }) => tasks(signal).read({ kind, text }) as Promise<Nonogram>, [text]);
  if (read.problem) return <ProblemMessage problem={read.problem} />;
  return read.value && read.fresh ? <Playing puzzle={read.value} {...props} /> : <Loading />;
}

function View({ work, update }: ScreenProps<State>) {
  const { drawing } = work.state;
  const [colours, setColours] = useState(1);
  const text = useMemo(() => (drawing ? textOf(drawing, work.title) : work.text), [work.text, work.title]);
  /** Where the clues have several solutions, the one to download is the one that was drawn. */
  async function solved(signal: AbortSignal) {
    const { goal, goalFault } = (await tasks(signal).read(work)) as Nonogram;
    return goal && !goalFault ? tasks(signal).draw(work, { solution: goal }) : undefined;
  }
  return (
    <>
      <Toolbar
        work={{ ...work, text }}
        update={update}
        solved={solved}
        sizes={SIZES}
        size={15}
        generateWith={{ colours }}
        newFields={<Choice label="Inks" options={INK_COUNTS} value={colours} onChange={setColours} />}
        otherStarts={OTHER_STARTS}
      />
      {drawing ? <Designer drawing={drawing} work={work} update={update} /> : <Reading work={work} update={update} />}
    </>
  );
}

async function fromFile(file: File, signal?: AbortSignal): Promise<Draft<State>> {
  const drawing = await traced(file, { inks: 1 }, signal);
  const draft = draftOf(drawing, file.name.replace(/\.\w+$/, ""));
  return { ...draft, state: { ...FRESH, drawing, tracing: { picture: await keepPicture(file), inks: 1 } } };
}

export const screen: Screen<State> = { View, state: SAVED_STATE, fromFile };
