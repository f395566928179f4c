import { CARDINALS } from "../../base/english.ts";
import { MOST_PLACES } from "./puzzle.ts";

/** What a phrase says of the symbols that it counts. */
export type Quality = "correct" | "absent" | "placed" | "misplaced";

export type Meaning =
  /** With `allBut`, the value is how many of the guess are left out. */
  | { type: "number"; value: number; allBut?: boolean }
  /** "both", "all", "the other", "the rest": amounts that lean on an earlier count. */
  | { type: "share"; share: "all" | "both" | "other" | "rest" }
  | { type: "bound"; side: "min" | "max"; shift: number; trailing?: boolean }
  /** `scored` marks a game's own term, such as "bull": a score in those terms leaves nothing out. */
  | { type: "quality"; qualities: Quality[]; scored?: boolean }
  | {
      type:
        | "not"
        | "or"
        | "part"
        | "extra"
        | "total"
        | "closing"
        | "symbol"
        | "symbols"
        | "verb"
        | "filler"
        | "unknown";
    };

export type Token = Meaning & { start: number; end: number };

export const NUMBER_WORDS = CARDINALS.slice(0, MOST_PLACES + 1);

const PLACE = "(?:place(?:ment)?|position(?:ing)?|pos|spot|slot|location|order|space|column|box|sequence)(?:e?s)?";
const PUT = "(?:placed?|positioned|position|located|situated|put|set|ordered|arranged|aligned)";
const GOOD = "(?:right|correct|proper|exact|good|true|rightful|same|own|appropriate|matching|intended)";
const BAD = "(?:wrong|incorrect|improper|bad|different|false|another|other)";
const OWNER = "(?:the|a|an|its|it's|their|there|his)";
const CODE =
  "(?:the )?(?:secret |final |correct |right )?(?:code|combination|answer|solution|password|passcode|pin|key|word|lock)";
const NOUN = "(?:digit|number|numeral|figure|letter|colou?r|symbol|character|value|peg|pin|item|entry|guess)";
const BELONGS = "where (?:it|they) (?:belongs?|should (?:be|go)|ought to be|needs? to be|goes|go)";
const NEAR_HIT = "(?:near miss(?:es)?|blows?|pseudo hits?)";
const IS = "(?:is|are|was|were)";
const ISNT = `(?:${IS}(?:n't| not)|not)`;

const quality = (...qualities: Quality[]): Meaning => ({ type: "quality", qualities });
const scored = (name: Quality): Meaning => ({ type: "quality", qualities: [name], scored: true });

/** Tried in order at each word, so longer phrases come first. */
const PHRASES: [pattern: string, meaning: Meaning][] = [
  [`(?:in|at) any ${PLACE}|anywhere|at all|whatsoever`, { type: "filler" }],
  [`not necessarily (?:in (?:the|its|their) ${GOOD} ${PLACE}|(?:well|correctly) ${PUT})(?= *$)`, { type: "filler" }],
  // In "placed in the wrong spot", the place is what tells.
  [`${PUT}(?= (?:in|at|on) (?:${OWNER} )?(?:${GOOD}|${BAD}) | (?:elsewhere|somewhere else|out of))`, { type: "verb" }],
  [
    `nothing else(?: is (?:right|correct))?(?= *$)|no others?(?: (?:is|are) (?:right|correct))?(?= *$)`,
    { type: "closing" },
  ],
  [`(?:so|as) ${IS} ${OWNER} ${PLACE}|in order(?= *$)`, quality("placed")],
  [`not ${OWNER} ${PLACE}(?= *$)|${OWNER} ${PLACE} ${ISNT}(?= *$)`, quality("misplaced")],
  [
    `(?<=\\w.*\\b(?:but|just|though|only)\\b.*)${ISNT} (?:(?:in|at) (?:this|that|these|those) ${PLACE}|t?here|where it is(?: now)?)(?= *$)`,
    quality("misplaced"),
  ],
  [
    `${GOOD} (?:in (?:both )?)?${NOUN}s? (?:and|&) ${PLACE}|(?:fully|completely|exactly) (?:right|correct)`,
    quality("correct", "placed"),
  ],
  [`(?:(?:in|at|on) )?(?:${OWNER} )?(?:${GOOD} ){1,2}${PLACE}`, quality("placed")],
  [`(?:(?:in|at|on) )?(?:${OWNER} |some )?${BAD} ${PLACE}`, quality("misplaced")],
  [`(?:well|correctly|rightly|properly|perfectly|exactly|accurately|nicely) ?${PUT}`, quality("placed")],
  [`(?:wrongly|incorrectly|badly|improperly|poorly|ill|mis|miss|dis) ?${PUT}`, quality("misplaced")],
  [`${GOOD} ${PUT}|${PUT} (?:well|correctly|rightly|right|correct|properly|perfectly)`, quality("placed")],
  [`${BAD} ${PUT}|${PUT} (?:wrongly|incorrectly|badly|wrong|incorrect|improperly)`, quality("misplaced")],
  [`(?:${OWNER} )?${PLACE} (?:is|are) (?:also )?(?:right|correct)`, quality("placed")],
  [`(?:${OWNER} )?${PLACE} (?:is|are) (?:wrong|incorrect|off|not(?: right| correct)?)`, quality("misplaced")],
  [`(?:in|at|on) (?:its |it's |their )?(?:place|position)s?|${BELONGS}|spot on`, quality("placed")],
  [
    `out of (?:its |their )?${PLACE}|(?:belongs? |goes |go |should (?:be|go) )?(?:elsewhere|somewhere else)`,
    quality("misplaced"),
  ],
  [
    `(?:needs?|has|have) to (?:move|be moved)|must (?:move|be moved)|swapped|in the wrong(?: ones?)?(?= *$)`,
    quality("misplaced"),
  ],
  [`in the (?:right|correct)(?: ones?)?(?= *$)|placed`, quality("placed")],
  [
    `bulls?|blacks?(?: pegs?| pins?)?|exact(?: match(?:es)?)?|fermi|hits?(?=.*${NEAR_HIT})|(?<=${NEAR_HIT}.*)hits?`,
    scored("placed"),
  ],
  [`cows?|whites?(?: pegs?| pins?)?|partial(?: match(?:es)?)?|${NEAR_HIT}|pico`, scored("misplaced")],
  [`(?:with|from|as) ${CODE}(?= *$)|shares?|shared(?= no| one| two| three)`, { type: "filler" }],
  [`(?:absent|missing) from ${CODE}`, quality("absent")],
  [
    `(?:(?:appears?|occurs?|exists?|belongs?|present|found|used|included) )?(?:in|to|part of) ${CODE}`,
    quality("correct"),
  ],
  [`(?:in common|shared)(?: with ${CODE})?|match(?:es|ed|ing)?(?: ${CODE})?`, quality("correct")],
  [
    "correct|right|accurate|good|valid|present|appears?|occurs?|belongs?|used|included|true|ok|okay|hits?",
    quality("correct"),
  ],
  ["wrong|incorrect|absent|invalid|false|unused|bad", quality("absent")],
  ["at least|no fewer than|no less than|a minimum of", { type: "bound", side: "min", shift: 0 }],
  ["at most|no more than|not more than|up to|a maximum of", { type: "bound", side: "max", shift: 0 }],
  ["more than", { type: "bound", side: "min", shift: 1 }],
  ["fewer than|less than", { type: "bound", side: "max", shift: -1 }],
  ["or more", { type: "bound", side: "min", shift: 0, trailing: true }],
  ["or fewer|or less", { type: "bound", side: "max", shift: 0, trailing: true }],
  ...[1, 2, 3].map((value): [string, Meaning] => [
    `(?:all|every ${NOUN})(?: the)?(?: ${NOUN}s)? (?:but|except(?: for)?) (?:${value}|${NUMBER_WORDS[value]})`,
    { type: "number", value, allBut: true },
  ]),
  [
    "(?:not|aren't|isn't) (?:even )?(?:a single(?: one)?|one|any)|no one|none|nothing|neither(?: one)?|no|nil",
    { type: "number", value: 0 },
  ],
  ["(?:a|one|the) single|single|an?(?= (?:bull|cow|(?:black|white) peg)\\b)", { type: "number", value: 1 }],
  ["a (?:pair|couple)(?: of)?", { type: "number", value: 2 }],
  [
    `(?:all )?(?:the )?(?:rest|others|remainder|(?:other|remaining) ${NOUN}s)|everything else|all else`,
    { type: "share", share: "rest" },
  ],
  [`(?:the other|the remaining|other)(?= (?:\\d|${NUMBER_WORDS.join("|")})\\b)|more|further|plus`, { type: "extra" }],
  [
    `the other|the remaining|one other|another(?: one)?|a (?:second|different) (?:one|${NOUN})|a second|other`,
    { type: "share", share: "other" },
  ],
  ["both", { type: "share", share: "both" }],
  [
    `(?<=^ *)(?:these(?: ${NOUN}s)?(?: are all)?|(?:is )?(?:completely|totally|entirely)(?= (?:wrong|incorrect)))`,
    { type: "share", share: "all" },
  ],
  ["all|everything|every(?: single)?(?: one)?|each(?: one)?", { type: "share", share: "all" }],
  ["in total|in all|altogether|overall|total", { type: "total" }],
  [
    "of (?:them|which|these|those)|but|though|although|however|yet|only|just|including|with|except(?= (?:it|they|that)\\b)",
    { type: "part" },
  ],
  ["not|isn't|aren't|isnt|arent|doesn't|don't|never", { type: "not" }],
  ["or|nor", { type: "or" }],
  [`${NOUN}s|nos`, { type: "symbols" }],
  [`${NOUN}(?:'s)?`, { type: "symbol" }],
  ["is|are|was|were|be|been|sits?|sitting|stands?|lies?|occup(?:y|ies)", { type: "verb" }],
  [
    "out of|(?<=^ *)the (?:code|combination) (?:has|contains)|sorry|unfortunately|sadly|you've|a|an|the|and|&|of|it|it's|its|they|they're|there|there's|that's|that|which|this|here|has|have|contains?|you|got|gets?|gives|scores|also|too|as well|exactly|precisely|do|does|being|while|whereas|still|completely|totally|guessed",
    { type: "filler" },
  ],
];

const PATTERNS = PHRASES.map(([pattern, meaning]) => {
  return [new RegExp(`(?:${pattern.replace(/ (?![*])/g, "(?: +)")})(?![\\p{L}\\d'])`, "uy"), meaning] as const;
});

/** Marks that carry a meaning which the reader does not know, and so may not be passed over. */
const WORD = /[\p{L}\d][\p{L}\d']*|&|[<>≤≥≠~%]/gu;

/** Every word of a clue, as part of a known phrase or as "unknown". */
export function tokensOf(text: string): Token[] {
  const plain = text.replace(/[A-Z]/g, (capital) => capital.toLowerCase()).replace(/[-_*".!]/g, " ");
  const tokens: Token[] = [];
  for (const { 0: word, index: start } of plain.matchAll(WORD)) {
    if (start < (tokens.at(-1)?.end ?? 0)) continue;
    tokens.push(phraseAt(plain, start) ?? { ...numberOf(word), start, end: start + word.length });
  }
  return tokens;
}

function phraseAt(text: string, start: number): Token | undefined {
  for (const [pattern, meaning] of PATTERNS) {
    pattern.lastIndex = start;
    if (pattern.test(text)) return { ...meaning, start, end: pattern.lastIndex };
  }
  return undefined;
}

function numberOf(word: string): Meaning {
  const value = /^\d\d?$/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word);
  return value < 0 ? { type: "unknown" } : { type: "number", value };
}
