import { all, any, type Condition, type Gap, type Item, type Measure, not, same } from "../puzzle.ts";
import {
  AMOUNT,
  type Amount,
  amountIn,
  COMPARATIVE,
  chooseScale,
  countsPlaces,
  guessedScale,
  rangeOf,
  rangeOn,
  scaleFor,
  scalesFor,
  speaksOfPlace,
  topicWords,
} from "./amounts.ts";
import { scalesOfEvent } from "./events.ts";
import { LESSER } from "./idioms.ts";
import { closedClassOf, isFunctionWord, isPerson, isVerb, isWeighty, mayOnlyDescribe, tagsOf } from "./lexicon.ts";
import { PLACE } from "./places.ts";
import { type Scale, unitSize } from "./scales.ts";
import { type Cursor, type Match, type Meaning, matchAt, type Parts, type Relation, rulesOf } from "./token.ts";
import { NUMBER, numberOf, stem, Unclear, unclear } from "./words.ts";

type Range = Pick<Gap, "min" | "max" | "unsigned" | "ranks" | "bare">;

const TIGHT = "directly|immediately|just|right|exactly|straight|next door|(?:next|adjacent) to(?: ,)? and";
const LOOSE = "somewhere|somewhat|anywhere|further|farther|some ?time|at some point";
const HOW_FAR = `(?:${AMOUNT} (?:further |farther |away |over )?|(?<tight>${TIGHT}) |(?<loose>${LOOSE}) )?`;
const BY = new RegExp(` by (?!the )${AMOUNT}$`);
const DIAGONALS_TOO = /(?: ,| \()?(?: not)? (?:even diagonally|including diagonally)(?: \))?$/;
const OF_A_ROW = /^(?:one|line|row|queue|race|finish|tape|home|order|end|turn|course|stand|run|cross|park|rank|drink)$/;
const PLACE_STEM = /^(?:plac|posit|spot|rank)/;
const STEP = { min: 1, max: 1 };
const LEVEL = { min: 0, max: 0 };

const gap =
  (on: Measure, range: Range) =>
  (a: Item, b: Item): Condition => ({ type: "gap", a, b, on, ...range });
const relation = (
  between: Relation["between"],
  mutual?: Relation["mutual"],
  stands?: Relation["stands"],
): Relation => ({ type: "relation", between, mutual, stands });
const apart = (range: Range, stands?: "before") =>
  relation(gap("position", { ...range, unsigned: true }), "pair", stands);
const pair =
  (type: "touching" | "diagonal" | "sameParity") =>
  (a: Item, b: Item): Condition => ({ type, a, b });
const around = (a: Item, b: Item) => any([pair("touching")(a, b), pair("diagonal")(a, b)]);
const negated = (between: Relation["between"]) => (a: Item, b: Item) => not(between(a, b));
/** With a sign of 1, the first item is the greater. */
const directed = (sign: number, between: Relation["between"]) => relation(sign > 0 ? (a, b) => between(b, a) : between);

function alongRow(cursor: Cursor, amount: Amount | undefined, tight: unknown): Range {
  const { row, board, ring } = cursor.frame;
  if (!row && !board) throw new Unclear("% needs a row of positions");
  if (amount?.unit && !countsPlaces(cursor, amount.unit)) throw new Unclear("% does not count positions");
  const isLoose = new RegExp(`^(?:${LOOSE})`).test(cursor.rest);
  if (ring && !amount && isLoose) throw new Unclear("% is true of everybody at a round table");
  return amount ? rangeOf(amount) : tight || ring ? STEP : isLoose ? {} : { bare: true };
}

/** Along a category of amounts or, without one, along the row. */
function along(cursor: Cursor, given: Scale | undefined, amount?: Amount, tight?: unknown): Relation["between"] {
  // "2 floors above" goes by the floors' numbers, where "2 houses along" may not.
  const axis = cursor.scales.find(
    ({ category, words }) => category === cursor.frame.axis && words.has(stem(amount?.unit ?? "")),
  );
  const { numbers = [] } = cursor.frame.categories[axis?.category ?? -1] ?? {};
  const doubt = () =>
    unclear("% may count those that are listed, or go by their numbers", [cursor.words[cursor.index]]);
  const isSpaced = numbers.some((number, at) => number !== numbers[0] + at) && numbers[1] > numbers[0];
  const scale =
    given ?? (isSpaced ? cursor.choose(axis?.rises ? [axis] : [undefined, axis], doubt, "axis") : undefined);
  if (!scale) return gap("position", alongRow(cursor, amount, tight));
  return gap(scale.category, amount ? rangeOn(cursor, scale, amount) : tight ? { ...STEP, ranks: true } : {});
}

/** For somebody who faces the table, the left is clockwise. */
function roundTable({ side, counter }: Parts, cursor: Cursor, amount?: Amount): Relation {
  const { ring } = cursor.frame;
  if (!ring) throw new Unclear("% needs a round table");
  const fix = 'say in the story that they are "numbered clockwise", or anticlockwise';
  const doubt = () => unclear("% depends on which way the seats are numbered", [cursor.words[cursor.index]], fix);
  const clockwise = side ? (side === "left") !== Boolean(ring.outward) : !counter;
  const sign = (ring.numbered || cursor.choose([1, -1], doubt)) * (clockwise ? 1 : -1);
  return directed(sign, gap("position", alongRow(cursor, amount, true)));
}

/** On a board, "directly" and a count of cells keep to one row or column. */
function across(cursor: Cursor, on: "row" | "column", amount: Amount | undefined, tight: unknown): Relation["between"] {
  const spaced = gap(on, alongRow(cursor, amount, tight));
  const inLine = tight || (amount && !amount.unit?.startsWith(on));
  return inLine ? (a, b) => all([gap(on === "row" ? "column" : "row", LEVEL)(a, b), spaced(a, b)]) : spaced;
}

function sideways({ side, tight, near }: Parts, cursor: Cursor, amount?: Amount): Relation {
  if (side?.includes(" or ")) {
    if (cursor.frame.board) throw new Unclear("% is unclear on a board");
    return apart(alongRow(cursor, amount, true));
  }
  if (cursor.frame.ring) return roundTable({ side }, cursor, amount);
  const between = cursor.frame.board
    ? across(cursor, "column", amount, tight ?? near)
    : along(cursor, undefined, amount, tight ?? near);
  return directed(side === "left" ? -1 : 1, between);
}

function vertical({ way = "", tight }: Parts, cursor: Cursor, amount?: Amount): Relation {
  const up = /above|higher|over|top/.test(way) ? 1 : -1;
  if (cursor.frame.board) return directed(-up, across(cursor, "row", amount, tight ?? way.includes("top")));
  const { row = "", axis } = cursor.frame;
  const isCounted = !amount?.unit || countsPlaces(cursor, amount.unit);
  const topic = topicWords(cursor).filter((word) => !/^(?:liv|sit|sat)/.test(word));
  const isRanked = /^(?:place|position|rank)$/.test(row) && speaksOfPlace(topic);
  const rises = /floor|storey|level/.test(row) ? 1 : isRanked && axis === undefined ? -1 : 0;
  // "Scored above" is no talk of floors.
  const isOfAmount = cursor.scales.some(
    ({ category, words }) => category !== axis && isVerb(topic[0] ?? "") && words.has(stem(topic[0])),
  );
  if (isCounted && rises && !isOfAmount) return directed(up * rises, along(cursor, undefined, amount, tight));
  const unit = isCounted ? undefined : amount?.unit;
  // "Sailed under Captain Ruiz" compares nothing.
  if (way === "under" && !amount && !cursor.isGuessing)
    throw new Unclear("% may compare two items, or tie them together");
  const word = up > 0 ? "higher" : "lower";
  const found = (!/top|higher|lower/.test(way) && scaleFor(cursor, word, unit)) || guessedScale(cursor, word, unit);
  return directed(found.sign, along(cursor, found.scale, amount, tight));
}

function sequence({ way = "", tight, loose }: Parts, cursor: Cursor, amount?: Amount): Relation {
  const { frame } = cursor;
  if (/follow/.test(way) && !tight && !loose && !amount && !cursor.isGuessing)
    throw new Unclear("% may mean directly or not", undefined, 'write "is directly after" or "is somewhere after"');
  const sign =
    /after|behind|follow|later|los|trail|(?:preceded|beaten) by/.test(way) && !/followed by/.test(way) ? 1 : -1;
  const inPlaces = amount?.unit !== undefined && countsPlaces(cursor, amount.unit);
  const unit = inPlaces ? undefined : amount?.unit;
  const options: { scale?: Scale; sign: number }[] = frame.row && inPlaces ? [] : scalesFor(cursor, "later", unit);
  const isOfTime =
    unit ||
    (topicWords(cursor).includes("born") &&
      !inPlaces &&
      !/birth/i.test(frame.categories[frame.axis ?? -1]?.name ?? "")) ||
    (options.some(({ scale }) => scale?.unitName) && /earlier|later/.test(way));
  const events = scalesOfEvent(cursor);
  if (frame.row && !isOfTime && events.length === 0 && !options.some(({ scale }) => scale?.category === frame.axis))
    options.push({ sign: 1 });
  // "Started school before" tells of some other event than the one that orders the row.
  const isOtherEvent = (word: string) =>
    !OF_A_ROW.test(word) &&
    !countsPlaces(cursor, word) &&
    !isPerson(word) &&
    ![cursor.mentions.storyStems, cursor.mentions.headingStems].some((stems) => stems.has(stem(word)));
  if (
    frame.row &&
    !isOfTime &&
    !inPlaces &&
    /before|after|earlier|later|sooner|prior/.test(way) &&
    topicWords(cursor).some((word) => tagsOf(word)[0] === "NN" && isOtherEvent(word))
  )
    options.push(...cursor.scales.filter(({ dimension }) => dimension === "age").map((scale) => ({ scale, sign: -1 })));
  // Whoever is ahead has less time and more points. Without a unit, nothing says which way a score runs.
  const isRace = /ahead|behind|front|beat|los|trail|lea|led/.test(way);
  const named = cursor.scales.filter(({ words }) => words.has(stem(unit ?? "")));
  // "2 pages after", in any clue, shows what a bare "after" compares.
  const counted = Array.from((cursor.clues ?? "").matchAll(/\d (\w+) (?:before|after|ahead|behind)\b/g), ([, word]) =>
    stem(word),
  );
  const isCounted = ({ words }: Scale) =>
    counted.some((word) => words.has(word) || (isRace && cursor.scales.length === 1 && !PLACE_STEM.test(word)));
  const isOrdering = (scale: Scale) => scale.rises || scale.dimension === "duration" || isCounted(scale);
  const isSuited = (scale: Scale) => (unit ? unitSize(scale, unit) !== undefined : isRace || isOrdering(scale));
  // "The hive behind the barn" may only say where.
  const isWhere = /behind|front/.test(way) && !amount && !tight && !loose && !speaksOfPlace(topicWords(cursor));
  if (
    options.length === 0 &&
    !topicWords(cursor).includes("born") &&
    (!isWhere || events.length > 0 || cursor.isGuessing)
  )
    for (const scale of (named.length > 0 ? named : events.length > 0 ? events : cursor.scales).filter(isSuited)) {
      const isLesserFirst =
        !isRace ||
        scale.rises === -1 ||
        (scale.rises && inPlaces) ||
        scale.dimension === "duration" ||
        scale.words.has("strok");
      options.push(
        ...(scale.dimension === "age" && !isRace
          ? [-1]
          : isLesserFirst
            ? [1]
            : (unit || isCounted(scale)) && !scale.rises && !scale.isLabel
              ? [-1]
              : [1, -1]
        ).map((each) => ({
          scale,
          sign: each,
        })),
      );
    }
  const found =
    chooseScale(cursor, options, `${isRace} ${/beat|los|trail/.test(way)}`) ??
    (cursor.isGuessing ? guessedScale(cursor, "later", unit) : undefined);
  if (!found) throw new Unclear("% needs a row of positions, or a category of times in that unit");
  // "Turned 18 before".
  if (
    amount &&
    !amount.unit &&
    amount.count >= frame.size &&
    (found.scale?.category ?? frame.axis) === frame.axis &&
    frame.row
  )
    throw new Unclear("% does not count positions");
  return directed(sign * found.sign, along(cursor, found.scale, amount, tight));
}

/** A comparison that no category is known to suit: "brighter than", "north of". */
function guessed({ way = "", tight, compass }: Parts, cursor: Cursor, amount?: Amount): Relation {
  const kind = compass?.replace("south", "north").replace("west", "east").replace(/^down/, "up");
  const { scale, sign } = guessedScale(cursor, way, amount?.unit, kind);
  return directed(kind === compass ? sign : -sign, along(cursor, scale, amount, tight));
}

function comparison(parts: Parts, cursor: Cursor, amount?: Amount): Relation {
  const { way = "", what = "", tight } = parts;
  const { frame, mentions } = cursor;
  const named = what.split(" ").filter(Boolean);
  const isPlain = (word: string) =>
    closedClassOf(word) || /^(?:us|away|out|across|around)$/.test(word) || mentions.headingStems.has(stem(word));
  if (
    named.some(
      (word) =>
        !isPlain(word) &&
        !(cursor.isGuessing && mayOnlyDescribe(word)) &&
        isWeighty(word, mentions.storyStems.has(stem(word))),
    ) ||
    /^(?:is|was|who)$/.test(named[0])
  )
    throw new Unclear("% is not understood");
  if (/^(?:earlier|later|sooner)$/.test(way) && !what && !/ in the /.test(cursor.rest))
    return sequence(parts, cursor, amount);
  const inPlaces = amount?.unit !== undefined && countsPlaces(cursor, amount.unit);
  const isUpright = /^(?:higher|lower|better|worse)/.test(way);
  const isOfRow =
    isUpright &&
    frame.row &&
    frame.axis === undefined &&
    (inPlaces || named.some((word) => countsPlaces(cursor, word)));
  const counted = inPlaces && cursor.scales.some(({ words }) => words.has(stem(amount.unit ?? "")));
  const found = isOfRow ? undefined : scaleFor(cursor, way, inPlaces && !counted ? undefined : amount?.unit, named);
  if (found) return directed(found.sign, along(cursor, found.scale, amount, tight));
  if (/^(?:earlier|later|sooner)$/.test(way) && !/ in the (?:day|week|month|year)/.test(cursor.rest))
    return sequence(parts, cursor, amount);
  if (!isUpright || (/^(?:better|worse)/.test(way) && !frame.row)) return guessed(parts, cursor, amount);
  if (/number/.test(what) || cursor.words[cursor.index - 2]?.text === "number")
    return directed(way === "higher" ? 1 : -1, gap("position", alongRow(cursor, amount, tight)));
  return vertical({ ...parts, way: /higher|better/.test(way) ? "higher" : "lower" }, cursor, amount);
}

/** "Twice as old as", "half the price of". */
function ratio({ factor = "", n, adjective = "much", what = "" }: Parts, cursor: Cursor): Relation {
  const times = n ? numberOf(n) : ({ twice: 2, double: 2, half: 1 / 2 }[factor] ?? 3);
  const found = scaleFor(cursor, LESSER[adjective], undefined, what.split(" ").filter(Boolean));
  const { scale, sign = 0 } = found ?? {};
  if (!scale || scale.rises || scale.dimension === "time" || cursor.frame.categories[scale.category].graded)
    throw new Unclear("% compares something that no category measures");
  return directed(-sign, (a, b) => ({ type: "gap", a, b, on: scale.category, times, ...LEVEL }));
}

function adjacent(_: Parts, cursor: Cursor): Relation {
  return cursor.frame.board ? relation(pair("touching"), "pair") : apart(alongRow(cursor, undefined, true));
}

/** `extra` is 1 where the amount counts what lies between the two. */
function distance(cursor: Cursor, amount: Amount | undefined, extra: number, stands?: "before"): Relation {
  if (!amount || cursor.frame.board) throw new Unclear("% is not understood");
  const { unit } = amount;
  const scales =
    unit && countsPlaces(cursor, unit)
      ? []
      : cursor.scales.filter((scale) => (unit ? unitSize(scale, unit) !== undefined : !cursor.frame.row));
  const measured = scales.map((scale) => ({ scale }));
  const scale = extra === 0 ? chooseScale(cursor, measured)?.scale : undefined;
  if (scale) return relation(gap(scale.category, { ...rangeOn(cursor, scale, amount), unsigned: true }), "pair");
  const { ring, size } = cursor.frame;
  const steps = amount.count + extra;
  // Whatever stands in the row may be counted: "two boats between".
  const counted = extra > 0 && scales.length === 0 ? undefined : unit;
  const count = ring ? Math.min(steps, size - steps) : steps;
  return apart(alongRow(cursor, { ...amount, count, unit: counted }, false), stands);
}

function inLine({ line = "", differ }: Parts, { frame }: Cursor): Relation {
  if (!frame.board) throw new Unclear("% needs a board", undefined, 'add a line like "board: 3x3"');
  const lines = (["row", "column"] as const).filter((name) => line.includes(name));
  const shared = (a: Item, b: Item) => any(lines.map((name) => gap(name, LEVEL)(a, b)));
  if (differ ? line.includes(" or ") : line.includes(" and ")) throw new Unclear("% is not understood");
  return relation(differ ? negated(shared) : shared, differ || lines.length === 1 ? "pairwise" : "pair");
}

function middling({ tight, loose }: Parts, cursor: Cursor): Meaning {
  const { frame, scales } = cursor;
  if (frame.board || (!frame.row && scales.length !== 1))
    throw new Unclear("% needs a row of positions, or one category of amounts");
  if (frame.ring && loose) throw new Unclear("% is true of everybody at a round table");
  const closeness = tight || frame.ring ? "tight" : loose || !frame.row ? "loose" : undefined;
  return { type: "between", on: frame.row ? "position" : scales[0].category, closeness };
}

const LINES = "(?<line>(?:row|column)s?(?: (?:or|and) (?:a |the same |different )?(?:row|column)s?)?)";
const NEIGHBOUR = "(?:next door |immediate |direct )?neighbour";
const SIDE = "(?<side>left or (?:(?:to|on) the )?right|right or (?:(?:to|on) the )?left|left|right)(?: hand)?";
const SOMEONE = `(?:${PLACE}|person|one|individual|owner|entry|item|thing|man|woman)`;

const RULES = rulesOf<(parts: Parts, cursor: Cursor, amount?: Amount) => Meaning>({
  [`${HOW_FAR}(?:(?:to|on|at) (?:the )?)?(?:(?<near>immediate|direct|immediately|directly) )?${SIDE}(?: side)? (?:of|from)`]:
    sideways,
  [`${SIDE} (?<near>neighbour) of`]: sideways,
  [`'s (?:(?<near>immediate|direct) )?${SIDE}(?: side)?`]: (parts, cursor) => ({
    ...sideways(parts, cursor),
    stands: "after",
  }),
  [`'s ${SIDE} (?<near>neighbour)`]: (parts, cursor) => ({ ...sideways(parts, cursor), stands: "after" }),
  [`'s ${NEIGHBOUR}`]: (parts, cursor) => ({ ...adjacent(parts, cursor), stands: "after" }),
  [`${HOW_FAR}(?<way>above|below|beneath|under|underneath|on top of)`]: vertical,
  [`${HOW_FAR}(?<way>before|after|ahead of|behind|in front of|prior to|precede[sd]?(?: by)?|follow(?:s|ed)?(?: by)?|beats?|beaten by|(?:trail(?:s|ed)|leads|led)(?= (?!by ).* by (?:\\S )?${NUMBER})|clear of(?<=\\d \\S+ clear of)|los(?:t|es?) to)`]:
    sequence,
  [`${HOW_FAR}(?<way>${COMPARATIVE})(?<what>(?: [a-z]+){0,4}?) than`]: comparison,
  [`${HOW_FAR}(?:(?!${COMPARATIVE}|other|rather)(?<way>[a-z]{3,}er than|(?<=[a-z] )(?:beyond|past)|out(?!fit|lin)[a-z]{3,}ed(?! (?:in|by|with)))|(?:to the )?(?<compass>north|south|east|west|(?:up|down)(?:stream|river|hill|wind)) (?:of|than|from(?<!(?:north|south|east|west) from)))`]:
    guessed,
  [`(?:exactly )?(?:(?<factor>twice|double|thrice|triple|half)|(?<n>${NUMBER}) times)(?: as (?<adjective>${Object.keys(LESSER).join("|")})| the| that| what)(?<what>(?: [a-z]+){0,2}?)(?: as| of|(?<=what))`]:
    ratio,
  [`${HOW_FAR}(?<counter>(?:anti|counter) ?)?clockwise (?:from|of)`]: roundTable,
  "(?:directly |diametrically |exactly )?(?:opposite(?: to| from)?|across(?: the table)? from|faces?|facing)": (
    _,
    { frame },
  ) => {
    if (!frame.ring || frame.size % 2 === 1) throw new Unclear("% needs a round table with an even number of seats");
    return apart({ min: frame.size / 2, max: frame.size / 2 });
  },
  [`(?:(?:${TIGHT}) )?(?:next(?: door)? to|next door|beside|alongside|adjacent(?: to)?|side by side(?: with)?|adjoin(?:s|ing)?|borders? on|borders|touch(?:es|ing)?|shar(?:es?|ing) (?:an edge|a side|a wall|a border)(?: with)?|${NEIGHBOUR}(?:s|ing)?(?: of| to| with)?|consecutive(?= ${PLACE}s))`]:
    adjacent,
  "(?:at|on) (?:the )?(?:two )?opposite ends(?: of the (?:row|line|street))?(?: from)?": (_, cursor) => {
    if (cursor.frame.board || cursor.frame.ring) throw new Unclear("% needs a row");
    return apart(alongRow(cursor, { count: cursor.frame.size - 1 }, false));
  },
  "diagonally (?:adjacent|next)(?: to)?|diagonally touch(?:es)?|touch(?:es)? diagonally": (_, cursor) => {
    if (!cursor.frame.board) throw new Unclear("% needs a board");
    return relation(pair("diagonal"), "pair");
  },
  [`${AMOUNT} (?:away from|apart from|down from|from|apart|away)`]: (_, cursor, amount) => distance(cursor, amount, 0),
  [`differs? by ${AMOUNT}$`]: (_, cursor, amount) => distance(cursor, amount, 0),
  [`separated by ${AMOUNT}(?= from|$)(?: from)?|separated from`]: (_, cursor, amount) => distance(cursor, amount, 1),
  [`${AMOUNT} (?:in )?between them`]: (_, cursor, amount) => distance(cursor, amount, 1),
  [`${AMOUNT} (?:(?:(?:is|are|was|were|stands?|standing|stood|sits?|sitting|sat|lies?|live[sd]?|finish(?:es|ed)?|comes?|came) )?(?:in )?between|separates?|separating)`]:
    (_, cursor, amount) => distance(cursor, amount, 1, "before"),
  [`(?:(?<tight>directly|immediately|right|sandwiched) |(?<loose>${LOOSE}) )?(?:in )?between`]: middling,
  [`(?:shar(?:es?|ing) (?:a|the same)|the same|(?<differ>(?:a )?(?:different|separate))) ${LINES}(?: as| with| from| than| to)?`]:
    inLine,
  "(?:(?:the )?same|(?<differ>(?:a )?(?:different|opposite))) parit(?:y|ies)(?: positions?)?(?: as| from| to| than)?|both (?:in )?(?:odd|even)(?: positions)? or both (?:in )?(?:odd|even)(?: positions)?":
    ({ differ }) => relation(differ ? negated(pair("sameParity")) : pair("sameParity"), differ ? "pair" : "pairwise"),
  [`(?:one and )?the same(?: ${SOMEONE})?(?: as|$)|(?:go|goes|belong) together|shares? a (?:house|home)(?: with)?`]:
    () => relation(same, "pairwise"),
  [`(?:all )?(?:${NUMBER} |a )?(?:different|distinct|separate)(?: (?<noun>[a-z]+))??(?: from| than| to|$)|(?:all (?:${NUMBER} )?|${NUMBER} )different(?: [a-z]+){2,3}$|differs?(?: from|$)|other than`]:
    ({ noun }, cursor) => {
      if (
        noun &&
        (isFunctionWord(noun) || /^(?:row|parit)/.test(noun)) &&
        !isPerson(noun) &&
        !countsPlaces(cursor, noun)
      )
        throw new Unclear("% is not understood");
      return relation(negated(same), "pairwise");
    },
});

/** The phrases at the cursor that relate two items. */
export function relationsAt(cursor: Cursor): Match[] {
  const { frame, words, index, rest, mentions } = cursor;
  const namesAt = (ahead: number) => mentions.names(words, index + ahead);
  return RULES.flatMap(({ pattern, rule: meaning }): Match[] => {
    const match = matchAt(cursor, pattern);
    if (!match) return [];
    const { length, parts } = match;
    // "12 miles away" and "12 miles from town" may be a value, with nothing after it to be away from.
    const isValue = /^(?:away|from)$/.test(words[index + length - 1].text) && namesAt(0) && !frame.row;
    const hasObject =
      namesAt(length + Number(words[index + length]?.text === "the")) || / from the \S+ (?:who|that|with)/.test(rest);
    if (isValue && !hasObject) return [];
    let amount = amountIn(cursor, parts);
    // "The day after" counts one day; "the house left of" counts nothing.
    if (amount === false || (parts.count === "the" && meaning !== sequence && meaning !== vertical)) return [];
    // "Finished a place ahead of" counts one; "in a house left of" does not.
    const isAnyPlace = /^an?$/.test(parts.count ?? "") && countsPlaces(cursor, parts.unit ?? "");
    const isObject = isFunctionWord(words[index - 1]?.text ?? "in") && !/between (?!them)/.test(rest.slice(0, 20));
    if (isAnyPlace && isObject) return [];
    const compared = parts.what?.split(" ").slice(1) ?? [];
    if (!cursor.isGuessing && compared.some((_, back) => namesAt(length - 2 - back))) return [];
    const corners = meaning === adjacent && frame.board ? DIAGONALS_TOO.exec(rest) : null;
    if (corners) return [{ length, tail: corners[0].split(" ").length - 1, meaning: () => relation(around, "pair") }];
    const takesTail = !amount && (parts.way || parts.side || rest.startsWith("separated"));
    const tail = takesTail ? BY.exec(rest) : null;
    if (tail) amount = amountIn(cursor, tail.groups ?? {}) || undefined;
    const taken = tail && amount ? tail[0].split(" ").length - 1 : 0;
    return [{ length, tail: taken, meaning: () => meaning(parts, cursor, amount || undefined) }];
  });
}
