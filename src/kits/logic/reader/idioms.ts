import { CARDINALS } from "../../../base/english.ts";
import type { Frame } from "../puzzle.ts";
import { PLACE } from "./places.ts";
import { decimal } from "./scales.ts";
import type { Setting } from "./token.ts";
import { firstMatch, joined, NUMBER, numberOf, ORDINAL, type Word, wordsOf } from "./words.ts";

/** A turn of phrase and its plainer form, in which `$1` stands for the words of a group. */
type Idiom = [pattern: string, plain: string | ((groups: string[]) => string), applies?: (frame: Frame) => boolean];

/** Words with no conjunction or negation among them, so that moving them changes no scope. */
const SIMPLE = "(?:(?!(?:and|or|nor|but|not|never|neither|if|,) )\\S+ )*?(?!not |never )\\S+";
const CONTEST = "(?: the (?:race|contest|competition|tournament|event|final))?";
const HOW_FAR = `directly|immediately|just|(?:exactly )?(?:${NUMBER}|an?) [a-z]+`;

/** What "not as tall as" comes to. */
export const LESSER: Record<string, string> = Object.fromEntries(
  `tall shorter, long shorter, old younger, young older, heavy lighter, light heavier, wide narrower, deep shallower, fast slower,
  slow faster, high lower, big smaller, large smaller, early later, late earlier, expensive cheaper, cheap dearer, much less,
  many fewer, far closer`
    .split(/,\s+/)
    .map((pair) => pair.split(" ")),
);

export const isRanking = ({ row, categories }: Frame) =>
  /^(?:place|position|rank)$/.test(row ?? "") || categories.some(({ values }) => /^(?:1st|first)\b/i.test(values[0]));
const isRow = ({ row }: Frame) => row !== undefined;
const isBoard = ({ board }: Frame) => board !== undefined;

const IDIOMS = (
  [
    [`^it (?:is|was) not (${SIMPLE}) (?:who|that) (?!.* (?:who|that) )(${SIMPLE})$`, "$1 not $2"],
    ["^it (?:is|was) (?!not )(.+) (?:who|that) (.+)$", "$1 $2"],
    [
      "^(?:(?:oh|and|also|finally|lastly|furthermore|moreover|in addition|incidentally|(?:last|this) (?:year|week|night|season)(?= ,)|before you (?:start|begin)|(?:looking|as seen) from the (?:street|road|front))(?: ,)? )*(?:(?:(?:we|you) (?:also |already )?)?(?:know|note|remember) that )?(\\S+)(?<!^\\S+)",
      "$1",
    ],
    [`^they (${SIMPLE}) (in .+)$`, "the one who $1 is $2", isRow],
    [`^(in .+?)(?: ,)?(?<!where) they (${SIMPLE})$`, "the one who $2 is $1", isRow],
    ["where they", "of the one who", isRow],
    [`^(${SIMPLE}) (?:is|was) (not )?(hers|his)$`, ([, , whose]) => `${whose === "his" ? "he" : "she"} $2 has $1`],
    [
      "(?:, |\\( )?(?:rather than|instead of|unlike|(?<=\\( )and not) ((?:the )?\\S+(?: owner| house)?)(?: ,| \\))?",
      "( not $1 )",
    ],
    ["(someone|somebody|a person) without", "$1 who does not have"],
    [
      `((?:twen|thir|for|fif|six|seven|eigh|nine)ty) (${CARDINALS.slice(1, 10).join("|")})`,
      ([tens, ones]) => `${numberOf(tens) + numberOf(ones)}`,
    ],
    ["^(?:between|out of)(?= .+ and .+ one .+ the other )", "of"],
    [
      "^no (row|column|row or column) (?:holds|has|contains) (?:two|2|more than one) of (.+)$",
      "no two of $2 share a $1",
    ],
    ["shares? neither a (row|column) nor a (row|column)", "do not share a $1 or a $2", isBoard],
    ["somewhere(?= in (?:the \\S+ )?(?:row|column))", "", isBoard],
    [`(an?|${NUMBER}) ([a-z]+) and a half`, ([count]) => `${(numberOf(count) || 1) + 0.5} $2`],
    [`(${NUMBER}) and a half`, ([count]) => `${numberOf(count) + 0.5}`],
    [
      `not ((?:cost|weigh|pay|spend|earn|score|get|have|receive|win|arrive|sell for) )?(?:as|so) (${Object.keys(LESSER).join("|")}) ((?!as )[a-z]+ )?as (${SIMPLE})(?=$| and | but | ,)`,
      ([, adjective]) => `$1 ${LESSER[adjective]} $3 than $4`,
    ],
    [
      `^there (?:is|'s|was|are|were) (?:an?|the) (?!${PLACE} )(\\S+(?: \\S+)??) (in|at|on|next to) (${SIMPLE})$`,
      "the $1 is $2 $3",
    ],
    [
      `^there (?:is|'s|was|are|were) no (?!${PLACE}s? |one )(\\S+(?: \\S+)??) (in|at|on|next to) (${SIMPLE})$`,
      "the $1 is not $2 $3",
    ],
    [
      `(?:in |at )?(?:the )?(${ORDINAL}|next(?! to| on))(?: ${PLACE}| one)? (?:to|on) the (left|right) of(?! the (?:row|street|line))`,
      ([count]) => `${numberOf(count) || 1} places $2 of`,
      isRow,
    ],
    [`(?:in |at )?the next (?:${PLACE}|one) after`, "directly after"],
    [
      `(?<!not .*)(?:at|on|in) or (before|after) (${SIMPLE})$`,
      ([side]) => `not ${side === "before" ? "after" : "before"} $2`,
    ],
    ["per \\S+", ""],
    [
      "((?:\\d+ )?\\d / \\d+)(?: of)?(?: an?)?(?= (?:[a-z]+ )?(?:[a-z]+er|more|less|before) )",
      ([fraction]) => decimal(fraction),
    ],
    [`(${NUMBER}) (tenth|hundredth)s? of an?`, ([count, part]) => `${numberOf(count) / (part === "tenth" ? 10 : 100)}`],
    [`(${NUMBER}) or more ([a-z]+)(?= \\S+ than| before| after| ahead| behind)`, "at least $1 $2"],
    ["(less|more) far", ([way]) => (way === "less" ? "closer" : "further")],
    ["(?:further|farther) up than|upstairs (?:from|of)", "higher than"],
    ["(?:somewhat )?short of", "less than"],
    ["(somewhere|sometime) in the [a-z]+ (before|after)", "$1 $2"],
    [`differ(?:s|ed)? from (${SIMPLE}) by (${NUMBER} [a-z]+|\\S ${NUMBER})$`, "is $2 away from $1"],
    ["flanked by", "directly between", isRow],
    [`^(${SIMPLE} and ${SIMPLE}) (?:are|were) (${SIMPLE}) 's (?:two )?neighbours$`, "$2 is directly between $1", isRow],
    ["out((?:weigh|scor|spen|earn|last)[a-z]*|sells?|sold)", ([verb]) => `${verb} more than`],
    ["under((?:scor|spen)[a-z]*|sells?|sold)", ([verb]) => `${verb} less than`],
    ["out(rank[a-z]*|plac[a-z]*)", ([verb]) => `${verb} higher than`],
    ["(pre|ante|post)date[sd]", ([side]) => `is ${side === "post" ? "later" : "earlier"} than`],
    ["(has|have|had|owns|owned|keeps|drinks|drank|wears|wore|eats|ate|is|was) no (?!one$)(\\S+)$", "not $1 $2"],
    [
      `(?:wins?|won|triumph(?:s|ed)|c[ao]mes? top|t(?:akes|ook) (?:the )?(?:gold|title|crown|trophy|top prize)|(?:is|was) (?:(?:crowned|named|declared) )?(?:the )?(?:champion|victor|victorious))${CONTEST}(?=$| (?:with|wearing|in|on|for|but|and|,) )`,
      "is first",
      isRanking,
    ],
    [`the (?:winner(?! of )|winning(?= [a-z]+)|winner of${CONTEST})`, "the first one", isRanking],
    [
      `(twice|double|half|${NUMBER} times) (?!.* than |as |the \\S+ of |an? )(${SIMPLE}) 's((?: [a-z]+)?)$`,
      "$1 the $3 of $2",
    ],
    ["(?<=with .*)(?:in|on) it", ""],
    ["(first|last) house \\(? ?on the (?:left|right)(?: \\))?$(?<!first .*right.*|last .*left.*)", "$1 house"],
    [
      `(?:to |on )?(?:the )?(left|right) of (${SIMPLE})(?: ,)? (?:\\( |and )(?:(?:right |directly )?next (?:to it|door)|adjacent|immediately|directly)(?: \\))?$`,
      "directly $1 of $2",
    ],
    [
      `(?:(?:directly|immediately) )?(?:to |on )?(?:the )?(left|right) of(?: ,| \\()? and next to(?: ,| \\))?`,
      "directly $1 of",
    ],
    [`next to (${SIMPLE})(?: ,)?(?: and)? (?:on|to) its (left|right)$`, "directly $2 of $1"],
    [
      "(?:(?:c[ao]mes?|arrive[sd]|(?:is|was) brought) (?:into|in|on)|enter(?:s|ed)) (?:the|this) (?:world|earth)",
      "was born",
    ],
    [
      "(?:has|had) an? (?:birth ?date|date of birth)(?= (?:\\S+ ){0,2}(?:before|after) )|'s birth (?:came|was)",
      "was born",
    ],
    ["'s one(?=$| (?:and|n?or|,|is|was|has|had|[a-z]{3,}ed) )", "'s"],
    ["runner up", "second one", isRanking],
    [`^one of (${SIMPLE}) 's neighbours (${SIMPLE})$`, "$1 is next to the person who $2"],
    [`^(?:neither|none) of (${SIMPLE}) 's neighbours (${SIMPLE})$`, "$1 is not next to the person who $2"],
    [
      `^(${SIMPLE}) 's (?:two )?neighbours (?:are|were) (${SIMPLE}) and (${SIMPLE})$`,
      "$1 is directly between $2 and $3",
      isRow,
    ],
    [
      `^(${SIMPLE}) has (${SIMPLE}) (?:on|to) (?:his|her|their|its) ((?:immediate )?(?:left|right))$`,
      "$2 is to the $3 of $1",
      isRow,
    ],
    ["(?:further|farther) (?:to the )?(left|right) than", "somewhere $1 of"],
    [
      `((?:left|right) of) (${SIMPLE})(?: ,)? but not (next to|beside|adjacent to) (?:him|her|it|them)$`,
      "$1 $2 but not $3 $2",
    ],
    [
      `((?:left|right) of|before|after) (${SIMPLE})(?: ,| \\()?(?: but| though| although)? not necessarily (?:directly|immediately|adjacent|next door)(?: \\))?$`,
      "$1 $2",
    ],
    [`(${HOW_FAR}) (before|after) or (?:\\1 )?(before|after) (${SIMPLE})$`, "$1 $2 $4 or $1 $3 $4"],
    ["(left|right) of ,", "$1 of"],
    [`within (${NUMBER} [a-z]+) of`, "at most $1 away from"],
  ] satisfies Idiom[] as Idiom[]
).map(([pattern, plain, applies]) => ({ pattern: new RegExp(`(?<![^ ])(?:${pattern})(?![^ ])`, "d"), plain, applies }));

/** A sentence with its idioms put plainly. New words take the place of the whole idiom, for errors to point at. */
export function withoutIdioms({ frame, mentions }: Setting, sentence: readonly Word[]): readonly Word[] {
  let words = sentence;
  let text = joined(words);
  const due = [...IDIOMS];
  for (const idiom of due) {
    const { pattern, plain, applies } = idiom;
    const match = applies?.(frame) === false ? null : firstMatch(pattern, text);
    if (!match?.indices) continue;
    const indexAt = (offset: number) => text.slice(0, offset).split(" ").filter(Boolean).length;
    const [whole, ...groups] = Array.from(match.indices, (span) => span?.map(indexAt) ?? [0, 0]);
    const [first, end] = whole;
    // An idiom's own words are no part of a value, such as "The Winner".
    const isKept = (index: number) => groups.some(([from, to]) => index >= from && index < to);
    if (words.some((_, index) => index >= first && index < end && !isKept(index) && mentions.covers(words, index)))
      continue;
    const span = { start: words[first].start, end: words[end - 1].end };
    const said = (typeof plain === "string" ? plain : plain(match.slice(1)))
      .split(" ")
      .flatMap((part) =>
        part.startsWith("$")
          ? words.slice(...groups[Number(part[1]) - 1])
          : wordsOf(part).map((word) => ({ ...word, ...span })),
      );
    words = [...words.slice(0, first), ...said, ...words.slice(end)];
    text = joined(words);
    if (said.length < end - first) due.push(idiom);
  }
  return words;
}
