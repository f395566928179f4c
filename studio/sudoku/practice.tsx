// A technique's worked example, and the exercise that follows it.
import type { Claim } from "../../src/board/layer.ts";
import { cellName } from "../../src/board/place.ts";
import {
  claimOf,
  factOf,
  type TechniqueName as Name,
  type Sudoku,
  type Tasks,
  type Technique,
} from "../../src/kits/sudoku/door.ts";
import { kitTasks, tasks } from "../engine/client.ts";
import { type Fact, PuzzleError } from "../engine/core.ts";
import { useDerived } from "../engine/use-task.ts";
import { type Enquiry, explained } from "../hints/advice.ts";
import type { Game, Position } from "../player/game.ts";
import { EMPTY, followed, knownIn } from "../player/position.ts";
import { boardVoice } from "../player/voice.ts";
import { Message } from "../ui/message.tsx";
import type { Draft } from "../work/work.ts";
import { barePuzzle, gameOf } from "./game.ts";
import { FRESH, type Practice, type State } from "./state.ts";
import { needsMarks, TechniqueName } from "./tutor.tsx";

function positionOf(puzzle: Sudoku, claims: readonly Claim[]): Position {
  const facts = claims.map((claim) => factOf(puzzle, claim));
  return { ...followed(gameOf(puzzle), EMPTY, facts), marks: {} };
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

/** A step of this technique alone. */
export const explainedBy = (technique: Name, { puzzle }: Game, enquiry: Enquiry) =>
  explained({ ...puzzle, options: { ...puzzle.options, techniques: [technique] } }, enquiry);

/** A position that calls for the technique, its step, and a like position for the player to try. */
export async function lessonOn({ name, title }: Technique, signal: AbortSignal) {
  const { puzzle: text, known } = await kitTasks<Tasks>("sudoku", signal).practice(name);
  const puzzle = (await tasks(signal).read({ kind: "sudoku", text })) as Sudoku;
  const claims = known.map((fact) => claimOf(puzzle, fact));
  const [game, position] = [gameOf(puzzle), positionOf(puzzle, claims)];
  const { step } = (await explainedBy(name, game, { known: knownIn(game, position), signal })) ?? {};
  if (!step) throw new PuzzleError("the example could not be worked out");
  const [other, otherClaims] = disguised(puzzle, claims);
  const practice: Draft<State> = {
    ...barePuzzle(other),
    title: `Practice: ${title}`,
    isExercise: true,
    state: {
      ...FRESH,
      automaticMarks: needsMarks(step),
      practice: { technique: name, start: positionOf(other, otherClaims) },
    },
  };
  return { puzzle, game, position, step, practice };
}

/** Whether a position has made the step of any one instance of the technique. Undefined until they are known. */
export function useIsMade(puzzle: Sudoku, game: Game, practice: Practice | undefined) {
  const { value: effects } = useDerived(
    async ({ signal }) => {
      const known = practice && knownIn(game, practice.start).map((fact) => claimOf(puzzle, fact));
      return known ? kitTasks<Tasks>("sudoku", signal).effectsOf(practice.technique, puzzle, known) : [];
    },
    [game, practice?.technique],
  );
  const nameOf = (cell: number) => cellName(cell, puzzle.size);
  return ({ values, struck }: Position) =>
    effects?.some(
      ({ placements, eliminations }) =>
        placements.every(({ cell, value }) => values[nameOf(cell)] === value) &&
        eliminations.every(({ cell, value }) => struck[nameOf(cell)]?.includes(value)),
    );
}

interface Props {
  game: Game;
  practice: Practice;
  position: Position;
  isMade?: boolean;
  wrong?: Fact[];
}

/** Every move gets a reply, and none is praised until it is known to be true. */
export function PracticeText({ game, practice: { technique, start }, position, isMade, wrong }: Props) {
  const name = <TechniqueName name={technique} />;
  if (wrong?.length) {
    return (
      <Message tone="warn">
        That is not right: {wrong.map(boardVoice(game).fault).join("; ")}. Undo, and try again.
      </Message>
    );
  }
  if (wrong && isMade)
    return <Message tone="good">That is the step: {name} Go on with the puzzle, if you like.</Message>;
  const hasMoved = wrong && isMade === false && knownIn(game, position).length > knownIn(game, start).length;
  return (
    <Message>
      {hasMoved && "That is true, but the step is still to be made. "}
      Find this in the grid: {name} Enter the value that it gives, or rub out all the marks that it rules out.
    </Message>
  );
}
