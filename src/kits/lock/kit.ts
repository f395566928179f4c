import { PuzzleError } from "../../base/errors.ts";
import { contentLines } from "../../base/intake.ts";
import { isRecord } from "../../base/json.ts";
import type { Cell, Part, Scene } from "../../draw/scene.ts";
import type { Fact } from "../../model/model.ts";
import type { Context, Kit, View } from "../kit.ts";
import type { LockOptions } from "./options.ts";
import { type LockPuzzle, nounOf, opens, spelled, statedCounts } from "./puzzle.ts";
import { readLocks } from "./read.ts";
import { CodeSearch } from "./search.ts";
import { phrasesOf } from "./steps.ts";
import { coloursIn } from "./symbols.ts";
import { FORMATS, settingLines, writeLock } from "./write.ts";

const EXAMPLE = `Can you crack the code?
317: One digit is correct and in the right place.
395: One digit is correct but in the wrong place.
763: Two digits are correct but in the wrong place.
281: Nothing is correct.
216: One digit is correct but in the wrong place.
`;

/** With more ways than this to choose the symbols, as in a long code of letters, SAT finds a code sooner. */
const MOST_SYMBOL_CHOICES = 2_000_000;

const modelOf = async (puzzle: LockPuzzle) => (await import("./model.ts")).lockModel(puzzle);

function suitsOwnSearch({ symbols, length }: LockPuzzle): boolean {
  let multisets = 1;
  for (let place = 1; place <= length; place++) multisets *= (symbols.length + place - 1) / place;
  return multisets <= MOST_SYMBOL_CHOICES;
}

async function search(puzzle: LockPuzzle, wanted: number, found: (code: string) => void, context: Context) {
  if (suitsOwnSearch(puzzle)) return new CodeSearch(puzzle, context.budget).run(wanted, found);
  const { enumerate } = await import("../../search/enumerate.ts");
  let left = wanted;
  for (const { code } of enumerate(await modelOf(puzzle), await context.engine())) {
    found(String(code));
    if (--left === 0) return false;
  }
  return true;
}

async function firstTwo(puzzle: LockPuzzle, context: Context): Promise<string[]> {
  const codes: string[] = [];
  await search(puzzle, 2, (code) => codes.push(code), context);
  return codes;
}

/** What a person should know about a lock with several codes. */
async function notesOn(puzzle: LockPuzzle, context: Context): Promise<string[]> {
  if ((await firstTwo(puzzle, context)).length < 2) return [];
  const notes = puzzle.clues.flatMap((clue, index) => {
    const { placed, misplaced, correct } = statedCounts(puzzle.length, clue);
    if (correct || (placed && misplaced)) return [];
    return [
      `Clue ${index + 1} does not say how many are in the ${placed ? "wrong" : "right"} place, so any number may be.`,
    ];
  });
  const distinct = puzzle.repeats ? await firstTwo({ ...puzzle, repeats: false }, context) : [];
  if (distinct.length !== 1) return notes;
  const code = spelled(puzzle, distinct[0]);
  return [`The answer is unique only if no ${nounOf(puzzle)} repeats: with --no-repeats it is ${code}.`, ...notes];
}

function factsOf(puzzle: LockPuzzle, written: unknown, file?: string): Fact[] {
  const answer = isRecord(written) ? written.code : written;
  const text = Array.isArray(answer) ? answer.map((symbol) => symbol ?? ".").join(" ") : String(answer);
  const symbols = text.split(/[\s,]+/).flatMap((word) => {
    const colours = puzzle.names ? coloursIn(word) : [];
    return colours.length > 0 ? colours.map(({ symbol }) => symbol) : [...word.toUpperCase().replace(/[_?]/g, ".")];
  });
  const stranger = symbols.find((symbol) => symbol !== "." && !puzzle.symbols.includes(symbol));
  if (stranger !== undefined || symbols.length !== puzzle.length) {
    const cause = stranger
      ? `"${stranger}" is not one of this lock's symbols`
      : `the code has ${puzzle.length} places, not ${symbols.length}`;
    throw new PuzzleError(cause, { file, fix: `write it like ${puzzle.symbols[0].padEnd(puzzle.length, ".")}` });
  }
  return symbols.flatMap((is, place) => (is === "." ? [] : [{ name: `code[${place}]`, is }]));
}

function draw(puzzle: LockPuzzle, { solution, other, facts }: View<string>): Scene {
  const row = (code?: string): Cell[] =>
    Array.from({ length: puzzle.length }, (_, place) => {
      const settled = facts?.find((fact) => fact.name === `code[${place}]` && "is" in fact);
      const symbol = facts ? settled && "is" in settled && String(settled.is) : code?.[place];
      const marked = facts ? !symbol : other !== undefined && other[place] !== solution?.[place];
      return { text: symbol ? spelled(puzzle, symbol) : "", marked };
    });
  const rows = puzzle.clues.map(({ guess, text }) => [
    { text: spelled(puzzle, [...guess].join(puzzle.names ? "" : " ")) },
    { text },
  ]);
  const settings = settingLines(puzzle);
  const parts: Part[] = settings.length > 0 ? [{ type: "lines", lines: settings }] : [];
  const codes = other === undefined ? [row(solution)] : [row(solution), row(other)];
  parts.push(
    { type: "table", rows },
    puzzle.names ? { type: "table", caption: "Code", rows: codes } : { type: "grid", style: "ruled", rows: codes },
  );
  return { title: puzzle.title, parts };
}

export const lockKit: Kit<LockPuzzle, string, LockOptions> = {
  kind: "lock",
  inPrint: { noun: "Lock" },
  codec: {
    example: EXAMPLE,
    formats: FORMATS,
    read: (source, { options }) => readLocks(source, options.repeats),
    write: writeLock,
    title: ({ title }) => title,
  },
  model: modelOf,
  answers: {
    solutionOf: (_, { code }) => String(code),
    factsOf(puzzle, answer) {
      if ("data" in answer) return factsOf(puzzle, answer.data);
      return factsOf(
        puzzle,
        contentLines(answer.source)
          .map(({ text }) => text)
          .join(" "),
        answer.source.name,
      );
    },
    text: spelled,
  },
  verify: opens,
  draw,
  search: {
    find: search,
    async count(puzzle, limit, counted, context) {
      // Past this, a total would no longer be exact.
      const most = Math.min(limit, Number.MAX_SAFE_INTEGER);
      const codes = new CodeSearch(puzzle, context.budget);
      const few = suitsOwnSearch(puzzle) ? undefined : await firstTwo(puzzle, context);
      try {
        if (!few || few.length > 1) return codes.run(most);
        codes.total = few.length;
        return few.length < most;
      } finally {
        counted(Math.min(codes.total, most));
      }
    },
  },
  tutor: {
    path: async (puzzle, known, context) =>
      (await import("./teach.ts")).lockPath(puzzle, await context.engine(), known),
    wordFact: (puzzle, fact) => phrasesOf(puzzle, [fact])[0],
  },
  generate: async (random, context) => (await import("./generate.ts")).generateLock(random, context),
  async remark(puzzle, verb, _, context) {
    if (verb === "convert") return {};
    const reading = puzzle.clues.map(({ guess, reading }) => `${spelled(puzzle, guess)}: ${reading}`);
    if (puzzle.names)
      reading.push(
        `colours: ${Object.entries(puzzle.names)
          .map(([symbol, name]) => `${name} (${symbol})`)
          .join(", ")}`,
      );
    const notes = verb === "whyNot" ? [] : await notesOn(puzzle, context);
    return notes.length > 0 ? { reading, notes } : { reading };
  },
};
