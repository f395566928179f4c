// Work besides the verbs that the studio's workers do. Each takes and gives plain data, and loads its code lazily.

import { createContext } from "../../src/api/context.ts";
import { answer } from "../../src/api/verbs/answer.ts";
import { PuzzleError } from "../../src/base/errors.ts";
import { type Content, intake } from "../../src/base/intake.ts";
import type { Scene } from "../../src/draw/scene.ts";
import { type Entry, readEntries } from "../../src/kits/entries.ts";
import type { Context, View } from "../../src/kits/kit.ts";
import { holdsLinks } from "../../src/kits/link-lines.ts";
import type { Kind } from "../../src/kits/registry.ts";
import { cardOf, identify } from "../../src/kits/registry.ts";
import { holdsResults } from "../../src/kits/result-lines.ts";
import { aboutKind } from "../shell/kinds.ts";
import { load, type PuzzleText } from "./puzzle.ts";

type KitTasks = Record<string, (context: Context, ...args: unknown[]) => unknown>;

const RULE_TEXT_SECONDS = 5;

const KIT_TASKS = import.meta.glob<KitTasks>("../../src/kits/*/tasks.ts");

export const tasks = {
  /** Finds the kind of pasted text or a file, and gives one of its readable puzzles as text. */
  async open(content: Content, wanted?: Kind, index = 0) {
    const source = intake(content);
    const card = identify(source, { kind: wanted });
    const usual = await card.load();
    // Links and lines of results each tell their own kind.
    const isCarrier = holdsResults(source) || holdsLinks(source, {});
    const readAll = async (from: typeof source) =>
      readEntries(from, usual, createContext({ kind: isCarrier ? wanted : card.kind }), identify).catch((error) =>
        error instanceof PuzzleError ? [{ kit: usual, puzzle: error }] : Promise.reject(error),
      );
    const puzzles = await readAll(source);
    const readable = puzzles.filter(({ puzzle }) => !(puzzle instanceof PuzzleError));
    const { kit = usual, puzzle, ruleText }: Partial<Entry> = readable[index] ?? {};
    const kind = kit.kind as Kind;
    const format = kit.codec.keptAs ?? kit.codec.formats[0];
    const first = puzzles[0]?.puzzle;
    const faults = first instanceof PuzzleError ? [first.problem, ...(first.problem.others ?? [])] : [];
    // Its own screen offers the rewordings.
    if (puzzles.length === 1 && faults.some(({ rewordings }) => rewordings))
      return { kind, text: source.text, total: 1, unreadable: 0 };
    if (puzzle === undefined) throw first ?? new PuzzleError("there is no puzzle here");
    // Counting throws if a link's rule text may add a rule. A puzzle too hard to count at once still opens.
    if (ruleText) await answer("count", kit, puzzle, createContext({ timeout: RULE_TEXT_SECONDS }), { ruleText });
    // Saved work has no file name, so the text is kept as it came only if it reads without one.
    const asText = await readAll(intake(source.text)).catch(() => []);
    const isWhole = puzzles.length === 1 && asText.length === 1 && !(asText[0].puzzle instanceof PuzzleError);
    const isKept = isWhole && !isCarrier && !source.text.includes("\0");
    // A kind that says how it is kept writes its text afresh at the first edit.
    const written = isKept && !kit.codec.keptAs ? undefined : await kit.codec.write(puzzle, format);
    return {
      kind,
      text: isKept ? source.text : String(written?.data),
      losses: written?.losses,
      title: kit.codec.title?.(puzzle) ?? (aboutKind(kind).isFamily && kit.inPrint?.(puzzle, createContext({})).noun),
      total: readable.length,
      unreadable: puzzles.length - readable.length,
    };
  },

  /** The kit's own form of the puzzle. */
  read: async (from: PuzzleText): Promise<unknown> => (await load(from)).puzzle,

  async draw(from: PuzzleText, view: View<unknown> = {}): Promise<Scene> {
    const { kit, puzzle } = await load(from);
    return kit.draw(puzzle, view);
  },

  /** A solution as facts. */
  async factsOf(from: PuzzleText, solution: unknown) {
    const { kit, puzzle } = await load(from);
    return kit.answers?.factsOf(puzzle, { data: solution }) ?? [];
  },

  svg: async (scene: Scene) => (await import("../../src/draw/svg.ts")).sceneToSvg(scene),

  /** The studio's own blank page, with this puzzle in it. */
  playable: async (...args: Parameters<typeof import("../../src/present/playable.ts").filledPage>) =>
    (await import("../../src/present/playable.ts")).filledPage(...args),

  pages: async (...args: Parameters<typeof import("./pages.ts").pagesOf>) =>
    (await import("./pages.ts")).pagesOf(...args),

  diagnose: async (program: PuzzleText) => (await import("./compile.ts")).diagnose(program),
  outline: async (program: PuzzleText) => (await import("./compile.ts")).outline(program),

  /** One of the tasks that a kit offers to its own screen. */
  async ofKit(kind: Kind, name: string, args: unknown[]) {
    const own = await KIT_TASKS[`../../src/kits/${kind}/tasks.ts`]();
    return own[name](createContext({}), ...args);
  },

  async describe(kind: Kind) {
    const { example, formats } = (await cardOf(kind).load()).codec;
    return { example, formats };
  },
};

export type Tasks = typeof tasks;
