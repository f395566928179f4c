// The shapes that the parts of the explainer pass to each other.
import type { Place } from "../../board/place.ts";
import type { Rule } from "../../model/model.ts";
import type { Propagator } from "../../propagate/propagator.ts";
import type { Claim, Option, Spot } from "./spots.ts";

/**
 * A count is "full" when it can take no more, and "short" when it needs all that is left. Any other rule is read at
 * "sight", or else its placements are "weighed".
 */
export type Method =
  "known" | "supposed" | "full" | "short" | "sight" | "weighed" | "named" | "counting" | "chain" | "search";

/** That some of these options hold, each at a spot of its own, or that one of a spot's options does. */
export interface Tally {
  readonly rule: Rule | undefined;
  readonly members: readonly Option[];
  readonly least: number;
  readonly most: number;
}

/** Options that can be ruled out, or a contradiction. */
export interface Finding {
  method: Method;
  drops: readonly Option[];
  isBroken?: boolean;
  /** About as many links of a chain as it is worth. */
  effort: number;
  /** The one rule that gave it, which can work out what it rests on. The others state their `premises`. */
  check?: Check;
  premises?: readonly Claim[];
  /** Values that it proves outright, and not by ruling out the last of the others. */
  proves?: readonly Claim[];
  /** Why, in the words of a rule about the whole board. "{0}" stands for the first of `about`. */
  phrase?: string;
  about?: readonly (Spot | undefined)[];
  /** The part of the rule that gave the phrase. */
  by?: Propagator;
  /** Other places that the phrase names. */
  places?: readonly Place[];
  /** Whether that reason takes no more than a look, though its rule is about the whole board. */
  isPlain?: boolean;
  chain?: readonly Deduction[];
  /** What the `bases` still `need` fills the `covers`. */
  counting?: { bases: readonly Tally[]; covers: readonly Tally[]; need: number };
  /** A technique that players know by name, and its argument up to the conclusion. */
  named?: { name: string; title: string; argument: string };
  rules?: readonly Rule[];
}

/** A finding that has been written down. */
export interface Entry {
  index: number;
  finding: Finding;
  drops: Option[];
  /** The options that it left as their spot's value. */
  values: Option[];
}

/** What was written down before one entry. */
export interface Past {
  isOpen(option: Option): boolean;
  /** The claim to cite for an option that was closed. */
  claimAgainst(option: Option): Claim;
  /** The index of the entry that a claim comes from. */
  sourceOf(claim: Claim): number;
  /** What comes from entries before this one may be cited whether or not it is needed. */
  readonly freeBefore: number;
  /** What comes from entries before this one is certain, and not merely supposed. */
  readonly certainBefore: number;
}

/** One rule, or one part of a large one, that can be tried on any state. `open` is 1 for each option that is left. */
export interface Check {
  readonly rule: Rule | undefined;
  readonly scope: readonly Spot[];
  /** If it is woken by these options alone, and not by any change in its scope. */
  readonly members?: readonly Option[];
  /** Whether it speaks of much of the board. */
  readonly isWide: boolean;
  /** What it shows at a look, in order. */
  look(open: Uint8Array): readonly Finding[];
  /** As `look`, but with placements too where they are few enough to be listed in advance. */
  follow(open: Uint8Array): readonly Finding[];
  /** True only if it holds however the open options are chosen. */
  isMet(open: Uint8Array): boolean;
  /** What all its placements agree on. */
  weigh?(open: Uint8Array): Finding | undefined;
  /** What these claims of a finding rest on. With none, what its contradiction rests on. */
  grounds(finding: Finding, claims: readonly Claim[], past: Past): Claim[];
}

/** The part of a finding that is needed, with what it rests on: a step or a link before it is put into words. */
export interface Deduction {
  finding: Finding;
  learns: Claim[];
  uses: Claim[];
  /** Plain exclusions that it takes in, such as by a row that has the value already, and their rules. */
  glances: Claim[];
  glanced: Rule[];
  /** The finding's, and more for each of those rules that a supposition set off. */
  effort: number;
}

/** A supposition that breaks a rule at once is told as a step of that rule. A board draws the links if other rules help. */
export const isDirect = (chain: readonly Deduction[]): boolean =>
  chain.length === 2 && (chain[1].glances.length === 0 || !chain[1].finding.check?.scope[0].place);

export const NOTHING: readonly Finding[] = [];
