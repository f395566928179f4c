import { isTerse } from "./feedback.ts";
import { COLOUR, coloursIn } from "./symbols.ts";
import { tokensOf } from "./vocabulary.ts";

export interface Guess {
  symbols: string;
  /** For a guess of colours. */
  names?: Record<string, string>;
  /** The clue's words on the same line, and where they start. */
  words: string;
  offset: number;
}

const LABEL =
  /^[^\p{L}\d]*(?:(?:clue|hint|guess|try|attempt|row) *(?:#|no\. *)?(?:\d\d?|[a-z])? *(?:[:.)-]|(?=\(\d))|(?:\d\d?|[a-z])[.)] (?! *\w[.)] )|\d: )?(?: *(?:(?:in|for|with|from|(?:if|when) (?:you|I|we)|\d(?:st|nd|rd|th)) )?(?:the )?(?:(?:code|guess(?:ed)?|number|combination|try|trying|tried|attempt|enter(?:ed)?|entry|sequence)\W+)?(?=\d\W{0,2}\d\W{0,2}\d))?/iu;
export const CLUE_LABEL = /^\W*(?:(?:clue|hint) *#?\d* *[:.)-]|\d[.)] )/i;
const GAP = "[ ,|\\][()_*-]";
const COLOURS = new RegExp(`^${COLOUR}(?:(?:${GAP}|/)*${COLOUR})+`, "iu");
const START = new RegExp(`${COLOUR}|[\\p{L}\\d]`, "iu");
const SPACED = new RegExp(`^[a-z\\d](?:${GAP}+[a-z\\d](?![\\p{L}\\d']))+`, "iu");
const JOINED = /^[a-z\d]{2,}(?![\p{L}\d'])/iu;
const TRAILING = /[:=>(-] *(\d(?: ?\d)+)[ .)]*$/;

const startsWithAmount = (words: string) => {
  const first = tokensOf(words).find(({ type }) => !["filler", "part", "verb"].includes(type));
  return first !== undefined && ["number", "share", "bound"].includes(first.type);
};

/** True if the words say something of right and wrong symbols, however badly. */
export function soundsLikeFeedback(words: string): boolean {
  const tokens = tokensOf(words);
  const has = (...types: string[]) => tokens.some(({ type }) => types.includes(type));
  const unknown = tokens.filter(({ type }) => type === "unknown").length;
  if (/^\W*(?:nothing|none)\W*$/i.test(words)) return true;
  if (unknown === 0 && /\bnone of\b/i.test(words)) return true;
  return isTerse(words) || (has("quality") && has("number", "share", "symbol") && unknown * 3 <= tokens.length);
}

/** The guess on a line, if it has one. A lone word might be a title, so the caller says whether one may be a guess. */
export function guessOn(line: string, loneWord: boolean): Guess | undefined {
  // "None of the digits in 738 are correct."
  const within = /(?<=\p{L} )(?:in|of|from) (\d{3,}|\d(?:[ -]\d){2,})\b/u.exec(line);
  const around = within
    ? line
        .replace(within[0], (words) => " ".repeat(words.length))
        .replace(CLUE_LABEL, (words) => " ".repeat(words.length))
    : "";
  if (within && soundsLikeFeedback(around) && !/\d{3}/.test(around))
    return {
      symbols: within[1].replace(/\D/g, ""),
      words: around.trim().replace(/ +/g, " "),
      offset: around.search(/\S/),
    };
  const label = LABEL.exec(line)?.[0] ?? "";
  const skipped = /[\p{L}\d]/u.test(label) ? label.length : 0;
  const found = line.slice(skipped).search(START);
  if (found < 0) return undefined;
  const start = skipped + found;
  const text = line.slice(start);
  const ending = (written: string, symbols = written.replace(/[^a-z\d]/gi, "").toUpperCase()): Guess => {
    const rest = text.slice(written.length);
    const lead = /^(?:[^\p{L}\d?+<≤≥≠~]|\?(?! *[\d?/,]))*/u.exec(rest)?.[0].length ?? 0;
    return { symbols, words: rest.slice(lead).trimEnd(), offset: start + written.length + lead };
  };

  const coloured = COLOURS.exec(text)?.[0];
  if (coloured) {
    const colours = coloursIn(coloured);
    const names = Object.fromEntries(colours.map(({ symbol, name }) => [symbol, name]));
    return { ...ending(coloured, colours.map(({ symbol }) => symbol).join("")), names };
  }
  const spaced = SPACED.exec(text)?.[0];
  if (spaced) return ending(withoutCounts(spaced, text.slice(spaced.length), loneWord));
  const joined = JOINED.exec(text)?.[0];
  if (joined && /^\d+$/.test(joined)) return ending(joined);
  const trailing = TRAILING.exec(text);
  if (trailing && trailing[1].replaceAll(" ", "").length > 2 && soundsLikeFeedback(text.slice(0, trailing.index)))
    return { symbols: trailing[1].replaceAll(" ", ""), words: text.slice(0, trailing.index).trim(), offset: start };
  if (!joined) return undefined;
  const guess = ending(joined);
  if (guess.words === "") return loneWord ? guess : undefined;
  const setApart = /^ *[:=>|-] /.test(text.slice(joined.length)) || tokensOf(joined)[0].type === "unknown";
  return setApart && (isTerse(guess.words) || (startsWithAmount(guess.words) && soundsLikeFeedback(guess.words)))
    ? guess
    : undefined;
}

/** In "6 8 2 1 correct digit" and "6 8 2 - 1 0", the run of symbols has swallowed part of the clue. */
function withoutCounts(run: string, rest: string, clueBelow: boolean): string {
  const gaps = run.split(/[a-z\d]/i).slice(1, -1);
  const change = gaps.findIndex((gap) => gap !== gaps[0]);
  // A guess that is the subject of its sentence has swallowed nothing: "9-6-0 shares nothing".
  if (change < 0 && gaps[0] !== " " && gaps[0] !== ", ") return run;
  if (
    change < 0 &&
    /^ +(?:shares?|has|contains|gives|gets|scores|is (?:all|completely|totally|entirely))\b/i.test(rest)
  )
    return run;
  const hasWords = /[\p{L}\d]/u.test(rest);
  const upTo = (symbols: number) => run.slice(0, gaps.slice(0, symbols - 1).join("").length + symbols);
  if (change > 0 && isTerse(run.slice(upTo(change + 1).length + gaps[change].length) + rest)) return upTo(change + 1);
  if (!hasWords) return !clueBelow && gaps.length > 2 && isTerse(run.slice(-3)) ? upTo(gaps.length - 1) : run;
  const swallowed = /^ +\p{L}/u.test(rest) && (/ a$/i.test(run) ? /^\d/.test(run) : !startsWithAmount(rest));
  return swallowed && gaps.length > 1 && /[\da]$/i.test(run) ? upTo(gaps.length) : run;
}
