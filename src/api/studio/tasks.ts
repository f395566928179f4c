// Work besides the verbs that the studio's workers do. Each takes and gives plain data, and loads its code lazily.
import { PuzzleError } from "../../base/errors.ts";
import { type Content, intake } from "../../base/intake.ts";
import type { Scene } from "../../draw/scene.ts";
import type { CrosswordOptions } from "../../kits/crossword/card.ts";
import type { View } from "../../kits/kit.ts";
import type { Design } from "../../kits/nonogram/design/reduce.ts";
import type { CommonOptions, Kind } from "../../kits/options.ts";
import { cardOf, identify } from "../../kits/registry.ts";
import type { Claim } from "../../kits/sudoku/facts.ts";
import type { Sudoku } from "../../kits/sudoku/puzzle.ts";
import type { TechniqueName } from "../../kits/sudoku/techniques/catalogue.ts";
import { createContext } from "../context.ts";
import { load, type PuzzleText } from "./puzzle.ts";

/** The text format of each kind that loses least, for a file that cannot be kept as it came. */
const FULLEST_FORMAT: Partial<Record<Kind, string>> = { crossword: "ipuz" };

export const tasks = {
  /** Finds the kind of pasted text or a file, and gives one of its readable puzzles as text. */
  async open(content: Content, wanted?: Kind, index = 0) {
    const source = intake(content);
    const card = identify(source, { kind: wanted });
    const kit = await card.load();
    const format = FULLEST_FORMAT[card.kind] ?? kit.codec.formats[0];
    const readAll = async (from: typeof source) => [...(await kit.codec.read(from, createContext({ to: format })))];
    const puzzles = await readAll(source);
    const readable = puzzles.filter((one) => !(one instanceof PuzzleError));
    const puzzle = readable[index];
    if (puzzle === undefined) throw puzzles[0] ?? new PuzzleError("there is no puzzle here");
    // Saved work has no file name, so the text is kept as it came only if it reads without one.
    const asText = await readAll(intake(source.text)).catch(() => []);
    const isWhole = puzzles.length === 1 && asText.length === 1 && !(asText[0] instanceof PuzzleError);
    const text =
      isWhole && !source.text.includes("\0") ? source.text : String((await kit.codec.write(puzzle, format)).data);
    return {
      kind: card.kind,
      text,
      title: kit.codec.title?.(puzzle),
      total: readable.length,
      unreadable: puzzles.length - readable.length,
    };
  },

  /** The kit's own form of the puzzle. */
  read: async (from: PuzzleText): Promise<unknown> => (await load(from)).puzzle,

  /** The kit's own form of a puzzle, as a file. */
  write: async (kind: Kind, puzzle: unknown, format: string, solution?: unknown) =>
    (await cardOf(kind).load()).codec.write(puzzle, format, solution),

  async draw(from: PuzzleText, view: View<unknown> = {}): Promise<Scene> {
    const { kit, puzzle } = await load(from);
    return kit.draw(puzzle, view);
  },

  svg: async (scene: Scene) => (await import("../../draw/svg.ts")).sceneToSvg(scene),

  diagnose: async (program: PuzzleText) => (await import("./compile.ts")).diagnose(program),
  outline: async (program: PuzzleText) => (await import("./compile.ts")).outline(program),

  sudokuPractice: async (technique: TechniqueName) =>
    (await import("../../kits/sudoku/techniques/practice.ts")).practicePosition(technique),

  sudokuEffects: async (technique: TechniqueName, puzzle: Sudoku, known: Claim[]) =>
    (await import("./sudoku-instances.ts")).effectsOf(technique, puzzle, known),

  /** How many words a crossword's list holds, and what was skipped. Throws if it holds none. */
  async surveyWords(words: Content) {
    const { loadLexicon } = await import("../../kits/crossword/words/load.ts");
    const { lists, notes } = await loadLexicon(createContext<CommonOptions & CrosswordOptions>({ words }));
    return { count: lists[0].count, notes };
  },

  traceNonogram: async (file: Content, inks: number, side?: number) =>
    (await import("./nonogram-design.ts")).trace(file, inks, side),

  makeNonogramFair: async (design: Design) => (await import("./nonogram-design.ts")).makeFair(design),

  async describe(kind: Kind) {
    const { example, formats } = (await cardOf(kind).load()).codec;
    return { example, formats };
  },
};

export type Tasks = typeof tasks;
