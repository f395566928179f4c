// The puzzle's solution, and whether a position has reached one.
import { useMemo } from "preact/hooks";
import { tasks, verbs } from "../engine/client.ts";
import type { Controls, Fact } from "../engine/core.ts";
import { useDerived } from "../engine/use-task.ts";
import { ask } from "../work/work.ts";
import { answerSites, type Choice, choiceOf, claimIn, factAbout, type Game, type Position, type Site } from "./game.ts";
import { EMPTY, followed } from "./position.ts";

/** Nobody asked for the solution, so it is not worth a long wait. */
const PATIENCE_SECONDS = 60;
const PLAYING_PAUSE_MS = 250;

export interface Answer {
  values: Position["values"];
  isUnique: boolean;
}

/** Undefined if there is none, or if none was found in time. */
export async function answerTo(game: Game, controls: Controls & { timeout?: number }): Promise<Answer | undefined> {
  const { solutions, complete } = await verbs.solve(...ask(game.puzzle, { n: 2, ...controls }));
  if (solutions.length === 0) return undefined;
  const facts = await tasks(controls.signal).factsOf(game.puzzle, solutions[0]);
  return { values: followed(game, EMPTY, facts).values, isUnique: complete === true && solutions.length === 1 };
}

export function useAnswer(game: Game): Answer | undefined {
  const { value, fresh } = useDerived((controls) => answerTo(game, { timeout: PATIENCE_SECONDS, ...controls }), [game]);
  return fresh ? value : undefined;
}

/** Those of the facts that the only solution belies. */
export function falseAmong(game: Game, { values }: Answer, facts: readonly Fact[]): Fact[] {
  return facts.filter((fact) => {
    const claim = claimIn(game, fact);
    return claim && fact.name in values && (values[fact.name] === claim.choice.value) !== claim.holds;
  });
}

/** The whole answers that a position may stand for, with its untouched places taken as blank. */
function readingsOf(game: Game, sites: readonly Site[], { values }: Position): Choice[][] {
  const ways = game.layers.some(({ blanks }) => blanks.length > 1) ? [0, -1] : [0];
  return ways
    .map((way) => sites.map(({ name, layer }) => choiceOf(layer, values[name] ?? layer.blanks.at(way))))
    .filter((choices): choices is Choice[] => choices.every(Boolean));
}

/** How many of the sites have a value, and how many have one that draws something. */
function tallyOf(sites: readonly Site[], values: Position["values"]) {
  const filled = sites.filter(({ name }) => name in values);
  return { filled: filled.length, drawn: filled.filter(({ name, layer }) => values[name] !== layer.blanks[0]).length };
}

/** `share` is how much of the board is filled, in hundredths. */
export function useOutcome(game: Game, position: Position, answer: Answer | undefined) {
  const sites = useMemo(() => answerSites(game), [game]);
  const wanted = useMemo(() => tallyOf(sites, answer?.values ?? {}).drawn, [sites, answer]);
  const readings = useMemo(() => (game.isSolved ? [] : readingsOf(game, sites, position)), [game, position]);
  const mustAsk = readings.length > 0 && !answer?.isUnique && Object.keys(position.values).length > 0;
  const asked = useDerived(
    async (controls) => {
      const [text, options] = ask(game.puzzle, controls);
      for (const choices of mustAsk ? readings : []) {
        const facts = choices.map((choice, at) => factAbout(sites[at], choice));
        if ((await verbs.whyNot(text, facts, options)).status === "possible") return true;
      }
      return false;
    },
    [mustAsk && readings],
    PLAYING_PAUSE_MS,
  );
  return useMemo(() => {
    const isAnswer = (choices: Choice[]) => choices.every(({ value }, at) => value === answer?.values[sites[at].name]);
    const isSolved = game.isSolved?.(position) ?? (readings.some(isAnswer) || (asked.fresh && asked.value === true));
    const isDecided = isSolved || !mustAsk || asked.fresh;
    const { filled, drawn } = tallyOf(sites, position.values);
    // Where blanks need no mark, the board is as good as full once it has as many figures as the answer.
    const share = Math.max(filled / sites.length, wanted && drawn / wanted);
    return {
      isSolved,
      isDecided,
      isFull: isDecided && !isSolved && filled === sites.length,
      share: Math.min(99, Math.ceil(100 * share) || 0),
    };
  }, [game, position, answer, asked.fresh, asked.value]);
}
