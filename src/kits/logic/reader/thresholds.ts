import { itemsOf } from "../puzzle.ts";
import { COMPARATIVE, chooseScale, SUPERLATIVE, scaleFor, topicWords } from "./amounts.ts";
import { isFunctionWord, isPerson, isVerb } from "./lexicon.ts";
import { one } from "./places.ts";
import { unitSize } from "./scales.ts";
import {
  type Cursor,
  type Match,
  type Meaning,
  matchAt,
  matchesAt,
  type Parts,
  type Rule,
  rulesOf,
  type Token,
} from "./token.ts";
import { NUMBER, numberOf, ORDINAL, phrase, stem, Unclear, unclear } from "./words.ts";

/** "Older than 30", "over $ 20": every value on that side of a number. */
function threshold({ way = "", limit = "", currency, bound = "" }: Parts, cursor: Cursor): Meaning {
  const word =
    way || ({ over: "more", above: "more", "at least": "more", after: "later", before: "earlier" }[bound] ?? "less");
  const next = cursor.rest.split(` ${limit} `)[1]?.split(" ")[0] ?? "";
  const unit =
    currency ??
    (cursor.scales.some((scale) => (scale.unit ? unitSize(scale, next) !== undefined : scale.words.has(stem(next))))
      ? next
      : undefined);
  // "Hatched after 9 days" says how long it took.
  const [lasted] = cursor.mentions.itemsAt(cursor.words, cursor.index + 1);
  if (bound === "after" && lasted && unit && /^(?:sec|min|hour|day|week|month|year)/.test(unit)) return one(lasted);
  // "Ada is over 20" says what it is about only by the size of its number.
  const isBare = !unit && !way && /more|less/.test(word) && topicWords(cursor).every(isFunctionWord);
  const spanning = cursor.scales.filter(({ category, rises }) => {
    const { numbers = [], graded } = cursor.frame.categories[category];
    return !rises && !graded && Math.min(...numbers) <= Number(limit) && Number(limit) <= Math.max(...numbers);
  });
  const options = spanning.map((scale) => ({ scale, sign: word === "more" ? 1 : -1 }));
  const found = isBare && options.length > 0 ? chooseScale(cursor, options) : scaleFor(cursor, word, unit);
  if (
    !found ||
    (found.scale.dimension === "time" &&
      ((found.scale.unit && found.scale.unit.size !== 12) || !/earlier|later/.test(word)))
  )
    throw new Unclear("% compares something that no category measures");
  const { category } = found.scale;
  const { numbers = [], name } = cursor.frame.categories[category];
  const amount = numberOf(limit) * ((unit && unitSize(found.scale, unit)) || 1);
  const items = itemsOf(cursor.frame, category).filter(
    ({ value }) => (numbers[value] - amount) * found.sign > 0 || (/^at /.test(bound) && numbers[value] === amount),
  );
  // "Handed over $20" and "buried under 2 feet of snow" are just that much.
  const value = numbers.indexOf(amount);
  const verb = cursor.words[cursor.index - 1]?.text ?? "";
  const isPlain =
    /^(?:over|under)$/.test(bound) &&
    value >= 0 &&
    (/^(?:hand|fork|turn|roam|rang|spread|stretch|buri)/.test(verb) || /^\S+ \S+ \S+ of /.test(cursor.rest));
  const doubt = () => unclear("% may give an amount, or a limit", [cursor.words[cursor.index]]);
  if (isPlain && cursor.choose([true, false], doubt, bound)) return one({ category, value });
  const side = /^at /.test(bound) ? bound : found.sign > 0 ? "above" : "below";
  return { type: "reference", items, words: `${side} ${amount} in ${name.toLowerCase()}`, derived: true };
}

function extreme({ way = "", rank = "first" }: Parts, cursor: Cursor): Meaning {
  const after = cursor.rest.slice(cursor.rest.indexOf(way) + way.length + 1).split(" ")[0];
  const isOfIt =
    after && /^\p{L}/u.test(after) && !isFunctionWord(after) && !isPerson(after) && !isVerb(after) && after !== "one";
  const found = scaleFor(cursor, way, undefined, isOfIt ? [after] : []);
  if (!found || numberOf(rank) > cursor.frame.size) throw new Unclear("% ranks something that no category measures");
  const { numbers = [] } = cursor.frame.categories[found.scale.category];
  const number = numbers.toSorted((a, b) => (b - a) * found.sign)[numberOf(rank) - 1];
  return one({ category: found.scale.category, value: numbers.indexOf(number) });
}

const RULES = rulesOf<Rule>({
  [`(?:(?<way>${COMPARATIVE}) than|(?<bound>over|under|above|below|at least|at most|before|after)) (?:(?<currency>[$£€¥]) )?(?<limit>\\d+(?:\\.\\d+)?)(?! [ap]m| o'clock)`]:
    threshold,
  [`(?:(?<rank>${ORDINAL}) )?(?<way>${SUPERLATIVE})(?: of (?:them all|all|the ${NUMBER})(?=$| ,| and| but))?`]: extreme,
});

/** The phrases at the cursor that pick values by their size. */
export const thresholdsAt = (cursor: Cursor) => matchesAt(cursor, RULES);

const ONWARDS = phrase(`or (?<way>${COMPARATIVE})(?= ,| but| and|$)`);

/** The "or later" of "in 1958 or later". */
export function onwardsFrom(cursor: Cursor, before: Token | undefined): Match | undefined {
  const match = matchAt(cursor, ONWARDS);
  if (!match || before?.type !== "reference" || before.derived) return undefined;
  const [{ category, value }] = before.items;
  const scales = cursor.scales.filter((scale) => scale.category === category);
  const found = scaleFor({ ...cursor, scales }, match.parts.way ?? "");
  if (!found) return undefined;
  const { numbers = [], values, name } = cursor.frame.categories[category];
  const items = itemsOf(cursor.frame, category).filter(
    (item) => (numbers[item.value] - numbers[value]) * found.sign >= 0,
  );
  const words = `${found.sign > 0 ? "at least" : "at most"} ${values[value]} in ${name.toLowerCase()}`;
  return { length: match.length, absorbs: true, meaning: () => ({ type: "reference", items, words, derived: true }) };
}
