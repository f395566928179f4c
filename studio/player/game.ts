// All that the player knows of a puzzle. Each kind makes one from its own form.
import type { Place } from "../../src/board/place.ts";
import type { Fact, Part } from "../engine/core.ts";
import type { Board, Sketch } from "../engine/drawing.ts";
import type { Draft } from "../work/work.ts";

/** One of the values that a place may hold. */
export interface Choice {
  /** As a position keeps it. */
  value: number;
  /** As facts spell it, if that differs. */
  symbol?: string;
  /** What a player calls it. */
  word: string;
  /** Absent for a value that draws nothing, which the player notes with a dot or a cross. */
  sketch?: Sketch;
}

export interface Layer {
  choices: Choice[];
  /** Values are typed into cells or painted on them; or lines are drawn between centres or between corners. */
  input: "typed" | "painted" | "centres" | "corners" | "none";
  /** What the untouched places may all be taken for, so that a win needs no crosses. */
  blanks: number[];
  /** The name of a layer of notes, which are no part of the answer. */
  note?: string;
}

/** A place that the player may fill. */
export interface Site {
  /** As in facts. */
  name: string;
  at: Place;
  layer: Layer;
}

/** By the names of sites. */
export interface Position {
  values: Record<string, number>;
  /** Pencil marks made by hand. They may be partial, so they say nothing of the values left out. */
  marks: Record<string, number[]>;
  /** Values that were ruled out, by the player or by a hint. */
  struck: Record<string, number[]>;
  /** The solver filled it in, so it is no win. */
  isRevealed?: boolean;
}

export interface Game {
  /** What the solver is asked about. */
  puzzle: Omit<Draft, "title">;
  /** The bare puzzle, and what is shown beside it, such as a fleet. */
  board: Board;
  extras?: Part[];
  rules: string;
  /** It came with rules in words that the solver has not read. */
  hasUnreadRules?: boolean;
  layers: Layer[];
  sites: Map<string, Site>;
  /** The solution that its maker meant, which is the one to show where there are several. */
  intended?: Position["values"];
  /** For a kind that can tell a win at once, without the solver. */
  isSolved?(position: Position): boolean;
  /** For a kind whose values plainly rule each other out: those that a site cannot hold as things stand. */
  barredAt?(position: Position): (site: Site) => number[];
  /** A stroke follows the pointer, and paints over whatever is there. */
  isFreehand?: boolean;
  /** How many of each value the finished board has. */
  quota?: number;
  /** More for a screen reader to say at a cell. */
  remarkAt?(position: Position, row: number, column: number): string;
}

const symbolOf = ({ value, symbol }: Choice) => symbol ?? value;

/** As it is written in a cell or on a key. */
export const textOf = ({ sketch }: Choice) => sketch?.texts?.[0] ?? "·";

export const choiceOf = ({ choices }: Layer, value: number | undefined): Choice | undefined =>
  value === undefined ? undefined : choices[value - choices[0].value];

export const sitesByName = (sites: Site[]) => new Map(sites.map((site) => [site.name, site]));

export const answerSites = ({ sites }: Game) => [...sites.values()].filter(({ layer }) => !layer.note);

export function factAbout({ name }: Site, choice: Choice, holds = true): Fact {
  return holds ? { name, is: symbolOf(choice) } : { name, not: symbolOf(choice) };
}

/** Undefined for a fact about something that is not the player's to fill. */
export function claimIn({ sites }: Game, fact: Fact): { site: Site; choice: Choice; holds: boolean } | undefined {
  const site = sites.get(fact.name);
  const spelt = "is" in fact ? fact.is : fact.not;
  const choice = site?.layer.choices.find((one) => String(symbolOf(one)) === String(spelt));
  return site && choice && { site, choice, holds: "is" in fact };
}
