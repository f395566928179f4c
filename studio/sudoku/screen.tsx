import { useMemo } from "preact/hooks";
import { SIZES, type Sudoku, usualSymbols } from "../../src/kits/sudoku/door.ts";
import { useHistory } from "../board/history.tsx";
import { tasks } from "../engine/client.ts";
import { useDerived } from "../engine/use-task.ts";
import { type Enquiry, explained } from "../hints/advice.ts";
import { Player } from "../player/player.tsx";
import { EMPTY } from "../player/position.ts";
import { hrefOf } from "../shell/route.ts";
import type { Screen, ScreenProps } from "../shell/screens.ts";
import { Toolbar } from "../toolbar/toolbar.tsx";
import { Button } from "../ui/controls.tsx";
import { Loading, ProblemMessage } from "../ui/message.tsx";
import type { Draft } from "../work/work.ts";
import { gameOf, openingPosition } from "./game.ts";
import { Givens, puzzleTyped } from "./givens.tsx";
import { explainedBy, PracticeText, useIsMade } from "./practice.tsx";
import { FRESH, positionOfCells, SAVED_STATE, type State } from "./state.ts";
import { TechniquePages } from "./techniques.tsx";
import { techniqueLink, tutorOf } from "./tutor.tsx";
import "./sudoku.css";

const SIZE_OPTIONS = SIZES.map((size) => [size, `${size}×${size}`] as const);
const OTHER_STARTS = [{ label: "Type in my own", draft: emptyGrid }];

function emptyGrid(chosen: number | string = 9): Draft<State> {
  const size = Number(chosen);
  const options = { symbols: usualSymbols(size) };
  return { kind: "sudoku", title: "My Sudoku", text: ".".repeat(size * size), options, state: FRESH };
}

function Playing({ puzzle, work, update }: ScreenProps<State> & { puzzle: Sudoku }) {
  const { state } = work;
  const { practice } = state;
  const game = useMemo(() => gameOf(puzzle), [puzzle]);
  const opening = useMemo(() => practice?.start ?? openingPosition(puzzle), [puzzle]);
  const isMade = useIsMade(puzzle, game, practice);
  const change = (part: Partial<State>) => update(({ state }) => ({ state: { ...state, ...part } }));
  const { commit } = useHistory(change);

  async function find(enquiry: Enquiry) {
    const sought = practice && !enquiry.about && !isMade(state.play ?? opening) ? practice.technique : undefined;
    const practised = sought && (await explainedBy(sought, game, enquiry));
    return practised?.type === "step" ? practised : explained(game.puzzle, enquiry);
  }

  const correct = () => commit({ typed: positionOfCells({ entries: puzzle.givens, marks: [], struck: [] }) });
  return (
    <Player
      {...{ game, state, opening }}
      start={practice?.start}
      onState={change}
      tutor={{ ...tutorOf(puzzle), find }}
      newsOf={({ position, isSolved, wrong }) =>
        practice &&
        !isSolved && <PracticeText {...{ game, practice, position }} isMade={isMade(position)} wrong={wrong()} />
      }
    >
      <div class="row spread">
        <a href={techniqueLink()}>Learn the techniques</a>
        {practice ? (
          <a href={hrefOf([work.kind])}>Back to the puzzle</a>
        ) : (
          <Button look="quiet" icon="pencil" onClick={correct}>
            Correct the givens
          </Button>
        )}
      </div>
    </Player>
  );
}

function View({ work, update }: ScreenProps<State>) {
  const { kind, text, options, state } = work;
  const read = useDerived(({ signal }) => tasks(signal).read({ kind, text, options }) as Promise<Sudoku>, [text]);
  const puzzle = read.fresh ? read.value : undefined;
  // Version 1 kept the givens of an empty grid as its entries.
  const typed = state.typed ?? (puzzle?.givens.some(Boolean) === false ? (state.play ?? EMPTY) : undefined);
  return (
    <>
      <Toolbar
        work={{ ...work, ...(puzzle && typed && puzzleTyped(puzzle, typed)) }}
        update={update}
        sizes={SIZE_OPTIONS}
        size={read.value?.size ?? 9}
        otherStarts={OTHER_STARTS}
      />
      <ProblemMessage problem={read.problem} />
      {!puzzle && !read.problem && <Loading />}
      {puzzle && (typed ? <Givens {...{ puzzle, typed, update }} /> : <Playing {...{ puzzle, work, update }} />)}
    </>
  );
}

export const screen: Screen<State> = { View, state: SAVED_STATE, Page: TechniquePages };
