// The steps that lead to one place, for any kind of puzzle.

import { PuzzleError } from "../base/errors.ts";
import { cell, type Place, parsePlace, placeName } from "../board/place.ts";
import { MAX_BOARD_SIDE } from "../board/puzzle.ts";
import { factKey } from "../model/facts.ts";
import type { Fact } from "../model/model.ts";
import { explainPath, type Path } from "./path.ts";
import type { Step, StepListener } from "./step.ts";

const ANY_BOARD = { width: MAX_BOARD_SIDE + 1, height: MAX_BOARD_SIDE + 1 };

const loosely = (name: string) => name.replace(/\s+/g, "").toLowerCase();

/** A side has two names, one from each of its cells. A cell stands for all its sides. */
function sidesAt(place: Place | undefined): string[] {
  if (place?.on !== "cell" && place?.on !== "side") return [];
  const { row, column } = place;
  const [here, above, before] = [cell(row, column), cell(row - 1, column), cell(row, column - 1)].map(placeName);
  if (place.on === "side") return [placeName(place), place.side === "top" ? `${above}:bottom` : `${before}:right`];
  return ["top", "left", "bottom", "right"].flatMap((side) => sidesAt(parsePlace(`${here}:${side}`, ANY_BOARD)));
}

/** What a player or a step calls one place or several, and the names of their facts. */
export type Nickname = [nickname: string, names: string[]];

/** Those of a puzzle's `names` that a user means: one place, the slots of a list, an item without its category, a cell's sides, or a nickname's. */
export function namesMeant(about: string, names: readonly string[], nicknames: readonly Nickname[] = []): Set<string> {
  const wanted = loosely(about);
  const called = (fits: (nickname: string) => boolean) =>
    new Set(nicknames.flatMap(([nickname, meant]) => (fits(nickname) ? meant : [])));
  const [exactly, roughly] = [called((name) => name === about), called((name) => loosely(name) === wanted)];
  const sides = sidesAt(parsePlace(wanted, ANY_BOARD));
  const readings = [
    (name: string) => name === about,
    (name: string) => exactly.has(name),
    (name: string) => loosely(name) === wanted || roughly.has(name),
    (name: string) => sides.includes(name),
    (name: string) => loosely(name).startsWith(`${wanted}[`) || loosely(name).endsWith(`:${wanted}`),
  ];
  const meant = readings.map((fits) => names.filter(fits)).find(({ length }) => length > 0);
  if (meant) return new Set(meant);
  const [nickname, meaning] = nicknames.find(([name, [first]]) => name !== first) ?? [];
  const example = meaning ? `${meaning[0]} or ${nickname}` : names[0];
  throw new PuzzleError(`"${about}" is not part of this puzzle's answer`, {
    fix: example && `give --about a name like ${example}`,
  });
}

/** The last step, and the earlier ones that it rests on. */
function leadingToLast(steps: readonly Step[]): Step[] {
  const sources = new Map<string, Step>();
  const grounds = new Map<Step, Step[]>();
  for (const step of steps) {
    // A place's value stands for each exclusion that no step stated.
    const sourceOf = (fact: Fact) => sources.get(factKey(fact)) ?? sources.get(fact.name) ?? [];
    grounds.set(step, step.uses.flatMap(sourceOf));
    for (const fact of step.learns) sources.set("is" in fact ? fact.name : factKey(fact), step);
  }
  const needed = new Set(steps.slice(-1));
  for (const step of needed) for (const ground of grounds.get(step) ?? []) needed.add(ground);
  return steps.filter((step) => needed.has(step));
}

/** Reports only the steps that lead to the first fact about one of these places. */
export async function explainAbout(path: Path, names: ReadonlySet<string>, onStep: StepListener) {
  const steps: Step[] = [];
  let isReached = false;
  const isWhole = await explainPath(path, (step) => {
    steps.push(step);
    isReached = step.learns.some(({ name }) => names.has(name));
    return !isReached;
  });
  const needed = isReached ? leadingToLast(steps) : [];
  const isTold = needed.every((step, index) => onStep(step) || index === needed.length - 1);
  return { isReached, isSolved: isWhole && isTold && needed.length === steps.length };
}
