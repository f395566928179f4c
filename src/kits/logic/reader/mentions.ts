import { fileUnder } from "../../../base/lists.ts";
import { type Category, type Frame, type Item, idOf, sameItem, shortName } from "../puzzle.ts";
import { CUES, closedClassOf, demonymsOf, isEnglish, isFunctionWord, isPerson, isVerb } from "./lexicon.ts";
import { calendarName } from "./scales.ts";
import { type Choose, isSlip, numberOf, singular, stem, textsOf, unclear, type Word } from "./words.ts";

/** One way to name an item. The lower its rank, the closer it is to the value as listed. */
interface Alias {
  item: Item;
  words: readonly string[];
  rank: number;
  /** For a value such as "A" or "Will", which is otherwise an everyday word. */
  written?: string;
}

const [LISTED, PART, KINDRED] = [0, 1, 2];

/** Finds the items that words name. */
export class Mentions {
  private readonly byFirstWord = new Map<string, Alias[]>();
  private readonly byStem = new Map<string, Item[]>();
  /** For each category, the stems of words that point to it. */
  readonly cues: Set<string>[];
  /** The stems of every word in the categories' headings, and in the story. */
  readonly headingStems = new Set<string>();
  readonly storyStems: Set<string>;

  constructor(
    private readonly frame: Frame,
    introduction: readonly string[],
  ) {
    this.storyStems = new Set(introduction.flatMap(textsOf).flatMap((word) => [stem(word), singular(word)]));
    this.cues = frame.categories.map(({ name, heading = "", numbers, values }) => {
      const stems = textsOf(`${name} ${heading} ${numbers ? values[0] : ""}`)
        .filter(
          (word) =>
            !closedClassOf(word) && !/^(?:\d|(?:each|every\w*|different|person|people|names?|unique)$)/.test(word),
        )
        .map(stem);
      for (const word of stems) this.headingStems.add(word);
      const suited = CUES.filter(({ headings }) => headings.some((word) => stems.includes(word)));
      return new Set([...stems, ...suited.flatMap(({ cues }) => cues)]);
    });
    frame.categories.forEach((category, index) => {
      for (const value of category.values.keys()) this.learn(category, { category: index, value });
    });
  }

  /** The longest mention that starts at this word: how many words it takes, and which item it is. */
  at(words: readonly Word[], start: number): { length: number; item(choose: Choose): Item } | undefined {
    // `pet:zebra`
    const colon = words.findIndex(({ text }, index) => index > start && text === ":");
    const name = words.slice(start, Math.max(0, colon)).map(({ text }) => text);
    const category =
      colon < 0 ? -1 : this.frame.categories.findIndex((other) => `${textsOf(other.name)}` === `${name}`);
    const from = category < 0 ? start : colon + 1;
    const aliases = this.aliasesAt(words, from).filter(({ item }) => category < 0 || item.category === category);
    const length = Math.max(0, ...aliases.map((alias) => alias.words.length));
    if (length === 0) return this.derivedAt(words, start);
    const longest = aliases.filter((alias) => alias.words.length === length);
    return { length: from - start + length, item: (choose) => this.chosen(longest, words, from, choose) };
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

  /** The word of a value that this one may be a misspelling of. */
  misspelt(word: string): string | undefined {
    if (
      word.length < 3 ||
      isEnglish(word) ||
      (isVerb(word.replace(/e?rs?$/, "")) && isEnglish(stem(word))) ||
      this.storyStems.has(stem(word))
    )
      return undefined;
    const parts = this.frame.categories.flatMap(({ values }) => values.flatMap((value) => value.split(" ")));
    return parts.find((part) => part.length > 2 && isSlip(word, part.toLowerCase()));
  }

  private learn({ values, numbers }: Category, item: Item): void {
    const value = values[item.value];
    const isName = /^\p{Lu}/u.test(value);
    const add = (words: readonly string[], rank: number) => {
      if (words.length === 0) return;
      const isEveryday = words.length === 1 && (isFunctionWord(words[0]) || words[0].length === 1);
      const key = keyOf(words[0]);
      const alias = { item, words, rank, written: isEveryday && isName && rank === LISTED ? value : undefined };
      fileUnder(this.byFirstWord, key, alias);
    };
    const short = textsOf(shortName(value).replace(/(?<=\d \w+)\.$/, ""));
    add(short, LISTED);
    if (shortName(value) !== value) add(textsOf(value), LISTED);
    // Its own words are those that tell it from the rest: "carrot" of "carrot cake", among cakes.
    const elsewhere = new Set(values.flatMap((other) => (other === value ? [] : textsOf(other).map(singular))));
    const isOwn = (word: string) =>
      !closedClassOf(word) && !this.headingStems.has(stem(word)) && !(elsewhere.has(singular(word)) && isEnglish(word));
    const trimmed = short.slice(short.findIndex(isOwn), short.findLastIndex(isOwn) + 1);
    const core = numbers || trimmed.length === 0 || trimmed.every(isFunctionWord) ? short : trimmed;
    if (core.length < short.length) add(core, PART);
    if (short.length > 1) add([short.join("")], PART);
    if (numbers && short.length > 1)
      add(
        short.filter((word) => /\d/.test(word)),
        PART,
      );
    if (numbers && short[0].endsWith(":00")) add([short[0].slice(0, -3), ...short.slice(1)], PART);
    if (numbers && /^12(?::00)? ?(?:p\.?m\.?|noon)$|^12:00$/i.test(value))
      for (const noon of ["noon", "midday"]) add([noon], PART);
    if (!numbers && /^\p{Lu}\S* .*\p{Lu}/u.test(value))
      for (const word of [short[0], short[short.length - 1]])
        if (isOwn(word) && !isFunctionWord(word) && /^(?!mrs$|miss$)\p{L}{3}/u.test(word)) add([word], KINDRED);
    const month = numbers && calendarName(core[0]);
    const kindred = month ? [month, month.slice(0, 3)] : core.length === 1 ? demonymsOf(core[0]) : [];
    if (month && /^\d\d?\D*$/.test(core[1])) {
      const day = Number.parseInt(core[1], 10);
      for (const date of [`${core[0]} ${day}`, `${core[0]} ${day}th`, `${day} ${core[0]}`, `${day}th of ${core[0]}`])
        add(date.split(" "), PART);
    }
    for (const name of kindred) if (name !== core[0]) add([name, ...core.slice(1)], KINDRED);
    // A name has no other forms: Peter is no kind of pet.
    if (core.length === 1 && !numbers && (!isName || /ing$/.test(value))) fileUnder(this.byStem, stem(core[0]), item);
  }

  private aliasesAt(words: readonly Word[], start: number): Alias[] {
    const word = words[start];
    if (!word) return [];
    return (this.byFirstWord.get(keyOf(word.text)) ?? []).filter((alias) => {
      if (alias.written !== undefined && alias.written !== word.written) return false;
      if (!alias.words.every((part, offset) => keyOf(part) === keyOf(words[start + offset]?.text ?? ""))) return false;
      // "The one with" counts nothing, "the crew" is not the Harbour Crew, and "the other" is not The Others.
      const { category, value } = alias.item;
      const isName = /^\p{Lu}/u.test(this.frame.categories[category].values[value]);
      const run = words.slice(start, start + alias.words.length);
      if (run.length > 1) return !isName || !run.every(({ text, written }) => text === written && isFunctionWord(text));
      if (word.text === "one")
        return words[start - 1]?.text !== "the" && this.cues[category].has(stem(words[start + 1]?.text ?? ""));
      const isEveryday = word.written === word.text && isEnglish(word.text) && demonymsOf(word.text).length === 0;
      return !(isName && isEveryday && (word.text !== alias.words[0] || alias.rank > LISTED));
    });
  }

  /** "paints" for "painting", unless it is the verb of another item, as in "is painted red". */
  private derivedAt(words: readonly Word[], start: number): { length: number; item(): Item } | undefined {
    const { text } = words[start];
    const items = this.byStem.get(stem(text));
    const isTold = this.headingStems.has(stem(text)) || this.storyStems.has(stem(text));
    if (items?.length !== 1 || isFunctionWord(text) || isTold) return undefined;
    const next = closedClassOf(words[start + 1]?.text ?? "") === "determiner" ? start + 2 : start + 1;
    if (this.names(words, next) || (isPerson(text) && this.names(words, start - 1))) return undefined;
    return { length: 1, item: () => items[0] };
  }

  /** The words of a mention's own phrase, the most telling first: the nouns after it, then back to its verb and its subject. */
  private nearby(words: readonly Word[], start: number, end: number): string[] {
    const texts = words.map(({ text }) => text);
    const nearby = /^[$£€¥]$/.test(texts[start - 1]) ? [texts[start - 1]] : [];
    // "Red is the colour of Ada's house."
    const from = start === 0 && /^(?:is|was)$/.test(texts[end]) && texts[end + 1] === "the" ? end + 2 : end;
    for (let at = from; at < Math.min(from + 2, words.length); at++) {
      const takesObject = closedClassOf(texts[at + 1]) === "determiner" || this.names(words, at + 1);
      if (isFunctionWord(texts[at]) || this.names(words, at) || (/(?:s|ed)$/.test(texts[at]) && takesObject)) break;
      if (isVerb(texts[at]) && closedClassOf(texts[at + 1]) === "link") break;
      nearby.push(texts[at]);
    }
    for (let at = start - 1; at >= 0 && !this.covers(words, at); at--) {
      if (
        closedClassOf(texts[at]) === "relative" ||
        /^(?:and|or|nor|but|than|left|right|next|between|,)$/.test(texts[at])
      )
        break;
      nearby.push(texts[at]);
    }
    // Alternatives share their noun: "red or blue shoes", "the shirt is red or blue".
    if (/^n?or$/.test(texts[end]) && this.names(words, end + 1))
      nearby.push(texts[end + 1 + this.lengthAt(words, end + 1)] ?? "");
    if (/^n?or$/.test(texts[start - 1]) && this.names(words, start - 2))
      nearby.push(...this.nearby(words, start - 2, start - 1));
    return nearby;
  }

  /** Goes by the words beside the name, then by its spelling. What they leave open is a reading for each item. */
  private chosen(aliases: readonly Alias[], words: readonly Word[], start: number, choose: Choose): Item {
    if (aliases.length === 1) return aliases[0].item;
    const { categories } = this.frame;
    const written = words.slice(start, start + aliases[0].words.length);
    let left = aliases;
    const prefer = (test: (alias: Alias, category: Category) => boolean) => {
      const passing = left.filter((alias) => test(alias, categories[alias.item.category]));
      if (passing.length > 0) left = passing;
    };
    for (const cue of this.nearby(words, start, start + written.length))
      prefer(({ item }) => this.cues[item.category].has(stem(cue)));
    prefer(
      (alias, { numbers }) =>
        !numbers && alias.rank === LISTED && alias.words.every((part, at) => part === written[at].text),
    );
    if (left.every(({ item }) => !categories[item.category].numbers)) prefer(({ rank }) => rank < KINDRED);
    if (start > 0 && /^\p{L}/u.test(written[0].text))
      prefer(({ item }, { values }) => values[item.value].startsWith(written[0].written));
    // "Rose runs" is about the runner, though its capital tells nothing at the start of a sentence.
    if (words[start - 1]?.text !== "the") prefer((_, { name }) => /^(?:first )?names?$|^person$/i.test(name));
    if (words[start - 1]?.text === "the") prefer((_, { name }) => /nationalit/i.test(name));
    if (start === 0)
      prefer(({ item }, { name, values }) => isPerson(name.toLowerCase()) && /^\p{Lu}/u.test(values[item.value]));
    const items = left
      .map(({ item }) => item)
      .filter((item, at, all) => all.findIndex((other) => sameItem(item, other)) === at);
    const ids = items.map((item) => idOf(this.frame, item));
    return choose(
      items,
      () => unclear(`% could be "${ids.join('" or "')}"`, written, ids),
      `${words.map(({ text }) => text)} ${start}`,
    );
  }
}

/** The same for "dogs" and "dog", "2" and "two", "2nd" and "second". */
function keyOf(word: string): string {
  const number = numberOf(word);
  if (Number.isNaN(number)) return singular(word);
  return /(?:st|nd|rd|th)$/.test(word) ? `${number}th` : String(number);
}
