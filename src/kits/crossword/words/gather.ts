import type { WordList } from "./list.ts";
import type { Lexicon } from "./load.ts";

/** The distinct usable words of one length, in the order of their lists. */
export interface Gathered {
  count: number;
  units: Uint16Array;
  scores: Int32Array;
  preferred: Uint8Array;
}

const placesByList = new WeakMap<WordList, Places>();

/** A list's words grouped by length: those of length n are from `firsts[n]` up to `firsts[n + 1]`. */
interface Places {
  firsts: Int32Array;
  starts: Int32Array;
  scores: Int32Array;
}

function placesOf(list: WordList): Places {
  const known = placesByList.get(list);
  if (known) return known;
  const { count, lengths } = list;
  const places = { firsts: new Int32Array(257), starts: new Int32Array(count), scores: new Int32Array(count) };
  countLengths(lengths, places.firsts);
  for (let length = 1; length <= 256; length++) places.firsts[length] += places.firsts[length - 1];
  deal(list, places);
  placesByList.set(list, places);
  return places;
}

function countLengths(lengths: Uint8Array, firsts: Int32Array): void {
  for (let word = 0; word < lengths.length; word++) firsts[lengths[word] + 1]++;
}

function deal({ lengths, scores: given }: WordList, { firsts, starts, scores }: Places): void {
  const next = firsts.slice();
  for (let word = 0, start = 0; word < lengths.length; start += lengths[word++]) {
    const place = next[lengths[word]]++;
    starts[place] = start;
    scores[place] = given[word];
  }
}

const [LISTED, PREFERRED, BANNED] = [0, 1, 2];

/** An open-addressed set of words of one length. */
class WordSet {
  count = 0;
  readonly units: Uint16Array;
  readonly scores: Int32Array;
  readonly roles: Uint8Array;
  /** Each holds a word's number plus 1, or 0. */
  private readonly buckets: Int32Array;

  constructor(
    private readonly length: number,
    most: number,
  ) {
    this.units = new Uint16Array(most * length);
    this.scores = new Int32Array(most);
    this.roles = new Uint8Array(most);
    this.buckets = new Int32Array(2 ** Math.ceil(Math.log2(most * 2 + 2)));
  }

  addAll(list: WordList, role: number): void {
    const { firsts, starts, scores } = placesOf(list);
    const scoredHere = new Uint8Array(this.scores.length);
    for (let place = firsts[this.length]; place < firsts[this.length + 1]; place++) {
      const before = this.count;
      const word = this.add(list.units, starts[place]);
      this.roles[word] = role;
      if (role !== LISTED && word < before) continue;
      // Spellings that fold together keep the best of their scores, but a later list overrules an earlier one.
      if (scoredHere[word] === 0 || scores[place] > this.scores[word]) this.scores[word] = scores[place];
      scoredHere[word] = 1;
    }
  }

  private add(from: Uint16Array, start: number): number {
    const { length, units, buckets } = this;
    const end = this.count * length;
    let hash = 0;
    for (let at = 0; at < length; at++) {
      units[end + at] = from[start + at];
      hash = Math.imul(hash ^ from[start + at], 0x9e3779b1) ^ (hash >>> 15);
    }
    for (let bucket = hash ^ (hash >>> 16); ; bucket++) {
      bucket &= buckets.length - 1;
      const word = buckets[bucket] - 1;
      if (word < 0) {
        buckets[bucket] = ++this.count;
        return this.count - 1;
      }
      let at = 0;
      while (at < length && units[word * length + at] === units[end + at]) at++;
      if (at === length) return word;
    }
  }
}

export function gather({ lists, preferred, banned, minScore }: Lexicon, length: number): Gathered {
  const sizeOf = (list: WordList) => placesOf(list).firsts[length + 1] - placesOf(list).firsts[length];
  const most = [...lists, ...preferred, ...banned].reduce((sum, list) => sum + sizeOf(list), 0);
  const set = new WordSet(length, most);
  for (const list of lists) set.addAll(list, LISTED);
  for (const list of preferred) set.addAll(list, PREFERRED);
  for (const list of banned) set.addAll(list, BANNED);
  const { units, scores, roles } = set;
  let count = 0;
  for (let word = 0; word < set.count; word++) {
    if (roles[word] === BANNED || (roles[word] === LISTED && scores[word] < minScore)) continue;
    if (count < word) for (let at = 0; at < length; at++) units[count * length + at] = units[word * length + at];
    scores[count] = scores[word];
    roles[count++] = roles[word];
  }
  return { count, units, scores: scores.subarray(0, count), preferred: roles.subarray(0, count) };
}
