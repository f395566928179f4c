import { cellOf } from "../meaning.ts";
import { type Frame, type Item, positionItem, positionsOf } from "../puzzle.ts";
import { scalesOfEvent } from "./events.ts";
import { isFunctionWord, isPerson, isVerb } from "./lexicon.ts";
import { isOrdinal, PLACE_NOUNS } from "./scales.ts";
import { type Cursor, type Match, type Meaning, matchesAt, type Reference, type Rule, rulesOf } from "./token.ts";
import { joined, NUMBER, numberOf, ORDINAL, stem, Unclear, unclear } from "./words.ts";

export const PLACE = `(?:${PLACE_NOUNS.replaceAll(" ", "|")})`;
const OF_THE_ROW = "(?: (?:of|in) the (?:row|line|street|queue|list|board|grid))?";

const BARE_ORDINAL = new RegExp(`^(?:${ORDINAL}|last|next|penultimate)\\b(?!(?: \\S+)? (?:from|on) the)`);

export const one = (item: Item): Reference => ({ type: "reference", items: [item], derived: true });

function region(frame: Frame, words: string, test: (position: number) => boolean): Reference {
  const items = positionsOf(frame).filter(test).map(positionItem);
  if (items.length === 0) throw new Unclear("% names no place in this puzzle");
  return { type: "reference", items, words, derived: true };
}

/** The nth place along the row or, without a row, the nth in time. Negative counts from the far end. */
function nth(cursor: Cursor, count: number): Reference {
  const { frame, scales, words } = cursor;
  const index = count < 0 ? frame.size + count : count - 1;
  if (!Number.isInteger(index) || index < 0 || index >= frame.size)
    throw new Unclear(`% names none of the ${frame.size} positions`);
  // "The last period" counts the periods, whatever else is in order.
  const [, noun = ""] = cursor.rest.split(" ");
  const ordinals = scales.filter(({ category }) => isOrdinal(frame.categories[category].values));
  const named = scales.filter(
    (scale) => scale.words.has(stem(noun)) && (ordinals.includes(scale) || scale.dimension === "time"),
  );
  const own = scales.filter(({ category, dimension }) => category === frame.axis && dimension === "place");
  const isRace = ordinals.length === 0 && words.some(({ text }) => /^finish/.test(text));
  const when = isRace && scales.every(({ dimension }) => dimension !== "time") ? "duration" : "time";
  const times = scales.filter(({ dimension }) => dimension === when);
  const events = BARE_ORDINAL.test(cursor.rest) ? scalesOfEvent(cursor) : [];
  if (events.some(({ dimension, rises }) => !rises && dimension !== "time" && dimension !== "duration"))
    throw new Unclear("% may be the highest score, or the lowest");
  const ordering =
    named.length > 0 ? named : events.length > 0 ? events : frame.row ? own : [...new Set([...ordinals, ...times])];
  if (frame.row && ordering.length === 0) return one(positionItem(index + 1));
  const doubt = () => unclear("% could count along more than one category", [words[cursor.index]]);
  const category = cursor.choose(ordering, doubt)?.category;
  if (category === undefined) throw new Unclear("% needs an order, and it is not clear which");
  const { numbers = [] } = frame.categories[category];
  return one({ category, value: numbers.indexOf(numbers.toSorted((a, b) => a - b)[index]) });
}

/** "Her first novel" and "in the last match" are no positions. */
function counting(cursor: Cursor, count: number): Meaning {
  const { words, index, mentions, frame, scales } = cursor;
  const noun = words[index + 1]?.text ?? "";
  const [listed] = mentions.itemsAt(words, index).filter(({ category }) => !frame.row || category === frame.axis);
  if (listed && count > 0) return one(listed);
  // In "was first climbed by" it is an adverb.
  const isAdverb =
    words[index - 1]?.text !== "the" && /^first (?!followed)\w+(?:ed|n|t|d) (?:by|in|on|at)\b/.test(cursor.rest);
  if (isAdverb && (isVerb(noun) || stem(noun) !== noun)) return { type: "noun" };
  if (/\b(?:will|do|does|did)(?: not)? last$/.test(joined(words.slice(0, index + 1)))) return { type: "verb" };
  const isOpen = /^[a-z]/.test(noun) && !isFunctionWord(noun) && !isVerb(noun) && !mentions.names(words, index + 1);
  const isCounted =
    new RegExp(`^(?:${PLACE}|one|prize)s?$`).test(noun) || isPerson(noun) || mentions.headingStems.has(stem(noun));
  if (!isOpen || isCounted) return nth(cursor, count);
  if (!frame.row && !scales.some(({ dimension, rises }) => dimension === "time" || rises)) return { type: "noun" };
  if (mentions.storyStems.has(stem(noun)) || index < 2) return nth(cursor, count);
  throw new Unclear("% may be a position, or only say when");
}

/** "House 12" goes by the houses' own numbers, if they have any. */
function numbered(cursor: Cursor, number: number): Reference {
  const { axis, categories } = cursor.frame;
  const own = cursor.scales.some(({ category, dimension }) => category === axis && dimension === "place");
  if (axis === undefined || !own) return nth(cursor, number);
  const value = categories[axis].numbers?.indexOf(number) ?? -1;
  if (value < 0) throw new Unclear(`% is not among the values of ${categories[axis].name}`);
  return one({ category: axis, value });
}

const ROW_RULES = rulesOf<Rule>({
  [`(?<n>${ORDINAL})(?: ${PLACE}| one| person)? (?:from|on) (?:the )?(?<end>left|right|front|back|start|end|last)(?: end)?`]:
    ({ n = "", end = "" }, cursor) => nth(cursor, (/left|front|start/.test(end) ? 1 : -1) * numberOf(n)),
  [`(?:one of |among )?the (?:(?<end>first|last|top|bottom|middle) (?<n>${NUMBER})|(?<m>${NUMBER}) (?<part>middle|leftmost|rightmost))(?: ${PLACE}s)?(?= ,| but| and| or|$)`]:
    ({ end, part, n, m }, { frame }) => {
      const [side = "", count] = [end ?? part, numberOf(n ?? m ?? "")];
      const isRanking = /^(?:place|position|rank)$/.test(frame.row ?? "");
      const skipped =
        side === "middle" ? (frame.size - count) / 2 : /first|top|left/.test(side) ? 0 : frame.size - count;
      if (!frame.row || count >= frame.size || !Number.isInteger(skipped) || (/top|bottom/.test(side) && !isRanking))
        throw new Unclear("it is not clear which positions % are");
      const words = `in one of positions ${skipped + 1} to ${skipped + count}`;
      return region(frame, words, (position) => position > skipped && position <= skipped + count);
    },
  [`(?<n>${ORDINAL}|next)(?: to)? last|penultimate|last but one`]: ({ n = "" }, cursor) =>
    nth(cursor, -(numberOf(n) || 2)),
  [`(?<n>${ORDINAL})(?= floor| storey| level)`]: ({ n = "" }, cursor) => numbered(cursor, numberOf(n)),
  [`(?<n>${ORDINAL})(?: ${PLACE})?${OF_THE_ROW}`]: ({ n = "" }, cursor) => counting(cursor, numberOf(n)),
  // "Took home 20 dollars more than" names no home.
  [`(?:${PLACE} (?:number |: )?|number )(?<n>${NUMBER})(?! (?:(?!is |was )[a-z]+ )?(?:more|less|[a-z]+er (?:[a-z]+ )?than))`]:
    ({ n = "" }, cursor) => numbered(cursor, numberOf(n)),
  [`(?:last|final)(?: ${PLACE})?(?: on the right)?${OF_THE_ROW}`]: (_, cursor) => counting(cursor, -1),
  [`(?:one of the(?: two)? ends|(?:one|an|either) end|(?:far|extreme) left or (?:on |at )?(?:the )?(?:far |extreme )?right|(?:one of the |an )?end ${PLACE}s?|the ends)${OF_THE_ROW}`]:
    (_, { frame }) => region(frame, "at one of the ends", (position) => position === 1 || position === frame.size),
  [`(?:(?:far|extreme|very|furthest|farthest)(?: to the| on the)? (?<a>left|right)(?: end)?|(?<b>left|right)(?: ?most|(?: hand)? end))${OF_THE_ROW}`]:
    ({ a, b }, cursor) => nth(cursor, (a ?? b) === "left" ? 1 : -1),
  "(?<end>front|head|back) of the (?:line|queue)": ({ end }, cursor) => nth(cursor, end === "back" ? -1 : 1),
  "(?:on|at) the (?<side>left|right)(?! of| or| hand| side| end| most)": ({ side }, cursor) => {
    if (cursor.frame.size > 2)
      throw new Unclear("% may mean that end or that half", undefined, `write "on the far ${side}"`);
    return nth(cursor, side === "left" ? 1 : -1);
  },
  [`(?:middle|centre|central)${OF_THE_ROW}`]: (_, cursor) => {
    if (cursor.frame.size % 2 === 0)
      throw new Unclear(`% is unclear: ${cursor.frame.size} positions have no single middle`);
    return nth(cursor, (cursor.frame.size + 1) / 2);
  },
  "(?<end>top|bottom|highest|lowest) (?:floor|storey|level)": ({ end = "" }, cursor) => {
    if (!/floor|storey|level/.test(cursor.frame.row ?? ""))
      throw new Unclear("% does not say which end of the row is meant");
    return nth(cursor, /top|highest/.test(end) ? -1 : 1);
  },
  [`(?<parity>odd|even)(?: numbered(?: ${PLACE}s?)?| ${PLACE}s?(?: number)?)|${PLACE} with an (?<after>odd|even) number`]:
    ({ parity, after }, { frame }) => {
      if (!frame.row) throw new Unclear("% needs a row of positions");
      const numbers = frame.axis === undefined ? undefined : frame.categories[frame.axis].numbers;
      const own = new RegExp(`\\b${frame.row}`, "i").test(frame.categories[frame.axis ?? 0].name) ? numbers : undefined;
      const isOdd = (position: number) => (own?.[position - 1] ?? position) % 2 === 1;
      return region(
        frame,
        `in an ${parity ?? after} position`,
        (position) => isOdd(position) === ((parity ?? after) === "odd"),
      );
    },
});

const CELL = "(?: (?:corner|cell|square|space|box|spot|position))*";
const LEVEL = "top|upper|bottom|lower";
const MIDDLE = "middle|centre|central";

/** The number of a row or column, from a word such as "top", "middle", "third" or "2". */
function lineOf(word: string, count: number): number {
  if (/^(?:top|upper|left)/.test(word)) return 1;
  if (/^(?:bottom|lower|right|last)/.test(word)) return count;
  return new RegExp(MIDDLE).test(word) ? (count + 1) / 2 : numberOf(word);
}

function cells({ frame }: Cursor, row?: string, column?: string): Reference {
  const { width = 0, height = 0 } = frame.board ?? {};
  const [wantedRow, wantedColumn] = [row && lineOf(row, height), column && lineOf(column, width)];
  const words = [row && `row ${wantedRow}`, column && `column ${wantedColumn}`].filter(Boolean).join(", ");
  return region(frame, `in ${words}`, (position) => {
    const at = cellOf(frame, position);
    return (!row || at.row === wantedRow) && (!column || at.column === wantedColumn);
  });
}

/** The cells by how many of the board's sides they lie on. */
function rim({ frame }: Cursor, words: string, test: (sides: number) => boolean): Reference {
  return region(frame, words, (position) => {
    const { row, column } = cellOf(frame, position);
    return test(
      Number(row === 1 || row === frame.board?.height) + Number(column === 1 || column === frame.board?.width),
    );
  });
}

const cell: Rule = ({ row, column }, cursor) => cells(cursor, row, column);

const BOARD_RULES = rulesOf<Rule>({
  [`row (?<row>${NUMBER})(?: ,| and)? column (?<column>${NUMBER})`]: cell,
  [`column (?<column>${NUMBER})(?: ,| and| of)? row (?<row>${NUMBER})`]: cell,
  [`(?<column>${ORDINAL}|last) (?:column|cell|square) (?:of|in) the (?<row>${LEVEL}|${MIDDLE}|${ORDINAL}|last) row`]:
    cell,
  [`(?<row>${LEVEL}|${MIDDLE}) (?<column>left|right|${MIDDLE})(?: hand)?${CELL}${OF_THE_ROW}`]: cell,
  [`(?:${MIDDLE})(?: cell| square)? of the (?<row>${LEVEL}) row`]: ({ row }, cursor) => cells(cursor, row, "middle"),
  [`(?:${MIDDLE})(?: cell| square)? of the (?<column>left|right)(?: hand)? column`]: ({ column }, cursor) =>
    cells(cursor, "middle", column),
  [`(?:(?<a>${LEVEL}|${MIDDLE}|${ORDINAL}|last) row|row (?<b>${NUMBER})|(?<c>top|bottom)(?: edge| side)?)${OF_THE_ROW}`]:
    ({ a, b, c }, cursor) => cells(cursor, a ?? b ?? c),
  [`(?:(?<a>left|right|${MIDDLE}|${ORDINAL}|last)(?: hand| ?most)? column|column (?<b>${NUMBER})|(?<c>left|right)(?: hand)? (?:edge|side(?! of))|far (?<d>left|right))${OF_THE_ROW}`]:
    ({ a, b, c, d }, cursor) => cells(cursor, undefined, a ?? b ?? c ?? d),
  [`(?:${MIDDLE})${CELL}${OF_THE_ROW}`]: (_, cursor) => cells(cursor, "middle", "middle"),
  [`(?:(?:one|any) of the (?:four )?|any )?corners?${CELL}${OF_THE_ROW}`]: (_, cursor) =>
    rim(cursor, "in a corner", (sides) => sides === 2),
  "middle of (?:an edge|a side)": (_, cursor) => {
    if (cursor.frame.size !== 9) throw new Unclear("% is unclear on a board of this size");
    return rim(cursor, "on the edge, but not in a corner", (sides) => sides === 1);
  },
  [`(?:one of the |any )?(?:outer |outside )?(?:edges?|border|perimeter|rim)${CELL}${OF_THE_ROW}`]: (_, cursor) =>
    rim(cursor, "on the edge (corners included)", (sides) => sides > 0),
});

const BARE_NUMBER = rulesOf<Rule>({ "(?<n>\\d+)": ({ n }, cursor) => numbered(cursor, Number(n)) });

/** The phrases at the cursor that name a position, or a set of them. */
export function placesAt(cursor: Cursor): Match[] {
  const { frame, words, index, mentions } = cursor;
  // "Number 28" and "room 114" may be values of a category.
  const [item] = mentions.itemsAt(words, index + 1);
  const isValue = item && item.category !== frame.axis && /^\d/.test(words[index + 1].text);
  if (isValue && (!frame.row || mentions.cues[item.category].has(stem(words[index].text)))) return [];
  // "Ada is at 3", "in house 2 or 4".
  const afterPlace =
    frame.row && /^(?:at|in|or|nor|,)$/.test(words[index - 1]?.text ?? "") && !mentions.names(words, index);
  const isEnd = ({ length }: Match) =>
    words.slice(index, index + length).some(({ text }) => /^(?:ends?|middle|centre|far|\w*most)$/.test(text));
  const matches = matchesAt(cursor, [...(frame.board ? BOARD_RULES : ROW_RULES), ...(afterPlace ? BARE_NUMBER : [])]);
  return frame.ring ? matches.filter((match) => !isEnd(match)) : matches;
}
