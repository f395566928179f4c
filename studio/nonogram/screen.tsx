import { useMemo, useState } from "preact/hooks";
import type { Controls, Level } from "../../src/api/studio/index.ts";
import type { Nonogram } from "../../src/api/studio/nonogram.ts";
import { tasks, verbs } from "../engine/client.ts";
import { useDerived } from "../engine/use-task.ts";
import type { Screen, ScreenProps } from "../shell/screens.ts";
import { Toolbar } from "../toolbar/toolbar.tsx";
import { Choice } from "../ui/controls.tsx";
import { Loading, ProblemMessage } from "../ui/message.tsx";
import { capitalised } from "../ui/words.ts";
import type { Draft } from "../work/work.ts";
import { Designer } from "./designer.tsx";
import { blankDrawing, draftOf, textOf } from "./drawing.ts";
import { Game } from "./game.tsx";
import { traced } from "./importer.tsx";
import { readState, type State } from "./state.ts";
import "./nonogram.css";

const SIZES = [5, 10, 15, 20, 25, 30].map((size) => [size, `${size}×${size}`] as const);
const INK_COUNTS = [1, 2, 3, 4].map((count) => [count, String(count)] as const);
const OTHER_STARTS = [
  { label: "Draw my own", draft: (size: number | string = 15) => draftOf(blankDrawing(Number(size))) },
];

function Playing(props: ScreenProps<State>) {
  const { kind, text } = props.work;
  const read = useDerived(({ signal }) => tasks(signal).read({ kind, text }) as Promise<Nonogram>, [text]);
  if (read.problem) return <ProblemMessage problem={read.problem} />;
  return read.value && read.fresh ? <Game puzzle={read.value} {...props} /> : <Loading />;
}

function View({ work, update }: ScreenProps<State>) {
  const { drawing } = work.state;
  const [colours, setColours] = useState(1);
  const text = useMemo(() => (drawing ? textOf(drawing, work.title) : work.text), [work.text, work.title]);
  async function make(order: { difficulty: Level }, controls: Controls): Promise<Draft | undefined> {
    const { puzzle, level = order.difficulty } = await verbs.generate("nonogram", { ...order, colours, ...controls });
    return puzzle === undefined
      ? undefined
      : { kind: "nonogram", text: puzzle, title: `${capitalised(level)} nonogram` };
  }
  return (
    <>
      <Toolbar
        work={{ ...work, text }}
        update={update}
        sizes={SIZES}
        size={15}
        make={make}
        newFields={<Choice label="Inks" options={INK_COUNTS} value={colours} onChange={setColours} />}
        otherStarts={OTHER_STARTS}
      />
      {drawing ? <Designer drawing={drawing} work={work} update={update} /> : <Playing work={work} update={update} />}
    </>
  );
}

const fromPicture = async (file: File, signal?: AbortSignal) =>
  draftOf(await traced(file, { inks: 1 }, signal), file.name.replace(/\.\w+$/, ""));

export const screen: Screen<State> = { View, readState, fromPicture };
