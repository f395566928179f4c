import { coloursIn, symbolsIn } from "./symbols.ts";
import { NUMBER_WORDS } from "./vocabulary.ts";

/** What a puzzle says of its code, apart from the clues. */
export interface Settings {
  length?: number;
  symbols?: string;
  names?: Record<string, string>;
  repeats?: boolean;
  /** Digits that the code does not have, though a guess may. */
  without?: string;
}

const NOUN = "(?:digit|number|letter|colou?r|symbol)";
const AMOUNT = `(\\d\\d?|${NUMBER_WORDS.join("|")})`;
const REPEAT = "(?:repeat(?:s|ed|ing)?|repetitions?|duplicate[sd]?)";
const AGAIN = `(?:${REPEAT}|(?:used|appears?|occurs?|shows? up|comes? up) (?:twice|more than once))`;
const MAY = "(?: (?:is|are|can|may|will|do|does|be))*";

const NO_REPEATS = [
  `${REPEAT} *: *(?:no|false)`,
  `(?:no|without) (?:${NOUN}s?${MAY} ${AGAIN}|${REPEAT}(?: ${NOUN}s)?(?: (?:are |is )?allowed)?|two ${NOUN}s are (?:the same|alike|equal))`,
  `${NOUN}s?${MAY} (?:not|never|cannot|can't|don't)${MAY} ${AGAIN}`,
  `${REPEAT}(?: ${NOUN}s)? (?:is |are )?(?:not allowed|forbidden)`,
  `${NOUN}s?(?: (?:in|of) the \\w+)? (?:(?:is|are|must be)(?: all)? (?:different|distinct|unique)|(?:all )?differ)(?: from (?:each other|one another|the others))?`,
  `(?:never|not) (?:use|have|contain|repeat)s? (?:the same|an?|any) ${NOUN}(?: twice| more than once)?(?= *(?:[.,)!]|$))(?<=twice|once|repeats? \\w+ \\w+)`,
  `none(?: of (?:the ${NOUN}s|them))?${MAY} (?:${AGAIN}|the same)`,
  `(?:each|every) ${NOUN}${MAY}(?: only${MAY})? (?:used|appears?|occurs?) (?:only |just |at most )?once`,
  `(?:different|distinct|unique|non-repeating)(?= ${NOUN}s)`,
];
const REPEATS = [
  `${REPEAT} *: *(?:yes|true)`,
  `(?:${NOUN}s?|they) (?:can|may)(?: be)? ${AGAIN}`,
  `${REPEAT}(?: ${NOUN}s)? (?:is |are )?(?:allowed|possible)`,
];
const anyOf = (patterns: string[]) => new RegExp(`\\b(?:${patterns.join("|")})\\b`, "i");

const LENGTH = new RegExp(`\\b(?:length *: *(\\d+)|${AMOUNT}[ -]+(?:${NOUN}s?|places?|dials?|wheels?)\\b)`, "i");
const DISTINCT = /\b(?:different|distinct|unique|non-repeating) /i;
const LIST = new RegExp(`^\\W*(?:${NOUN}s|alphabet) *: *(.+)$`, "i");
const BOUND = `(${NUMBER_WORDS.slice(0, 10).join("|")}|\\w)`;
const RANGE = new RegExp(
  `\\b(?:(?:${NOUN}s?|values?|dials?|wheels?|one of them(?<=(?:each|every) one of them))(?: (?:is|are|runs?|go|goes|ranges?|shows?|used|numbered))*|us(?:e|es|ing)(?: only)?|only|from|between|range:?)(?: from| between| only)? \\(?${BOUND} *(?:-|(?:up )?to|through|and(?<=between \\w+ and)) *${BOUND}\\b(?! *(?:min|sec|hour|tries|guesses))(?: inclusive| only)?|\\((\\d) *(?:-|to) *(\\d)\\)`,
  "i",
);
const WITHOUT =
  /\b(?:without|no|(?:not|never|n't) (?:use|contain|have|include))(?: an?| any| the)?(?: digit| number)? (zero|\d)(?:e?s|'s)?\b(?! *(?:or|and|,))|\b(zero|\d)(?:e?s)? (?:is|are) (?:not|never) (?:used|allowed|in the code)|(?:\ball )?(?:the )?digits are non-?zero/i;

/** Numbers that are plainly about the game, and not about its code. */
const HARMLESS =
  /https?:\S+|www\.\S+|\S+\.(?:com|org|net)\S*|[#@]\w+|\b(?:(?:in )?(?:less than|under|within|over|only) )?(?:\d[\w,.]*|an?|one|two|three|five|ten|[a-z]+ty|few|the|these|all|your)[ -](?:seconds?|secs?|minutes?|mins?|hours?|days?|tries|attempts|guesses|clues|hints|likes|shares|people|friends|points)\b|\d+ *%|\b(?:\d+|one|two|nine|none|most|all) (?:out )?(?:of|in) (?:my|our|\d+)\b(?! opens)|(?<=^|\s)\d+ (?:puzzles|riddles|teasers)\b|(?:©|\(c\)|copyright|credit:[^\d]*|source:[^\d]*) *\d+|\b(?:puzzle|riddle|teaser|padlock|lock|safe|level|day|part|round|episode|(?:answers? on )?page|room|challenge|no\.?) +\d+|\bno (?:(?!repeat|lead|start|trail|match|neighb)\w+ing(?= *(?:[,.!]|$|please|allowed))|google|calculators?|spoilers?)|\bthere(?: is|'s) (?:only|exactly|just) one (?:solution|answer)|\b(?:who|that|people|most|you|I|we) (?:can't|cannot|couldn't|won't)(?= (?:solve|crack|open|get|do|figure|work) )|\bfirst (?:try|go|attempt|comment|to|one to|person|correct answer)|(?:\bnot|n't) (?:as )?(?:easy|hard|look|give up|cheat|spoil|scroll|peek|forget)\w*|\bno one (?:can|has|could)|\b(?:ends? of|at the end)\b(?= (?:the )?(?:post|video|page))/gi;

/** Words that could limit the code. A line with one of them left over is never passed by as a heading. */
const LIMITING =
  /\b(?:sums?|adds?|total|product|odds?|evens?|primes?|squares?|cubes?|multiples?|divisible|greater|larg\w+|bigg\w+|higher|highest|less|small\w+|lower|lowest|first|second|third|fourth|last|middle|(?:a|de)scending|(?:in|de)creasing|consecutive|starts?|begins?|ends?|contains?|includes?|twice|double|palindrom\w+|mislead\w+|zero\w*|repe\w+|duplicat\w+|different|distinct|unique|same|no|not|never|cannot|none|nothing|without|lie[sd]?|lying|liar|fib\w*|bluff\w*|herring|decoy|bogus|trust\w*|ignor\w+|false|untrue|fake|except|between|\w+placed|placed|wrong\w*|backwards?|reversed?|exceeds?|year|(?:over|under|above|below|than|least|most)(?= (?:an? )?(?:\d|[a-z]+(?:ty|teen)\b|ten|hundred|thousand|one|two|three|four|five|six|seven|eight|nine)))\b|n't\b|[<>≠]|=(?! *[?_]| *$)/i;
const NUMBERS = new RegExp(
  `\\b(?:\\d+|${NUMBER_WORDS.slice(2).join("|")}|[a-z]+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)s?\\b`,
  "i",
);
/** A small number that counts nothing after it is a digit of the code, or one of the clues. */
const DIGIT = new RegExp(
  `(?<![\\w.,:/#-])(?:\\d|${NUMBER_WORDS.slice(2, 10).join("|")})(?:e?s|'s)?\\b(?![.,:/-]\\d| *[ap]m\\b| (?:\\p{Lu}|(?:\\w+ )?(?!is|was|has)\\w+s\\b))`,
  "u",
);
/** The parts of a lock or of its clues, which talk about a puzzle has no cause to name. */
const PARTS =
  /\b(?:positions?|keypad|keys|(?:left|right)most|(?:from|to|on) (?:the )?(?:left|right)(?! (?:answer|code))|(?:each|every|any) (?:guess|line|row)|(?<!you )(?:one|some) of (?:them|these|those)|your result)\b/i;
/** "The binary code". */
const KIND_OF_CODE =
  /(?<=\b(?:[Tt]he|[Tt]his|an?) )(?!(?:secret|correct|right|hidden|mystery|final|lock|padlock|safe|door|vault|pass|pin|access|security|numeric\w*|number|digit|tricky|simple|easy|viral|famous|classic)\b)[a-z]+(?= (?:code|combination)\b)/;
const OF_THE_CODE =
  /\b(?:code|combination|pin|digits?|numbers?|dials?|it|there|us(?:e[sd]?|ing)|only|avoid|skip|ignore)\b|^[^a-z]*(?:to|and|or)?[^a-z]*$/i;
/** The code, its digits or some of the clues as a sentence's subject, and whatever is labelled as a hint. */
const SAYS_SOMETHING =
  /(?:^\W*(?:(?:the|my|its|all|each|every|both|some|one|of|secret|correct) )*(?:code|combination|answer|pin|digits?|numbers?|it(?:'s)?)(?: (?:in|of) the \w+)? +|\b(?:(?:one|some|any|a) (?:of (?:the|these) )?(?:clues?|hints?|lines?|rows?)|(?:clue|hint) \d) +|^\W*(?:\w+ )?(?:hint|clue|note|rule|tip|psst|p\.?s)s?[:.] *)\p{L}.*/iu;
const SAYS_NOTHING =
  /\b(?:below|above|comments?|posted|revealed|tomorrow|hidden|secret|lock|given|shown|here|logic\w*|carefully|paper|pen|luck|fun|eliminat\w+|unknown|forgotten|mystery|challenge|puzzle|riddle|game|crack\w*|break\w*)\b|\b(?:is|has|are|of|uses?|be|have)(?: +(?:an?|all|the|in|and|they|long|exactly|number|code|key|used|allowed))*[\W_]*$|^\W*(?:\w+ )?(?:hint|clue|note|rule|tip|p\.?s)s?[:.] *(?:all |the |each |\W|$)*$/i;

const OF_SOLVING =
  /^\W*it\b.*\b(?:took|takes|looks|eas(?:y|ier)|hard(?:er)?|tricky|tough(?:er)?|simpler?|possible|viral|time)\b/i;

/** In one sentence, with all that is understood taken out: the words that may still limit the code. */
function leftOver(sentence: string): string | undefined {
  const number = OF_THE_CODE.test(sentence) ? NUMBERS.exec(sentence)?.[0] : undefined;
  // What counts is what is said of the subject: "the code for this puzzle is a cube" is no talk of puzzles.
  const said = sentence.replace(/^.*?(?=\b(?:is|are) )/i, "");
  const isTalk = sentence.trimEnd().endsWith("?") || SAYS_NOTHING.test(said) || OF_SOLVING.test(sentence);
  const found = [LIMITING, DIGIT, PARTS, KIND_OF_CODE, ...(isTalk ? [] : [SAYS_SOMETHING])].map((pattern) =>
    pattern.exec(sentence)?.[0].trim(),
  );
  return found[0] ?? number ?? found.find(Boolean);
}

/** Takes what a line outside the clues says into `settings`. Gives what `objection` finds in the rest, if anything. */
export function readSettings(line: string, settings: Settings, objection = leftOver): string | undefined {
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
  const stated = LENGTH.exec(rest.replace(DISTINCT, ""));
  if (take(anyOf(NO_REPEATS))) settings.repeats = false;
  else if (take(anyOf(REPEATS))) settings.repeats = true;
  const range = take(RANGE);
  if (range)
    settings.symbols = symbolsIn(
      range
        .slice(1)
        .filter(Boolean)
        .map((end) => (end.length > 1 ? NUMBER_WORDS.indexOf(end.toLowerCase()) : end))
        .join("-"),
    );
  if (range && !settings.symbols) return range[0];
  const without = take(WITHOUT);
  if (without) settings.without = (settings.without ?? "") + (Number(without[1] ?? without[2]) || 0);
  rest = rest.replace(HARMLESS, " ");
  if (stated && !LIMITING.test(rest)) {
    settings.length = Number(stated[1] ?? stated[2]) || NUMBER_WORDS.indexOf(stated[2]?.toLowerCase());
    if (!take(LENGTH)) rest = rest.replace(stated[1] ?? stated[2], " ");
  }
  return rest
    .split(/(?<=[a-z]{2}[.!?]) /)
    .map(objection)
    .find(Boolean);
}
