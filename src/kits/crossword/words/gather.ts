import type { Lexicon, WordList } from "./list.ts";

/** Words of one score, in the order of their lists. Each is a number: its place in `units`. */
interface Tier {
  score: number;
  preferred: boolean;
  words: number[];
}

/** The distinct usable words of one length: the preferred ones, then the rest, each best first. */
export interface Gathered {
  units: Uint16Array;
  tiers: Tier[];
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

  addAll(list: WordList, role: number, least: number): void {
    const { firsts, starts, scores } = placesOf(list);
    const scoredHere = new Uint8Array(this.scores.length);
    for (let place = firsts[this.length]; place < firsts[this.length + 1]; place++) {
      if (scores[place] < least) continue;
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
  // A low score matters only if it can overrule an earlier list's, or be shown for a preferred word.
  const firstLeast = preferred.length === 0 ? minScore : -Infinity;
  for (const [index, list] of lists.entries()) set.addAll(list, LISTED, index === 0 ? firstLeast : -Infinity);
  for (const list of preferred) set.addAll(list, PREFERRED, -Infinity);
  for (const list of banned) set.addAll(list, BANNED, -Infinity);
  const tiers = tiersOf(set, minScore).sort((a, b) => Number(b.preferred) - Number(a.preferred) || b.score - a.score);
  return { units: set.units, tiers };
}

function tiersOf({ count, scores, roles }: WordSet, minScore: number): Tier[] {
  const byKey = new Map<number, Tier>();
  for (let word = 0; word < count; word++) {
    if (roles[word] === BANNED || (roles[word] === LISTED && scores[word] < minScore)) continue;
    const key = scores[word] * 2 + roles[word];
    const tier = byKey.get(key);
    if (tier) tier.words.push(word);
    else byKey.set(key, { score: scores[word], preferred: roles[word] === PREFERRED, words: [word] });
  }
  return [...byKey.values()];
}
