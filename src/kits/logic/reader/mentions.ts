import { type Category, type Frame, type Item, sameItem } from "../puzzle.ts";
import { closedClassOf, cuesFor, demonymsOf, isFunctionWord, isNoun, isPerson, isPlain, isVerb } from "./lexicon.ts";
import { calendarName } from "./scales.ts";
import { isSlip, numberOf, singular, stem, Unclear, type Word, wordsOf } from "./words.ts";

/** One way to name an item. The lower its rank, the closer it is to the value as listed. */
interface Alias {
  item: Item;
  words: string[];
  rank: number;
  /** For a value such as "A" or "Will", which is otherwise an everyday word. */
  written?: string;
}

export interface Mention {
  item: Item;
  /** How many words it takes. */
  length: number;
}

const [LISTED, PART, KINDRED] = [0, 1, 2];

const textsOf = (text: string) => wordsOf(text).map((word) => word.text);

/** A value without the verb that some lists start it with: "has a vase of tulips" is "vase of tulips". */
export function shortName(value: string): string {
  return value.replace(
    /^(?:only )?(?:is(?: [a-z]+ing)?|has|had|ate|likes|loves|owns|drives|drinks|plays|keeps|wears)(?: an?| the)? (?=\S)/,
    "",
  );
}

/** Finds the items that words name. */
export class Mentions {
  private readonly byFirstWord = new Map<string, Alias[]>();
  private readonly byStem = new Map<string, Item[]>();
  /** For each category, the stems of words that point to it. */
  readonly cues: Set<string>[];
  /** The stems of every word in the categories' headings. */
  readonly headingStems = new Set<string>();

  /** The stems of the words with which the story says what everyone did: "Each photographed a different bird". */
  readonly storyStems: Set<string>;
  /** The stems of all that the story affirms of its characters, as opposed to what it denies or asks of the solver. */
  readonly toldStems: Set<string>;

  constructor(
    private readonly frame: Frame,
    introduction: readonly string[],
  ) {
    const sentences = introduction.flatMap((text) => text.split(/[.!?] /));
    const premises = sentences.filter((text) => /\b(?:each|every\w*|different)\b/i.test(text));
    const told = sentences.filter((text) => !/\b(?:you|not|never|nobody|none|no one)\b|n't/i.test(text));
    this.toldStems = new Set([...premises, ...told].flatMap(textsOf).map(stem));
    this.storyStems = new Set(premises.flatMap(textsOf).map(stem));
    this.cues = frame.categories.map(({ name, heading = "", numbers, values }) => {
      const words = textsOf(`${name} ${heading} ${numbers ? values[0] : ""}`).filter(
        (word) => !isFunctionWord(word) && Number.isNaN(numberOf(word)),
      );
      const stems = words.filter((word) => !/^(?:person|people|names?|unique)$/.test(word)).map(stem);
      for (const word of stems) this.headingStems.add(word);
      return new Set([...stems, ...cuesFor(stems)]);
    });
    frame.categories.forEach((category, index) => {
      for (const value of category.values.keys()) this.learn(category, { category: index, value });
    });
  }

  /** The longest mention that starts at this word. Throws if it could be either of two items. */
  at(words: readonly Word[], start: number): Mention | undefined {
    const qualified = this.qualifiedAt(words, start);
    if (qualified) return qualified;
    const aliases = this.aliasesAt(words, start);
    const length = Math.max(0, ...aliases.map((alias) => alias.words.length));
    if (length === 0) return this.derivedAt(words, start);
    const longest = aliases.filter((alias) => alias.words.length === length);
    return { item: this.chosen(longest, words, start, start + length), length };
  }

  /** How many words the longest name that starts here takes, or 0. */
  lengthAt(words: readonly Word[], start: number): number {
    return Math.max(0, ...this.aliasesAt(words, start).map((alias) => alias.words.length));
  }

  /** Every item that a name starting here could be. */
  itemsAt(words: readonly Word[], start: number): Item[] {
    return this.aliasesAt(words, start).map(({ item }) => item);
  }

  names(words: readonly Word[], start: number): boolean {
    return this.aliasesAt(words, start).length > 0;
  }

  /** Whether this word is part of a name. */
  covers(words: readonly Word[], index: number): boolean {
    return words.some((_, start) => start <= index && start + this.lengthAt(words, start) > index);
  }

  /** The value that a word may be a misspelling of. */
  misspelt(word: string): string | undefined {
    const aliases = word.length < 3 ? [] : [...this.byFirstWord.values()].flat();
    const item = aliases.find(({ words }) =>
      words.some((part) => part.length > 2 && !isPlain(part) && isSlip(word, part)),
    )?.item;
    return item && this.frame.categories[item.category].values[item.value];
  }

  private learn({ values, numbers }: Category, item: Item): void {
    const value = values[item.value];
    const add = (words: string[], rank: number) => {
      if (words.length === 0) return;
      const written =
        words.length === 1 && (isFunctionWord(words[0]) || words[0].length === 1) && /^\p{Lu}/u.test(value)
          ? value
          : undefined;
      const key = keyOf(words[0]);
      this.byFirstWord.set(key, [...(this.byFirstWord.get(key) ?? []), { item, words, rank, written }]);
    };
    const short = textsOf(shortName(value));
    add(short, LISTED);
    if (shortName(value) !== value) add(textsOf(value), LISTED);
    const first = short.findIndex((word) => !isPlain(word));
    const core = first < 0 ? short : short.slice(first, short.findLastIndex((word) => !isPlain(word)) + 1);
    if (core.length < short.length) add(core, PART);
    if (core.length > 1) add([core.join("")], PART);
    if (numbers && short.length > 1)
      add(
        short.filter((word) => /\d/.test(word)),
        PART,
      );
    if (numbers && short[0].endsWith(":00")) add([short[0].slice(0, -3), ...short.slice(1)], PART);
    if (!numbers && /^\p{Lu}\S* .*\p{Lu}/u.test(value))
      for (const word of [short[0], short[short.length - 1]])
        if (!isPlain(word) && !isFunctionWord(word) && /^\p{L}{3}/u.test(word)) add([word], KINDRED);
    if (core.length !== 1) return;
    const month = numbers && calendarName(core[0]);
    for (const name of month ? [month, month.slice(0, 3)] : demonymsOf(core[0]))
      if (name !== core[0]) add([name], KINDRED);
    // A name has no other forms: Peter is no kind of pet.
    if (!numbers && (!/^\p{Lu}/u.test(value) || /ing$/.test(value)))
      this.byStem.set(stem(core[0]), [...(this.byStem.get(stem(core[0])) ?? []), item]);
  }

  private aliasesAt(words: readonly Word[], start: number): Alias[] {
    const word = words[start];
    if (!word) return [];
    const { categories } = this.frame;
    return (this.byFirstWord.get(keyOf(word.text)) ?? []).filter((alias) => {
      if (alias.written !== undefined && alias.written !== word.written) return false;
      if (!alias.words.every((part, offset) => keyOf(part) === keyOf(words[start + offset]?.text ?? ""))) return false;
      if (alias.words.length > 1) return true;
      // "The one with" counts nothing, and "Owens" is not "owen".
      if (word.text === "one")
        return (
          words[start - 1]?.text !== "the" && this.cues[alias.item.category].has(stem(words[start + 1]?.text ?? ""))
        );
      const isName = /^\p{Lu}/u.test(categories[alias.item.category].values[alias.item.value]);
      return !(
        isName &&
        isPlain(word.text) &&
        word.written === word.text &&
        (word.text !== alias.words[0] || alias.rank > LISTED)
      );
    });
  }

  /** `pet:zebra` */
  private qualifiedAt(words: readonly Word[], start: number): Mention | undefined {
    const colon = words.findIndex(({ text }, index) => index > start && text === ":");
    if (colon < 0) return undefined;
    const name = words
      .slice(start, colon)
      .map(({ text }) => text)
      .join(" ");
    const category = this.frame.categories.findIndex((other) => textsOf(other.name).join(" ") === name);
    const aliases = this.aliasesAt(words, colon + 1).filter(({ item }) => item.category === category);
    const [best] = aliases.sort((a, b) => b.words.length - a.words.length || a.rank - b.rank);
    return best && { item: best.item, length: colon + 1 - start + best.words.length };
  }

  /** "paints" for "painting", unless it is the verb of another item, as in "is painted red". */
  private derivedAt(words: readonly Word[], start: number): Mention | undefined {
    const { text } = words[start];
    const items = this.byStem.get(stem(text));
    if (items?.length !== 1 || isFunctionWord(text) || isNoun(text) || this.headingStems.has(stem(text)))
      return undefined;
    const next = closedClassOf(words[start + 1]?.text ?? "") === "determiner" ? start + 2 : start + 1;
    if (this.names(words, next) || (isPerson(text) && this.names(words, start - 1))) return undefined;
    return { item: items[0], length: 1 };
  }

  /** Alternatives share their noun: "red or blue shoes", "the shirt is red or blue". */
  private cuesOfList(words: readonly Word[], start: number, end: number): string[] {
    const textAt = (at: number) => words[at]?.text ?? "";
    const isInList = (at: number) => /^(?:or|nor|,)$/.test(textAt(at)) || this.covers(words, at);
    let [first, last] = [start, end];
    while (first > 0 && isInList(first - 1)) first--;
    while (last < words.length && isInList(last)) last++;
    const isChoice = words.slice(first, last).some(({ text }) => text === "or" || text === "nor");
    const isWhole = !/^(?:or|nor|,)$/.test(textAt(first)) && !/^(?:or|nor)$/.test(textAt(last - 1));
    const startsClause = closedClassOf(textAt(last)) !== undefined || (isVerb(textAt(last)) && !isNoun(textAt(last)));
    return isChoice && isWhole && !startsClause ? nearbyWords(words, first, last, (at) => this.names(words, at)) : [];
  }

  private chosen(aliases: readonly Alias[], words: readonly Word[], start: number, end: number): Item {
    const { categories } = this.frame;
    const itemsOf = (some: readonly Alias[]) =>
      some
        .map(({ item }) => item)
        .filter((item, index, items) => items.findIndex((other) => sameItem(item, other)) === index);
    let left = aliases;
    const prefer = (test: (alias: Alias) => boolean) => {
      if (left.some(test)) left = left.filter(test);
    };
    if (itemsOf(left).length === 1) return left[0].item;
    for (const cue of nearbyWords(words, start, end, (at) => this.names(words, at)))
      prefer(({ item }) => this.cues[item.category].has(stem(cue)));
    for (const cue of this.cuesOfList(words, start, end)) prefer(({ item }) => this.cues[item.category].has(stem(cue)));
    const written = words.slice(start, end);
    prefer(
      (alias) =>
        alias.rank === LISTED &&
        alias.words.every((part, offset) => part === written[offset].text) &&
        !categories[alias.item.category].numbers,
    );
    if (itemsOf(left).every((item) => !categories[item.category].numbers)) prefer(({ rank }) => rank < KINDRED);
    if (start > 0 && /^\p{L}/u.test(written[0].text))
      prefer(({ item }) => categories[item.category].values[item.value].startsWith(written[0].written));
    if (words[start - 1]?.text !== "the")
      prefer(({ item }) => /^(?:first )?names?$|^person$/i.test(categories[item.category].name));
    // "Rose runs" is about the runner, though its capital tells nothing at the start of a sentence.
    if (start === 0 && !isNoun(words[end]?.text ?? ""))
      prefer(({ item }) => {
        const { name, values } = categories[item.category];
        return isPerson(name.toLowerCase()) && /^\p{Lu}/u.test(values[item.value]);
      });
    const items = itemsOf(left);
    if (items.length === 1) return items[0];
    const ids = items.map(
      ({ category, value }) => `"${categories[category].name}:${categories[category].values[value]}"`,
    );
    const at = { start: written[0].start, end: written[written.length - 1].end };
    throw new Unclear(
      `"${written.map((word) => word.written).join(" ")}" could be ${ids.join(" or ")}`,
      at,
      `write ${ids.join(" or ")} in its place`,
    );
  }
}

function keyOf(word: string): string {
  const number = /\d$|^[a-z]+$/.test(word) && !/(?:st|nd|rd|th)$/.test(word) ? numberOf(word) : Number.NaN;
  return Number.isNaN(number) ? singular(word) : String(number);
}

/** The words of a mention's own phrase, the most telling first: the nouns after it, then back to its verb and that verb's subject. */
function nearbyWords(words: readonly Word[], start: number, end: number, namesItem: (at: number) => boolean): string[] {
  const nearby = /^[$£€¥]$/.test(words[start - 1]?.text ?? "") ? [words[start - 1].text] : [];
  for (let at = end; at < Math.min(end + 2, words.length); at++) {
    const { text } = words[at];
    if (isFunctionWord(text) || namesItem(at) || (isVerb(text) && /(?:s|ed)$/.test(text) && !isNoun(text))) break;
    if (isVerb(text) && text.endsWith("s") && at + 1 < words.length && closedClassOf(words[at + 1].text) !== "copula")
      break;
    nearby.push(text);
  }
  for (let at = start - 1; at >= 0 && !namesItem(at); at--) {
    const { text } = words[at];
    if (closedClassOf(text) === "relative" || /^(?:and|or|nor|but|than|left|right|next|between|,)$/.test(text)) break;
    nearby.push(text);
  }
  // "Red is the colour of Ada's house."
  if (start === 0 && closedClassOf(words[end]?.text ?? "") === "copula")
    nearby.push(
      ...words
        .slice(end + 1, end + 3)
        .map(({ text }) => text)
        .filter((text) => isNoun(text)),
    );
  return nearby;
}
