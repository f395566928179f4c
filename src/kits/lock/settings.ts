import { coloursIn, symbolsIn } from "./symbols.ts";
import { NUMBER_WORDS } from "./vocabulary.ts";

/** What a puzzle says of its code, apart from the clues. */
export interface Settings {
  length?: number;
  symbols?: string;
  names?: Record<string, string>;
  repeats?: boolean;
}

const NOUN = "(?:digit|number|letter|colou?r|symbol)";
const AMOUNT = `(\\d\\d?|${NUMBER_WORDS.join("|")})`;
const REPEAT = "(?:repeat(?:s|ed|ing)?|repetitions?|duplicate[sd]?)";
const AGAIN = `(?:${REPEAT}|(?:used|appears?|occurs?) (?:twice|more than once))`;
const MAY = "(?: (?:is|are|can|may|will|do|does|be))*";

const NO_REPEATS = [
  `${REPEAT} *: *(?:no|false)`,
  `(?:no|without) (?:${NOUN}s?${MAY} ${AGAIN}|${REPEAT}(?: ${NOUN}s)?(?: (?:are |is )?allowed)?|two ${NOUN}s are (?:the same|alike|equal))`,
  `${NOUN}s?${MAY} (?:not|never|cannot|can't|don't)${MAY} ${AGAIN}`,
  `${REPEAT}(?: ${NOUN}s)? (?:is |are )?(?:not allowed|forbidden)`,
  `(?:all |each |every )?(?:the )?${NOUN}s?(?: (?:in|of) the code)? (?:is|are|must be)(?: all)? (?:different|distinct|unique)`,
  `(?:each|every) ${NOUN}${MAY} (?:used|appears?|occurs?) (?:only |at most )?once`,
  `(?:different|distinct|unique|non-repeating)(?= ${NOUN}s)`,
];
const REPEATS = [
  `${REPEAT} *: *(?:yes|true)`,
  `${NOUN}s? (?:can|may)(?: be)? ${AGAIN}`,
  `${REPEAT}(?: ${NOUN}s)? (?:is |are )?(?:allowed|possible)`,
];
const anyOf = (patterns: string[]) => new RegExp(`\\b(?:${patterns.join("|")})\\b`, "i");

const LENGTH = new RegExp(`\\b(?:length *: *(\\d+)|${AMOUNT}[ -]+(?:${NOUN}s?|places?)\\b)`, "i");
const LIST = new RegExp(`^\\W*(?:${NOUN}s|alphabet) *: *(.+)$`, "i");
const RANGE = new RegExp(
  `\\b(?:${NOUN}s (?:are |run |go |range )?(?:from )?|from )(\\w *(?:-|to|through) *\\w)\\b`,
  "i",
);

/** Words that could limit the code. A line with one of them left over is never passed by as a heading. */
const LIMITING =
  /\b(?:sums?|adds?|total|product|odd|even|prime|square|multiple|divisible|greater|larg\w+|bigger|higher|less|small\w+|lower|first|second|third|fourth|last|middle|(?:a|de)scending|(?:in|de)creasing|consecutive|starts?|begins?|ends?|contains?|includes?|twice|double|palindrome|zero|repe\w+|duplicat\w+|different|distinct|unique|same|no|not|never|cannot|none|nothing|lie|lies|lying|false|except|between|\w+placed|placed|wrong\w*)\b|[<>=≠]/i;

/** Takes what a line outside the clues says into `settings`. Gives the words that it cannot account for, if any. */
export function readSettings(line: string, settings: Settings): string | undefined {
  const list = LIST.exec(line)?.[1];
  if (list) {
    const colours = coloursIn(list);
    const words = list.split(/[ ,.]+/).filter((word) => word !== "" && word !== "and");
    if (colours.length > 1 && colours.length >= words.length) {
      settings.names = Object.fromEntries(colours.map(({ symbol, name }) => [symbol, name]));
      settings.symbols = Object.keys(settings.names).join("");
    } else settings.symbols = symbolsIn(list);
    return settings.symbols ? undefined : list;
  }
  let rest = line.replace(/[=<>*~_-]{2,}/g, " ");
  const take = (pattern: RegExp) => {
    const match = pattern.exec(rest);
    if (match) rest = rest.replace(pattern, " ");
    return match;
  };
  if (take(anyOf(NO_REPEATS))) settings.repeats = false;
  else if (take(anyOf(REPEATS))) settings.repeats = true;
  const range = take(RANGE);
  if (range) settings.symbols = symbolsIn(range[1]);
  if (range && !settings.symbols) return range[0];
  const length = LIMITING.test(rest) ? null : take(LENGTH);
  if (length) settings.length = Number(length[1] ?? length[2]) || NUMBER_WORDS.indexOf(length[2]?.toLowerCase());
  return LIMITING.exec(rest)?.[0] ?? /\b(?:is|are|has|be) (?:an? )?\d+\b(?! *%)|\b\d+ (?:is|are)\b/i.exec(rest)?.[0];
}
