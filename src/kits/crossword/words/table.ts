import { lowestBit } from "../../../base/counting.ts";
import { gather } from "./gather.ts";
import type { Lexicon } from "./list.ts";

/**
 * The search keeps a square's letters in 32 bits. A letter of a larger alphabet is written as several digits in base
 * 32, each in a plane of its own, so that one search serves every alphabet and small ones pay nothing for it.
 */
export class Alphabet {
  readonly planes: number;
  /** By code unit: the letter's place in the alphabet, or -1. */
  readonly codes = new Int32Array(1 << 16).fill(-1);
  readonly letters: string[];

  constructor(units: readonly number[]) {
    this.letters = units.map((unit) => String.fromCharCode(unit));
    for (const [code, unit] of units.entries()) this.codes[unit] = code;
    this.planes = 1;
    while (32 ** this.planes < units.length) this.planes++;
  }

  codeOf(letter: string): number {
    return letter.length === 1 ? this.codes[letter.charCodeAt(0)] : -1;
  }
}

/** How a word's score sways the choice of a letter: the best words count this many times as much as poor ones. */
const SCORE_SWAY = 20;
/** On the usual scale of 0 to 100, scores this far below the best are all poor. */
const SCORE_REACH = 0.5;

/** The words of one length, best first. A set of them is a bit set, cut into blocks of 32. */
export class Table {
  readonly count: number;
  readonly blocks: number;
  /** Digits in a word: its length times the alphabet's planes. */
  readonly width: number;
  readonly digits: Uint8Array;
  /** At `(position * 32 + digit) * blocks + block`: the words with that digit there. */
  readonly holders: Int32Array;
  readonly scores: Int32Array;
  /** The preferred words, which come before the rest. */
  readonly preferred: number;
  /** How much the search wants each word. */
  readonly weights: Float32Array;

  constructor(
    lexicon: Lexicon,
    readonly alphabet: Alphabet,
    readonly length: number,
  ) {
    const { units, tiers } = gather(lexicon, length);
    const count = tiers.reduce((sum, { words }) => sum + words.length, 0);
    this.count = count;
    this.blocks = (count + 31) >> 5;
    this.width = length * alphabet.planes;
    this.digits = new Uint8Array(count * this.width);
    this.holders = new Int32Array(this.width * 32 * this.blocks);
    this.scores = new Int32Array(count);
    this.weights = new Float32Array(count);
    this.preferred = 0;
    const best = tiers.find((each) => !each.preferred)?.score ?? 0;
    let rank = 0;
    for (const { score, preferred, words } of tiers) {
      const shortfall = Math.min(1, (best - score) / (SCORE_REACH * Math.max(1, Math.abs(best))));
      // Squares and sums round alike on every machine, which powers need not.
      const weight = preferred ? SCORE_SWAY * SCORE_SWAY : 1 + (SCORE_SWAY - 1) * (1 - shortfall) * (1 - shortfall);
      this.scores.fill(score, rank, rank + words.length);
      this.weights.fill(weight, rank, rank + words.length);
      for (let plane = 0; plane < alphabet.planes; plane++) indexPlane(this, units, words, rank, plane);
      rank += words.length;
      if (preferred) this.preferred = rank;
    }
  }

  letterAt(word: number, at: number): string {
    const { planes, letters } = this.alphabet;
    let code = 0;
    for (let plane = planes - 1; plane >= 0; plane--)
      code = code * 32 + this.digits[word * this.width + at * planes + plane];
    return letters[code];
  }

  text(word: number): string {
    let text = "";
    for (let at = 0; at < this.length; at++) text += this.letterAt(word, at);
    return text;
  }

  /** The words of one block that have this letter, by its code, at this place. */
  having(block: number, at: number, code: number): number {
    const { planes } = this.alphabet;
    let bits = code < 0 ? 0 : -1;
    for (let plane = 0; plane < planes && bits !== 0; plane++)
      bits &= this.holders[((at * planes + plane) * 32 + ((code >> (5 * plane)) & 31)) * this.blocks + block];
    return bits;
  }

  /** The set of the words that fit. The pattern has a letter, or an empty string, for each place. */
  matching(pattern: readonly string[]): Int32Array {
    const set = new Int32Array(this.blocks).fill(-1);
    if (this.count & 31) set[this.blocks - 1] = ~(-1 << this.count);
    pattern.forEach((letter, at) => {
      if (letter === "") return;
      const code = this.alphabet.codeOf(letter);
      for (let block = 0; block < set.length; block++) set[block] &= this.having(block, at, code);
    });
    return set;
  }

  /** The word's number, or -1. */
  find(text: string): number {
    return text.length === this.length ? (membersOf(this.matching(text.split("")))[0] ?? -1) : -1;
  }
}

function indexPlane(
  table: Table,
  units: Uint16Array,
  words: readonly number[],
  firstRank: number,
  plane: number,
): void {
  const { length, width, blocks, digits, holders } = table;
  const { codes, planes } = table.alphabet;
  for (let index = 0, rank = firstRank; index < words.length; index++, rank++) {
    const start = words[index] * length;
    for (let at = 0, position = plane; at < length; at++, position += planes) {
      const digit = (codes[units[start + at]] >> (5 * plane)) & 31;
      digits[rank * width + position] = digit;
      holders[(position * 32 + digit) * blocks + (rank >> 5)] |= 1 << rank;
    }
  }
}

export function membersOf(set: Int32Array): number[] {
  const members: number[] = [];
  for (let block = 0; block < set.length; block++) {
    for (let bits = set[block]; bits !== 0; bits &= bits - 1) members.push(block * 32 + lowestBit(bits));
  }
  return members;
}

const indexes = new WeakMap<Lexicon, { alphabet: Alphabet; tables: Table[] }>();

function indexOf(lexicon: Lexicon) {
  let index = indexes.get(lexicon);
  if (!index) {
    const units = new Set([...lexicon.lists, ...lexicon.preferred].flatMap((list) => list.letters));
    index = { alphabet: new Alphabet([...units].sort((a, b) => a - b)), tables: [] };
    indexes.set(lexicon, index);
  }
  return index;
}

export function alphabetOf(lexicon: Lexicon): Alphabet {
  return indexOf(lexicon).alphabet;
}

/** Built when a slot first needs it. */
export function tableOf(lexicon: Lexicon, length: number): Table {
  const { alphabet, tables } = indexOf(lexicon);
  tables[length] ??= new Table(lexicon, alphabet, length);
  return tables[length];
}
