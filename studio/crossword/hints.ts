// Hints for a solver, from the puzzle's own answers: which entry to try, one of its letters, and then its word.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { capitalised, counted } from "../../src/base/english.ts";
import { cellName, parseCell } from "../../src/board/place.ts";
import { type Crossword, type Entry, spelling } from "../../src/kits/crossword/door.ts";
import type { Fact, Step } from "../engine/core.ts";
import type { Finding, Strength } from "../hints/advice.ts";
import type { Voice } from "../hints/hints.tsx";
import { useHints } from "../hints/use-hints.ts";
import type { Selection } from "./selection.ts";
import { clueOf } from "./sheet.ts";

/** As on paper, a rebus square is right with its first letter. */
export const isRight = (guess: string, answer: string) => guess === answer || guess === [...answer][0];

export const entryTitle = (crossword: Crossword, entry: Entry) =>
  `${clueOf(crossword, entry)?.label ?? entry.number} ${capitalised(entry.direction)}`;

export function useEntryHints(
  crossword: Crossword,
  { entries, goTo }: Selection,
  guesses: string[],
  strength: Strength | undefined,
  write: (guesses: string[]) => void,
) {
  const { squares, width } = crossword;
  const factAt = (at: number, text: string): Fact => ({ name: cellName(at, width), is: text });
  const squaresIn = (facts: readonly Fact[]) => facts.map(({ name }) => parseCell(name, crossword) as number);
  const known = useMemo(() => guesses.flatMap((guess, at) => (guess ? factAt(at, guess) : [])), [guesses]);
  const mistakes = () =>
    guesses.flatMap((guess, at) => (guess && !isRight(guess, squares[at].text) ? factAt(at, guess) : []));
  const emptyIn = (run: readonly number[]) => run.filter((at) => !squares[at].block && !guesses[at]);

  function stepFor(run: readonly number[], subject: string, entry?: Entry): Finding {
    const learns = emptyIn(run).map((at) => factAt(at, squares[at].text));
    const text = `${subject} is ${entry ? spelling(crossword, entry) : squares[run[0]].text}.`;
    return {
      type: "step",
      step: { text, technique: null, rules: entry ? [entry.name] : [], uses: [], learns, focus: [subject] },
    };
  }

  /** The entry that its crossings have done most for is the easiest. */
  function find(about?: string): Finding {
    const wrong = mistakes();
    if (wrong.length > 0) return { type: "mistakes", wrong };
    const lack = (entry: Entry) => emptyIn(entry.squares).length / entry.squares.length;
    const open = entries.filter((entry) => lack(entry) > 0 && (about === undefined || entry.name === about));
    const [entry] = open.toSorted((a, b) => lack(a) - lack(b) || a.squares.length - b.squares.length);
    if (entry) return stepFor(entry.squares, entryTitle(crossword, entry), entry);
    const [stray] = about ? [] : emptyIn([...squares.keys()]);
    return stray === undefined ? { type: "known" } : stepFor([stray], cellName(stray, width));
  }

  const rewritten = (facts: readonly Fact[], textAt: (at: number) => string) =>
    write(guesses.map((guess, at) => (squaresIn(facts).includes(at) ? textAt(at) : guess)));
  const hints = useHints({
    ...{ known, strength, mistakes },
    find: async ({ about }) => find(about),
    apply: ({ learns }) => rewritten(learns, (at) => squares[at].text),
    mend: (wrong) => rewritten(wrong, () => ""),
  });

  const entryOf = (step?: Step) => entries.find(({ name }) => name === step?.rules[0]);
  const { advice } = hints;
  useLayoutEffect(() => {
    const entry = entryOf(advice?.step);
    if (entry) goTo(entry);
  }, [advice?.step]);

  const voice: Voice = {
    where(step) {
      const run = entryOf(step)?.squares ?? [];
      const filled = run.length - emptyIn(run).length;
      return filled > 0
        ? `${step.focus[0]}, which has ${filled} of its ${counted(run.length, "square")}`
        : step.focus[0];
    },
    rule(step) {
      const empty = emptyIn(squaresIn(step.learns));
      const place = (entryOf(step)?.squares.indexOf(empty[0]) ?? 0) + 1;
      const { text } = squares[empty[0]];
      if (empty.length > 1) return `Square ${place} of it is ${text}.`;
      // To give the last letter would be to give the word.
      if ([...text].length > 1) return "Its last square holds several letters.";
      if (!/^[A-Z]$/.test(text)) return "What it lacks is not a letter from A to Z.";
      return `The letter that it lacks is ${"AEIOU".includes(text) ? "a vowel" : "a consonant"}.`;
    },
    fault: ({ name }) => name,
  };
  return { hints, voice, flagged: advice?.type === "mistakes" ? squaresIn(advice.wrong).map((at) => [at]) : [] };
}
