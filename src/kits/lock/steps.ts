import { listed, ORDINALS } from "../../base/english.ts";
import { fileUnder } from "../../base/lists.ts";
import { factValue } from "../../model/facts.ts";
import type { Fact } from "../../model/model.ts";
import type { Nickname } from "../../reason/about.ts";
import type { Voice } from "../../reason/words/voice.ts";
import { slotName } from "./facts.ts";
import { type LockPuzzle, nounOf } from "./puzzle.ts";

const symbolName = ({ names }: LockPuzzle, symbol: unknown) => names?.[String(symbol)] ?? String(symbol);

const SLOTS = ORDINALS.map((_, place) => slotName(place));
const placeOf = ({ name }: Fact) => SLOTS.indexOf(name);

export function lockVoice(puzzle: LockPuzzle): Voice {
  return {
    placeOf: (fact) => `the ${ORDINALS[placeOf(fact)]} ${nounOf(puzzle)}`,
    wordFor: (fact) => symbolName(puzzle, factValue(fact)),
    phrases: (facts) => phrasesOf(puzzle, facts),
  };
}

/** "second", "2", "digit 2", "the second digit". */
export function nicknamesOf(puzzle: LockPuzzle): Nickname[] {
  const noun = nounOf(puzzle);
  return ORDINALS.slice(0, puzzle.length).flatMap((nth, place) =>
    [nth, `${place + 1}`, `${noun} ${place + 1}`, `${nth} ${noun}`, `the ${nth} ${noun}`].map(
      (nickname): Nickname => [nickname, [slotName(place)]],
    ),
  );
}

/** Facts as clauses. Symbols that are ruled out of the same places are named together. */
export function phrasesOf(puzzle: LockPuzzle, facts: readonly Fact[]): string[] {
  const noun = nounOf(puzzle);
  const named = (symbol: unknown) => symbolName(puzzle, symbol);
  const settled = facts.filter((fact) => "is" in fact).toSorted((a, b) => placeOf(a) - placeOf(b));
  const excluded = facts.filter((fact) => "not" in fact);
  const byPlaces = new Map<string, string[]>();
  for (const symbol of puzzle.symbols) {
    const all = new Set(excluded.filter(({ not }) => not === symbol).map(placeOf));
    const open = [...all].filter((place) => !settled.some((fact) => placeOf(fact) === place));
    const places = all.size === puzzle.length ? "all" : open.sort((a, b) => a - b).join();
    if (places !== "") fileUnder(byPlaces, places, named(symbol));
  }
  const exclusions = Array.from(byPlaces, ([places, symbols]) => {
    if (places === "all") return `the code has no ${listed(symbols, "or")}`;
    const ordinals = places.split(",").map((place) => ORDINALS[Number(place)]);
    return `the ${listed(ordinals)} ${ordinals.length > 1 ? `${noun}s are` : `${noun} is`} not ${listed(symbols, "or")}`;
  });
  return [...exclusions, ...settled.map((fact) => `the ${ORDINALS[placeOf(fact)]} ${noun} is ${named(fact.is)}`)];
}
