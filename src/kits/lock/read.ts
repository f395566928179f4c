import { plainDigits } from "../../base/digits.ts";
import { orError, PuzzleError } from "../../base/errors.ts";
import { contentLines, errorAt, type Line, type Source } from "../../base/intake.ts";
import { asUnread, commentsIn } from "../losses.ts";
import { takeTitle } from "../titles.ts";
import { assemble } from "./assemble.ts";
import { clueOf, readingOf, sentenceOf } from "./english.ts";
import { isTerse, readFeedback, Unclear } from "./feedback.ts";
import { CLUE_LABEL, type Guess, guessOn, soundsLikeFeedback } from "./guess.ts";
import { readLockJson } from "./json.ts";
import { type LockClue, type LockPuzzle, nounOf } from "./puzzle.ts";
import { readSettings, type Settings } from "./settings.ts";
import { withoutTables } from "./table.ts";
import { unfamiliarWord } from "./talk.ts";
import { tokensOf } from "./vocabulary.ts";

/** A guess with its words, which may run over several lines. */
interface Entry {
  guess: Guess;
  line: Line;
  pieces: { line: Line; offset: number; words: string }[];
}

const LONGEST_LINE = 2000;
const REWORDING = 'write it like "Two digits are correct: one in the right place and one in the wrong place"';
const MAY_BE_RULE = "is not understood, and may give a rule: the clues alone do not give exactly one code";
const AS_REMARK =
  'if it is only a title or a remark, start its line with "# "; for a rule, convert the rest --to snt and add it there';
/** What may be said between or after the clues without being one. */
const ASIDE =
  /\b(?:code|combination|answer|solution|password|pin|lock|luck|hints?|clues?|solve|crack|guess|share|comment|fun)\b/i;

export function* readLocks(source: Source, repeats?: boolean): Generator<LockPuzzle | PuzzleError> {
  if (/^\s*(?:\{|\[\s*\{)/.test(source.text)) return yield* readLockJson(source, repeats);
  const lines = contentLines(source).filter(
    ({ text }) => !/^\s*(?:#\+|```)/.test(text) || /^\s*#\+begin_src \w+ +\S/i.test(text),
  );
  // A heading that comes round again starts another puzzle.
  const heading = lines.length > 0 && !/\d/.test(lines[0].text) && !soundsLikeFeedback(lines[0].text) && lines[0].text;
  const starts = lines.flatMap(({ text }, index) =>
    index === 0 || (text === heading && /\w \w+ \w/.test(text)) ? [index] : [],
  );
  const comments = commentsIn(source);
  if (starts.length < 2) return yield readLock(source, lines, comments, repeats);
  for (const [index, start] of starts.entries())
    yield orError(() => readLock(source, lines.slice(start, starts[index + 1]), comments, repeats));
}

/** Drops the marks that make keycap emoji of digits, and parts clues that share a line. Columns do not move. */
function partsOf(source: Source, line: Line): Line[] {
  if (line.text.length > LONGEST_LINE)
    throw errorAt(source, line, `a line may have at most ${LONGEST_LINE} characters`);
  const text = line.text.replace(/(?<=\S )#\p{L}\w*|[\ufe0f\u20e3]|^\s*#\+begin_src \w+/giu, (mark) =>
    " ".repeat(mark.length),
  );
  const starts =
    /(?<=[a-z] *[.;,|/?!:]|(?:placed?|position|correct)(?= +\d{3,} *[:=-])) +(?=(?:(?:in|for|with) |[([])?(?:\d{3,}|\d(?:[ ,-]\d){2,})[)\]]? *\W{0,2} *[a-z\d])/gi;
  const isLabel = (index: number) => /^\W*(?:\w+ ?\d* *: *)+$/.test(text.slice(0, index));
  const cuts = [0, ...Array.from(text.matchAll(starts), ({ index }) => index).filter((index) => !isLabel(index))];
  // What follows the last clue of a one-line puzzle is no part of it.
  const closing =
    cuts.length > 2 ? /(?<=[.!]) +(?=(?:what|can you|good luck|find|#))/i.exec(text.slice(cuts.at(-1))) : null;
  if (closing) cuts.push(cuts[cuts.length - 1] + closing.index);
  return cuts.map((cut, index) => ({ ...line, text: " ".repeat(cut) + text.slice(cut, cuts[index + 1]) }));
}

/** Where the first clue comes before any guess and the last guess after every clue, each clue stands above its guess. */
function guessesFirst(written: Line[]): Line[] {
  const lines = written.map((line) => ({
    ...line,
    text: line.text.replace(CLUE_LABEL, (label) => " ".repeat(label.length)),
  }));
  const kinds = lines.map(({ text }) =>
    /^[^\p{L}\d]*(?:[Gg]uess\W+)?\d[^\p{L}]*\d[^\p{L}]*$/u.test(text) && !isTerse(text)
      ? "g"
      : soundsLikeFeedback(text) && isAllClue(text.trim())
        ? "c"
        : "-",
  );
  if (!/^-*(?:cg-*)+$/.test(kinds.join(""))) return written;
  return kinds.map((kind, index) => lines[index + (kind === "c" ? 1 : kind === "g" ? -1 : 0)]);
}

function readLock(source: Source, written: readonly Line[], comments: string[], repeats?: boolean): LockPuzzle {
  const { title: quoted, rest } = takeTitle(source, written);
  // A title keeps its own spelling.
  const isTitle = (line: Line) =>
    line === written[0] && /^\W*\p{L}{2}/u.test(line.text) && !soundsLikeFeedback(line.text);
  const plain = rest.map((line) => (isTitle(line) ? line : { ...line, text: plainDigits(line.text) }));
  const lines = guessesFirst(withoutTables(source, plain).flatMap((line) => partsOf(source, line)));
  const entries: Entry[] = [];
  const settings: Settings = {};
  const passedOver = [...comments];
  const suspects: LockPuzzle["suspects"] = [];
  let title = quoted;
  let open: Entry | undefined;
  for (const [index, line] of lines.entries()) {
    const words = line.text.trim();
    const below = lines[index + 1]?.text ?? "";
    const clueBelow = soundsLikeFeedback(below) && (isAllClue(below.trim()) || !guessOn(below, false));
    const awaited = open?.pieces.length === 0;
    const isClue = awaited && isAllClue(words);
    const guess =
      isClue || statesSetting(words) || isTalk(words)
        ? undefined
        : guessOn(line.text, clueBelow && !awaited && !continues(words));
    if (guess && !isHeading(guess, entries)) {
      open = { guess, line, pieces: guess.words ? [{ line, offset: guess.offset, words: guess.words }] : [] };
      entries.push(open);
    } else if (!/[\p{L}\d]/u.test(words)) {
      if (!awaited) open = undefined;
    } else if (open && (awaited || (continues(words) && !statesSetting(words) && !/^there\b/i.test(words)))) {
      open.pieces.push({ line, offset: line.text.indexOf(words), words });
    } else {
      open = undefined;
      const fault = takeAside(
        source,
        line,
        settings,
        lines[index - 1]?.number === line.number - 1 && entries.at(-1)?.pieces.at(-1)?.line === lines[index - 1],
      );
      if (fault && !isChat(words)) throw fault;
      if (fault || readSettings(words, {}, unfamiliarWord))
        suspects.push({
          text: words,
          refusal: errorAt(source, line, `"${words}" ${MAY_BE_RULE}`, { fix: AS_REMARK }).problem,
        });
      if (statesSetting(words)) continue;
      if (entries.length === 0 && title === undefined) title = words;
      else passedOver.push("the remarks beside the clues");
    }
  }
  if (entries.length === 0) {
    const fix = 'write each clue like "682 One digit is correct and in the right place"';
    throw new PuzzleError("this lock has no clues", { file: source.name, line: lines[0]?.number ?? 1, fix });
  }
  const guesses = entries.map(({ guess, line }) => ({
    ...guess,
    fault: (message: string, fix?: string) => errorAt(source, line, message, { fix }),
  }));
  const lock = assemble(guesses, { ...settings, repeats: repeats ?? settings.repeats });
  // A guess may use a digit that the code does not, so the rule is a clue where it cannot narrow the symbols.
  const absent = [...(settings.without ?? "")].filter((digit) => lock.symbols.includes(digit));
  const guessed = absent.filter((digit) => guesses.some(({ symbols }) => symbols.includes(digit)));
  lock.symbols = [...lock.symbols].filter((symbol) => !absent.includes(symbol) || guessed.includes(symbol)).join("");
  const ruledOut = guessed.map((digit) =>
    clueOf(digit.repeat(lock.length), readFeedback("nothing is correct", lock.length), "digit", {
      text: "Nothing is correct",
    }),
  );
  return {
    ...(title && { title }),
    ...lock,
    clues: [...entries.map((entry) => clueIn(source, entry, nounOf(lock))), ...ruledOut],
    ...asUnread(passedOver),
    ...(suspects.length > 0 && { suspects }),
  };
}

/** "10 digit lock" and "99% fail" start with digits, yet are no guesses. */
function isHeading({ words, symbols }: Guess, entries: readonly Entry[]): boolean {
  const isCount = symbols.length === 2 ? ASIDE.test(words) : /^(?:puzzles|riddles|days|teasers)\b/i.test(words);
  return entries.length === 0 && isCount && !soundsLikeFeedback(words);
}

/** Talk that starts with a number, or that has "right" in it: "99% fail", "Only 2 of my friends got this right!" */
const isTalk = (words: string) =>
  /\b(?:people|adults|kids|friends?|genius\w*|nobody|did you|seconds|minutes|percent)\b|%|©|^\W*(?:credit|source|posted)\b/i.test(
    words,
  ) &&
  !/\b(?:digits?|numbers?|placed?)\b.*\b(?:correct|right|wrong)/i.test(words) &&
  !/^\W*\d{3,}\W*(?:one|two|no)/i.test(words);

/** It is about people, and names no part of the lock or its clues. At most it could rule some codes out. */
const isChat = (words: string) =>
  /\b(?:I|my|me|we|you|people|adults|kids|friends|lol|luck|logic|answers)\b|%/i.test(words) &&
  !/\b(?:code|combination|digits?|numbers?|dials?|wheels?|keys?|clues?|hints?|lines?|rows?|guess\w*|results?|lie[sd]?|lying|fib\w*|of (?:them|these)|it(?:'s| is| has))\b|^\W*\d{3}/i.test(
    words,
  );

const isAllClue = (words: string) => isTerse(words) || (/^\p{L}{2}/u.test(words) && continues(words));

function continues(words: string): boolean {
  const tokens = tokensOf(words);
  return /\p{L}{2}/u.test(words) && tokens.every(({ type }) => type !== "unknown") && !words.endsWith("?");
}

function statesSetting(words: string): boolean {
  const settings: Settings = {};
  return (
    readSettings(words, settings) === undefined &&
    (settings.repeats !== undefined ||
      settings.symbols !== undefined ||
      settings.without !== undefined ||
      /^length *:/i.test(words))
  );
}

/** A line that is no clue must be a setting, or say nothing that could bear on the code. Gives the fault otherwise. */
function takeAside(source: Source, line: Line, settings: Settings, followsClue: boolean): PuzzleError | undefined {
  const words = line.text.trim();
  if (soundsLikeFeedback(words) && !words.endsWith("?") && !isTalk(words) && !statesSetting(words)) {
    return errorAt(source, line, "this clue has no guess", {
      fix: "put the guess before it, on this line or the one above",
    });
  }
  const damaged = /^\S+ +[\d?]+[ ,/]+[\d?]+$|\b(?:is|are) (?:in)?correct\b/i.test(words) ? words : undefined;
  const stray = followsClue && /^(?:but|and|or|though|except|also|too)\b/.test(words) ? words : undefined;
  const fault = readSettings(words, settings) ?? damaged ?? stray;
  if (fault === undefined) return undefined;
  return errorAt(
    source,
    line,
    `"${fault}" is not understood: this line is neither a guess with its clue nor a heading`,
    {
      column: Math.max(0, line.text.indexOf(fault)) + 1,
      length: fault.length,
      fix: 'write a clue like "682 One digit is correct and in the right place", or start a remark with "# "; for other rules, convert the rest --to snt and add them there',
    },
  );
}

function clueIn(source: Source, { guess, line, pieces }: Entry, noun: string): LockClue {
  const { length } = guess.symbols;
  if (pieces.length === 0) throw errorAt(source, line, "this guess has no clue beside or below it", { fix: REWORDING });
  const text = pieces.map(({ words }) => words).join(" ");
  try {
    const score = readFeedback(text, length);
    return clueOf(guess.symbols, score, noun, {
      text: isTerse(text) ? sentenceOf(score, length, noun) : text,
      line: line.number,
    });
  } catch (error) {
    if (!(error instanceof Unclear)) throw error;
    let { start, end } = error.at ?? { start: 0, end: text.length };
    let piece = pieces[0];
    for (piece of pieces) {
      if (start <= piece.words.length) break;
      start -= piece.words.length + 1;
      end -= piece.words.length + 1;
    }
    const readings = error.readings.map((score) => readingOf(score, length)).join("; or ");
    const as = error.readings.map((score) => sentenceOf(score, length, noun));
    const message = readings ? `"${text}" can be read two ways: ${readings}` : error.message;
    const { problem } = errorAt(source, piece.line, message, {
      column: piece.offset + start + 1,
      length: end - start,
      fix: as.length > 0 ? `write "${as.join('" or "')}"` : REWORDING,
    });
    throw new PuzzleError(message, { ...problem, ...(as.length > 0 && { rewordings: { text, as } }) });
  }
}
