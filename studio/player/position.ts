// The moves that change a position.
import * as v from "valibot";
import type { Fact } from "../engine/core.ts";
import { type Choice, choiceOf, claimIn, factAbout, type Game, type Position, type Site } from "./game.ts";

const INTEGER = v.pipe(v.number(), v.integer());
const LISTS = v.record(v.string(), v.array(INTEGER));

export const POSITION: v.GenericSchema<Position> = v.object({
  values: v.record(v.string(), INTEGER),
  marks: LISTS,
  struck: LISTS,
  isRevealed: v.optional(v.boolean()),
});

export const EMPTY: Position = { values: {}, marks: {}, struck: {} };

function withEach<T>(record: Record<string, T>, names: readonly string[], value: T | undefined): Record<string, T> {
  const next = { ...record };
  for (const name of names) {
    if (value === undefined) delete next[name];
    else next[name] = value;
  }
  return next;
}

function withMember(lists: Position["marks"], name: string, value: number, isMember: boolean): Position["marks"] {
  const others = lists[name]?.filter((other) => other !== value) ?? [];
  const list = isMember ? [...others, value].sort((a, b) => a - b) : others;
  return withEach(lists, [name], list.length > 0 ? list : undefined);
}

/** Undefined empties them. Pencil marks stay beneath a value, and show again if it is taken back. */
export function entered(position: Position, names: readonly string[], value: number | undefined): Position {
  return { ...position, values: withEach(position.values, names, value) };
}

/** The values if there are any, and otherwise the marks. */
export function erased(position: Position, names: readonly string[]): Position {
  if (names.some((name) => name in position.values)) return entered(position, names, undefined);
  const [marks, struck] = [position.marks, position.struck].map((lists) => withEach(lists, names, undefined));
  return { ...position, marks, struck };
}

/** The pencil marks on show at each empty site: those made by hand or, if `areAutomatic`, all that are possible. */
export function marksShown(game: Game, position: Position, areAutomatic: boolean): (site: Site) => number[] {
  const barredAt = game.barredAt?.(position);
  return (site) => {
    if (site.name in position.values) return [];
    const marks = areAutomatic ? site.layer.choices.map(({ value }) => value) : position.marks[site.name];
    const gone = marks && [...(position.struck[site.name] ?? []), ...(barredAt?.(site) ?? [])];
    return marks?.filter((value) => !gone.includes(value)) ?? [];
  };
}

export function markToggled(position: Position, name: string, value: number, areAutomatic: boolean): Position {
  const isShown = areAutomatic ? !position.struck[name]?.includes(value) : position.marks[name]?.includes(value);
  const marks = withMember(position.marks, name, value, !isShown && (!areAutomatic || name in position.marks));
  // To rub out the last mark made by hand is to start the cell again, not to rule a value out.
  const isBare = !areAutomatic && !(name in marks);
  const struck = isBare
    ? withEach(position.struck, [name], undefined)
    : withMember(position.struck, name, value, isShown);
  return { ...position, marks, struck };
}

/** So many pencil marks would only hide the cell. */
export const MOST_MARKS = 25;

/** Plays a hint. A cell that loses a value is marked with those that it keeps, so that the gain shows. */
export function followed(game: Game, from: Position, facts: readonly Fact[]): Position {
  const position = { ...from, values: { ...from.values }, marks: { ...from.marks } };
  for (const { site, choice, holds } of facts.flatMap((fact) => claimIn(game, fact) ?? [])) {
    const { name, layer } = site;
    if (!holds) position.struck = withMember(position.struck, name, choice.value, true);
    const left = holds ? [choice] : layer.choices.filter(({ value }) => !position.struck[name].includes(value));
    if (left.length === 1) position.values[name] = left[0].value;
    else if (left.length <= MOST_MARKS) position.marks[name] = left.map(({ value }) => value);
    if (!holds && left.length === 1) position.struck = withEach(position.struck, [name], from.struck[name]);
  }
  return position;
}

/** Takes back wrong values, and restores those that were wrongly ruled out. */
export function mended(game: Game, from: Position, wrong: readonly Fact[]): Position {
  const names = wrong.filter((fact) => "is" in fact).map(({ name }) => name);
  const position = entered(from, names, undefined);
  for (const { site, choice, holds } of wrong.flatMap((fact) => claimIn(game, fact) ?? [])) {
    if (holds) continue;
    position.marks = withMember(position.marks, site.name, choice.value, site.name in position.marks);
    position.struck = withMember(position.struck, site.name, choice.value, false);
  }
  return position;
}

/** What the player holds to be true, in the order of the board. */
export function knownIn({ sites }: Game, { values, struck }: Position): Fact[] {
  const facts: Fact[] = [];
  for (const site of sites.values()) {
    const holds = site.name in values;
    for (const value of holds ? [values[site.name]] : (struck[site.name] ?? [])) {
      const choice: Choice | undefined = choiceOf(site.layer, value);
      if (choice) facts.push(factAbout(site, choice, holds));
    }
  }
  return facts;
}
