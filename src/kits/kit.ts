import type { Budget } from "../base/budget.ts";
import type { Place, Problem, PuzzleError } from "../base/errors.ts";
import type { Source } from "../base/intake.ts";
import type { Random } from "../base/random.ts";
import type { Stats } from "../base/stats.ts";
import type { Entries } from "../draw/marks.ts";
import type { Board, Part, Scene } from "../draw/scene.ts";
import type { Link } from "../links/link.ts";
import type { Fact, Model, Span, Values } from "../model/model.ts";
import type { Nickname } from "../reason/about.ts";
import type { Course } from "../reason/model-path.ts";
import type { Move, Path } from "../reason/path.ts";
import type { Level } from "../reason/step.ts";
import type { Engine } from "../search/engine.ts";
import type { Declared } from "./option.ts";
import type { CommonOptions, Verb } from "./options.ts";

type Eventually<T> = T | Promise<T>;

/** One item of a listing, for `--json` and for a person. */
export interface Listed {
  fields: object;
  text: string;
}

/** What is known of a kit without loading it. Keep a card's imports tiny: every command pays for every card. */
export interface KitCard<Kind extends string = string, Options extends Declared = Declared> {
  kind: Kind;
  /** Extensions, without the dot, that mark a file as this kind's. */
  extensions: readonly string[];
  /** The options that it takes besides the common ones. Giving one that is this kind's alone chooses the kind. */
  options: Options;
  /**
   * How well the start of a file fits. A damaged puzzle should still be "likely" or "possible", so that its own reader
   * names the fault. Two kinds that tie for the best fit are an error. It is "declared" if the file names its kind.
   */
  recognise(source: Source): "declared" | "certain" | "likely" | "possible" | "no";
  /** An error if the file seems meant as this kind, though it fits a `rival` better, or no kind at all. */
  objection?(source: Source, rival: string | undefined): PuzzleError | undefined;
  /**
   * For formats that hold many puzzles: the last offset in `text` at which one puzzle has ended and the next has not
   * begun, or 0 if there is none. `text` starts at such a point, may end mid-line, and `preamble` is the file's start.
   */
  cutAt?(text: string, preamble: string): number;
  /** Whether its codec's `readLink` takes this link or game ID. Unless a kind is asked for, the first that does has it. */
  takesLink?(link: Link): boolean;
  /** Commands that list something of this kind's. `usage` is the name, and then any arguments as the help shows them. */
  commands?: readonly {
    usage: string;
    summary: string;
    options?: Declared;
    run(args: string[], options: Record<string, unknown>): Promise<Listed[]>;
  }[];
  /** For a name that may stand for the kind after `example` or `generate`, such as a genre's: the options it means. */
  optionsNamed?(name: string, given: object): object | undefined;
  load(): Promise<Kit>;
}

/** What only some platforms can do. */
export interface Resources {
  /** The file that `path` names, seen from the file `from`. Undefined if there is none. */
  readImport?(path: string, from: string | undefined): { name: string; data: Uint8Array } | undefined;
  /** The main export of a package that the user may have installed. Undefined if it is absent. */
  optionalPackage?(name: string): Promise<unknown>;
  /** Quicker to start than a stream. Undefined if the result would pass `most` bytes; throws if the data is damaged. */
  gunzip?(bytes: Uint8Array, most: number): Uint8Array | undefined;
}

/** One puzzle's surroundings while one verb runs. */
export interface Context<Options = object> {
  readonly options: CommonOptions & Options;
  readonly budget: Budget;
  readonly stats: Stats;
  /** Varies the search: `options.seed`, or else this thread's place in a race, which is 0 when alone. */
  readonly seed: number;
  readonly resources: Resources;
  /** Loads the SAT solver, so call it only once it is needed. */
  engine(): Promise<Engine>;
  warn(message: string, place?: Place): void;
  progress(message: string, fraction?: number): void;
  /** Adds to the result that the verb is making. */
  remark(fields: Remarks, note?: string): void;
}

export interface Written {
  data: string | Uint8Array;
  /** What the format could not hold. */
  losses?: string[];
  /** The options that reading it back needs, since the format has no place for them. */
  readWith?: Record<string, string>;
}

/** What to draw besides the bare puzzle. */
export interface View<Solution> {
  solution?: Solution;
  /** A second solution: mark where it differs. */
  other?: Solution;
  /** Draw only what these facts settle, and mark the rest as in doubt. */
  facts?: readonly Fact[];
  /** Draw a game in progress, and leave the rest blank. */
  entries?: Entries;
  /** For a program: only these slots of the solution show. */
  shown?: ReadonlySet<string>;
}

/** What a booklet needs besides the drawing. */
export interface InPrint {
  /** What to call a puzzle that has no title. */
  noun?: string;
  /** How to play, in a sentence or two, and the symbols beside their names. A run of puzzles has them once. */
  rules?: string;
  key?: Board;
  /** What to work in, such as a tick grid. */
  aids?: Part[];
  /** False where a grade means nothing to a player. */
  hasLevel?: false;
  /** Why it is no puzzle for a book. */
  unfit?: Problem;
  /** Its answer cannot be worked out from its file, so it is not checked. */
  lacksAnswer?: boolean;
  /** For a puzzle that draws nothing: its own text, and whether that holds data which labels may leave out. */
  source?: { lines: string[]; hasData: boolean };
}

export interface Generated<Puzzle, Solution> {
  puzzle: Puzzle;
  solution: Solution;
  level: Level;
  /** More fields for the result. */
  extra?: Remarks;
}

/** More fields for a result. `reading` (how each clue was understood), `notes` and `answer` are also shown to a person. */
export interface Remarks {
  reading?: string[];
  notes?: string[];
  answer?: unknown;
  [field: string]: unknown;
}

/** A chunk of a batch, answered as the lines that the command prints. */
export interface BulkAnswer {
  output: string | Uint8Array;
  /** How many puzzles earned each status. */
  statuses: Record<string, number>;
}

/** Puzzles to and from files. */
interface Codec<Puzzle, Solution, Options> {
  /** A small proper puzzle, as text that `read` takes. */
  example: string;
  /** The same, for a name that the card's `optionsNamed` knows. */
  exampleNamed?(name: string): string;
  /** Names that `write` takes, which serve as extensions too. The first is text, and is what `generate` prints. */
  formats: readonly string[];
  /** The text format that loses least, if that is not the first. */
  keptAs?: string;
  /** For a kind whose text may name other files: text that needs none, with these values given. */
  writeAlone?(puzzle: Puzzle, given: Solution | undefined, context: Context<Options>): Promise<Written>;
  /** Formats that keep a solution beside the puzzle, not in its place. `generate --out` passes it to these alone. */
  formatsWithSolution?: readonly string[];
  /** The formats that hold several puzzles, each with the line that ends one. By default, plain text and a blank line. */
  separators?: Readonly<Record<string, string>>;
  /** Each puzzle in turn. A bad one among several is an error in its place; a fault of the whole file is thrown. */
  read(source: Source, context: Context<Options>): Eventually<Iterable<Puzzle | PuzzleError>>;
  /** For a kind that links and game IDs can hold. */
  readLink?(link: Link, context: Context<Options>): Eventually<Puzzle>;
  write(puzzle: Puzzle, format: string, solution?: Solution, context?: Context<Options>): Eventually<Written>;
  title?(puzzle: Puzzle): string | undefined;
  /** Entries and pencil marks saved in the puzzle's own file. They join `--known`. */
  knownIn?(puzzle: Puzzle): Fact[];
}

/** The kind's own shape of a solution. */
interface Answers<Puzzle, Solution> {
  /** From a solution of the model. */
  solutionOf(puzzle: Puzzle, values: Values): Solution;
  /** The facts in something shaped like a solution, with `.` or `null` for unknowns: a file's text, or parsed data. */
  factsOf(puzzle: Puzzle, answer: { source: Source } | { data: unknown }): Fact[];
  /** A solution as plain text for a pipe. */
  text(puzzle: Puzzle, solution: Solution): string;
}

export interface Clash {
  /** Labels of a minimal set of clashing rules. */
  conflict?: string[];
  /** Where those rules are written, for the ones that come from source. */
  places?: (Span & { label: string })[];
  /** For each of those rules that speaks of places on a board, their names. */
  clashing?: string[][];
  /** False if time ran out while the set was being reduced. It still clashes. */
  minimal?: false;
}

/** The questions that a search answers. A listener that comes last takes what should survive running out of time. */
export interface Search<Puzzle = unknown, Solution = unknown, Options = object> {
  /** Reports up to `wanted` distinct solutions, each as it is found. True if it proved that there are no more. */
  find(
    puzzle: Puzzle,
    wanted: number,
    found: (solution: Solution) => void,
    context: Context<Options>,
  ): Promise<boolean>;
  /** As `find`, without building solutions. `counted` takes the total so far, and must be called before a stop. */
  count(puzzle: Puzzle, limit: number, counted: (total: number) => void, context: Context<Options>): Promise<boolean>;
  /** A minimal set of clashing rules, or just their labels, for a puzzle known to have no solution. */
  conflict(puzzle: Puzzle, context: Context<Options>, onSmaller: (clash: Clash) => void): Promise<Clash | string[]>;
  /** A minimal set of rules that refute `facts`, and the facts at fault. Undefined if some solution agrees with them. */
  refute(
    puzzle: Puzzle,
    facts: readonly Fact[],
    context: Context<Options>,
    onSmaller: (clash: Clash) => void,
  ): Promise<(Clash & { facts: Fact[] }) | undefined>;
  /** Undefined if there is no solution. */
  forced(puzzle: Puzzle, context: Context<Options>, onMore: (facts: Fact[]) => void): Promise<Fact[] | undefined>;
  /** Those of `facts` that hold in no solution, for a puzzle known to have one. Undefined leaves it to the model. */
  falseAmong(puzzle: Puzzle, facts: readonly Fact[], context: Context<Options>): Promise<Fact[] | undefined>;
}

interface TunedSearch<Puzzle, Solution, Options> extends Partial<Search<Puzzle, Solution, Options>> {
  /**
   * Answers a chunk of a batch without an object for each puzzle, exactly as the general path would print it.
   * Undefined declines the chunk.
   */
  bulk?(
    verb: Verb,
    source: Source,
    style: "json" | "plain",
    context: Context<Options>,
  ): Promise<BulkAnswer | undefined>;
}

/** Teaches a puzzle in its kind's own terms. */
export interface Tutor<Puzzle = unknown, Options = object> {
  /** The way on from `known`, which agrees with some solution. */
  path?(puzzle: Puzzle, known: readonly Fact[], context: Context<Options>): Promise<Path>;
  /** For a kind that has no path of its own: the model, the words and the levels for the general explainer. */
  course?(puzzle: Puzzle, known: readonly Fact[], context: Context<Options>): Eventually<Course>;
  /** For a kind that is graded by other moves than those it teaches. */
  gradingPath?(puzzle: Puzzle, context: Context<Options>): Promise<Path<Move>>;
  /** The names of its facts, for a kind whose model is too dear to build just for them. */
  names?(puzzle: Puzzle): string[];
  /** Players' own names for a place or for several, such as "1 across", each with the names of its facts. */
  nicknames?(puzzle: Puzzle): Eventually<Nickname[]>;
  /** A fact as part of a sentence. The default is "name is value". */
  wordFact?(puzzle: Puzzle, fact: Fact): string;
}

// As a method's type, so that a kit of any puzzle is still a `Kit`.
type OwnVerb<Puzzle, Options> = { run(puzzle: Puzzle, context: Context<Options>): Promise<Remarks> }["run"];

/**
 * One kind of puzzle. The required parts are enough for every verb. Whatever `search` and `tutor` leave out is done
 * from the model, against which they are tested. Puzzles and solutions are plain data.
 */
export interface Kit<Puzzle = unknown, Solution = unknown, Options = object> {
  kind: string;
  codec: Codec<Puzzle, Solution, Options>;
  /** Its outputs are named as the kind's facts are, or are lists whose slots are. Only steps and grades need `hintRules`. */
  model(puzzle: Puzzle, context: Context<Options>, withHints?: boolean): Eventually<Model>;
  /** Absent where a solution is just the model's outputs. */
  answers?: Answers<Puzzle, Solution>;
  /** Checks a solution by the rules of the game, sharing no code with any search. Absent where the model is the game. */
  verify?(puzzle: Puzzle, solution: Solution): boolean;
  draw(puzzle: Puzzle, view: View<Solution>): Scene;
  inPrint?(puzzle: Puzzle, context: Context<Options>): InPrint;
  search?: TunedSearch<Puzzle, Solution, Options>;
  tutor?: Tutor<Puzzle, Options>;
  /** A new proper puzzle. All chance comes from `random`, and no decision from the clock. */
  generate?(random: Random, context: Context<Options>): Promise<Generated<Puzzle, Solution>>;
  /** For a kind whose files hold their own rules: a new puzzle under the rules of this one. */
  generateLike?(puzzle: Puzzle, random: Random, context: Context<Options>): Promise<Generated<Puzzle, Solution>>;
  /** Verbs that only this kind has, each giving the fields of its result. */
  ownVerbs?: { [V in Verb]?: OwnVerb<Puzzle, Options> };
  /** Adds to a finished result. `solutions` are those that the verb reports. */
  remark?(
    puzzle: Puzzle,
    verb: Verb,
    solutions: readonly Solution[],
    context: Context<Options>,
    done: { result: Remarks; model(): Promise<Model> },
  ): Eventually<Remarks>;
}
