import type { Claim } from "../../src/board/layer.ts";
import { claimOf, type Sudoku, type Tasks, type Technique } from "../../src/kits/sudoku/door.ts";
import { kitTasks, tasks } from "../engine/client.ts";
import { PuzzleError } from "../engine/core.ts";
import { useDerived } from "../engine/use-task.ts";
import type { Draft } from "../work/work.ts";
import { adviceOn, needsNoMarks } from "./advice.ts";
import { barePuzzle, emptyPosition, follow, hasReached, knownIn, type Position } from "./position.ts";
import { FRESH, type Practice, type State } from "./state.ts";

function positionOf(puzzle: Sudoku, claims: readonly Claim[]): Position {
  const [placements, eliminations] = [true, false].map((wanted) => claims.filter(({ holds }) => holds === wanted));
  const empty = emptyPosition(puzzle);
  return { ...follow(puzzle, empty, { placements, eliminations }), marks: empty.marks };
}

/** The same position turned a quarter and with other digits, so that the worked example does not give it away. */
function disguised(puzzle: Sudoku, claims: readonly Claim[]): [Sudoku, Claim[]] {
  const { size } = puzzle;
  const turned = (cell: number) => (cell % size) * size + size - 1 - Math.floor(cell / size);
  const renamed = (value: number) => value && ((value + 3) % size) + 1;
  const givens = new Uint8Array(size * size);
  for (const [cell, value] of puzzle.givens.entries()) givens[turned(cell)] = renamed(value);
  const moved = claims.map(({ cell, value, holds }) => ({ cell: turned(cell), value: renamed(value), holds }));
  return [{ ...puzzle, givens }, moved];
}

/** A position that calls for the technique, its step, and a like position for the player to try. */
export async function lessonOn({ name, title }: Technique, signal: AbortSignal) {
  const { puzzle: text, known } = await kitTasks<Tasks>("sudoku", signal).practice(name);
  const puzzle = (await tasks(signal).read({ kind: "sudoku", text })) as Sudoku;
  const claims = known.map((fact) => claimOf(puzzle, fact));
  const position = positionOf(puzzle, claims);
  async function stepFrom(grid: Sudoku, from: Position) {
    const advice = await adviceOn(grid, from, { signal, techniques: [name] });
    if (advice?.type !== "step") throw new PuzzleError("the example could not be worked out");
    return advice.step;
  }
  const step = await stepFrom(puzzle, position);
  const [other, otherClaims] = disguised(puzzle, claims);
  const from = positionOf(other, otherClaims);
  const to = follow(other, from, (await stepFrom(other, from)).pattern);
  const practice: Draft<State> = {
    ...barePuzzle(other),
    title: `Practice: ${title}`,
    state: { ...FRESH, automaticMarks: !needsNoMarks(step), practice: { technique: name, from, to } },
  };
  return { puzzle, position, step, practice };
}

/** The technique that is being practised, until the player has made the step of any one of its instances. */
export function useSought(puzzle: Sudoku, position: Position, practice: Practice | undefined) {
  const { value: others = [] } = useDerived(
    async ({ signal }) => {
      if (!practice) return [];
      const known = knownIn(puzzle, practice.from).map((fact) => claimOf(puzzle, fact));
      const effects = await kitTasks<Tasks>("sudoku", signal).effectsOf(practice.technique, puzzle, known);
      return effects.map((effect) => follow(puzzle, practice.from, effect));
    },
    [puzzle, practice],
  );
  const isMade = practice && [practice.to, ...others].some((goal) => hasReached(puzzle, position, goal));
  return isMade ? undefined : practice?.technique;
}
