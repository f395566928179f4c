import { SIZES, type Sudoku, usualSymbols } from "../../src/kits/sudoku/door.ts";
import { tasks } from "../engine/client.ts";
import { useDerived } from "../engine/use-task.ts";
import type { Screen, ScreenProps } from "../shell/screens.ts";
import { Toolbar } from "../toolbar/toolbar.tsx";
import { Loading, ProblemMessage } from "../ui/message.tsx";
import type { Draft } from "../work/work.ts";
import { FRESH, SAVED_STATE, type State } from "./state.ts";
import { TechniquePages } from "./techniques.tsx";
import { Tutor } from "./tutor.tsx";
import "./sudoku.css";

const SIZE_OPTIONS = SIZES.map((size) => [size, `${size}×${size}`] as const);

function emptyGrid(chosen: number | string = 9): Draft<State> {
  const size = Number(chosen);
  const options = { symbols: usualSymbols(size) };
  return { kind: "sudoku", title: "My Sudoku", text: ".".repeat(size * size), options, state: FRESH };
}

function View({ work, update }: ScreenProps<State>) {
  const { kind, text, options } = work;
  const read = useDerived(({ signal }) => tasks(signal).read({ kind, text, options }) as Promise<Sudoku>, [text]);
  const otherStarts = [{ label: "Type in my own", draft: emptyGrid }];
  return (
    <>
      <Toolbar
        work={work}
        update={update}
        sizes={SIZE_OPTIONS}
        size={read.value?.size ?? 9}
        otherStarts={otherStarts}
      />
      <ProblemMessage problem={read.problem} />
      {read.value && read.fresh ? (
        <Tutor puzzle={read.value} work={work} update={update} />
      ) : (
        !read.problem && <Loading />
      )}
    </>
  );
}

export const screen: Screen<State> = { View, state: SAVED_STATE, Page: TechniquePages };
