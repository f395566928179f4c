// The library's types, as a caller sees them.
import type { Place } from "../base/errors.ts";
import type { Content } from "../base/intake.ts";
import type { CommonOptions, PartialAnswer } from "../kits/options.ts";
import type { Kind } from "../kits/registry.ts";
import type { BuiltModel } from "../model/builder/builder.ts";
import type { Level } from "../reason/step.ts";
import type { PrintOptions } from "./print-options.ts";
import type { ErrorResult, Finding, Results } from "./results.ts";

/** News of work under way: a finding ahead of the result, how far a long search has got, or a warning about the input. */
export type Progress<Solution = unknown> =
  | Finding<Solution>
  | { type: "progress"; message: string; fraction?: number }
  | { type: "warning"; message: string; place?: Place };

export interface Controls<Solution = unknown> {
  /** Stops the work. The result then has the status "interrupted", and holds what was found. */
  signal?: AbortSignal;
  onProgress?(progress: Progress<Solution>): void;
}

export type BatchVerb = "solve" | "check" | "count" | "forced" | "explain" | "grade" | "convert";

type With<Own, Solution> = CommonOptions<Kind> & Own & Controls<Solution>;

/** Work that nothing can stop early always has its whole result. */
type Unstopped = { timeout?: undefined; signal?: undefined };

type Generated<Solution> = Results<Solution>["generate"] & { puzzle: string; solution: Solution; level: Level };

type BinaryFormat = "pdf" | "png" | "puz";
type Data<Format> = string extends Format ? string | Uint8Array : Format extends BinaryFormat ? Uint8Array : string;

export interface Printed {
  /** "flawed" if some puzzle is not proper, or ran out of time. The warnings and the book's answers say which. */
  status: "printed" | "flawed";
  warnings: string[];
}

/** Puzzles, files of several, or what `generate` resolved to. */
type Printable<Puzzle> = Puzzle | Content | Results["generate"] | readonly (Puzzle | Content | Results["generate"])[];

/** The verbs for one kind of puzzle. `Own` is the options that only that kind has. */
export interface KitVerbs<Puzzle, Solution, Own> {
  /** A solution; more with `n` or `all`. */
  solve(puzzle: Puzzle | Content, options?: With<Own, Solution>): Promise<Results<Solution>["solve"]>;
  /** Whether there is exactly one solution; if not, two of them or the rules that clash. */
  check(puzzle: Puzzle | Content, options?: With<Own, Solution>): Promise<Results<Solution>["check"]>;
  /** The number of solutions, or a lower bound at `limit` or `timeout`. */
  count(puzzle: Puzzle | Content, options?: With<Own, Solution>): Promise<Results["count"]>;
  /** The facts that hold in every solution. */
  forced(puzzle: Puzzle | Content, options?: With<Own, Solution>): Promise<Results["forced"]>;
  /** The solution as small steps that a person can follow. `steps: 1` is a hint. */
  explain(puzzle: Puzzle | Content, options?: With<Own, Solution>): Promise<Results["explain"]>;
  /** A minimal set of rules that refute an answer, which may be only part filled. */
  whyNot(puzzle: Puzzle | Content, answer: PartialAnswer, options?: With<Own, Solution>): Promise<Results["whyNot"]>;
  /** How hard the puzzle is for a person. */
  grade(puzzle: Puzzle | Content, options?: With<Own, Solution>): Promise<Results["grade"]>;
  /** The same puzzle in the format that `to` names. */
  convert<Format extends string>(
    puzzle: Puzzle | Content,
    options: With<Own, Solution> & Unstopped & { to: Format },
  ): Promise<Results["convert"] & { data: Data<Format> }>;
  convert(puzzle: Puzzle | Content, options: With<Own, Solution> & { to: string }): Promise<Results["convert"]>;
  /** A booklet, with the answers at the back: an SVG document for each page, or by default a PDF. */
  print(
    puzzles: Printable<Puzzle>,
    options: With<Own & PrintOptions, Solution> & { to: "svg" },
  ): Promise<Printed & { pages: string[] }>;
  print(
    puzzles: Printable<Puzzle>,
    options?: With<Own & PrintOptions, Solution> & { to?: "pdf" },
  ): Promise<Printed & { data: Uint8Array }>;
  /** The words for a crossword's slot, best first. */
  candidates(puzzle: Puzzle | Content, options?: With<Own, Solution>): Promise<Results["candidates"]>;
  /** Each solution in turn, found as it is asked for. Throws a `TimeoutError` if time runs out before the last. */
  solutions(puzzle: Puzzle | Content, options?: With<Own, Solution>): AsyncGenerator<Solution, void>;
  /** A result for each of the puzzles in one text, in order. A bad puzzle gets an error in its place. */
  batch<Verb extends BatchVerb>(
    verb: Verb,
    puzzles: Content,
    options?: With<Own, Solution>,
  ): AsyncGenerator<Results<Solution>[Verb] | ErrorResult, void>;
  /** A new proper puzzle or, with `count`, a list of them. */
  generate(options: With<Own, Solution> & Unstopped & { count: number }): Promise<Generated<Solution>[]>;
  generate(options?: With<Own, Solution> & Unstopped & { count?: undefined }): Promise<Generated<Solution>>;
  generate(options: With<Own, Solution> & { count: number }): Promise<Results<Solution>["generate"][]>;
  generate(options?: With<Own, Solution>): Promise<Results<Solution>["generate"]>;
}

/** A puzzle's text or bytes, or a built model, whose solutions then have a known type. */
export type Puzzle<Solution = unknown> = Content | BuiltModel<Solution>;

type Untyped = "count" | "forced" | "explain" | "whyNot" | "grade" | "convert" | "candidates" | "batch" | "print";

/** The verbs for every kind of puzzle. */
export interface Verbs<Own> extends Pick<KitVerbs<Puzzle, unknown, Own>, Untyped> {
  /** A solution; more with `n` or `all`; the best if there is an objective. */
  solve<S = unknown>(puzzle: Puzzle<S>, options?: With<Own, S>): Promise<Results<S>["solve"]>;
  /** Whether there is exactly one solution; if not, two of them or the rules that clash. */
  check<S = unknown>(puzzle: Puzzle<S>, options?: With<Own, S>): Promise<Results<S>["check"]>;
  /** Each solution in turn, found as it is asked for. Throws a `TimeoutError` if time runs out before the last. */
  solutions<S = unknown>(puzzle: Puzzle<S>, options?: With<Own, S>): AsyncGenerator<S, void>;
  /** A new proper puzzle or, with `count`, a list of them: of a kind, or from a program or model with `clues`. */
  generate<S = unknown>(
    from: Kind | Puzzle<S>,
    options: With<Own, S> & Unstopped & { count: number; clues?: undefined },
  ): Promise<Generated<S>[]>;
  generate<S = unknown>(
    from: Kind | Puzzle<S>,
    options?: With<Own, S> & Unstopped & { count?: undefined; clues?: undefined },
  ): Promise<Generated<S>>;
  generate<S = unknown>(
    from: Kind | Puzzle<S>,
    options: With<Own, S> & { count: number },
  ): Promise<Results<S>["generate"][]>;
  generate<S = unknown>(from: Kind | Puzzle<S>, options?: With<Own, S>): Promise<Results<S>["generate"]>;
}
